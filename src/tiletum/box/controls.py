"""The parts of the form. A control says what a value is now, and knows how to change it in the draft."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from tiletum.box.draft import Draft
from tiletum.box.shapes import Kind, Look
from tiletum.formats.pack_check import schema_at
from tiletum.formats.pack_faults import Place
from tiletum.formats.spelling import folded, whole_number
from tiletum.text import Message

Action = Callable[[], object]
Trail = tuple[Message, ...]
LONGEST_ID = 30


@dataclass
class Control:
    id: str
    kind: Kind
    label: Message
    change: Callable[[Any], object]
    value: Any = None  # None for one that only adds something
    path: Place | None = None  # the checker's faults at this place are shown here
    low: int | None = None
    high: int | None = None
    menu: str | None = None
    icon: str | None = None
    tile: str | None = None
    town: str | None = None
    remove: Action | None = None


@dataclass
class Group:
    id: str
    title: Message | None
    items: Sequence["Control | Group | None"]
    look: Look = "rows"
    path: Place | None = None
    tile: str | None = None
    town: str | None = None
    remove: Action | None = None

    def walk(self, above: Trail = ()) -> Iterator[tuple[Trail, "Control | Group"]]:
        """Itself and all that is in it, each with the words that lead to it."""
        trail = (*above, self.title) if self.title else above
        yield trail, self
        for item in self.items:
            if isinstance(item, Group):
                yield from item.walk(trail)
            elif item:
                yield (*trail, item.label), item


@dataclass
class Step:
    id: str
    icon: str
    title: Message
    about: Message
    pages: list[Group]  # shown one at a time
    sections: list[str] = field(default_factory=list)  # of the pack, if it checks what we reconstructed there


def id_of(path: Place) -> str:
    return ".".join(map(str, path))


def number(draft: Draft, path: Place, label: Message, **more: Any) -> Control:
    limits = schema_at(path)
    return Control(
        more.pop("id", id_of(path)),
        "number",
        label,
        lambda typed: draft.put(path, _whole(typed)),
        draft.get(path, 0),
        path,
        limits.get("minimum", 0),
        limits.get("maximum", 99),
        **more,
    )


def _whole(typed: str) -> int | str:
    """What is no whole number is kept as typed, and the checker says so."""
    n = whole_number(typed)
    return typed if n is None else n


def numbers(draft: Draft, path: Place, labels: Iterable[Message], icon: str | None = None) -> list[Control]:
    return [number(draft, (*path, at), label, icon=icon) for at, label in enumerate(labels)]


def choice(draft: Draft, path: Place, label: Message, menu: str, absent: str = "", **more: Any) -> Control:
    def change(picked: str) -> None:
        if picked:
            draft.put(path, int(picked) if menu.startswith("players") else picked)
        else:
            draft.drop(path)

    return Control(
        id_of(path), "choice", label, change, str(draft.get(path, absent)), path, menu=menu, **more
    )


def button(id: str, label: Message, act: Action, icon: str = "plus") -> Control:
    return Control(id, "button", label, lambda _: act(), icon=icon)


def adder(draft: Draft, path: Place, label: Message, new: Any) -> Control | None:
    """None if the list is full."""
    if len(draft.get(path, [])) >= schema_at(path)["maxItems"]:
        return None
    return button(f"{id_of(path)}:add", label, lambda: draft.append(path, new))


def remover(draft: Draft, path: Place) -> Action | None:
    """None if its list cannot be shorter."""
    if len(draft.get(path[:-1])) <= schema_at(path[:-1]).get("minItems", 0):
        return None
    return lambda: draft.drop(path)


def number_list(
    draft: Draft, path: Place, label: Callable[[int], Message], add: Message, icon: str | None = None
) -> list[Control | None]:
    entries = [
        number(draft, (*path, at), label(at + 1), icon=icon, remove=remover(draft, (*path, at)))
        for at in range(len(draft.get(path, [])))
    ]
    return [*entries, adder(draft, path, add, 1)]


def new_id(name: str, taken: Iterable[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", folded(name)))[:LONGEST_ID] or "new"
    used = set(taken)
    candidates = (stem, *(f"{stem}-{n}" for n in range(2, len(used) + 3)))
    return next(each for each in candidates if each not in used)
