"""The coach's review of a table's game, as far as it has been played."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends

from tiletum.coach import hints, weighing
from tiletum.coach.page import plan_data
from tiletum.coach.review import costliest, is_faulty, turn_cost, turn_title
from tiletum.engine.pieces import Data
from tiletum.game import Game
from tiletum.server.reviewer import Reviewer
from tiletum.server.routes.deps import LangDep, ReviewsDep, SettingsDep, TableDep, TokenDep, WorkersDep
from tiletum.server.routes.hint import require_hints
from tiletum.tables.errors import Forbidden
from tiletum.tables.table import PLAYING
from tiletum.text import msg
from tiletum.text.rich import parts
from tiletum.text.seats import seat_names

router = APIRouter()


def _reviewer(
    table: TableDep, token: TokenDep, reviews: ReviewsDep, workers: WorkersDep, settings: SettingsDep
) -> Reviewer:
    game = table.game()
    if table.status == PLAYING:
        require_hints(table)
        if not table.seats_of(token) and not table.is_host(token):
            raise Forbidden(msg("Until the game ends, only its players can see its review."))
    effort = hints.GLANCE if settings.coach_effort == "quick" else hints.REVIEW
    return Reviewer(table.id, game, reviews, workers, effort)


ReviewerDep = Annotated[Reviewer, Depends(_reviewer)]


@router.post("/tables/{id}/review", status_code=202)
async def begin_review(reviewer: ReviewerDep) -> None:
    await reviewer.start()


@router.get("/tables/{id}/review")
def review(table: TableDep, reviewer: ReviewerDep, lang: LangDep) -> Data:
    progress: Data = {
        "status": reviewer.status,
        "done": len(reviewer.weighings),
        "total": len(reviewer.turns),
    }
    if reviewer.status != "done":
        return progress
    game = reviewer.game
    verdicts = weighing.verdicts(game, reviewer.weighings)
    players = seat_names([(seat.name, seat.bot) for seat in table.seats], lang)
    return progress | {
        "names": players,
        "finished": game.is_over,
        "turns": _turns(game, verdicts, players, lang),
        "costliest": costliest(verdicts),
        "costliest_by_seat": [costliest(verdicts, seat) for seat in range(game.players)],
    }


def _turns(game: Game, verdicts: Sequence[weighing.Verdict], players: Sequence[str], lang: str) -> list[Data]:
    replay, moves, found = weighing.after(game, 0), [str(move) for move in game.moves], []
    for verdict in verdicts:
        for move in moves[replay.move_count : verdict.start]:
            replay.play(move)
        found.append(
            {
                "seat": verdict.seat,
                "round": verdict.round,
                "start": verdict.start,
                "prospects": verdict.prospects,
                "chances": verdict.chances,
                "title": parts(turn_title(verdict, players), lang),
                "cost": turn_cost(verdict).say(lang),
                "played": plan_data(replay.state, moves[verdict.start : verdict.end], lang),
                "better": plan_data(replay.state, verdict.better, lang) if is_faulty(verdict) else None,
            }
        )
    return found
