"""The database as the newest migration leaves it.

JSON is kept as ASCII text and parsed by whoever reads it, so that one damaged row fails no query.
"""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, false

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
    Column("title", Text),
    Column("turn_seconds", Integer),
    # Rewritten with every version.
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Column("turn_began", Double, nullable=False, server_default="0"),
    Column("turn_version", Integer, nullable=False, server_default="0"),
    Column("overdue", Boolean, nullable=False, server_default=false()),
    Column("forfeits", Text, nullable=False, server_default=""),
    # Rewritten by asides.
    Column("asides", Integer, nullable=False, server_default="0"),
    Column("chat", Integer, nullable=False, server_default="0"),
    Column("claims", Text, nullable=False, server_default="{}"),
    Column("rematch", Text),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Index("tables_by_owner", "owner_hash", "updated"),
    Index("tables_by_rematch", "rematch"),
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

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# These five have the fields of their rows in tables/player_store.py, in the same order.
holdings = Table(
    "holdings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("token_hash", Text, primary_key=True),
    Column("sealed", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("seen_version", Integer, nullable=False),
    Column("seen_asides", Integer, nullable=False),
    Column("chat_read", Integer, nullable=False),
    Index("holdings_by_table", "table_id"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("lang", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("subscriptions_by_player", "player"),
)

rated_games = Table(
    "rated_games",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("rivals", Text, nullable=False),
)

boxes = Table(
    "boxes",
    metadata,
    Column("player", Text, primary_key=True),
    Column("data", Text, nullable=False),
    Column("in_use", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

pad_games = Table(
    "pad_games",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", Text, nullable=False),
)
