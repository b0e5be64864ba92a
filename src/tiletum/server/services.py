"""The parts of one server process, and their start and stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from tiletum.server.bot_runner import BotRunner
from tiletum.server.live import Live
from tiletum.server.settings import Settings
from tiletum.server.store.database import Database
from tiletum.server.store.listener import Listener
from tiletum.server.store.reviews import Reviews
from tiletum.server.store.tables import TableStore
from tiletum.server.workers import Workers
from tiletum.tables.errors import TooMany
from tiletum.tables.service import Tables
from tiletum.tables.table import Table
from tiletum.text import msg


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.database.migrate()
        self.tables = Tables(TableStore(self.database), settings)
        self.reviews = Reviews(self.database)
        self.live = Live(self.tables)
        self.bots = BotRunner(self.tables)
        # Apart from the bots' own, so that a long review holds up no game.
        self.workers = Workers(settings.bot_workers, settings.max_jobs)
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
            loop.call_soon_threadsafe(self._spread, table)

        def changed_anywhere(table_id: str | None) -> None:
            with suppress(RuntimeError):  # the loop has closed while the listener was connecting
                loop.call_soon_threadsafe(self.live.suspect, table_id)

        self.tables.observers.append(changed_here)
        self.workers.background(self.live.run())
        self.workers.background(self.bots.run())
        listener = None if self.database.file else Listener(self.database, changed_anywhere)
        if listener:
            listener.start()
        try:
            yield
        finally:
            self.tables.observers.remove(changed_here)
            if listener:
                listener.stop()
            await self.workers.stop()
            self.database.close()

    def _spread(self, table: Table) -> None:
        self.live.publish(table)
        self.bots.notice(table)
