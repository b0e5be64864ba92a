"""All that is stored of a table, but for its journal and its chat."""

from typing import NamedTuple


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
    title: str | None
    turn_seconds: int | None
    # Rewritten with every version.
    version: int
    status: str
    seats: str
    summary: str  # round and scores, so that a list of games replays none
    updated: float
    turn_began: float  # or, while it waits, when its seats last changed
    turn_version: int = 0  # at which the turn began; 0 until the first has
    overdue: bool = False  # a bot is to finish this turn
    forfeits: str = ""  # the hashes of the tokens whose holders have given the game up
    # Rewritten by asides, which leave the version alone.
    asides: int = 0
    chat: int = 0  # the number of its last message
    claims: str = "{}"  # the seat that each token asks for, by its hash, as JSON
    rematch: str | None = None
    rated: bool = False

    @property
    def progress(self) -> tuple[int, int]:
        """Of two rows of one table, the later has the greater."""
        return self.version, self.asides


_FIELDS = TableRow._fields
VERSION_COLUMNS = _FIELDS[_FIELDS.index("version") : _FIELDS.index("asides")]
ASIDE_COLUMNS = _FIELDS[_FIELDS.index("asides") :]
