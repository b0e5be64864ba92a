"""Thinking is done in worker processes, so that it never holds up a request."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, suppress
from typing import TypeVar

from tiletum.tables.errors import TooMany, Unavailable
from tiletum.text import msg
from tiletum.workers import workers

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_STOPPED = msg("A worker process has stopped. Try again.")


class _Abandoned(Exception):
    """Leaving the pool with an exception ends its processes without waiting for their work."""


class _Worker:
    """One process, so that ending it harms no other's work."""

    def __init__(self) -> None:
        self._pool = ExitStack()
        self.executor, _ = self._pool.enter_context(workers(1))

    def end(self) -> None:
        with suppress(_Abandoned), self._pool:
            raise _Abandoned


class Workers:
    """Processes start when first needed, and are replaced if one dies. Used on the event loop only."""

    def __init__(self, processes: int, max_jobs: int) -> None:
        self.processes = processes
        self._max_jobs = max_jobs
        self._jobs = 0
        self._free = asyncio.Semaphore(processes)
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self.stopped = False

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a module-level function in a worker. Jobs start in the order that they came.

        Cancelling the call stops the work.
        """
        if self._jobs >= self._max_jobs:
            raise TooMany(msg("The server has too much to think about. Try again in a moment."), "max_jobs")
        self._jobs += 1
        try:
            async with self._free:
                return await self._run_now(function, arguments)
        finally:
            self._jobs -= 1

    def stop(self) -> None:
        self.stopped = True
        for worker in (*self._idle, *self._busy):
            worker.end()

    async def _run_now(self, function: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
        if self.stopped:
            raise Unavailable(_STOPPED)
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy.add(worker)
        try:
            return await asyncio.wrap_future(worker.executor.submit(function, *arguments))
        except BrokenExecutor:
            self._discard(worker)
            if not self.stopped:
                log.warning("A worker process died and will be replaced")
            raise Unavailable(_STOPPED) from None
        except asyncio.CancelledError:
            self._discard(worker)
            raise
        finally:
            if worker in self._busy:
                self._busy.remove(worker)
                self._idle.append(worker)

    def _discard(self, worker: _Worker) -> None:
        self._busy.remove(worker)
        worker.end()
