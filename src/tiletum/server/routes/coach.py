"""The guided first game, hints, reviews, and trying their turns again."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import NonNegativeInt
from starlette.concurrency import run_in_threadpool

from tiletum.coach import hints, tries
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
from tiletum.tables import coaching
from tiletum.tables.practice import Practice
from tiletum.tables.requests import Created, Request
from tiletum.tables.reviews import Review, effort_of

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
    return coaching.begin_lesson(tables, learner.name, owner_key)


@router.get("/tables/{id}/lesson")
def lesson(table: TableDep, token: TokenDep, lang: LangDep) -> object:
    return coaching.lesson(table, token, lang)


@router.post("/tables/{id}/hint")
async def hint(table: TableDep, token: TokenDep, lang: LangDep, services: ServicesDep) -> object:
    asked = await run_in_threadpool(coaching.HintRequest, services.tables, table, token)
    advice = await services.workers.run(hints.hint, asked.imagined, asked.effort)
    return await run_in_threadpool(asked.for_page, advice, lang)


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
