"""A table that goes on from a turn of a review says so, and is not taken for a real game."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", Column("practice", Text))
