"""Running the application under Uvicorn, in this process or in several."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from tiletum.server.app import create_app
from tiletum.server.connections import GuardedProtocol
from tiletum.server.settings import Settings
from tiletum.server.store.database import Database

SHUTDOWN_SECONDS = 5  # for requests under way
KEEP_ALIVE_SECONDS = 130  # the proxy must be the one to drop an idle connection, and Caddy waits 120
LOOP = "tiletum.server.windows_loop:new_loop" if sys.platform == "win32" else "auto"


def run(settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. `ready` is called once nothing can stop the server from starting."""
    _allow_open_files(2 * settings.max_sockets + settings.max_unfinished_requests)
    if settings.workers == 1:
        server = uvicorn.Server(_config(settings, _settled(settings)))
        # Uvicorn raises the signal again after its clean shutdown; and one may come before it starts.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        ready()
        server.run([listener])
    else:
        with Database(settings.database) as database:
            database.migrate()  # a fault is told once and in plain words, not by every worker
        os.environ.update(settings.as_environment())
        config = _config(settings, f"{__name__}:{worker_app.__name__}", factory=True)
        supervisor = Multiprocess(config, sockets=[listener])
        ready()
        supervisor.run()


def worker_app() -> FastAPI:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _settled(Settings())


def _settled(settings: Settings) -> FastAPI:
    """The application, in a process that is set up to serve it."""
    app = create_app(settings)
    GuardedProtocol.patience = settings.max_request_seconds
    GuardedProtocol.most = settings.max_unfinished_requests
    gc.freeze()  # what has been imported stays, and need not lengthen each pause of the collector
    # Scenes are many small objects with no cycles. By default they would be searched again and again.
    gc.set_threshold(200_000)
    sys.setswitchinterval(0.001)  # a short request waits for a long one dozens of times
    return app


def _stop_with_parent() -> None:
    """An orphan would keep the port from the next start."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _config(settings: Settings, app: FastAPI | str, factory: bool = False) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        factory=factory,
        workers=settings.workers,
        loop=LOOP,
        http=GuardedProtocol,
        lifespan="on",
        log_config=_logging(settings.log_level.upper()),
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,
        ws_max_size=4096,
        ws_per_message_deflate=False,  # it would compress each message anew for each watcher
    )


def _logging(level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        # Below WARNING, libraries log headers and query strings, which may hold a token.
        "root": {"handlers": ["stderr"], "level": "ERROR" if level == "ERROR" else "WARNING"},
        "loggers": {"tiletum": {"level": level}},
    }


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
