"""Packs, tables, their journal and their reviews."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("digest", Text, primary_key=True),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("rules", Integer, nullable=False),
        Column("pack", Text, ForeignKey("packs.digest"), nullable=False),
        Column("players", Integer, nullable=False),
        Column("seed", Text, nullable=False),
        Column("wrap_steps", Integer, nullable=False),
        Column("hints", Boolean, nullable=False),
        Column("guided", Boolean, nullable=False),
        Column("invited", Boolean, nullable=False),
        Column("host_hash", Text, nullable=False),
        Column("invite_hash", Text, nullable=False),
        Column("owner_hash", Text),
        Column("created", Double, nullable=False),
        Column("version", Integer, nullable=False),
        Column("status", Text, nullable=False),
        Column("seats", Text, nullable=False),
        Column("standing", Text, nullable=False),
        Column("bots_only", Boolean, nullable=False),
        Column("bot_due", Double),
        Column("updated", Double, nullable=False),
    )
    op.create_index("tables_by_owner", "tables", ["owner_hash", "updated"])
    op.create_index("tables_by_bot_due", "tables", ["bot_due"])
    op.create_table(
        "journal",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("step", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("data", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reviews",
        Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
        Column("edition", Text, nullable=False),
        Column("progress", Double, nullable=False),
        Column("data", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
