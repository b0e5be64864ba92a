"""Plays the bots' turns.

The database says which tables wait for a bot, so turns resume after a crash. A process takes a lease on a
turn and renews it while thinking. The lease only saves work: it is the table's version that lets a turn
be stored exactly once.
"""

import asyncio
import time
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from tiletum.server.workers import Workers
from tiletum.tables.bot_turn import play_turn
from tiletum.tables.errors import Stale, Unavailable
from tiletum.tables.service import Tables
from tiletum.tables.table import Table

LEASE = 3.0  # seconds
POLL = 1.0
DAMAGED_RETRY = 600.0


class BotRunner:
    """Used on the event loop only."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._store = tables.store
        self._size = tables.settings.bot_workers
        self._workers = Workers(self._size, max_jobs=self._size)
        self._thinking: set[str] = set()
        self._woken = asyncio.Event()

    def notice(self, table: Table) -> None:
        if table.bot_to_move:
            self._woken.set()

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                await self._take_up_turns()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL):
                        await self._woken.wait()
        finally:
            await self._workers.stop()

    async def _take_up_turns(self) -> None:
        if free := self._size - len(self._thinking):
            with suppress(Unavailable):
                due = await run_in_threadpool(self._store.claim_bot_turns, free, LEASE, set(self._thinking))
                for table_id in due:
                    self._thinking.add(table_id)
                    self._workers.background(self._take_turn(table_id))

    async def _take_turn(self, table_id: str) -> None:
        try:
            # If the table changed meanwhile, or the database is down, the turn falls due again by itself.
            with suppress(Stale, Unavailable):
                table = await run_in_threadpool(self._tables.get, table_id)
                if table.damaged:
                    await self._put_off(table, DAMAGED_RETRY)
                elif table.bot_to_move:
                    moves = await self._think(table, table.bot_to_move)
                    await run_in_threadpool(self._tables.play_for_bot, table_id, table.version, moves)
        finally:
            self._thinking.discard(table_id)
            self._woken.set()

    async def _think(self, table: Table, bot: str) -> list[str]:
        turn = asyncio.create_task(self._workers.run(play_turn, bot, table.game()))
        try:
            while not (await asyncio.wait([turn], timeout=LEASE / 2))[0]:
                with suppress(Unavailable):
                    await self._put_off(table, LEASE)
            return turn.result()
        finally:
            turn.cancel()

    async def _put_off(self, table: Table, seconds: float) -> None:
        await run_in_threadpool(self._store.put_off_bot_turn, table.id, table.version, time.time() + seconds)
