"""The coach's hint for the player to move."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from tiletum.coach import hints
from tiletum.coach.page import hint_data
from tiletum.coach.shapes import Hint
from tiletum.engine.pieces import Data
from tiletum.server.routes.deps import LangDep, SettingsDep, TableDep, TokenDep, WorkersDep

router = APIRouter()


@router.post("/tables/{id}/hint")
async def hint(
    table: TableDep, token: TokenDep, lang: LangDep, workers: WorkersDep, settings: SettingsDep
) -> Data:
    table.require_mover(token)
    table.require_hints()
    game = table.game()
    imagined = game.redealt(0)
    effort = hints.GLANCE if settings.coach_effort == "quick" else hints.HINT
    advice = await workers.run(hints.hint, imagined, effort)
    plans = await run_in_threadpool(hint_data, imagined, advice, lang)
    return {**Hint(version=table.version, moves=game.move_count, plans=plans)}
