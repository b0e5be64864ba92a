"""The coach at a table: the guided game, and hints."""

from collections.abc import Sequence
from typing import TypedDict

from tiletum.coach import hints
from tiletum.coach.lesson import script
from tiletum.coach.page import hint_data, lesson_data
from tiletum.coach.shapes import Hint, Lesson
from tiletum.scene.play import made
from tiletum.tables.requests import USUAL_TURN, Created, NewSeat, NewTable
from tiletum.tables.service import Tables
from tiletum.tables.table import PLAYING, Table


class TableLesson(TypedDict):
    version: int
    lesson: Lesson | None


def begin_lesson(tables: Tables, name: str, owner_key: str | None) -> Created:
    seats = [NewSeat(name=name), NewSeat(bot=script().rival)]
    table = NewTable(
        seats=seats, pack=script().pack, seed=script().seed, guided=True, turn_seconds=USUAL_TURN
    )
    return tables.create(table, owner_key)


def lesson(table: Table, token: str | None, lang: str) -> TableLesson:
    table.require_token(token)
    table.require_hints()  # the guide suggests moves
    seats = table.seats_of(token)
    is_guided = table.guided and seats and table.status == PLAYING
    return {
        "version": table.version,
        "lesson": lesson_data(table.game(), seats[0], lang) if is_guided else None,
    }


class HintRequest:
    """The thinking is left to the caller, who knows where to do it: `hints.hint(imagined, effort)`."""

    def __init__(self, tables: Tables, table: Table, token: str | None) -> None:
        table.require_mover(token)
        table.require_hints()
        tables.unrate(table)
        self._table, self._game = table, table.game()
        self.imagined = self._game.redealt(0)
        self.effort = hints.GLANCE if tables.limits.coach_effort == "quick" else hints.HINT

    def for_page(self, advice: Sequence[hints.Advice], lang: str) -> Hint:
        plans = hint_data(self.imagined, advice, self._table.names(lang), lang)
        return Hint(after=made(self._game), plans=plans)
