"""The rule book and its search, for the page. With `table`, they give that table's rules and figures."""

from functools import lru_cache
from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Depends

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.engine.terms import GOLD_PER_STEP
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook import MAX_QUESTION, Answer, Rulebook, prepare_search
from tiletum.rulebook.markup import for_page
from tiletum.server.routes.deps import TablesDep
from tiletum.tables.table import Table
from tiletum.text import Message, msg
from tiletum.text.seats import seat_names

Language = Literal["en", "es"]
KEPT_BOOKS = 8

router = APIRouter()


def _table(tables: TablesDep, table: str | None = None) -> Table | None:
    return None if table is None else tables.get(table)


OptionalTable = Annotated[Table | None, Depends(_table)]


@router.get("/rules/{lang}")
def rule_book(lang: Language, found: OptionalTable, afterwards: BackgroundTasks) -> dict[str, object]:
    afterwards.add_task(prepare_search)  # ready by the time that a question has been typed
    return _whole_book(*_played_with(found), lang) | {"table": found and _described(found, lang)}


@router.get("/rules/{lang}/search")
def search(lang: Language, found: OptionalTable, q: str = "") -> list[dict[str, object]]:
    return [_shown(answer) for answer in _book(*_played_with(found)).search(q, lang)]


def _played_with(table: Table | None) -> tuple[Pack, Options]:
    if table is None:
        return standard_pack(), Options()
    setup = table.history.game.setup
    return setup.pack, setup.options


def _described(table: Table, lang: str) -> dict[str, object]:
    pack, options = _played_with(table)
    return {
        "id": table.id,
        "players": seat_names([(seat.name, seat.bot) for seat in table.seats], lang),
        "pack": _pack_label(pack).say(lang),
        "earlier_rules": pack.rules.number == 1,
        "wrap_gold": GOLD_PER_STEP * options.wrap_steps,
        "even_start": options.even_start,
    }


def _pack_label(pack: Pack) -> Message:
    if pack == standard_pack():
        return msg("Standard game")
    return msg("First edition") if pack == base_pack() else msg("Edited pack “{name}”", name=pack.name)


_book = lru_cache(maxsize=KEPT_BOOKS)(Rulebook)


@lru_cache(maxsize=KEPT_BOOKS)
def _whole_book(pack: Pack, options: Options, lang: str) -> dict[str, object]:
    book = _book(pack, options)
    chapters = [
        {
            "id": chapter.id,
            "part": chapter.part,
            "icon": chapter.icon,
            "title": chapter.title,
            "html": for_page(chapter.markdown, lang),
        }
        for chapter in book.chapters(lang)
    ]
    answers = [_shown(answer) for answer in book.answers(lang)]
    return {"chapters": chapters, "answers": answers, "max_question": MAX_QUESTION}


def _shown(answer: Answer) -> dict[str, object]:
    return {
        "id": answer.id,
        "topic": answer.topic,
        "title": answer.title,
        "text": answer.rule,
        "notes": answer.notes,
    }
