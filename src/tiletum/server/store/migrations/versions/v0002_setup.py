"""One JSON column for a table's set-up, so that a new option needs no migration."""

import json

from alembic import op
from sqlalchemy import Column, Text, bindparam, column, select, table, update

revision = "0002"
down_revision = "0001"

FIELDS = ("rules", "players", "seed", "wrap_steps")


def upgrade() -> None:
    # Altered in place: SQLite cannot rebuild a table that the journal and the reviews refer to.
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
