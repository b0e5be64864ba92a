"""The guided first game."""

from fastapi import APIRouter

from tiletum.coach.lesson import guidance, script
from tiletum.coach.lesson.ideas import Idea
from tiletum.coach.page import step_data
from tiletum.engine.pieces import Data
from tiletum.server.routes.deps import CreationLimit, LangDep, OwnerKeyDep, TableDep, TablesDep, TokenDep
from tiletum.server.routes.hint import require_hints
from tiletum.server.routes.schemas import Created, NewSeat, NewTable, Request
from tiletum.tables.table import PLAYING
from tiletum.text.rich import parts

router = APIRouter()


class Learner(Request):
    name: str


@router.post("/lessons", status_code=201, dependencies=[CreationLimit])
def begin(learner: Learner, tables: TablesDep, owner_key: OwnerKeyDep) -> Created:
    seats = [NewSeat(name=learner.name), NewSeat(bot=script().rival)]
    table = NewTable(seats=seats, pack=script().pack, seed=script().seed, guided=True)
    return tables.create(table, owner_key)


@router.get("/tables/{id}/lesson")
def lesson(table: TableDep, token: TokenDep, lang: LangDep) -> Data:
    table.require_token(token)
    require_hints(table)  # the guide suggests moves
    seats = table.seats_of(token)
    found = guidance(table.game(), seats[0]) if table.guided and seats and table.status == PLAYING else None
    return {
        "version": table.version,
        "lesson": found
        and {
            "progress": found.progress,
            "notes": [_idea(note, lang) for note in found.notes],
            "idea": found.idea and _idea(found.idea, lang),
            "step": found.step and step_data(found.step, lang),
            "astray": found.astray,
        },
    }


def _idea(idea: Idea, lang: str) -> Data:
    words = {"title": idea.title.say(lang), "text": parts(idea.text, lang)}
    return {"id": idea.id, "rule": idea.rule, "spots": list(idea.spots), **words}
