"""The players' part of the store, in SQL."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table, delete, select, update

from tiletum.server.store.database import Database
from tiletum.server.store.schema import boxes, holdings, pad_games, rated_games, subscriptions, tables
from tiletum.tables.player_store import Box, Holding, PadRow, RatedGame, Subscription
from tiletum.tables.table_row import TableRow


class SqlPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rows(self, player: str, most: int | None) -> list[TableRow]:
        held = tables.c.id.in_(select(holdings.c.table_id).filter_by(player=player))
        query = select(*tables.c[TableRow._fields]).where(held).order_by(tables.c.updated.desc()).limit(most)
        return [TableRow(*row) for row in self._database.rows(query)]

    def holdings_at(self, table_ids: Collection[str], player: str | None = None) -> list[Holding]:
        query = select(holdings).where(holdings.c.table_id.in_(table_ids)).order_by(holdings.c.at)
        return [
            Holding(*row) for row in self._database.rows(query.filter_by(player=player) if player else query)
        ]

    def hold(self, new: Sequence[Holding], /) -> None:
        self._add(holdings, new)

    def mark(self, player: str, table_id: str, fields: Mapping[str, int]) -> None:
        self._database.execute(update(holdings).filter_by(player=player, table_id=table_id).values(**fields))

    def subscriptions(self, players: Collection[str]) -> list[Subscription]:
        query = select(subscriptions).where(subscriptions.c.player.in_(players))
        return [Subscription(*row) for row in self._database.rows(query.order_by(subscriptions.c.at.desc()))]

    def subscription(self, subscription_id: str) -> Subscription | None:
        found = self._database.rows(select(subscriptions).filter_by(id=subscription_id))
        return Subscription(*found[0]) if found else None

    def subscribe(self, subscription: Subscription) -> None:
        self._keep(subscriptions, subscription._asdict())

    def unsubscribe(self, subscription_ids: Collection[str]) -> None:
        self._database.execute(delete(subscriptions).where(subscriptions.c.id.in_(subscription_ids)))

    def rated_games(self, player: str) -> list[RatedGame]:
        query = select(rated_games).filter_by(player=player).order_by(rated_games.c.at)
        return [RatedGame(*row) for row in self._database.rows(query)]

    def add_rated_games(self, games: Sequence[RatedGame]) -> None:
        self._add(rated_games, games)

    def box(self, player: str) -> Box | None:
        found = self._database.rows(select(boxes).filter_by(player=player))
        return Box(*found[0]) if found else None

    def keep_box(self, box: Box) -> None:
        self._keep(boxes, box._asdict())

    def pad_games(self, player: str) -> list[PadRow]:
        query = select(pad_games).filter_by(player=player).order_by(pad_games.c.at.desc())
        return [PadRow(*row) for row in self._database.rows(query)]

    def keep_pad_game(self, game: PadRow) -> None:
        self._keep(pad_games, game._asdict())

    def remove_pad_game(self, player: str, game_id: str) -> None:
        self._database.execute(delete(pad_games).filter_by(player=player, id=game_id))

    def forget(self, player: str) -> None:
        def work(connection: Connection) -> None:
            for table in (holdings, subscriptions, rated_games, boxes, pad_games):
                connection.execute(delete(table).filter_by(player=player))

        self._database.write(work)

    def _keep(self, table: Table, row: dict[str, Any]) -> None:
        keep = self._database.insert(table).values(row)
        self._database.execute(keep.on_conflict_do_update(index_elements=table.primary_key, set_=row))

    def _add(self, table: Table, rows: Sequence[Any]) -> None:
        add = self._database.insert(table).on_conflict_do_nothing()
        if rows:
            self._database.write(lambda connection: connection.execute(add, [row._asdict() for row in rows]))
