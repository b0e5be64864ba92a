"""Thinking is done in worker processes, so that it never holds up a request."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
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


class Workers:
    """Processes start when first needed, and are replaced if one dies. Used on the event loop only."""

    def __init__(self, processes: int, max_jobs: int) -> None:
        self.processes = processes
        self._max_jobs = max_jobs
        self._jobs = 0
        self._pool = ExitStack()
        self._executor: Executor | None = None
        self.stopped = False

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a module-level function in a worker. Jobs start in the order that they came."""
        if self.stopped:
            raise Unavailable(_STOPPED)
        if self._jobs >= self._max_jobs:
            raise TooMany(msg("The server has too much to think about. Try again in a moment."), "max_jobs")
        if self._executor is None:
            self._executor, _ = self._pool.enter_context(workers(self.processes))
        executor = self._executor
        self._jobs += 1
        try:
            return await asyncio.wrap_future(executor.submit(function, *arguments))
        except BrokenExecutor:
            if executor is self._executor:
                log.warning("A worker process died and will be replaced")
                self._end_processes()
            raise Unavailable(_STOPPED) from None
        finally:
            self._jobs -= 1

    def stop(self) -> None:
        self.stopped = True
        self._end_processes()

    def _end_processes(self) -> None:
        self._executor = None
        with suppress(_Abandoned), self._pool:
            raise _Abandoned
