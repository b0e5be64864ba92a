"""What tables need of whatever keeps them. Each call blocks, and a write is all or nothing."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from tiletum.tables.player_store import PlayerStore
from tiletum.tables.table_row import TableRow


class Entry(NamedTuple):
    """A line of a table's journal."""

    version: int
    kind: str
    data: str


class ChatLine(TypedDict):
    number: int  # from 1
    seat: int
    text: str
    at: float


class Job(NamedTuple):
    """Work that a table waits for. Adding one that is already there changes nothing."""

    kind: str
    key: str
    due: float
    priority: int = 0  # the lowest goes first


BOT_TURN, REVIEW, RATING, ALERT, PUSH = "bot-turn", "review", "rating", "alert", "push"
Topic = Literal["started", "turn", "reminder", "late", "ended", "rematch", "claim"]  # of an alert


class Store(Protocol):
    @property
    def players(self) -> PlayerStore: ...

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

    def set_aside(
        self,
        row: TableRow,
        jobs: Sequence[Job],
        line: ChatLine | None,
        rematch: tuple[TableRow, Sequence[Entry]] | None,
    ) -> bool:
        """Store the table's next aside with all that comes of it, unless another request got there first."""

    def remove(self, ids: Collection[str]) -> None:
        """With all that belongs to them. A table whose rematch goes can have another."""

    def chat(self, table_id: str, after: int) -> list[ChatLine]: ...

    def count_chat(self, table_id: str, after: int, but_seats: Collection[int]) -> int: ...

    def remove_chat(self, table_id: str, seats: Collection[int]) -> None: ...

    def review(self, table_id: str) -> str | None: ...

    def keep_review(self, table_id: str, data: str) -> None: ...

    def add_job(self, job: Job) -> None: ...

    def count_jobs(self, kind: str, key: str | None = None) -> int: ...

    def claim_jobs(self, kind: str, most: int, until: float) -> list[Job]:
        """Take a lease on jobs that are due and that nobody holds."""

    def lease_job(self, job: Job, until: float) -> None: ...

    def finish_job(self, job: Job) -> None: ...
