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
    Column("practice", Text),
    # Rewritten by every change.
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Index("tables_by_owner", "owner_hash", "updated"),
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
    Column("at", Double),  # null in rows of the first release
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("data", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("due", Double, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("lease", Double, nullable=False),  # until when a process holds it
    Index("jobs_by_due", "kind", "due"),
)
