"""The database as the newest migration leaves it.

JSON is kept as ASCII text and parsed by whoever reads it, so that one damaged row fails no query.
"""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

packs = Table(
    "packs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    # Fixed when the table is made.
    Column("pack", Text, ForeignKey("packs.digest"), nullable=False),
    Column("setup", Text, nullable=False, server_default=""),  # rules, players, seed, options: as in a record
    Column("hints", Boolean, nullable=False),
    Column("guided", Boolean, nullable=False),
    Column("invited", Boolean, nullable=False),
    Column("host_hash", Text, nullable=False),
    Column("invite_hash", Text, nullable=False),
    Column("owner_hash", Text),
    Column("created", Double, nullable=False),
    # Rewritten by every change.
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("standing", Text, nullable=False),  # round and scores, so that a list of games replays none
    Column("bots_only", Boolean, nullable=False),
    Column("bot_due", Double),  # when a process may next take up the bot's turn; null if no bot is to move
    Column("updated", Double, nullable=False),
    Index("tables_by_owner", "owner_hash", "updated"),
    Index("tables_by_bot_due", "bot_due"),
)

# Only ever added to: a row for each move, undo and notice.
journal = Table(
    "journal",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("edition", Text, nullable=False),
    Column("progress", Double, nullable=False),
    Column("data", Text, nullable=False),
    Column("updated", Double, nullable=False),
)
