"""The FAQ: short answers, each with other ways in which people ask for it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Final

from tiletum.text.rulebook.markup import plain

FOLDER: Final = Path(__file__).parent / "faq"


@dataclass(frozen=True)
class Answer:
    id: str
    topic: str  # the chapter that gives the whole rule
    title: str
    text: str
    asked: tuple[str, ...]


def read_answers(lang: str, figures: Mapping[str, object]) -> list[Answer]:
    return [
        Answer(
            id=name,
            topic=entry["topic"],
            title=entry[lang]["title"],
            text=plain(entry[lang]["text"].format_map(figures)),
            asked=tuple(entry[lang]["asked"]),
        )
        for name, entry in _entries().items()
    ]


@cache
def _entries() -> dict[str, Any]:
    # Read as one document, so that an id used twice is an error.
    return tomllib.loads("\n".join(path.read_text("utf-8") for path in sorted(FOLDER.glob("*.toml"))))
