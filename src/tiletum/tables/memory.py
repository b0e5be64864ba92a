"""A store for one thread. It keeps everything in memory, or on the shelves that it is given."""

import time
from collections.abc import Collection, Sequence

from tiletum.tables.memory_players import MemoryPlayers
from tiletum.tables.shelves import Shelves, in_memory
from tiletum.tables.store import ChatLine, Entry, Job
from tiletum.tables.table_row import TableRow


class MemoryStore:
    def __init__(self, shelves: Shelves = in_memory) -> None:
        self._rows = shelves("table", TableRow)
        self._journals = shelves("journal", list[Entry], is_large=True)
        self._packs = shelves("pack", str, is_large=True)
        self._reviews = shelves("review", str, is_large=True)
        self._chats = shelves("chat", list[ChatLine], is_large=True)
        self._jobs = shelves("job", Job)
        self._leases: dict[Job, float] = {}
        self.players = MemoryPlayers(self._rows, shelves)

    def row(self, table_id: str) -> TableRow | None:
        return self._rows.get(table_id)

    def rows(self, ids: Collection[str]) -> list[TableRow]:
        return [self._rows[each] for each in ids if each in self._rows]

    def rows_of_owner(self, owner_hash: str, most: int) -> list[TableRow]:
        owned = (row for row in self._rows.values() if row.owner_hash == owner_hash)
        return sorted(owned, key=lambda row: -row.updated)[:most]

    def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        return [entry for entry in self._journals[table_id] if after < entry.version <= until]

    def pack(self, digest: str) -> str | None:
        return self._packs.get(digest)

    def add(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job], pack_data: str) -> None:
        self._packs[row.pack] = pack_data
        self._write(row, entries, jobs)

    def advance(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job]) -> bool:
        if is_next := self._rows[row.id].version == row.version - 1:
            self._write(row, entries, jobs)
        return is_next

    def set_aside(
        self,
        row: TableRow,
        jobs: Sequence[Job],
        line: ChatLine | None,
        rematch: tuple[TableRow, Sequence[Entry]] | None,
    ) -> bool:
        self._write(row, [], jobs)  # with one thread, nothing can have come between
        if line:
            self._chats[row.id] = [*self.chat(row.id, 0), line]
        if rematch:
            self._write(*rematch, [])
        return True

    def remove(self, ids: Collection[str]) -> None:
        for table_id in ids:
            for kept in (self._rows, self._journals, self._reviews, self._chats):
                kept.pop(table_id, None)
        for row in [row for row in self._rows.values() if row.rematch in ids]:
            self._rows[row.id] = row._replace(rematch=None, asides=row.asides + 1)
        self.players.drop_holdings(lambda holding: holding.table_id in ids)

    def chat(self, table_id: str, after: int) -> list[ChatLine]:
        return [line for line in self._chats.get(table_id, []) if line["number"] > after]

    def count_chat(self, table_id: str, after: int, but_seats: Collection[int]) -> int:
        return sum(line["seat"] not in but_seats for line in self.chat(table_id, after))

    def remove_chat(self, table_id: str, seats: Collection[int]) -> None:
        self._chats[table_id] = [line for line in self.chat(table_id, 0) if line["seat"] not in seats]

    def review(self, table_id: str) -> str | None:
        return self._reviews.get(table_id)

    def keep_review(self, table_id: str, data: str) -> None:
        self._reviews[table_id] = data

    def add_job(self, job: Job) -> None:
        self._jobs.setdefault(f"{job.kind}/{job.key}", job)

    def jobs(self) -> list[Job]:
        return list(self._jobs.values())

    def count_jobs(self, kind: str, key: str | None = None) -> int:
        return sum(job.kind == kind and key in (None, job.key) for job in self.jobs())

    def claim_jobs(self, kind: str, most: int, until: float) -> list[Job]:
        now = time.time()
        free = (
            job for job in self.jobs() if job.kind == kind and max(job.due, self._leases.get(job, 0)) <= now
        )
        claimed = sorted(free, key=lambda job: (job.priority, job.due))[:most]
        self._leases |= dict.fromkeys(claimed, until)
        return claimed

    def lease_job(self, job: Job, until: float) -> None:
        self._leases[job] = until

    def finish_job(self, job: Job) -> None:
        self._jobs.pop(f"{job.kind}/{job.key}", None)
        self._leases.pop(job, None)

    def _write(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job]) -> None:
        self._rows[row.id] = row
        self._journals[row.id] = [*self._journals.get(row.id, []), *entries]
        for job in jobs:
            self.add_job(job)
