"""Players, chat, rematches, a time for each turn, notices and ratings."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _extend_tables()
    op.create_table(
        "chat",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("text", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "holdings",
        Column("player", Text, primary_key=True),
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("token_hash", Text, primary_key=True),
        Column("sealed", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("hidden", Boolean, nullable=False),
        Column("seen_version", Integer, nullable=False),
        Column("seen_asides", Integer, nullable=False),
        Column("chat_read", Integer, nullable=False),
    )
    op.create_index("holdings_by_table", "holdings", ["table_id"])
    op.create_table(
        "subscriptions",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("data", Text, nullable=False),
        Column("lang", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("subscriptions_by_player", "subscriptions", ["player"])
    op.create_table(
        "rated_games",
        Column("player", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("rivals", Text, nullable=False),
    )
    op.create_table(
        "server_keys", Column("name", Text, primary_key=True), Column("data", Text, nullable=False)
    )


def _extend_tables() -> None:
    op.add_column("tables", Column("title", Text))
    op.add_column("tables", Column("turn_seconds", Integer))
    op.add_column("tables", Column("turn_began", Double, nullable=False, server_default="0"))
    op.add_column("tables", Column("turn_version", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("overdue", Boolean, nullable=False, server_default=false()))
    op.add_column("tables", Column("forfeits", Text, nullable=False, server_default=""))
    op.add_column("tables", Column("asides", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("chat", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("claims", Text, nullable=False, server_default="{}"))
    op.add_column("tables", Column("rematch", Text))
    # Nobody knows whether an older game had hints.
    op.add_column("tables", Column("rated", Boolean, nullable=False, server_default=false()))
    op.execute("UPDATE tables SET turn_began = updated, turn_version = version WHERE status <> 'waiting'")
    op.create_index("tables_by_rematch", "tables", ["rematch"])
