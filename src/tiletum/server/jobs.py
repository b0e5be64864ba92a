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
    def __init__(self, kind: str, tables: Tables, workers: Workers) -> None:
        self._kind = kind
        self._tables = tables
        self._workers = workers
        self._in_hand: dict[Job, asyncio.Task[None]] = {}
        self._woken = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    def wake(self) -> None:
        """A job has been added. Any thread may say so."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._woken.set)

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(self._workers.processes, self._kind) as threads:
            try:
                while True:
                    self._woken.clear()
                    await self._take_up_jobs(threads)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(POLL):
                            await self._woken.wait()
            finally:
                self._workers.stop()  # which ends the jobs in hand, for the next start to take up
                await asyncio.gather(*self._in_hand.values(), return_exceptions=True)
                self._loop = None

    async def _take_up_jobs(self, threads: ThreadPoolExecutor) -> None:
        if free := self._workers.processes - len(self._in_hand):
            with suppress(Unavailable):
                claim = self._tables.store.claim_jobs
                for job in await run_in_threadpool(claim, self._kind, free, time.time() + LEASE):
                    if job not in self._in_hand:
                        self._in_hand[job] = asyncio.create_task(self._do(job, threads))

    async def _do(self, job: Job, threads: ThreadPoolExecutor) -> None:
        calls: list[Future[Any]] = []
        run = partial(self._run_in_worker, calls)
        work = asyncio.wrap_future(threads.submit(jobs.do, job, self._tables, run))
        try:
            while not (await asyncio.wait([work], timeout=LEASE / 2))[0]:
                with suppress(Unavailable):
                    await run_in_threadpool(self._tables.store.lease_job, job, time.time() + LEASE)
                    if calls and not await run_in_threadpool(jobs.is_wanted, job, self._tables):
                        calls[-1].cancel()
            work.result()
        except (Unavailable, TooMany):
            pass  # it falls due again by itself
        except Exception:
            log.exception("A job failed: %s", job.kind)
        finally:
            del self._in_hand[job]
            self._woken.set()

    def _run_in_worker(
        self, calls: list[Future[Any]], function: Callable[..., Any], *arguments: object
    ) -> Any:
        assert self._loop
        calls.append(asyncio.run_coroutine_threadsafe(self._workers.run(function, *arguments), self._loop))
        try:
            return calls[-1].result()
        except Exception:
            if self._workers.stopped:  # no fault of the job's
                raise asyncio.CancelledError from None
            raise
