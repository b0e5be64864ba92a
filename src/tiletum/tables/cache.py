"""Live tables. They are only a cache: each use checks the stored version and plays what is new."""

import json
import logging
import threading
from functools import lru_cache

from cachetools import LRUCache

from tiletum.engine.components import Pack
from tiletum.formats.pack import BUILT_IN, built_in
from tiletum.formats.record import parse_setup
from tiletum.game import Game
from tiletum.tables.errors import Unavailable
from tiletum.tables.history import FIRST_VERSION, History
from tiletum.tables.seats import decode_seats
from tiletum.tables.store import Entry, Store
from tiletum.tables.stored_setup import is_newer, stored_setup
from tiletum.tables.table import STATUSES, Table
from tiletum.tables.table_row import TableRow

log = logging.getLogger(__name__)

CACHED_PACKS = 16


class TableCache:
    def __init__(self, store: Store, size: int) -> None:
        self._store = store
        self._tables: LRUCache[str, Table] = LRUCache(size)
        self._lock = threading.Lock()
        self._pack = lru_cache(CACHED_PACKS)(self._read_pack)

    def table_at(self, row: TableRow) -> Table:
        with self._lock:
            known = self._tables.get(row.id)
        if known and known.version == row.version:
            return known if known.row == row else self.keep(known.with_row(row))
        if is_newer(stored_setup(row)):
            log.error("Table %s was made by a newer release", row.id)
            return Table(row, None)
        try:
            return self.keep(Table(row, self._history(row, known)))
        except Unavailable:
            raise
        except Exception as error:  # damage can take any form
            log.error("Table %s is damaged: %s", row.id, type(error).__name__)
            return Table(row, None)

    def keep(self, table: Table) -> Table:
        if not table.damaged:
            with self._lock:
                self._tables[table.id] = table
        return table

    def _history(self, row: TableRow, known: Table | None) -> History:
        fields = stored_setup(row)
        if row.status not in STATUSES or len(decode_seats(row.seats)) != fields["players"]:
            raise ValueError("the table's row makes no sense")
        if known and known.version < row.version:
            return known.history.after(self._entries(row, known.version))
        game = Game.from_setup(parse_setup(fields, self._pack(row.pack)))
        return History.of(game, self._entries(row, 0))

    def _entries(self, row: TableRow, after: int) -> list[Entry]:
        entries = self._store.entries(row.id, after, row.version)
        # Every version has an entry, but for the first of a table that had to wait.
        expected = set(range(after + 1, row.version + 1))
        if row.invited:
            expected.discard(FIRST_VERSION)
        if expected - {entry.version for entry in entries}:
            raise ValueError("the journal has a gap")
        return entries

    def _read_pack(self, digest: str) -> Pack:
        for pack in map(built_in, BUILT_IN):
            if pack.digest == digest:
                return pack
        # It was checked when it was stored. A later, stricter checker must not refuse an old game.
        return Pack(json.loads(self._store.pack(digest) or ""))
