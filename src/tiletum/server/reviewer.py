"""Works out a table's review in the background, one turn a job, and keeps each turn as it is done.

What is kept is the weighing of each turn so far. A finished turn can never be taken back, so a review that
was cut short by a crash, or made when the game was younger, is carried on rather than begun again.
"""

import asyncio
import logging

from starlette.concurrency import run_in_threadpool

from tiletum.bots.lookahead import Effort
from tiletum.coach import weighing
from tiletum.coach.review import FORMAT, from_kept, to_kept
from tiletum.game import Game
from tiletum.server.store.reviews import SILENCE, Reviews
from tiletum.server.workers import Workers
from tiletum.tables.errors import TooMany

log = logging.getLogger(__name__)

FAILED = "failed"  # as an edition: nobody is working on it
BUSY_WAIT = 2.0  # seconds


class Reviewer:
    """Making one reads the database."""

    def __init__(self, table_id: str, game: Game, reviews: Reviews, workers: Workers, effort: Effort) -> None:
        self.table_id = table_id
        self.game = game
        self.reviews = reviews
        self.workers = workers
        self.effort = effort
        self.turns = weighing.turns(game)
        self.edition = f"{FORMAT}:{len(self.turns)}"
        self._kept = reviews.get(table_id)
        self.weighings = from_kept(self._kept and self._kept.data, game)

    @property
    def status(self) -> str:
        """`done`, `working`, `failed`, or `idle` until it is started."""
        kept = self._kept
        if len(self.weighings) == len(self.turns):
            return "done"
        if kept and kept.edition == FAILED:
            return "failed"
        in_hand = kept and kept.edition == self.edition and kept.progress < 1 and not kept.abandoned
        return "working" if in_hand else "idle"

    async def start(self) -> None:
        """Unless it is done, or this process or another is at it already."""
        if self.status != "done" and await run_in_threadpool(self._claim):
            self.workers.background(self._work())

    def _claim(self) -> bool:
        kept = self._kept
        if kept and kept.edition == self.edition and kept.progress == 1:  # marked as done, but unreadable
            self.reviews.claim(self.table_id, FAILED)
        claimed = self.reviews.claim(self.table_id, self.edition)
        if claimed:
            self._save(self.edition)
        return claimed

    async def _work(self) -> None:
        try:
            while len(self.weighings) < len(self.turns) and await run_in_threadpool(self._still_wanted):
                try:
                    self.weighings.append(await self._weigh(*self.turns[len(self.weighings)]))
                except TooMany:
                    await asyncio.sleep(BUSY_WAIT)
                await run_in_threadpool(self._save, self.edition)
        except Exception:
            log.exception("The review of table %s failed", self.table_id)
            await run_in_threadpool(self._give_up)

    async def _weigh(self, start: int, end: int) -> weighing.Weighing:
        job = asyncio.create_task(self.workers.run(weighing.weigh, self.game, start, end, self.effort))
        try:
            while not (await asyncio.wait([job], timeout=SILENCE / 3))[0]:
                await run_in_threadpool(self._save, self.edition)  # a sign of life
            return job.result()
        finally:
            job.cancel()

    def _still_wanted(self) -> bool:
        kept = self.reviews.get(self.table_id)
        return kept is not None and kept.edition == self.edition

    def _give_up(self) -> None:
        if self._still_wanted() and self.reviews.claim(self.table_id, FAILED):
            self._save(FAILED)

    def _save(self, edition: str) -> None:
        self.reviews.save(
            self.table_id, edition, len(self.weighings) / len(self.turns), to_kept(self.weighings)
        )
