"""A browser's games, listed without replaying any."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from tiletum.tables import tokens
from tiletum.tables.store import Store, TableRow
from tiletum.tables.table import PLAYING, Access

MOST_GAMES = 500


def games(store: Store, held: Mapping[str, str | None], owner_keys: Sequence[str]) -> list[dict[str, Any]]:
    """Those whose tokens are `held`, by id, and those made with these owner keys."""
    ids = [each for each in held if re.fullmatch(tokens.TABLE_ID, each)]
    found = {row.id: _listed(row, held[row.id], None) for row in store.rows(ids)}
    for key in owner_keys:
        for row in store.rows_of_owner(tokens.hashed(key), MOST_GAMES):
            found[row.id] = _listed(row, held.get(row.id), tokens.creator_token(key, row.id))
    return sorted(
        found.values(), key=lambda game: (game["practice"], not game["your_turn"], -game["updated"])
    )


def _listed(row: TableRow, held: str | None, reclaimed: str | None) -> dict[str, Any]:
    table = Access(row)
    summary = dict.fromkeys(("to_move", "round", "scores", "winner"))
    with suppress(ValueError, TypeError):  # a damaged game is still listed, so that its host can reach it
        summary |= json.loads(row.summary)
    mine = sorted({*table.seats_of(held), *table.seats_of(reclaimed)})
    return {
        "id": row.id,
        "token": reclaimed,
        "status": row.status,
        "seats": table.public_seats(),
        "mine": mine,
        "host": table.is_host(reclaimed or held),
        "your_turn": row.status == PLAYING and not row.practice and summary["to_move"] in mine,
        "guided": row.guided,
        "practice": row.practice is not None,
        "updated": row.updated,
        **summary,
    }
