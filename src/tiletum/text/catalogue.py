"""A language's catalogue: all the `.po` files of its folder under `locales/`, read as one."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locales"


@dataclass(frozen=True)
class Catalogue:
    entries: dict[str, tuple[str, ...]]  # the singular and any plural, by `key`

    def translate(self, text: str, many: str | None, count: int, context: str | None) -> str:
        forms = self.entries.get(key(text, context))
        if forms is None:
            return many if many and count != 1 else text
        return forms[0] if count == 1 else forms[-1]


def key(text: str, context: str | None) -> str:
    return f"{context}\x04{text}" if context else text  # gettext's own separator


def read_entries(path: Path) -> dict[str, tuple[str, ...]]:
    with path.open("rb") as file:
        messages = [message for message in read_po(file) if message.id and message.string]
    return {key(_forms(each.id)[0], each.context): _forms(each.string or "") for each in messages}


@cache
def catalogue(lang: str) -> Catalogue:
    entries: dict[str, tuple[str, ...]] = {}
    for path in sorted((LOCALES / lang).glob("*.po")):
        entries |= read_entries(path)
    return Catalogue(entries)


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
