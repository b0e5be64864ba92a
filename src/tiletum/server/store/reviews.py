"""The coach's review of each table: computed by one process, followed from any, and kept."""

import json
import time
from typing import Any, NamedTuple

from sqlalchemy import delete, select, update

from tiletum.server.store.database import Database
from tiletum.server.store.schema import reviews

SILENCE = 30  # seconds without progress, after which a review's process is taken for dead


class Review(NamedTuple):
    edition: str  # names what was reviewed, and how
    progress: float
    data: Any
    abandoned: bool


class Reviews:
    def __init__(self, database: Database) -> None:
        self.database = database

    def get(self, table_id: str) -> Review | None:
        with self.database.read() as connection:
            row = connection.execute(select(reviews).where(reviews.c.table_id == table_id)).first()
        if row is None:
            return None
        try:
            data = json.loads(row.data)
        except ValueError:  # damaged, and it can be computed again
            self.database.execute(delete(reviews).where(reviews.c.table_id == table_id))
            return None
        abandoned = row.progress < 1 and row.updated < time.time() - SILENCE
        return Review(row.edition, row.progress, data, abandoned)

    def claim(self, table_id: str, edition: str) -> bool:
        """Whether the caller is the one that must compute this edition."""
        now = time.time()
        fresh = {"edition": edition, "progress": 0.0, "data": "null", "updated": now}
        abandoned = (reviews.c.progress < 1) & (reviews.c.updated < now - SILENCE)
        claim = (
            self.database.insert(reviews)
            .values(table_id=table_id, **fresh)
            .on_conflict_do_update(
                index_elements=["table_id"], set_=fresh, where=(reviews.c.edition != edition) | abandoned
            )
        )
        return bool(self.database.execute(claim.returning(reviews.c.table_id)))

    def save(self, table_id: str, edition: str, progress: float, data: Any = None) -> None:
        claimed = update(reviews).where(reviews.c.table_id == table_id, reviews.c.edition == edition)
        self.database.execute(claimed.values(progress=progress, data=json.dumps(data), updated=time.time()))
