"""The parts of one server process, and their start and stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from operator import call

from tiletum.server.jobs import JobQueue, ThinkingQueue
from tiletum.server.live import Live
from tiletum.server.push import Pusher
from tiletum.server.rates import Rates
from tiletum.server.settings import Settings
from tiletum.server.store.database import Database
from tiletum.server.store.listener import Listener
from tiletum.server.store.sql import SqlStore
from tiletum.server.workers import Workers
from tiletum.tables import jobs
from tiletum.tables.service import Tables
from tiletum.tables.store import ALERT, BOT_TURN, PUSH, RATING, REVIEW
from tiletum.tables.table import Table
from tiletum.tables.updates import Updates

PUSHES_AT_ONCE = 16


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.database.migrate()
        self.store = SqlStore(self.database)
        self.tables = Tables(self.store, settings)
        self.updates = Updates(settings.cached_tables)
        self.live = Live(self.tables, self.store, settings)
        self.bots = ThinkingQueue(BOT_TURN, self.tables, Workers(settings.bot_workers, settings.bot_workers))
        # The coach's are apart from the bots' own, so that a long review holds up no game.
        self.workers = Workers(settings.bot_workers, settings.max_jobs)
        self.reviews = ThinkingQueue(REVIEW, self.tables, self.workers)
        self.pusher = Pusher(self.tables, self.store, settings)
        self.rates = Rates(settings)
        do = partial(jobs.do, tables=self.tables, run=call)
        self._queues = [
            self.bots,
            self.reviews,
            JobQueue(RATING, self.tables, 1, do),
            JobQueue(ALERT, self.tables, 2, do),
            JobQueue(PUSH, self.tables, PUSHES_AT_ONCE, self.pusher.do),
        ]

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
        tasks = [
            asyncio.create_task(work) for work in (self.live.run(), *(each.run() for each in self._queues))
        ]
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
