"""A language's catalogue: all the `.po` files of its folder under `locales/`, read as one."""

import gettext
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypedDict

LOCALES = Path(__file__).parent / "locales"


@dataclass(frozen=True)
class Catalogue:
    entries: dict[str, tuple[str, ...]]  # the singular and any plurals, by `key`
    plural_form: Callable[[int], int]  # which of them a count takes, by the files' Plural-Forms

    def translate(self, text: str, count: int | None, context: str | None) -> str | None:
        found = self.entries.get(key(text, context))
        return found[0 if count is None else self.plural_form(count)] if found else None


def key(text: str, context: str | None) -> str:
    return f"{context}\x04{text}" if context else text  # gettext's own separator


class Parsed(TypedDict):
    entries: dict[str, tuple[str, ...]]
    plural_form: str  # an expression in C


@cache
def catalogue(lang: str) -> Catalogue:
    # In a browser every page starts Python afresh, so the site's build has parsed the files already.
    is_built = sys.platform == "emscripten"
    found: Parsed = json.loads((LOCALES / f"{lang}.json").read_bytes()) if is_built else parsed(lang)
    return Catalogue(found["entries"], gettext.c2py(found["plural_form"]))


def parsed(lang: str) -> Parsed:
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import read_po

    entries, part = {}, Catalog()
    for path in sorted((LOCALES / lang).glob("*.po")):
        with path.open("rb") as file:
            part = read_po(file)
        for each in part:
            if each.id and all(translations := as_tuple(each.string or "")):
                entries[key(as_tuple(each.id)[0], each.context)] = translations
    return {"entries": entries, "plural_form": part.plural_expr}


def as_tuple(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
