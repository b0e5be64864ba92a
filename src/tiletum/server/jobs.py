"""Takes up the jobs of one kind as they fall due.

The database holds them, so they resume after a crash. A lease, renewed while a job runs, only saves other
processes from doing the same work.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool

from tiletum.server.workers import Workers
from tiletum.tables import jobs
from tiletum.tables.errors import TooMany, Unavailable
from tiletum.tables.service import Tables
from tiletum.tables.store import Job

log = logging.getLogger(__name__)

LEASE = 3.0  # seconds
POLL = 1.0


class JobQueue:
    """Does each job in a thread. `do` finishes it, or else it falls due again when its lease ends."""

    def __init__(self, kind: str, tables: Tables, threads: int, do: Callable[[Job], None]) -> None:
        self._kind = kind
        self._tables = tables
        self._threads = threads
        self._do = do
        self._in_hand: dict[Job, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    def wake(self) -> None:
        """A job has been added. Any thread may say so."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._woken.set)

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(self._threads, self._kind) as threads:
            try:
                while True:
                    self._woken.clear()
                    await self._take_up_jobs(threads)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(POLL):
                            await self._woken.wait()
            finally:
                self._stop()
                await asyncio.gather(*self._in_hand.values(), return_exceptions=True)
                self._loop = None

    async def _take_up_jobs(self, threads: ThreadPoolExecutor) -> None:
        if free := self._threads - len(self._in_hand):
            with suppress(Unavailable):
                claim = self._tables.store.claim_jobs
                for job in await run_in_threadpool(claim, self._kind, free, time.time() + LEASE):
                    if job not in self._in_hand:
                        self._in_hand[job] = asyncio.create_task(self._see_through(job, threads))

    async def _see_through(self, job: Job, threads: ThreadPoolExecutor) -> None:
        work = asyncio.wrap_future(threads.submit(self._do, job))
        try:
            while not (await asyncio.wait([work], timeout=LEASE / 2))[0]:
                with suppress(Unavailable):
                    await run_in_threadpool(self._tables.store.lease_job, job, time.time() + LEASE)
                    await self._check(job)
            work.result()
        except (Unavailable, TooMany):
            pass  # it falls due again by itself
        except Exception:
            log.exception("A job failed: %s", job.kind)
        finally:
            del self._in_hand[job]
            self._woken.set()

    async def _check(self, job: Job) -> None:
        """Called now and then while a job takes long."""

    def _stop(self) -> None:
        """Called before waiting for the jobs in hand."""


class ThinkingQueue(JobQueue):
    """For jobs that think in worker processes, which can be stopped."""

    def __init__(self, kind: str, tables: Tables, workers: Workers) -> None:
        super().__init__(kind, tables, workers.processes, self._think)
        self._workers = workers
        self._calls: dict[Job, Future[Any]] = {}

    def _think(self, job: Job) -> None:
        try:
            jobs.do(job, self._tables, partial(self._run_in_worker, job))
        finally:
            self._calls.pop(job, None)

    async def _check(self, job: Job) -> None:
        if (call := self._calls.get(job)) and not await run_in_threadpool(jobs.is_wanted, job, self._tables):
            call.cancel()

    def _stop(self) -> None:
        self._workers.stop()  # which ends the jobs in hand, for the next start to take up

    def _run_in_worker(self, job: Job, function: Callable[..., Any], *arguments: object) -> Any:
        assert self._loop
        call = asyncio.run_coroutine_threadsafe(self._workers.run(function, *arguments), self._loop)
        self._calls[job] = call
        try:
            return call.result()
        except Exception:
            if self._workers.stopped:  # no fault of the job's
                raise asyncio.CancelledError from None
            raise
