"""Where a store for one thread keeps each kind of thing: in memory, or wherever else a mapping can."""

from collections.abc import MutableMapping
from typing import Protocol, TypeVar

Thing = TypeVar("Thing")


class Shelves(Protocol):
    def __call__(self, name: str, kind: type[Thing], is_large: bool = False) -> MutableMapping[str, Thing]:
        """What is put there is never changed in place. A large shelf is read only by key."""


def in_memory(name: str, kind: type[Thing], is_large: bool = False) -> dict[str, Thing]:
    return {}
