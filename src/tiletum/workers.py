"""Worker processes, on this machine or on a Dask cluster, and a map over them that streams."""

import asyncio
import logging
import multiprocessing
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from tiletum.text import TiletumError, msg
from tiletum.text.missing_library import missing_extra

Job = TypeVar("Job")
Result = TypeVar("Result")

JOBS_AHEAD = 4  # for each worker: enough that one slow job leaves no other worker idle
WAKE_SECONDS = 0.2  # on Windows, Ctrl-C is noticed only when a wait ends
CONNECT_SECONDS = 10
THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


_WORKER_DIED = msg("A worker process has died: a bot may have killed it, or memory may have run out.")


class WorkerError(TiletumError):
    """The workers cannot be reached, or have failed."""


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int | None = None, cluster: str | None = None) -> Iterator[tuple[Executor, int]]:
    """An executor and the number of jobs that it runs at once.

    That is `count` processes (by default one a core), or the Dask cluster whose scheduler is at `cluster`.
    """
    with _cluster(cluster) if cluster else _processes(count or cores()) as pool:
        yield pool


def stream(
    executor: Executor, size: int, work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Generator[Result, None, None]:
    """`map(work, jobs)`, in order. Only a few jobs are under way at once, so `jobs` may be endless."""
    waiting = iter(jobs)
    running: deque[Future[Result]] = deque()
    try:
        while True:
            running.extend(
                executor.submit(work, job) for job in islice(waiting, size * JOBS_AHEAD - len(running))
            )
            if not running:
                return
            while not running[0].done():
                wait([running[0]], WAKE_SECONDS)
            yield running.popleft().result()
    finally:
        for future in running:
            future.cancel()


def peak_memory() -> int | None:
    """The most memory that this process has held, in bytes, where the system tells."""
    if sys.platform == "linux":  # its ru_maxrss would include the parent's peak
        found = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text("utf-8"))
        return int(found[1]) * 1024 if found else None
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return None


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        """Workers start in here. They inherit the mask, so Ctrl-C cannot catch one half started."""
        if sys.platform == "win32":
            return super().submit(fn, *args, **kwargs)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def _processes(count: int) -> Iterator[tuple[Executor, int]]:
    context = multiprocessing.get_context("spawn")
    stop, keep_going = context.Pipe(duplex=False)
    pool = _Pool(count, context, initializer=_prepare_worker, initargs=(stop,))
    try:
        yield pool, count
    except BrokenExecutor:
        raise WorkerError(_WORKER_DIED) from None
    except BaseException:
        keep_going.close()  # do not wait for games that nobody will read
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        keep_going.close()
        stop.close()


def _prepare_worker(stop: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    os.dup2(2, 1)  # standard output is the parent's: a bot's prints must not spoil its JSON
    threading.Thread(target=_exit_when_closed, args=(stop,), daemon=True).start()
    _use_one_thread()


def _exit_when_closed(stop: Connection) -> None:
    """The pipe also closes when the parent is killed, so no worker is ever left behind."""
    try:
        stop.recv()
    finally:
        os._exit(1)


def _use_one_thread() -> None:
    """Workers already fill the cores: a BLAS thread pool in each would only make them fight."""
    from threadpoolctl import threadpool_limits

    os.environ.update(dict.fromkeys(THREAD_VARIABLES, "1"))  # for libraries that are yet to load
    threadpool_limits(1)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise WorkerError(missing_extra("Dask", "cluster")) from None
    for name in ("distributed", "distributed.client"):  # they log tracebacks for what we say in a line
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        asyncio.run(_knock(address))
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, TypeError, ValueError):
        raise WorkerError(msg("No Dask scheduler answers at {address}.", address=address)) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise WorkerError(msg("The cluster at {address} has no workers.", address=address)) from None
        try:
            # Without pure=False, equal jobs would share one result.
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except KilledWorker:
            raise WorkerError(_WORKER_DIED) from None
        except CancelledError:
            raise WorkerError(msg("The cluster at {address} has gone away.", address=address)) from None


async def _knock(address: str) -> None:
    """Try the address first, since a client that has failed to start hangs when Python exits."""
    from distributed import Security
    from distributed.comm.core import connect

    security: Any = Security()  # type: ignore[no-untyped-call]
    line = await connect(address, CONNECT_SECONDS, **security.get_connection_args("client"))  # type: ignore[no-untyped-call]
    await line.close()
