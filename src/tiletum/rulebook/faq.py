"""The FAQ: short answers, each with other ways in which people ask for it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Final

from tiletum.rulebook.edition import Edition
from tiletum.rulebook.markup import key_to_marks, plain, with_signs
from tiletum.text.message import msg

FOLDER: Final = Path(__file__).parent / "faq"
EARLIER: Final = msg("This game keeps our earlier rules. On this point the published game differs.")


@dataclass(frozen=True)
class Answer:
    id: str
    topic: str  # the chapter that gives the whole rule
    title: str
    rule: str
    notes: tuple[str, ...]  # what its marks mean, and whether the published game differs
    asked: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n".join([self.rule, *self.notes])


def read_answers(edition: Edition) -> list[Answer]:
    return [_answer(name, entry["topic"], entry[edition.lang], edition) for name, entry in _entries().items()]


def _answer(name: str, topic: str, words: Mapping[str, Any], edition: Edition) -> Answer:
    markdown = edition.fill(words["text"])
    notes = [EARLIER.say(edition.lang)] if edition.departs(words["text"]) else []
    notes += key_to_marks(markdown, edition.lang)
    return Answer(
        name, topic, words["title"], plain(with_signs(markdown)), tuple(notes), tuple(words["asked"])
    )


@cache
def _entries() -> dict[str, Any]:
    # Read as one document, so that an id used twice is an error.
    return tomllib.loads("\n".join(path.read_text("utf-8") for path in sorted(FOLDER.glob("*.toml"))))
