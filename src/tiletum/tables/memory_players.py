"""The players of a store that keeps everything in memory."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from tiletum.tables.player_store import Holding, RatedGame, Subscription
from tiletum.tables.table_row import TableRow


class MemoryPlayers:
    def __init__(self, rows: Mapping[str, TableRow]) -> None:
        self._rows = rows
        self._holdings: dict[tuple[str, str, str], Holding] = {}
        self._subscriptions: dict[str, Subscription] = {}
        self._rated: dict[tuple[str, str], RatedGame] = {}

    def rows(self, player: str, most: int | None) -> list[TableRow]:
        held = {self._rows[each.table_id] for each in self._holdings.values() if each.player == player}
        return sorted(held, key=lambda row: -row.updated)[:most]

    def holdings_at(self, table_ids: Collection[str], player: str | None = None) -> list[Holding]:
        found = (each for each in self._holdings.values() if each.table_id in table_ids)
        return [each for each in found if player in (None, each.player)]

    def hold(self, holdings: Sequence[Holding]) -> None:
        for holding in holdings:
            self._holdings.setdefault(holding[:3], holding)

    def mark(self, player: str, table_id: str, fields: Mapping[str, Any]) -> None:
        for holding in self.holdings_at([table_id], player):
            self._holdings[holding[:3]] = holding._replace(**fields)

    def drop_holdings(self, goes: Callable[[Holding], bool]) -> None:
        self._holdings = {key: each for key, each in self._holdings.items() if not goes(each)}

    def subscriptions(self, players: Collection[str]) -> list[Subscription]:
        found = (each for each in self._subscriptions.values() if each.player in players)
        return sorted(found, key=lambda each: -each.at)

    def subscription(self, subscription_id: str) -> Subscription | None:
        return self._subscriptions.get(subscription_id)

    def subscribe(self, subscription: Subscription) -> None:
        self._subscriptions[subscription.id] = subscription

    def unsubscribe(self, subscription_ids: Collection[str]) -> None:
        for each in subscription_ids:
            self._subscriptions.pop(each, None)

    def rated_games(self, player: str) -> list[RatedGame]:
        return sorted(
            (game for game in self._rated.values() if game.player == player), key=lambda game: game.at
        )

    def add_rated_games(self, games: Sequence[RatedGame]) -> None:
        for game in games:
            self._rated.setdefault(game[:2], game)

    def forget(self, player: str) -> None:
        self.drop_holdings(lambda holding: holding.player == player)
        self.unsubscribe([each.id for each in self.subscriptions([player])])
        self._rated = {key: game for key, game in self._rated.items() if game.player != player}
