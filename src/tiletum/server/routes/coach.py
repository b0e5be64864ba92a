"""The guided first game, hints and reviews."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from tiletum.coach import hints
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
from tiletum.tables.requests import Created, NewSeat, NewTable, Request
from tiletum.tables.reviews import Review
from tiletum.tables.table import PLAYING

router = APIRouter()


class Learner(Request):
    name: str


@router.post("/lessons", status_code=201, dependencies=[CreationLimit])
def begin_lesson(learner: Learner, tables: TablesDep, owner_key: OwnerKeyDep) -> Created:
    seats = [NewSeat(name=learner.name), NewSeat(bot=script().rival)]
    table = NewTable(seats=seats, pack=script().pack, seed=script().seed, guided=True)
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
    game = table.game()
    imagined = game.redealt(0)
    effort = hints.GLANCE if services.settings.coach_effort == "quick" else hints.HINT
    advice = await services.workers.run(hints.hint, imagined, effort)
    plans = await run_in_threadpool(hint_data, imagined, advice, lang)
    return Hint(after=made(game), plans=plans)


@router.post("/tables/{id}/review", status_code=202)
def begin_review(id: str, services: ServicesDep, token: TokenDep) -> None:
    Review.asked_for(services.tables, id, token).start()
    services.reviews.wake()


@router.get("/tables/{id}/review")
def review(id: str, tables: TablesDep, token: TokenDep, lang: LangDep) -> object:
    return Review.asked_for(tables, id, token).for_page(lang)
