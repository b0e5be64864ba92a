"""A table at one version. All that a client is sent about it is made here."""

import json
import time
from functools import cached_property
from typing import Any, TypedDict, cast

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.formats.record import Record
from tiletum.game import Game
from tiletum.tables import tokens
from tiletum.tables.errors import Damaged, Forbidden, Newer, NotPlaying, Unauthorised
from tiletum.tables.history import Event, History
from tiletum.tables.seats import decode_seats
from tiletum.tables.stored_setup import is_newer, stored_setup
from tiletum.tables.table_row import TableRow
from tiletum.text import msg
from tiletum.text.seats import seat_names

WAITING, PLAYING, OVER, CLOSED = "waiting", "playing", "over", "closed"
STATUSES = (WAITING, PLAYING, OVER, CLOSED)
STAND_IN = "artisan"  # finishes an overdue turn soundly, but not so well that being late pays
_AROUND_A_LINK = " \t\r\n()[]<>.,;:!?'\"»”’*"


class PublicSeat(TypedDict):
    name: str | None
    bot: str | None
    open: bool
    colour: str


class TableInfo(TypedDict):
    id: str
    version: int
    status: str
    seats: list[PublicSeat]
    rules: int
    wrap_steps: int
    even_start: bool
    hints: bool
    guided: bool
    invited: bool
    title: str | None
    turn_seconds: int | None
    rematch: str | None


class Origin(TypedDict):
    """The turn of a review that a practice table goes on from."""

    table: str
    turn: int  # from 1


class Rights(TypedDict):
    """What a token holds at a table."""

    seats: list[int]
    host: bool
    invite: str | None
    lost_seat: int | None  # one that the host has taken away
    reopenable: list[int]  # for the host: the seats that can be opened again
    can_export: bool
    newer: bool  # the table was made by a later release
    practice: Origin | None  # told only to the host: it is the link to another table


class Access:
    """What a token may do at a table. It needs no game, so it works at a damaged table too."""

    def __init__(self, row: TableRow) -> None:
        self.row = row
        self.id = row.id
        self.version = row.version
        self.status = row.status
        self.seats = decode_seats(row.seats)

    @cached_property
    def summary(self) -> dict[str, Any]:
        return _stored_object(self.row.summary)

    @cached_property
    def claims(self) -> dict[str, int]:
        return _stored_object(self.row.claims)

    @property
    def forfeits(self) -> frozenset[str]:
        return frozenset(self.row.forfeits.split())

    @cached_property
    def live_hashes(self) -> frozenset[str]:
        """Of the tokens that hold something here."""
        return frozenset([self.row.host_hash]).union(*(seat.hashes for seat in self.seats))

    @cached_property
    def known_hashes(self) -> frozenset[str]:
        """Also of those that did, or ask to."""
        return self.live_hashes.union(self.claims, *(seat.former for seat in self.seats))

    @property
    def is_group(self) -> bool:
        """Whether people play it from more than one screen."""
        return self.row.invited or len({seat.token_hash for seat in self.seats if seat.token_hash}) > 1

    @property
    def awaits(self) -> bool:
        """Whether it is a rematch that someone has yet to sit down to."""
        return self.status == WAITING and any(seat.open and seat.kept for seat in self.seats)

    @property
    def deadline(self) -> float | None:
        seconds = self.row.turn_seconds
        return self.row.turn_began + seconds if seconds and self.status in (WAITING, PLAYING) else None

    def is_out_of_time(self) -> bool:
        return self.deadline is not None and time.time() >= self.deadline

    def seats_of(self, token: str | None) -> list[int]:
        held = tokens.parts(token)
        return [number for number, seat in enumerate(self.seats) if not seat.hashes.isdisjoint(held)]

    def lost_seat(self, token: str | None) -> int | None:
        """The seat that the host has taken from this token, if it has no other."""
        held = tokens.parts(token).keys()
        if self.seats_of(token) or self.is_host(token) or held & self.forfeits:
            return None
        return next((number for number, seat in enumerate(self.seats) if held & set(seat.former)), None)

    def host_token(self, token: str | None) -> str | None:
        return tokens.parts(token).get(self.row.host_hash)

    def is_host(self, token: str | None) -> bool:
        return self.host_token(token) is not None

    def may_export(self, token: str | None) -> bool:
        return self.status in (OVER, CLOSED) or (not self.row.invited and self.is_host(token))

    def require_token(self, token: str | None) -> None:
        if token is None:
            raise Unauthorised(msg("This needs a seat's token, sent as Authorization: Bearer."))
        if not self.seats_of(token) and not self.is_host(token):
            raise Forbidden(msg("This token holds no seat at this table. Ask the host for a new link."))

    def require_seat(self, token: str | None, seat: int) -> None:
        self.require_token(token)
        if seat not in self.seats_of(token):
            raise Forbidden(msg("That seat is not yours."))

    def require_seats(self, token: str | None) -> list[int]:
        self.require_token(token)
        if not (seats := self.seats_of(token)):
            raise Forbidden(msg("Only the players of this table can do that."))
        return seats

    def require_invitation(self, invite: str) -> None:
        # A link pasted into a message often comes out with the bracket or full stop that followed it.
        if tokens.hashed(invite.strip(_AROUND_A_LINK)) != self.row.invite_hash:
            raise Forbidden(msg("This invitation is not for this table."))

    def require_host(self, token: str | None) -> None:
        self.require_token(token)
        if not self.is_host(token):
            raise Forbidden(msg("Only the host can do that."))

    def require_record_access(self, token: str | None) -> None:
        if not self.may_export(token):
            raise Forbidden(
                msg("The record shows the dice to come, so it is kept until the game is over or closed.")
            )

    def require_status(self, *allowed: str) -> None:
        if self.status in allowed:
            return
        if self.status == WAITING:
            raise NotPlaying(msg("The game starts when every seat is taken."))
        if self.status == PLAYING:
            raise NotPlaying(msg("Every seat at this table is taken."))
        raise NotPlaying(msg("The game has ended.") if self.status == OVER else msg("This table is closed."))

    def names(self, lang: str) -> list[str]:
        return seat_names([(seat.name, seat.bot) for seat in self.seats], lang)

    def public_seats(self) -> list[PublicSeat]:
        return [{"name": s.name, "bot": s.bot, "open": s.open, "colour": s.colour} for s in self.seats]


def _stored_object(text: str) -> dict[str, Any]:
    """Empty if it is damaged, so that the table can still be listed and closed."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}


class Table(Access):
    """Immutable, so that threads can share it. A damaged table has no history."""

    def __init__(self, row: TableRow, history: History | None) -> None:
        super().__init__(row)
        self._history = history
        self.hints = row.hints
        self.guided = row.guided
        self.invited = row.invited

    def with_row(self, row: TableRow) -> "Table":
        """After an aside."""
        return Table(row, self._history)

    @cached_property
    def setup_fields(self) -> dict[str, Any]:
        """The stored set-up, unchecked, so that a damaged table still tells it. It holds the seed."""
        return stored_setup(self.row)

    @property
    def damaged(self) -> bool:
        return self._history is None

    @property
    def history(self) -> History:
        if self._history is not None:
            return self._history
        if is_newer(self.setup_fields):
            raise Newer(msg("This table was made by a newer Tiletum. Update the server to play on."))
        raise Damaged(msg("The stored game is damaged. The host can close the table and export it."))

    @property
    def started(self) -> bool:
        return not self.damaged and not any(seat.open for seat in self.seats)

    @property
    def pack(self) -> Pack:
        return self.history.game.pack

    @property
    def moves(self) -> list[str]:
        return [str(move) for move in self.history.game.moves]

    @property
    def to_move(self) -> int | None:
        return self.history.game.to_move if self.status == PLAYING else None

    @property
    def bot_to_move(self) -> str | None:
        if self.damaged or self.to_move is None:
            return None
        return self.seats[self.to_move].bot or (STAND_IN if self.row.overdue else None)

    def game(self) -> Game:
        """The caller's own copy. It knows the dice to come: show only what a redealt copy tells."""
        game = self.history.game
        if not self.started:
            self.require_status(PLAYING)
        return game.copy()

    def events(self, since: int = 0) -> list[Event]:
        return self.history.events(since)

    def require_mover(self, token: str | None) -> int:
        self.require_token(token)
        self.require_status(PLAYING)
        seat = self.to_move
        if seat is None or seat not in self.seats_of(token):
            raise Forbidden(msg("It is not your turn."))
        if self.row.overdue:
            raise Forbidden(msg("Your time ran out, so a bot is finishing this turn."))
        return seat

    def reopenable(self) -> list[int]:
        """At a table with an invitation, the seats that are taken or kept but have yet to play."""
        if not self.invited or self.damaged or self.status not in (WAITING, PLAYING):
            return []
        state = self.history.game.state
        if (state.round, state.pass_number) != (1, 1):
            return []
        moved = {event["seat"] for event in self.history.game.events if event["type"] == "move"}
        return [n for n, seat in enumerate(self.seats) if n not in moved and (seat.kept or not seat.open)]

    def rights(self, token: str | None) -> Rights:
        host = self.host_token(token)
        return {
            "seats": self.seats_of(token),
            "host": host is not None,
            "invite": tokens.invite_of(host) if host and self.status in (WAITING, PLAYING) else None,
            "lost_seat": self.lost_seat(token),
            "reopenable": self.reopenable() if host else [],
            "can_export": self.may_export(token),
            "newer": is_newer(self.setup_fields),
            "practice": self._origin() if host else None,
        }

    def _origin(self) -> Origin | None:
        try:
            origin: Origin | None = json.loads(self.row.practice or "null")
        except ValueError:  # damaged, and the game does not need it
            return None
        return origin

    def is_mover(self, token: str | None) -> bool:
        return self.started and not self.row.overdue and self.to_move in self.seats_of(token)

    def require_hints(self) -> None:
        if not self.hints:
            raise Forbidden(
                msg("This table was made with hints off, so the coach is silent until the game ends.")
            )

    def record(self) -> dict[str, Any]:
        """It holds the seed: call `require_record_access` before sending it."""
        return Record(
            self.history.game.setup, self.moves, [dict(seat) for seat in self.public_seats()]
        ).to_data()

    def info(self) -> TableInfo:
        """A damaged table is refused until it has been closed."""
        if self.status != CLOSED:
            _ = self.history
        options = {name: self.setup_fields.get(name, usual) for name, usual in Options()._asdict().items()}
        info = {
            "id": self.id,
            "version": self.version,
            "status": self.status,
            "seats": self.public_seats(),
            "rules": self.setup_fields.get("rules"),
            **options,
            "hints": self.hints,
            "guided": self.guided,
            "invited": self.invited,
            "title": self.row.title,
            "turn_seconds": self.row.turn_seconds,
            "rematch": self.row.rematch,
        }
        return cast(TableInfo, info)

    @cached_property
    def json(self) -> str:
        """The answer to GET and the public socket's message, made once for all who watch."""
        info, live = self.info(), self.history.game if self.status == PLAYING else None
        state = {
            **info,
            "view": self.history.game.view() if self.started else None,
            "legal_moves": [str(move) for move in live.legal_moves()] if live else [],
            "can_undo": bool(live and live.can_undo),
        }
        return json.dumps(state, separators=(",", ":"), default=str)
