"""A table's review, worked out as a job and kept a turn at a time.

A finished turn can never be taken back, so a review that was cut short by a crash, or made when the game was
younger, is carried on rather than begun again.
"""

import json
import logging
import time
from collections.abc import Callable
from typing import Any

from tiletum.bots.lookahead import Effort
from tiletum.coach import hints, weighing
from tiletum.coach.page import review_data
from tiletum.coach.review import from_kept, to_kept, to_weigh
from tiletum.tables.errors import Forbidden, TooMany
from tiletum.tables.limits import Limits
from tiletum.tables.service import Tables
from tiletum.tables.store import REVIEW, Job, Store
from tiletum.tables.table import PLAYING, Table
from tiletum.text import msg

log = logging.getLogger(__name__)


class Review:
    """As far as it has come. Making one reads the store."""

    def __init__(self, store: Store, table: Table) -> None:
        self._store, self._table = store, table
        self.game = table.game()
        self.turns = weighing.turns(self.game)
        # Read first, since the job ends after its last turn is kept.
        self._is_wanted = store.count_jobs(REVIEW, table.id) > 0
        try:
            kept = json.loads(store.review(table.id) or "null")
        except ValueError:  # damaged, and it can be worked out again
            kept = None
        self._has_failed = isinstance(kept, dict) and "failed" in kept
        self.weighings = from_kept(kept, self.game)

    @classmethod
    def asked_for(cls, tables: Tables, table_id: str, token: str | None) -> "Review":
        table = tables.get(table_id)
        admit_reader(tables, table, token)
        return cls(tables.store, table)

    @property
    def left(self) -> list[int]:
        return to_weigh(self.weighings, len(self.turns))

    def start(self) -> None:
        if self.left:
            self._store.add_job(Job(REVIEW, self._table.id, time.time()))

    def keep(self, **marks: bool) -> None:
        self._store.keep_review(self._table.id, json.dumps(to_kept(self.weighings) | marks))

    def for_page(self, lang: str) -> dict[str, Any]:
        is_whole, total = len(self.weighings) == len(self.turns), len(self.turns)
        # One that an earlier release kept is shown as it is, unless its reasons are being worked out.
        if is_whole and not (self.left and self._is_wanted):
            found = review_data(self.game, self.weighings, self._table.names(lang), lang)
            return {"status": "done", "done": total, "total": total, **found}
        return {
            "status": "working" if self._is_wanted else "failed" if self._has_failed else "idle",
            "done": total - len(self.left),
            "total": total,
        }


def admit_reader(tables: Tables, table: Table, token: str | None) -> None:
    if table.status == PLAYING:
        table.require_hints()
        if not table.seats_of(token) and not table.is_host(token):
            raise Forbidden(msg("Until the game ends, only its players can see its review."))
        tables.unrate(table)


def effort_of(limits: Limits) -> Effort:
    return hints.GLANCE if limits.coach_effort == "quick" else hints.REVIEW


def carry_on(table_id: str, tables: Tables, run: Callable[..., Any]) -> None:
    review = Review(tables.store, tables.get(table_id))
    effort = effort_of(tables.limits)
    for place in review.left:
        try:
            review.weighings[place : place + 1] = [
                run(weighing.weigh, review.game, *review.turns[place], effort)
            ]
        except TooMany:
            raise
        except Exception:
            log.exception("The review of table %s failed", table_id)
            review.keep(failed=True)
            return
        review.keep()
