"""Thinking is done in worker processes, so that it never holds up a request."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from tiletum.tables.errors import TooMany, Unavailable
from tiletum.text import msg
from tiletum.workers import workers

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class _Abandoned(Exception):
    """Leaving the pool with an exception ends its processes without waiting for their work."""


class Workers:
    """Processes start when first needed, and are replaced if one dies. Used on the event loop only."""

    def __init__(self, processes: int, max_jobs: int) -> None:
        self._processes = processes
        self._max_jobs = max_jobs
        self._jobs = 0
        self._pool = ExitStack()
        self._executor: Executor | None = None
        self._tasks: set[asyncio.Task[Any]] = set()

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a module-level function in a worker. Jobs start in the order that they came."""
        if self._jobs >= self._max_jobs:
            raise TooMany(msg("The server has too much to think about. Try again in a moment."), "max_jobs")
        if self._executor is None:
            self._executor, _ = self._pool.enter_context(workers(self._processes))
        executor = self._executor
        self._jobs += 1
        try:
            return await asyncio.wrap_future(executor.submit(function, *arguments))
        except BrokenExecutor:
            if executor is self._executor:
                log.warning("A worker process died and will be replaced")
                self._end_processes()
            raise Unavailable(msg("A worker process has stopped. Try again.")) from None
        finally:
            self._jobs -= 1

    def background(self, work: Coroutine[Any, Any, Any]) -> None:
        """Keep a task going after its request has been answered, until the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._end_processes()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)

    def _end_processes(self) -> None:
        self._executor = None
        with suppress(_Abandoned), self._pool:
            raise _Abandoned
