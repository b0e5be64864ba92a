import _thread
import operator
import os
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import psutil
import pytest

from tests.support import needs
from tests.support.server import PATIENCE
from tiletum.workers import JOBS_AHEAD, WorkerError, stream, workers

BLAS_THREADS = (
    "__import__('numpy') and [x['num_threads'] for x in __import__('threadpoolctl').threadpool_info()]"
)


def test_a_stream_keeps_its_order_and_runs_only_a_little_ahead():
    jobs = count()
    with ThreadPoolExecutor(2) as executor:
        assert list(islice(stream(executor, 2, operator.neg, jobs), 50)) == [-n for n in range(50)]
    assert next(jobs) <= 50 + 2 * JOBS_AHEAD


def test_ctrl_c_ends_a_stream_without_waiting_for_the_running_job():
    def job(_):
        time.sleep(0.1)  # for the stream to begin its wait
        _thread.interrupt_main()  # like Ctrl-C on Windows, this wakes nobody
        return released.wait(PATIENCE) or waited_for.set()

    released, waited_for = threading.Event(), threading.Event()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs ignore it
    try:
        with ThreadPoolExecutor(1) as executor:
            with pytest.raises(KeyboardInterrupt):
                next(stream(executor, 1, job, [None]))
            released.set()
    finally:
        signal.signal(signal.SIGINT, usual)
    assert not waited_for.is_set()


def test_a_worker_has_one_blas_thread_and_does_not_outlive_an_interruption():
    with pytest.raises(KeyboardInterrupt), workers(1) as (executor, _):
        assert set(executor.submit(eval, BLAS_THREADS).result()) <= {1}
        worker = executor.submit(os.getpid).result()
        executor.submit(time.sleep, 3600)
        raise KeyboardInterrupt
    assert not psutil.pid_exists(worker)


def test_a_cluster_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(WorkerError, match=r"\.\[cluster\]"), workers(cluster="127.0.0.1:1"):
        pass


@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:1", "127.0.0.1:port", "tls://127.0.0.1:1"])
def test_a_malformed_cluster_address_is_refused(address):
    needs.library("distributed")
    with pytest.raises(WorkerError, match="No Dask scheduler"), workers(cluster=address):
        pass
