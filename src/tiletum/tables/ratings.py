"""A player's rating, on the scale of docs/bots.md, with the bots as its fixed points.

What is stored for each game is how strong the rivals then were, and who won. The rating is worked out from
those, so two games that end at once cannot overwrite each other's effect.
"""

import json
import math
from collections.abc import Iterable
from typing import NamedTuple

from tiletum.tables.player_store import RatedGame
from tiletum.tables.results import Outcome, Rival, outcomes
from tiletum.tables.service import Tables

BOT_RATINGS = {"random": 200, "apprentice": 1000, "artisan": 1340, "journeyman": 1790, "master": 2230}
BOT_DOUBT = 10.0
BETA = 400 / math.log(10) / math.sqrt(2)  # makes 400 points odds of ten to one
DRIFT = 20.0  # doubt added for each game, since people get better


class Rating(NamedTuple):
    mean: float = 1100.0
    doubt: float = 350.0  # its standard deviation


def ratings(games: Iterable[RatedGame]) -> list[Rating]:
    """Before the first game, and after each."""
    from openskill.models import BradleyTerryFull

    model, found = BradleyTerryFull(beta=BETA, tau=DRIFT), [Rating()]
    for game in games:
        rivals = json.loads(game.rivals)
        teams = [[model.rating(mean, doubt)] for mean, doubt, *_ in (found[-1], *rivals)]
        [[after], *_] = model.rate(teams, ranks=[1, *(2 if is_beaten else 0 for *_, is_beaten in rivals)])
        found.append(Rating(after.mu, after.sigma))
    return found


def fair_bot(rating: Rating) -> str:
    levels = [level for level in BOT_RATINGS if level != "random"]
    return min(levels, key=lambda level: abs(BOT_RATINGS[level] - rating.mean))


def settle(tables: Tables, table_id: str) -> None:
    """Rate a table for everyone whose result is decided. A player's first result there stands."""
    [outcome] = outcomes(tables, [tables.row(table_id)])
    if not outcome.table.row.rated:
        return
    strengths = [_strength(tables, rival, outcome) for rival in outcome.rivals]
    decided = {
        player: outcome.beaten_by(player) for player, seats in outcome.seats.items() if len(seats) == 1
    }
    at = outcome.table.row.updated
    tables.store.players.add_rated_games(
        [
            RatedGame(player, table_id, at, json.dumps([(*strengths[n], won) for n, won in beaten.items()]))
            for player, beaten in decided.items()
            if beaten
        ]
    )


def _strength(tables: Tables, rival: Rival, outcome: Outcome) -> Rating:
    if rival.bot:
        return Rating(BOT_RATINGS[rival.bot], BOT_DOUBT)
    games = tables.store.players.rated_games(rival.players[0]) if rival.players else []
    return ratings(game for game in games if game.table_id != outcome.table.id)[-1]
