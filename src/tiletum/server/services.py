"""The parts of one server process, and their start and stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from tiletum.server.jobs import JobQueue
from tiletum.server.live import Live
from tiletum.server.settings import Settings
from tiletum.server.store.database import Database
from tiletum.server.store.listener import Listener
from tiletum.server.store.sql import SqlStore
from tiletum.server.workers import Workers
from tiletum.tables.errors import TooMany
from tiletum.tables.service import Tables
from tiletum.tables.store import BOT_TURN, REVIEW
from tiletum.tables.table import Table
from tiletum.tables.updates import Updates
from tiletum.text import msg


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.database.migrate()
        self.store = SqlStore(self.database)
        self.tables = Tables(self.store, settings)
        self.updates = Updates(settings.cached_tables)
        self.live = Live(self.tables, self.store, settings)
        self.bots = JobQueue(BOT_TURN, self.tables, Workers(settings.bot_workers, settings.bot_workers))
        # The coach's are apart from the bots' own, so that a long review holds up no game.
        self.workers = Workers(settings.bot_workers, settings.max_jobs)
        self.reviews = JobQueue(REVIEW, self.tables, self.workers)
        self._creations = SlidingWindowCounterRateLimiter(MemoryStorage())

    def count_creation(self, address: str) -> None:
        most = self.settings.max_tables_per_minute
        if not self._creations.hit(RateLimitItemPerMinute(most), address):
            reason = msg("One address can open at most {n} games a minute.", n=most)
            raise TooMany(reason, "max_tables_per_minute")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def changed_here(table: Table) -> None:
            loop.call_soon_threadsafe(self.live.publish, table)
            if table.bot_to_move:
                self.bots.wake()

        def changed_anywhere(table_id: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed while the listener was connecting
                loop.call_soon_threadsafe(self.live.suspect, table_id)

        self.tables.observers.append(changed_here)
        tasks = [asyncio.create_task(part.run()) for part in (self.live, self.bots, self.reviews)]
        listener = None if self.database.file else Listener(self.database, changed_anywhere)
        if listener:
            listener.start()
        try:
            yield
        finally:
            self.tables.observers.remove(changed_here)
            if listener:
                listener.stop()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            self.database.close()
