"""The guided first game."""

from fastapi import APIRouter

from tiletum.coach.lesson import script
from tiletum.coach.page import lesson_data
from tiletum.engine.pieces import Data
from tiletum.server.routes.deps import CreationLimit, LangDep, OwnerKeyDep, TableDep, TablesDep, TokenDep
from tiletum.tables.requests import Created, NewSeat, NewTable, Request
from tiletum.tables.table import PLAYING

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
    table.require_hints()  # the guide suggests moves
    seats = table.seats_of(token)
    is_guided = table.guided and seats and table.status == PLAYING
    return {
        "version": table.version,
        "lesson": lesson_data(table.game(), seats[0], lang) if is_guided else None,
    }
