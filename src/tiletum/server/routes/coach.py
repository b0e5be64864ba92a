"""The guided first game, hints, reviews, and trying their turns again."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import NonNegativeInt
from starlette.concurrency import run_in_threadpool

from tiletum.coach import hints, tries
from tiletum.coach.lesson import script
from tiletum.coach.page import hint_data, lesson_data
from tiletum.coach.shapes import Hint
from tiletum.scene.play import made
from tiletum.server.routes.deps import (
    CreationLimit,
    LangDep,
    OwnerKeyDep,
    ServicesDep,
    TableDep,
    TablesDep,
    TokenDep,
)
from tiletum.server.routes.schemas import Notation
from tiletum.tables.practice import Practice
from tiletum.tables.requests import USUAL_TURN, Created, NewSeat, NewTable, Request
from tiletum.tables.reviews import Review, effort_of
from tiletum.tables.table import PLAYING

router = APIRouter()


class Learner(Request):
    name: str


class Try(Request):
    moves: list[Notation]
    shown: NonNegativeInt = 0


def _practice(id: str, number: int, tables: TablesDep, token: TokenDep) -> Practice:
    return Practice(tables, id, token, number)


PracticeDep = Annotated[Practice, Depends(_practice)]


@router.post("/lessons", status_code=201, dependencies=[CreationLimit])
def begin_lesson(learner: Learner, tables: TablesDep, owner_key: OwnerKeyDep) -> Created:
    seats = [NewSeat(name=learner.name), NewSeat(bot=script().rival)]
    table = NewTable(
        seats=seats, pack=script().pack, seed=script().seed, guided=True, turn_seconds=USUAL_TURN
    )
    return tables.create(table, owner_key)


@router.get("/tables/{id}/lesson")
def lesson(table: TableDep, token: TokenDep, lang: LangDep) -> object:
    table.require_token(token)
    table.require_hints()  # the guide suggests moves
    seats = table.seats_of(token)
    is_guided = table.guided and seats and table.status == PLAYING
    return {
        "version": table.version,
        "lesson": lesson_data(table.game(), seats[0], lang) if is_guided else None,
    }


@router.post("/tables/{id}/hint")
async def hint(table: TableDep, token: TokenDep, lang: LangDep, services: ServicesDep) -> object:
    table.require_mover(token)
    table.require_hints()
    await run_in_threadpool(services.tables.unrate, table)
    game = table.game()
    imagined = game.redealt(0)
    effort = hints.GLANCE if services.settings.coach_effort == "quick" else hints.HINT
    advice = await services.workers.run(hints.hint, imagined, effort)
    plans = await run_in_threadpool(hint_data, imagined, advice, table.names(lang), lang)
    return Hint(after=made(game), plans=plans)


@router.post("/tables/{id}/review", status_code=202)
def begin_review(id: str, services: ServicesDep, token: TokenDep) -> None:
    Review.asked_for(services.tables, id, token).start()
    services.reviews.wake()


@router.get("/tables/{id}/review")
def review(id: str, tables: TablesDep, token: TokenDep, lang: LangDep) -> object:
    return Review.asked_for(tables, id, token).for_page(lang)


@router.get("/tables/{id}/turns/{number}")
def exercise(practice: PracticeDep, lang: LangDep) -> object:
    return practice.exercise(lang)


@router.post("/tables/{id}/turns/{number}/try")
def try_moves(request: Try, practice: PracticeDep, lang: LangDep) -> object:
    return practice.tried(request.moves, request.shown, lang)


@router.post("/tables/{id}/turns/{number}/verdict")
async def judge_try(request: Try, practice: PracticeDep, lang: LangDep, services: ServicesDep) -> object:
    turn = await run_in_threadpool(practice.whole_turn, request.moves)
    weighing = await run_in_threadpool(practice.known_weighing, turn) or await services.workers.run(
        tries.weigh, practice.game, turn, effort_of(services.settings)
    )
    return practice.verdict(weighing, lang)


@router.post("/tables/{id}/turns/{number}/table", status_code=201, dependencies=[CreationLimit])
def play_on(learner: Learner, practice: PracticeDep, owner_key: OwnerKeyDep) -> Created:
    return practice.play_on(learner.name, owner_key)
