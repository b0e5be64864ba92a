"""Writes the page's types from the server's. Run it after changing a shape:

python scripts/page_types.py
"""

import inspect
import json
import re
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict  # which knows both kinds

from tiletum.box.shapes import Editor, OpenedDraft
from tiletum.coach.shapes import Exercise, Hint, Lesson, Plan, Review, TryVerdict
from tiletum.pad.shapes import PadSetup, PadSheets
from tiletum.rulebook.page import Book
from tiletum.scene.shapes import Components
from tiletum.tables.group import Group
from tiletum.tables.listing import ListedGame
from tiletum.tables.notices import Notice
from tiletum.tables.own_box import OpenedPack, OwnBox
from tiletum.tables.players import Arrival
from tiletum.tables.practice import Tried
from tiletum.tables.profile import Profile, Standings
from tiletum.tables.table import Rights
from tiletum.tables.updates import Update
from tiletum.text.rich import Drawn, Rich

ROOTS = [
    Update,
    Rights,
    Group,
    Arrival,
    ListedGame,
    Profile,
    Standings,
    Notice,
    Components,
    Hint,
    Lesson,
    Plan,
    Review,
    Exercise,
    Tried,
    TryVerdict,
    Book,
    Editor,
    OpenedDraft,
    OpenedPack,
    OwnBox,
    PadSetup,
    PadSheets,
]
ALIASES = {Rich: "Rich", Drawn: "Drawn"}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}
TARGET = Path(__file__).parents[1] / "src/tiletum/web/lib/shapes.js"
HEADER = "// What the server sends. Made by scripts/page_types.py from the Python types: do not edit it."


def module() -> str:
    named = list(ROOTS)  # grows as references are met
    blocks = ["\n".join(["/**", *(f" * {line}" for line in typedef(each, named)), " */"]) for each in named]
    return "\n\n".join([HEADER, *blocks, "export {};\n"])


def typedef(shape: Any, named: list[Any]) -> list[str]:
    if shape in ALIASES:
        return [f"@typedef {{{spelled_out(shape, named)}}} {ALIASES[shape]}"]
    lines = [*(shape.__doc__ or "").splitlines()[:1], f"@typedef {{object}} {shape.__name__}"]
    for key, hint in get_type_hints(shape).items():
        name = key if key in shape.__required_keys__ else f"[{key}]"
        lines.append(f"@property {{{reference(hint, named)}}} {name}{comment(shape, key)}")
    return lines


def reference(hint: Any, named: list[Any]) -> str:
    if hint not in ALIASES and not is_typeddict(hint):
        return spelled_out(hint, named)
    if hint not in named:
        named.append(hint)
    return ALIASES.get(hint) or hint.__name__


def spelled_out(hint: Any, named: list[Any]) -> str:
    origin = get_origin(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, get_args(hint)))
    inner = [reference(each, named) for each in get_args(hint)]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin is list:
        return f"({inner[0]})[]" if " | " in inner[0] else f"{inner[0]}[]"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin is dict:
        return f"Record<{', '.join(inner)}>"
    if hint not in PLAIN:
        raise TypeError(f"the page has no type for {hint}")
    return PLAIN[hint]


def comment(shape: Any, key: str) -> str:
    """The one at the end of the key's line, in the shape's own class."""
    source = inspect.getsource(inspect.getmodule(shape))
    found = re.search(
        rf"^class {shape.__name__}\(.*\n(?:(?: .*)?\n)*?    {key}: .*  #( .*)", source, re.MULTILINE
    )
    return found[1] if found else ""


if __name__ == "__main__":
    TARGET.write_text(module(), encoding="utf-8", newline="\n")
