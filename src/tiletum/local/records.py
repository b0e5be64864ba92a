"""The browser's database, as Python sees it: JSON texts by key, such as "table/ID".

IndexedDB answers only later, and Python cannot wait. So the worker hands over the small records at the start,
and a large one when a request turns out to need it. It stores a request's changes before it answers.
"""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any, get_args, get_origin

from tiletum.tables.shelves import Thing

LARGE = "~"  # begins a large record's key, so that those sort last


class Unread(BaseException):  # not an Exception, which would be taken for damage to a table
    """These records must be read before the request is tried again."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


class Records:
    def __init__(self, texts: dict[str, str | None]) -> None:
        """Every key is there. Its text is None until it has been read."""
        self.texts = texts
        self.changes: dict[str, str | None] = {}  # None for one that is deleted
        self.kinds: dict[str, Any] = {}  # of each shelf's things

    def shelf(self, name: str, kind: type[Thing], is_large: bool = False) -> "Shelf[Thing]":
        name = LARGE * is_large + name
        self.kinds[name] = kind
        return Shelf(self, f"{name}/", kind)

    def read(self, key: str) -> str:
        text = self.texts[key]
        if text is None:
            raise Unread([key])
        return text

    def read_all(self) -> dict[str, str]:
        if unread := [key for key, text in self.texts.items() if text is None]:
            raise Unread(unread)
        return {key: self.read(key) for key in self.texts}

    def write(self, key: str, text: str) -> None:
        if self.texts.get(key) != text:
            self.texts[key] = self.changes[key] = text

    def delete(self, key: str) -> None:
        del self.texts[key]
        self.changes[key] = None


class Shelf(MutableMapping[str, Thing]):
    def __init__(self, records: Records, prefix: str, kind: type[Thing]) -> None:
        self._records, self._prefix, self._kind = records, prefix, kind
        self._parsed: dict[str, tuple[str, Thing]] = {}

    def __getitem__(self, key: str) -> Thing:
        text = self._records.read(self._prefix + key)
        if key not in self._parsed or self._parsed[key][0] is not text:
            self._parsed[key] = text, from_plain(self._kind, json.loads(text))
        return self._parsed[key][1]

    def __setitem__(self, key: str, thing: Thing) -> None:
        # A row's fields go by name, so that a later release can add some.
        plain = thing._asdict() if hasattr(thing, "_asdict") else thing
        self._records.write(self._prefix + key, json.dumps(plain, separators=(",", ":")))

    def __delitem__(self, key: str) -> None:
        self._records.delete(self._prefix + key)

    def __iter__(self) -> Iterator[str]:
        keys = [key for key in self._records.texts if key.startswith(self._prefix)]
        return (key.removeprefix(self._prefix) for key in keys)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def from_plain(kind: Any, plain: Any) -> Any:
    if get_origin(kind) is list:
        return [from_plain(get_args(kind)[0], each) for each in plain]
    if not hasattr(kind, "_fields"):
        return plain
    return kind(**plain) if isinstance(plain, dict) else kind(*plain)
