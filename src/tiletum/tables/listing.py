"""A player's games, listed without replaying any."""

import math
from collections.abc import Sequence
from typing import TypedDict

from tiletum.tables.player_store import Holding
from tiletum.tables.players import Player
from tiletum.tables.service import Tables
from tiletum.tables.table import OVER, PLAYING, Access, PublicSeat

MOST_GAMES = 500


class ListedGame(TypedDict):
    id: str
    title: str | None
    status: str
    seats: list[PublicSeat]
    mine: list[int]
    host: bool
    unseated: bool  # their seat was taken away
    your_turn: bool
    deadline: float | None
    unread: int
    rematch: str | None  # one that is on offer, and that they have not sat down to
    hidden: bool
    practice: bool
    updated: float
    to_move: int | None
    round: int | None
    scores: list[int] | None
    winner: int | None


def games(tables: Tables, player: Player) -> list[ListedGame]:
    """First those that wait for the player, with the one whose time ends soonest at the top."""
    rows = tables.store.players.rows(player.id, MOST_GAMES)
    holdings = player.holdings([row.id for row in rows])
    found = [_listed(tables, Access(row), player, holdings[row.id]) for row in rows if row.id in holdings]
    offered = [game["rematch"] for game in found if game["rematch"] and game["rematch"] not in holdings]
    waiting = {row.id for row in tables.store.rows(offered) if Access(row).awaits}
    for game in found:
        game["rematch"] = game["rematch"] if game["rematch"] in waiting else None
    return sorted(found, key=_urgency)


def _urgency(game: ListedGame) -> tuple[bool, bool, float, float]:
    deadline = game["deadline"] if game["your_turn"] else None
    return game["practice"], not game["your_turn"], deadline or math.inf, -game["updated"]


def _listed(tables: Tables, table: Access, player: Player, holdings: Sequence[Holding]) -> ListedGame:
    row, summary, token = table.row, table.summary, player.token(table, holdings)
    mine = table.seats_of(token)
    is_mine = row.status == PLAYING and summary.get("to_move") in mine
    read = max(holding.chat_read for holding in holdings)
    return {
        "id": row.id,
        "title": row.title,
        "status": row.status,
        "seats": table.public_seats(),
        "mine": mine,
        "host": table.is_host(token),
        "unseated": table.lost_seat(token) is not None,
        "your_turn": is_mine and not row.practice and not row.overdue,
        "deadline": table.deadline if table.is_group else None,
        "unread": tables.store.count_chat(row.id, read, mine) if row.chat > read else 0,
        "rematch": row.rematch if mine and row.status == OVER else None,
        "hidden": any(holding.hidden for holding in holdings),
        "practice": row.practice is not None,
        "updated": row.updated,
        "to_move": summary.get("to_move"),
        "round": summary.get("round"),
        "scores": summary.get("scores"),
        "winner": summary.get("winner"),
    }
