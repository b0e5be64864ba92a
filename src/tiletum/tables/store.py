"""What tables need of whatever keeps them. Each call blocks, and a write is all or nothing."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol


class TableRow(NamedTuple):
    id: str
    pack: str  # its digest
    setup: str
    hints: bool
    guided: bool
    invited: bool
    host_hash: str
    invite_hash: str
    owner_hash: str | None
    created: float
    practice: str | None  # the turn of another table that it goes on from, as JSON
    # The rest is rewritten by every change.
    version: int
    status: str
    seats: str
    summary: str  # round and scores, so that a list of games replays none
    updated: float


class Entry(NamedTuple):
    """A line of a table's journal."""

    version: int
    kind: str
    data: str


class Job(NamedTuple):
    """Work that a table waits for. Adding one that is already there changes nothing."""

    kind: str
    key: str
    due: float
    priority: int = 0  # the lowest goes first


BOT_TURN, REVIEW = "bot-turn", "review"


class Store(Protocol):
    def row(self, table_id: str) -> TableRow | None: ...

    def rows(self, ids: Collection[str]) -> list[TableRow]: ...

    def rows_of_owner(self, owner_hash: str, most: int) -> list[TableRow]:
        """The latest to change come first."""

    def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        """The journal only grows, so this agrees with a row that was read earlier."""

    def pack(self, digest: str) -> str | None: ...

    def add(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job], pack_data: str) -> None: ...

    def advance(self, row: TableRow, entries: Sequence[Entry], jobs: Sequence[Job]) -> bool:
        """Store the table's next version, unless another request got there first."""

    def review(self, table_id: str) -> str | None: ...

    def keep_review(self, table_id: str, data: str) -> None: ...

    def add_job(self, job: Job) -> None: ...

    def count_jobs(self, kind: str, key: str | None = None) -> int: ...

    def claim_jobs(self, kind: str, most: int, until: float) -> list[Job]:
        """Take a lease on jobs that are due and that nobody holds."""

    def lease_job(self, job: Job, until: float) -> None: ...

    def finish_job(self, job: Job) -> None: ...
