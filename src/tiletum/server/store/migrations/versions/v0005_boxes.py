"""Each player's own box, and their games from the score pad."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "boxes",
        Column("player", Text, primary_key=True),
        Column("data", Text, nullable=False),
        Column("in_use", Boolean, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "pad_games",
        Column("player", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("data", Text, nullable=False),
    )
