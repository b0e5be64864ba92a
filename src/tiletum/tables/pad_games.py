"""The results of games on a real table, which a player adds from the score pad. None is rated."""

import json
import time
from collections.abc import Sequence
from typing import TypedDict

from tiletum.pad.shapes import FinalSheet
from tiletum.tables.errors import Refused
from tiletum.tables.limits import Limits
from tiletum.tables.player_store import PadRow, PlayerStore
from tiletum.tables.user_text import checked_name
from tiletum.text import msg

MOST_PAD_GAMES = 2_000


class PadGame(TypedDict):
    id: str
    at: float
    names: list[str]  # the winner first
    scores: list[int]
    mine: int  # the player's place among them


def pad_games(store: PlayerStore, player: str) -> list[PadGame]:
    """The latest come first."""
    return [json.loads(row.data) | {"id": row.id, "at": row.at} for row in store.pad_games(player)]


def keep_pad_game(
    store: PlayerStore,
    player: str,
    id: str,
    names: Sequence[str],
    seat: int,
    final: FinalSheet,
    limits: Limits,
) -> None:
    """In place of any with that id, so that a corrected result counts once."""
    ranking = final["ranking"]
    if ranking is None or len(names) != len(ranking) or seat not in ranking:
        raise Refused(msg("Final scoring is not complete."))
    kept = {row.id: row.at for row in store.pad_games(player)}
    if id not in kept and len(kept) >= MOST_PAD_GAMES:
        raise Refused(msg("Your history can hold {n} games from the score pad.", n=MOST_PAD_GAMES))
    result = {
        "names": [checked_name(names[each], limits.max_name_length) for each in ranking],
        "scores": [score["total"] for each in ranking if (score := final["scores"][each])],
        "mine": ranking.index(seat),
    }
    store.keep_pad_game(PadRow(player, id, kept.get(id, time.time()), json.dumps(result)))
