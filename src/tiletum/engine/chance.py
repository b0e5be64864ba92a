"""Random numbers that are the same on every platform and in every release.

Each purpose has a stream of its own, hashed from the seed, so seeing some dice says nothing about the rest.
Any change here alters every stored game.
"""

from hashlib import blake2b
from typing import Final, TypeVar

from tiletum.engine.native import i64, mypyc_attr

T = TypeVar("T")

BLOCK_SIZE: Final = 64
SPAN: Final = 1 << 16


@mypyc_attr(acyclic=True)
class RandomStream:
    def __init__(self, seed_label: str, purpose: str, number: i64) -> None:
        self.label = f"{seed_label}/{purpose}/{number}/"
        self.blocks: i64 = 0
        self.block = b""
        self.used: i64 = BLOCK_SIZE

    def below(self, bound: i64) -> i64:
        """A fair draw from 0 to `bound` - 1, for a bound of up to 65,536."""
        fair = SPAN - SPAN % bound
        while True:
            if self.used == BLOCK_SIZE:
                self.block = blake2b((self.label + str(self.blocks)).encode()).digest()
                self.blocks += 1
                self.used = 0
            high: i64 = self.block[self.used]
            low: i64 = self.block[self.used + 1]
            self.used += 2
            draw = high << 8 | low
            if draw < fair:
                return draw % bound

    def drawn(self, items: list[T], count: i64) -> list[T]:
        """So many of the items, in random order."""
        pool = items.copy()
        size: i64 = len(pool)
        for place in range(count):
            other = place + self.below(size - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool if count == size else pool[:count]

    def shuffled(self, items: list[T]) -> list[T]:
        return self.drawn(items, len(items))
