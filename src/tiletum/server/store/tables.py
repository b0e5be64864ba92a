"""Tables and their journals. A change is one transaction, guarded by the table's version."""

import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update

from tiletum.server.store.database import Database
from tiletum.server.store.schema import journal, packs, tables

CHANNEL = "tiletum"


class TableRow(NamedTuple):
    id: str
    pack: str
    setup: str
    hints: bool
    guided: bool
    invited: bool
    host_hash: str
    invite_hash: str
    owner_hash: str | None
    created: float
    version: int
    status: str
    seats: str
    standing: str
    bots_only: bool
    bot_due: float | None
    updated: float


class Entry(NamedTuple):
    version: int
    kind: str
    data: str


_CHANGING = TableRow._fields[TableRow._fields.index("version") :]

# Built once: making a statement costs more than running it.
_ROWS = select(*(tables.c[name] for name in TableRow._fields))
_ROW = _ROWS.where(tables.c.id == bindparam("id"))
_VERSIONS = select(tables.c.id, tables.c.version).where(tables.c.id.in_(bindparam("ids", expanding=True)))
_ENTRIES = (
    select(journal.c.version, journal.c.kind, journal.c.data)
    .where(journal.c.table_id == bindparam("id"))
    .where(journal.c.version > bindparam("after"), journal.c.version <= bindparam("until"))
    .order_by(journal.c.version, journal.c.step)
)
_ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("before"))
_APPEND = insert(journal)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("id")))


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def check(self) -> None:
        with self.database.read() as connection:
            connection.execute(select(tables.c.id).limit(1)).all()

    def row(self, table_id: str) -> TableRow | None:
        with self.database.read() as connection:
            found = connection.execute(_ROW, {"id": table_id}).first()
        return TableRow(*found) if found else None

    def rows(self, ids: Collection[str]) -> list[TableRow]:
        return self._rows(_ROWS.where(tables.c.id.in_(ids)))

    def rows_of_owner(self, owner_hash: str, most: int) -> list[TableRow]:
        owned = _ROWS.where(tables.c.owner_hash == owner_hash)
        return self._rows(owned.order_by(tables.c.updated.desc()).limit(most))

    def versions(self, ids: Collection[str]) -> dict[str, int]:
        with self.database.read() as connection:
            return {row.id: row.version for row in connection.execute(_VERSIONS, {"ids": list(ids)})}

    def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        """The journal only grows, so this agrees with a row that was read earlier."""
        with self.database.read() as connection:
            found = connection.execute(_ENTRIES, {"id": table_id, "after": after, "until": until})
            return [Entry(*entry) for entry in found]

    def pack(self, digest: str) -> str | None:
        with self.database.read() as connection:
            data: str | None = connection.scalar(select(packs.c.data).where(packs.c.digest == digest))
        return data

    def add(self, row: TableRow, entries: Sequence[Entry], pack_data: str) -> None:
        keep_pack = self.database.insert(packs).values(digest=row.pack, data=pack_data)

        def work(connection: Connection) -> None:
            # Writing the pack again mends it, should the stored copy have been damaged.
            connection.execute(
                keep_pack.on_conflict_do_update(
                    index_elements=["digest"], set_={"data": pack_data}, where=packs.c.data != pack_data
                )
            )
            connection.execute(insert(tables), row._asdict())
            self._append(connection, row.id, entries)

        self.database.write(work)

    def advance(self, row: TableRow, entries: Sequence[Entry]) -> bool:
        """Store the table's next version, unless another request got there first."""
        changes = {name: getattr(row, name) for name in _CHANGING}
        guard = {"table": row.id, "before": row.version - 1}

        def work(connection: Connection) -> bool:
            if not connection.execute(_ADVANCE, changes | guard).rowcount:
                return False
            self._append(connection, row.id, entries)
            return True

        return self.database.write(work)

    def count_bot_turns(self) -> int:
        with self.database.read() as connection:
            return connection.scalar(select(func.count()).where(tables.c.bot_due >= 0)) or 0

    def claim_bot_turns(self, most: int, lease: float, but: Collection[str]) -> list[str]:
        """Take up turns that no process is thinking about. Tables where a person waits come first."""
        now = time.time()
        is_due = tables.c.bot_due.between(0, now)
        due = select(tables.c.id).where(is_due, tables.c.id.not_in(but))
        with self.database.read() as connection:
            ids = connection.scalars(due.order_by(tables.c.bots_only, tables.c.bot_due).limit(most)).all()
        if not ids:
            return []
        claim = update(tables).where(tables.c.id.in_(ids), is_due).values(bot_due=now + lease)
        return self.database.execute(claim.returning(tables.c.id))

    def put_off_bot_turn(self, table_id: str, version: int, until: float) -> None:
        unchanged = update(tables).where(tables.c.id == table_id, tables.c.version == version)
        self.database.execute(unchanged.values(bot_due=until))

    def _rows(self, query: Any) -> list[TableRow]:
        with self.database.read() as connection:
            return [TableRow(*row) for row in connection.execute(query)]

    def _append(self, connection: Connection, table_id: str, entries: Sequence[Entry]) -> None:
        rows = [{"table_id": table_id, "step": step, **entry._asdict()} for step, entry in enumerate(entries)]
        if rows:
            connection.execute(_APPEND, rows)
        if not self.database.file:
            connection.execute(_NOTIFY, {"id": table_id})  # sent on commit
