"""Deleting the tables that nobody has touched for long."""

from sqlalchemy import delete, select

from tiletum.server.store.schema import holdings, packs, subscriptions, tables
from tiletum.server.store.sql import SqlStore
from tiletum.tables.table import CLOSED, OVER

TABLES_AT_ONCE = 20  # so that a running server never waits long for the database


def old_tables(store: SqlStore, before: float, unfinished: bool) -> list[str]:
    old = select(tables.c.id).where(tables.c.updated < before)
    query = old if unfinished else old.where(tables.c.status.in_((OVER, CLOSED)))
    return [table_id for (table_id,) in store.database.rows(query)]


def prune(store: SqlStore, ids: list[str], before: float) -> None:
    """Packs and subscriptions that nothing needs any more go too."""
    for start in range(0, len(ids), TABLES_AT_ONCE):
        store.remove(ids[start : start + TABLES_AT_ONCE])
    store.database.execute(delete(packs).where(packs.c.digest.not_in(select(tables.c.pack))))
    is_idle = subscriptions.c.player.not_in(select(holdings.c.player))
    store.database.execute(delete(subscriptions).where(is_idle, subscriptions.c.at < before))
