"""Live updates. Watchers learn of this process's changes at once, and of others' through the database."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool

from tiletum.server.settings import Settings
from tiletum.server.store.sql import SqlStore
from tiletum.tables.errors import NotFound, TooMany, Unavailable
from tiletum.tables.service import Tables
from tiletum.tables.table import Table
from tiletum.text import msg

log = logging.getLogger(__name__)

Result = TypeVar("Result")

POLL_SQLITE = 0.15  # seconds; SQLite cannot announce a change
POLL_POSTGRES = 5.0  # only a safety net under NOTIFY
RETRY = 0.5


class Feed:
    """A table's newest state. Nothing queues for a slow watcher: it skips to the newest."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.watchers = 0
        self._is_deleted = False
        self._changed = asyncio.Event()
        self._calls: dict[tuple[object, ...], asyncio.Task[Any]] = {}

    def offer(self, table: Table) -> None:
        if table.row.progress > self.table.row.progress:
            self.table = table
            self._changed.set()
            self._changed = asyncio.Event()

    def end(self) -> None:
        self._is_deleted = True
        self._changed.set()

    async def newer_than(self, progress: tuple[int, int]) -> Table | None:
        """None once the table has been deleted."""
        while not self._is_deleted and self.table.row.progress <= progress:
            await self._changed.wait()
        return None if self._is_deleted else self.table

    async def once(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call it in a thread. Watchers that ask the same meanwhile share the answer, and the trip."""
        call = (function, *arguments)
        if call not in self._calls:
            self._calls[call] = asyncio.create_task(run_in_threadpool(function, *arguments))
            self._calls[call].add_done_callback(lambda _: self._calls.pop(call))
        answer: Result = await asyncio.shield(self._calls[call])
        return answer


class Live:
    """Used on the event loop only."""

    def __init__(self, tables: Tables, store: SqlStore, settings: Settings) -> None:
        self._tables = tables
        self._store = store
        self._settings = settings
        self._feeds: dict[str, Feed] = {}
        self._sockets: Counter[str] = Counter()
        self._suspect: set[str] = set()
        self._woken = asyncio.Event()

    @contextmanager
    def watching(self, table: Table, address: str) -> Iterator[Feed]:
        self._require_room(address)
        if table.id not in self._feeds:
            self._feeds[table.id] = Feed(table)
            self.suspect(table.id)  # it may have changed since it was read
        feed = self._feeds[table.id]
        feed.offer(table)
        feed.watchers += 1
        self._sockets[address] += 1
        try:
            yield feed
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
            feed.watchers -= 1
            if not feed.watchers:
                del self._feeds[table.id]

    def publish(self, table: Table) -> None:
        if feed := self._feeds.get(table.id):
            feed.offer(table)

    def suspect(self, table_id: str | None) -> None:
        """That table may have changed in the database; with None, any may have."""
        self._suspect |= self._feeds.keys() if table_id is None else self._feeds.keys() & {table_id}
        if self._suspect:
            self._woken.set()

    async def run(self) -> None:
        interval = POLL_SQLITE if self._store.database.file else POLL_POSTGRES
        await asyncio.gather(self._refresh(), self._poll(interval))

    async def _poll(self, interval: float) -> None:
        while True:
            await asyncio.sleep(interval)
            self.suspect(None)

    async def _refresh(self) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            suspect, self._suspect = self._suspect & self._feeds.keys(), set()
            known = {table_id: self._feeds[table_id].table.row.progress for table_id in suspect}
            try:
                newer, deleted = await run_in_threadpool(self._read_changes, known)
                for table in newer:
                    self.publish(table)
                for table_id in deleted & self._feeds.keys():
                    self._feeds[table_id].end()
            except Exception as error:  # whatever it is, the watchers still need this loop
                if not isinstance(error, Unavailable):
                    log.exception("Live updates failed")
                await asyncio.sleep(RETRY)
                self.suspect(None)

    def _read_changes(self, known: dict[str, tuple[int, int]]) -> tuple[list[Table], set[str]]:
        """The tables that are newer, and the ids of those that have been deleted."""
        newer, stored = [], self._store.progress(known)
        for table_id, progress in stored.items():
            if progress != known[table_id]:
                with suppress(NotFound):
                    newer.append(self._tables.get(table_id))
        return newer, known.keys() - stored.keys()

    def _require_room(self, address: str) -> None:
        settings = self._settings
        if self._sockets.total() >= settings.max_sockets:
            raise TooMany(msg("The server has too many live connections."), "max_sockets")
        if self._sockets[address] >= settings.max_sockets_per_address:
            raise TooMany(msg("Your address has too many live connections."), "max_sockets_per_address")
