"""Waiting out a turn's time, without waiting."""

from sqlalchemy import text

from tiletum.server.store.database import Database


def let_time_pass(db, seconds):
    """As if every turn had begun that much earlier. It counts as an aside, so that open pages hear of it."""
    with Database(str(db)) as database, database.engine.begin() as connection:
        for change in (
            "tables SET turn_began = turn_began - :seconds, asides = asides + 1",
            "jobs SET due = due - :seconds",
        ):
            connection.execute(text(f"UPDATE {change}"), {"seconds": seconds})
