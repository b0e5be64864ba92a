"""The players of a store for one thread."""

from collections.abc import Callable, Collection, Mapping, MutableMapping, Sequence
from typing import Any

from tiletum.tables.player_store import Box, Holding, PadRow, RatedGame, Subscription
from tiletum.tables.shelves import Shelves, Thing
from tiletum.tables.table_row import TableRow


class MemoryPlayers:
    def __init__(self, rows: Mapping[str, TableRow], shelves: Shelves) -> None:
        self._rows = rows
        self._holdings = shelves("holding", Holding)
        self._subscriptions = shelves("subscription", Subscription)
        self._rated = shelves("rated", RatedGame)
        self._boxes = shelves("box", Box)
        self._pad_games = shelves("pad", PadRow)

    def rows(self, player: str, most: int | None) -> list[TableRow]:
        held = {self._rows[each.table_id] for each in self._holdings.values() if each.player == player}
        return sorted(held, key=lambda row: -row.updated)[:most]

    def holdings_at(self, table_ids: Collection[str], player: str | None = None) -> list[Holding]:
        wanted = set(table_ids)
        found = (each for each in self._holdings.values() if each.table_id in wanted)
        return [each for each in found if player in (None, each.player)]

    def hold(self, holdings: Sequence[Holding]) -> None:
        for holding in holdings:
            self._holdings.setdefault("/".join(holding[:3]), holding)

    def mark(self, player: str, table_id: str, fields: Mapping[str, Any]) -> None:
        for holding in self.holdings_at([table_id], player):
            self._holdings["/".join(holding[:3])] = holding._replace(**fields)

    def drop_holdings(self, goes: Callable[[Holding], bool]) -> None:
        _drop(self._holdings, goes)

    def subscriptions(self, players: Collection[str]) -> list[Subscription]:
        found = (each for each in self._subscriptions.values() if each.player in players)
        return sorted(found, key=lambda each: -each.at)

    def subscription(self, subscription_id: str) -> Subscription | None:
        return self._subscriptions.get(subscription_id)

    def subscribe(self, subscription: Subscription) -> None:
        self._subscriptions[subscription.id] = subscription

    def unsubscribe(self, subscription_ids: Collection[str]) -> None:
        _drop(self._subscriptions, lambda each: each.id in subscription_ids)

    def rated_games(self, player: str) -> list[RatedGame]:
        return sorted(
            (game for game in self._rated.values() if game.player == player), key=lambda game: game.at
        )

    def add_rated_games(self, games: Sequence[RatedGame]) -> None:
        for game in games:
            self._rated.setdefault("/".join(game[:2]), game)

    def box(self, player: str) -> Box | None:
        return self._boxes.get(player)

    def keep_box(self, box: Box) -> None:
        self._boxes[box.player] = box

    def pad_games(self, player: str) -> list[PadRow]:
        found = (game for game in self._pad_games.values() if game.player == player)
        return sorted(found, key=lambda game: -game.at)

    def keep_pad_game(self, game: PadRow) -> None:
        self._pad_games["/".join(game[:2])] = game

    def remove_pad_game(self, player: str, game_id: str) -> None:
        self._pad_games.pop(f"{player}/{game_id}", None)

    def forget(self, player: str) -> None:
        shelves: list[Any] = [self._holdings, self._subscriptions, self._rated, self._boxes, self._pad_games]
        for shelf in shelves:
            _drop(shelf, lambda each: each.player == player)


def _drop(shelf: MutableMapping[str, Thing], goes: Callable[[Thing], bool]) -> None:
    for key in [key for key, each in shelf.items() if goes(each)]:
        del shelf[key]
