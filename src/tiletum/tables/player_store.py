"""What players need of whatever keeps them. A player exists only in these rows."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from tiletum.tables.table_row import TableRow


class Holding(NamedTuple):
    """A token of one table that a player has."""

    player: str
    table_id: str
    token_hash: str
    sealed: str
    at: float
    hidden: bool = False
    seen_version: int = 0
    seen_asides: int = 0
    chat_read: int = 0


class Subscription(NamedTuple):
    """A device that takes notices."""

    id: str  # the hash of its endpoint
    player: str
    data: str  # as the browser gave it, in JSON
    lang: str
    at: float


class RatedGame(NamedTuple):
    """It outlives its table, so that deleting a lost game brings no rating back."""

    player: str
    table_id: str
    at: float
    rivals: str  # in JSON, for each: the mean and doubt of their rating, and whether they were beaten


class Box(NamedTuple):
    player: str
    data: str  # in JSON: the `pack`, and the editor's pages that are `checked`
    in_use: bool
    at: float


class PadRow(NamedTuple):
    """A game on a real table."""

    player: str
    id: str
    at: float
    data: str  # in JSON: the `names`, `scores` and `mine` of a PadGame


class PlayerStore(Protocol):
    def rows(self, player: str, most: int | None) -> list[TableRow]:
        """Of the tables where they hold a token. The latest to change come first."""

    def holdings_at(self, table_ids: Collection[str], player: str | None = None) -> list[Holding]: ...

    def hold(self, holdings: Sequence[Holding], /) -> None:
        """Any that is there already stays as it is."""

    def mark(self, player: str, table_id: str, fields: Mapping[str, int]) -> None:
        """Set these on all of the player's holdings at the table."""

    def subscriptions(self, players: Collection[str]) -> list[Subscription]:
        """The latest come first."""

    def subscription(self, subscription_id: str) -> Subscription | None: ...

    def subscribe(self, subscription: Subscription) -> None:
        """In place of any with its id."""

    def unsubscribe(self, subscription_ids: Collection[str]) -> None: ...

    def rated_games(self, player: str) -> list[RatedGame]:
        """The earliest come first."""

    def add_rated_games(self, games: Sequence[RatedGame]) -> None:
        """Any that is there already stays as it is."""

    def box(self, player: str) -> Box | None: ...

    def keep_box(self, box: Box) -> None:
        """In place of the one that they had."""

    def pad_games(self, player: str) -> list[PadRow]:
        """The latest come first."""

    def keep_pad_game(self, game: PadRow) -> None:
        """In place of any with its id."""

    def remove_pad_game(self, player: str, game_id: str) -> None: ...

    def forget(self, player: str) -> None: ...
