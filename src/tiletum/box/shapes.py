"""What the page is told of a pack that is being edited. Every string is already translated."""

from typing import Any, Literal, NotRequired, TypedDict

from tiletum.scene.printed import Printed

# count: a number that is stepped, never typed. new: the name of a thing to add. place: a point on the map.
Kind = Literal["number", "count", "text", "choice", "switch", "button", "new", "place"]
Look = Literal["rows", "cells", "chips", "cards", "tiles", "by-town"]


class StoredDraft(TypedDict):
    """All that the page keeps, and sends back with each edit."""

    pack: dict[str, Any]
    checked: list[str]  # the pages that the owner has compared with the box


class OpenedDraft(TypedDict):
    draft: StoredDraft
    was_older: bool  # the file was for the first edition's rules


class Field(TypedDict):
    id: str
    kind: Kind
    label: str
    value: NotRequired[Any]
    low: NotRequired[int]
    high: NotRequired[int]
    menu: NotRequired[str]  # a choice's options, by their name in the editor's `menus`
    icon: NotRequired[str]
    tile: NotRequired[str]
    town: NotRequired[str]
    remove: NotRequired[str]  # the id of the edit that takes it away
    was: NotRequired[str]  # its value in the standard pack, if that is another
    faults: NotRequired[list[str]]


class FieldGroup(TypedDict):
    id: str
    kind: Literal["group"]
    look: Look
    items: list["Field | FieldGroup"]
    title: NotRequired[str]
    tile: NotRequired[str]
    town: NotRequired[str]
    remove: NotRequired[str]
    faults: NotRequired[list[str]]


class EditorPage(TypedDict):
    id: str
    title: str
    fields: FieldGroup
    checked: bool | None  # none where there is nothing to check
    faults: list[str]  # each with its place in words


class EditorStep(TypedDict):
    id: str
    icon: str
    title: str
    about: str
    pages: list[EditorPage]


class MenuEntry(TypedDict):
    value: str
    label: str


class Difference(TypedDict):
    step: str
    what: str
    standard: str
    here: str


class Editor(TypedDict):
    draft: StoredDraft
    name: Field
    steps: list[EditorStep]
    menus: dict[str, list[MenuEntry]]
    printed: Printed
    differences: list[Difference]
    is_playable: bool
