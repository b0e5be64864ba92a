"""Hears PostgreSQL announce the tables that any process has changed."""

import logging
import threading
from collections.abc import Callable

from tiletum.server.store.database import Database, cause_of
from tiletum.server.store.sql import CHANNEL

log = logging.getLogger(__name__)

RETRY = 0.5


class Listener(threading.Thread):
    def __init__(self, database: Database, changed: Callable[[str | None], None]) -> None:
        """`changed` gets a table's id, or None when any table may have changed unheard."""
        super().__init__(name="listener", daemon=True)
        self._engine = database.engine
        self._changed = changed
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(2 * RETRY)

    def run(self) -> None:
        import psycopg

        arguments, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._changed(None)
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=RETRY):
                            self._changed(notice.payload)
            except psycopg.Error as error:
                log.debug("Not listening: %s", cause_of(error))
                self._stopping.wait(RETRY)
