"""The store in SQL. A change is one transaction, guarded by the table's version."""

import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from tiletum.server.store.database import Database
from tiletum.server.store.schema import chat, holdings, jobs, journal, packs, reviews, server_keys, tables
from tiletum.server.store.sql_players import SqlPlayers
from tiletum.tables.store import ChatLine, Entry, Job
from tiletum.tables.table_row import ASIDE_COLUMNS, VERSION_COLUMNS, TableRow

CHANNEL = "tiletum"

# Built once: making a statement costs more than running it.
_ROWS = select(*(tables.c[name] for name in TableRow._fields))
_ROW = _ROWS.where(tables.c.id == bindparam("id"))
_PROGRESS = select(*tables.c["id", "version", "asides"]).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)
_ENTRIES = (
    select(journal.c.version, journal.c.kind, journal.c.data)
    .where(journal.c.table_id == bindparam("id"))
    .where(journal.c.version > bindparam("after"), journal.c.version <= bindparam("until"))
    .order_by(journal.c.version, journal.c.step)
)
_ADVANCE = update(tables).where(tables.c.id == bindparam("table"), tables.c.version == bindparam("before"))
_APPEND = insert(journal)
_IS_DUE = (
    (jobs.c.kind == bindparam("wanted"))
    & (jobs.c.due <= bindparam("now"))
    & (jobs.c.lease <= bindparam("now"))
)
_DUE_JOBS = (
    select(*jobs.c[Job._fields]).where(_IS_DUE).order_by(jobs.c.priority, jobs.c.due).limit(bindparam("most"))
)
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("id")))


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.players = SqlPlayers(database)
        self._add_jobs = database.insert(jobs).values(lease=0).on_conflict_do_nothing()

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

    def progress(self, ids: Collection[str]) -> dict[str, tuple[int, int]]:
        with self.database.read() as connection:
            return {
                row.id: (row.version, row.asides) for row in connection.execute(_PROGRESS, {"ids": list(ids)})
            }

    def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        with self.database.read() as connection:
            found = connection.execute(_ENTRIES, {"id": table_id, "after": after, "until": until})
            return [Entry(*entry) for entry in found]

    def pack(self, digest: str) -> str | None:
        with self.database.read() as connection:
            data: str | None = connection.scalar(select(packs.c.data).where(packs.c.digest == digest))
        return data

    def add(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job], pack_data: str) -> None:
        keep_pack = self.database.insert(packs).values(digest=row.pack, data=pack_data)

        def work(connection: Connection) -> None:
            # Writing the pack again mends it, should the stored copy have been damaged.
            connection.execute(
                keep_pack.on_conflict_do_update(
                    index_elements=["digest"], set_={"data": pack_data}, where=packs.c.data != pack_data
                )
            )
            connection.execute(insert(tables), row._asdict())
            self._append(connection, row, entries, jobs)

        self.database.write(work)

    def advance(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job]) -> bool:
        changes = {name: getattr(row, name) for name in VERSION_COLUMNS}
        guard = {"table": row.id, "before": row.version - 1}

        def work(connection: Connection) -> bool:
            if not connection.execute(_ADVANCE, changes | guard).rowcount:
                return False
            self._append(connection, row, entries, jobs)
            return True

        return self.database.write(work)

    def set_aside(
        self,
        row: TableRow,
        jobs: Sequence[Job],
        line: ChatLine | None,
        rematch: tuple[TableRow, Sequence[Entry]] | None,
    ) -> bool:
        change = update(tables).filter_by(id=row.id, asides=row.asides - 1)

        def work(connection: Connection) -> bool:
            if not connection.execute(change, {name: getattr(row, name) for name in ASIDE_COLUMNS}).rowcount:
                return False
            if line:
                connection.execute(insert(chat), {"table_id": row.id, **line})
            if rematch:
                connection.execute(insert(tables), rematch[0]._asdict())
                self._append(connection, *rematch, [])
            self._append(connection, row, [], jobs)
            return True

        return self.database.write(work)

    def remove(self, ids: Collection[str]) -> None:
        def work(connection: Connection) -> None:
            # Writing to the rows first locks them, so that nothing is added to what is being removed.
            connection.execute(update(tables).where(tables.c.id.in_(ids)).values(asides=tables.c.asides + 1))
            offered = update(tables).where(tables.c.rematch.in_(ids))
            connection.execute(offered.values(rematch=None, asides=tables.c.asides + 1))
            for part in (journal, reviews, chat, holdings):
                connection.execute(delete(part).where(part.c.table_id.in_(ids)))
            connection.execute(delete(tables).where(tables.c.id.in_(ids)))
            for table_id in ids:
                self._announce(connection, table_id)

        self.database.write(work)

    def chat(self, table_id: str, after: int) -> list[ChatLine]:
        query = select(chat).filter_by(table_id=table_id).where(chat.c.number > after).order_by(chat.c.number)
        return [
            ChatLine(number=row.number, seat=row.seat, text=row.text, at=row.at)
            for row in self.database.rows(query)
        ]

    def count_chat(self, table_id: str, after: int, but_seats: Collection[int]) -> int:
        wanted = chat.c.table_id == table_id, chat.c.number > after, chat.c.seat.not_in(but_seats)
        return int(self.database.rows(select(func.count()).where(*wanted))[0][0])

    def remove_chat(self, table_id: str, seats: Collection[int]) -> None:
        self.database.execute(delete(chat).filter_by(table_id=table_id).where(chat.c.seat.in_(seats)))

    def server_key(self, name: str, new: str) -> str:
        """The one that all processes share: `new`, if there was none."""
        keep = self.database.insert(server_keys).values(name=name, data=new)
        self.database.execute(keep.on_conflict_do_nothing())
        return str(self.database.rows(select(server_keys.c.data).filter_by(name=name))[0].data)

    def review(self, table_id: str) -> str | None:
        with self.database.read() as connection:
            data: str | None = connection.scalar(select(reviews.c.data).where(reviews.c.table_id == table_id))
        return data

    def keep_review(self, table_id: str, data: str) -> None:
        keep = self.database.insert(reviews).values(table_id=table_id, data=data)
        self.database.execute(keep.on_conflict_do_update(index_elements=["table_id"], set_={"data": data}))

    def add_job(self, job: Job) -> None:
        self.database.execute(self._add_jobs.values(**job._asdict()))

    def count_jobs(self, kind: str, key: str | None = None) -> int:
        count = select(func.count()).where(jobs.c.kind == kind)
        with self.database.read() as connection:
            return connection.scalar(count if key is None else count.where(jobs.c.key == key)) or 0

    def claim_jobs(self, kind: str, most: int, until: float) -> list[Job]:
        wanted = {"wanted": kind, "now": time.time()}
        with self.database.read() as connection:  # most often there is none, and nothing need be written
            found = [Job(*row) for row in connection.execute(_DUE_JOBS, wanted | {"most": most})]
        if not found:
            return []
        claim = update(jobs).where(_IS_DUE, jobs.c.key.in_([job.key for job in found])).values(lease=until)
        won = self.database.execute(claim.returning(jobs.c.key), wanted)
        return [job for job in found if job.key in won]

    def lease_job(self, job: Job, until: float) -> None:
        self.database.execute(update(jobs).filter_by(kind=job.kind, key=job.key).values(lease=until))

    def finish_job(self, job: Job) -> None:
        self.database.execute(delete(jobs).filter_by(kind=job.kind, key=job.key))

    def _rows(self, query: Any) -> list[TableRow]:
        return [TableRow(*row) for row in self.database.rows(query)]

    def _append(
        self, connection: Connection, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job]
    ) -> None:
        common = {"table_id": row.id, "at": row.updated}
        if entries:
            connection.execute(
                _APPEND, [{**common, "step": step, **entry._asdict()} for step, entry in enumerate(entries)]
            )
        if jobs:
            connection.execute(self._add_jobs, [job._asdict() for job in jobs])
        self._announce(connection, row.id)

    def _announce(self, connection: Connection, table_id: str) -> None:
        if not self.database.file:
            connection.execute(_NOTIFY, {"id": table_id})  # sent on commit
