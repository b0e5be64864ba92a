"""Who played a table, and who beat whom. Resigning, or a host's meddling, is a loss against everyone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiletum.tables.changes import summary
from tiletum.tables.errors import Refused
from tiletum.tables.player_store import Holding
from tiletum.tables.service import Tables
from tiletum.tables.table import CLOSED, OVER, Access
from tiletum.tables.table_row import TableRow

MOST_RESULTS = 2_000  # the latest games that a player's figures cover


class Rival(NamedTuple):
    """Whoever played a seat."""

    name: str | None
    bot: str | None
    players: tuple[str, ...]  # more than one if the seat was admitted to a second browser
    has_forfeited: bool

    def is_same(self, other: "Rival") -> bool:
        """At a shared screen, and in a program's games, there is only the name to go by."""
        if self.bot or other.bot:
            return self.bot == other.bot
        if self.players and other.players:
            return not set(self.players).isdisjoint(other.players)
        return (self.name or "").casefold() == (other.name or "").casefold()


class Outcome:
    def __init__(self, table: Access, holdings: Iterable[Holding], figures: dict[str, Any]) -> None:
        self.table = table
        self.scores: list[int] = figures.get("scores") or []
        self.ranking: list[int] = figures.get("ranking") or []
        self.sources: list[dict[str, int]] = figures.get("sources") or []
        held: dict[str, list[str]] = defaultdict(list)
        for holding in sorted(holdings, key=lambda holding: holding.at):
            held[holding.player].append(holding.token_hash)
        self.forfeited = {player for player, hashes in held.items() if table.forfeits.intersection(hashes)}
        # A player's own seat comes first: it is the one that they had earliest.
        self.seats = {player: seats for player in held if (seats := self._seats_of(player, held[player]))}
        self.rivals = [self._rival(number) for number in range(len(table.seats))]

    def beaten(self, seat: int, has_forfeited: bool) -> dict[int, bool]:
        """For each other seat against which it is decided, whether this one has won."""
        others = [number for number in range(len(self.rivals)) if number != seat]
        if has_forfeited:
            return dict.fromkeys(others, False)
        won = {other: True for other in others if self.rivals[other].has_forfeited}
        if self.ranking:
            return {other: self.ranking.index(seat) < self.ranking.index(other) for other in others} | won
        return won if self.table.status == CLOSED else {}

    def beaten_by(self, player: str) -> dict[int, bool]:
        return self.beaten(self.seats[player][0], player in self.forfeited) if player in self.seats else {}

    def is_win(self, beaten: dict[int, bool]) -> bool:
        return sum(beaten.values()) == len(self.rivals) - 1

    def _seats_of(self, player: str, hashes: list[str]) -> list[int]:
        found = (
            number
            for each in hashes
            for number, seat in enumerate(self.table.seats)
            if each in seat.hashes or (player in self.forfeited and each in seat.former)
        )
        return list(dict.fromkeys(found))

    def _rival(self, number: int) -> Rival:
        seat = self.table.seats[number]
        players = tuple(player for player, seats in self.seats.items() if seats[0] == number)
        has_forfeited = any(player in self.forfeited for player in players) or (
            not players and not self.table.forfeits.isdisjoint((*seat.hashes, *seat.former))
        )
        return Rival(seat.name, None if players or has_forfeited else seat.bot, players, has_forfeited)


def outcomes(tables: Tables, rows: Sequence[TableRow]) -> list[Outcome]:
    holdings = defaultdict(list)
    for holding in tables.store.players.holdings_at([row.id for row in rows]):
        holdings[holding.table_id].append(holding)
    return [Outcome(table, holdings[table.id], _figures(tables, table)) for table in map(Access, rows)]


def outcomes_of(tables: Tables, player: str) -> list[Outcome]:
    """Of the player's real games, the latest first."""
    rows = tables.store.players.rows(player, MOST_RESULTS)
    return outcomes(tables, [row for row in rows if not row.practice])


def _figures(tables: Tables, table: Access) -> dict[str, Any]:
    if table.status == OVER and "ranking" not in table.summary:  # it ended under an earlier release
        with suppress(Refused):
            return summary(tables.get(table.id).history.game, OVER)
    return table.summary
