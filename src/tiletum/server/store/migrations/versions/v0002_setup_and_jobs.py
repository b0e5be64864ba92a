"""One JSON column for a table's set-up, so that a new option needs no migration; and one queue of jobs."""

import json

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, bindparam, column, select, table, update

revision = "0002"
down_revision = "0001"

FIELDS = ("rules", "players", "seed", "wrap_steps")


def upgrade() -> None:
    # Tables are altered in place: SQLite cannot rebuild one that the journal and the reviews refer to.
    _gather_setups()
    _queue_bot_turns()
    op.add_column("journal", Column("at", Double))
    op.alter_column("tables", "standing", new_column_name="summary")
    for name in ("edition", "progress", "updated"):  # they said who was at work, as the jobs do now
        op.drop_column("reviews", name)


def _queue_bot_turns() -> None:
    op.create_table(
        "jobs",
        Column("kind", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("due", Double, nullable=False),
        Column("priority", Integer, nullable=False),
        Column("lease", Double, nullable=False),
    )
    op.create_index("jobs_by_due", "jobs", ["kind", "due"])
    op.execute(
        "INSERT INTO jobs SELECT 'bot-turn', id || ':' || version, 0, CASE WHEN bots_only THEN 1 ELSE 0 END,"
        " 0 FROM tables WHERE bot_due IS NOT NULL"
    )
    op.drop_index("tables_by_bot_due", "tables")
    for name in ("bot_due", "bots_only"):
        op.drop_column("tables", name)


def _gather_setups() -> None:
    op.add_column("tables", Column("setup", Text, nullable=False, server_default=""))
    tables = table("tables", *map(column, ("id", "setup", *FIELDS)))
    connection = op.get_bind()
    # Values are carried over unchecked, so that a damaged row stays as damaged as it was.
    setups = [
        {"table": table_id, "setup": json.dumps(dict(zip(FIELDS, values, strict=True)), default=repr)}
        for table_id, *values in connection.execute(select(tables.c.id, *tables.c[FIELDS]))
    ]
    if setups:
        connection.execute(update(tables).where(tables.c.id == bindparam("table")), setups)
    for name in FIELDS:
        op.drop_column("tables", name)
