"""The rule book and its answers, as the page gets them."""

from functools import lru_cache
from typing import Final, TypedDict

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.engine.terms import GOLD_PER_STEP
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook import MAX_QUESTION, Answer, Rulebook
from tiletum.rulebook.markup import for_page
from tiletum.text import Message, msg

KEPT_BOOKS: Final = 8


class BookChapter(TypedDict):
    id: str
    part: str
    icon: str
    title: str
    html: str


class BookAnswer(TypedDict):
    id: str
    topic: str
    title: str
    text: str
    notes: list[str]


class BookTable(TypedDict):
    """The table whose rules the book gives."""

    id: str
    players: list[str]
    pack: str  # in words
    earlier_rules: bool
    wrap_gold: int
    even_start: bool


class Book(TypedDict):
    chapters: list[BookChapter]
    answers: list[BookAnswer]
    max_question: int
    table: BookTable | None


def book_data(pack: Pack, options: Options, lang: str, table: BookTable | None = None) -> Book:
    return {
        "chapters": _chapters(pack, options, lang),
        "answers": [_answer(each) for each in _rulebook(pack, options).answers(lang)],
        "max_question": MAX_QUESTION,
        "table": table,
    }


def search_data(pack: Pack, options: Options, lang: str, question: str) -> list[BookAnswer]:
    return [_answer(each) for each in _rulebook(pack, options).search(question, lang)]


def table_data(pack: Pack, options: Options, lang: str, table_id: str, players: list[str]) -> BookTable:
    return {
        "id": table_id,
        "players": players,
        "pack": _pack_label(pack).say(lang),
        "earlier_rules": pack.rules.number == 1,
        "wrap_gold": GOLD_PER_STEP * options.wrap_steps,
        "even_start": options.even_start,
    }


_rulebook = lru_cache(maxsize=KEPT_BOOKS)(Rulebook)


@lru_cache(maxsize=KEPT_BOOKS)
def _chapters(pack: Pack, options: Options, lang: str) -> list[BookChapter]:
    return [
        {"id": c.id, "part": c.part, "icon": c.icon, "title": c.title, "html": for_page(c.markdown, lang)}
        for c in _rulebook(pack, options).chapters(lang)
    ]


def _answer(each: Answer) -> BookAnswer:
    return {
        "id": each.id,
        "topic": each.topic,
        "title": each.title,
        "text": each.rule,
        "notes": [*each.notes],
    }


def _pack_label(pack: Pack) -> Message:
    if pack == standard_pack():
        return msg("Standard game")
    return msg("First edition") if pack == base_pack() else msg("Edited pack “{name}”", name=pack.name)
