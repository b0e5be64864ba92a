"""Making tables, playing at them, and storing their changes. Each call blocks until it is stored."""

import json
import logging
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from tiletum.formats.record import FORMAT, setup_data
from tiletum.game import Game
from tiletum.scene.extras import closing
from tiletum.tables import tokens
from tiletum.tables.cache import TableCache
from tiletum.tables.changes import Change, applied, columns, entry_of, jobs_of
from tiletum.tables.errors import Conflict, Forbidden, NotFound, OverLimit, Refused, Stale, TooMany
from tiletum.tables.history import FIRST_VERSION, MOVE, History, salvaged_moves
from tiletum.tables.limits import Limits
from tiletum.tables.seats import Seat
from tiletum.tables.store import BOT_TURN, ChatLine, Entry, Job, Store
from tiletum.tables.table import CLOSED, PLAYING, WAITING, Table
from tiletum.tables.table_row import TableRow
from tiletum.tables.user_text import checked_title
from tiletum.text import msg

if TYPE_CHECKING:
    from tiletum.tables.requests import Created, NewTable

log = logging.getLogger(__name__)


class Aside(NamedTuple):
    """A change that leaves a table's version alone, and so makes no move stale."""

    columns: dict[str, Any]
    jobs: Sequence[Job] = ()
    line: ChatLine | None = None
    rematch: tuple[TableRow, Sequence[Entry]] | None = None


class Tables:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.observers: list[Callable[[Table], None]] = []  # told of this process's own changes
        self._cache = TableCache(store, limits.cached_tables)

    def get(self, table_id: str) -> Table:
        return self._cache.table_at(self.row(table_id))

    def row(self, table_id: str) -> TableRow:
        row = self.store.row(table_id) if re.fullmatch(tokens.TABLE_ID, table_id) else None
        if row is None:
            raise NotFound(msg("There is no such table."))
        return row

    def create(
        self, request: "NewTable", owner_key: str | None = None, practice: str | None = None
    ) -> "Created":
        # Here, since they load Pydantic, which would take a quarter of a browser's time to open a game.
        from tiletum.tables import opening
        from tiletum.tables.requests import Created

        table_id = tokens.new_table_id()
        token = tokens.creator_token(owner_key, table_id) if owner_key else tokens.new_token()
        invite = tokens.invite_of(token)
        seats = opening.new_seats(request, tokens.hashed(token), self.limits)
        self.require_room_for_bots(seats)
        title, record = checked_title(request.title), opening.new_record(request, self.limits)
        setup = record.setup
        invited = any(seat.open for seat in seats)
        entries = [] if invited else [entry_of(FIRST_VERSION, {"type": "started"})]
        entries += [Entry(FIRST_VERSION, MOVE, move) for move in record.moves]
        history = History.of(Game.from_setup(setup), entries)
        row = TableRow(
            id=table_id,
            pack=setup.pack.digest,
            setup=json.dumps(setup_data(setup)),
            hints=not invited if request.hints is None else request.hints,
            guided=request.guided,
            invited=invited,
            host_hash=tokens.hashed(token),
            invite_hash=tokens.hashed(invite),
            owner_hash=tokens.hashed(owner_key) if owner_key else None,
            created=time.time(),
            practice=practice,
            title=title,
            turn_seconds=request.turn_seconds,
            version=FIRST_VERSION,
            turn_version=0 if invited else FIRST_VERSION,
            turn_began=time.time(),
            rated=request.seed is None and request.record is None and opening.is_rated(setup),
            **columns(seats, history.game, closed=False),
        )
        table = Table(row, history)
        self.store.add(row, entries, jobs_of(table), json.dumps(setup.pack.data))
        self._announce(table)
        log.info("Table %s opened for %d players", table_id, setup.players)
        return Created(id=table_id, token=token, invite=invite)

    def play(
        self, table_id: str, token: str | None, version: int, moves: Sequence[str], close_idle: bool = False
    ) -> Table:
        """With `close_idle`, as the page plays: extra actions that can do nothing more are finished too."""

        def move(table: Table) -> Change:
            _require_turn(table, token, version)
            game = table.game()
            if game.move_count >= self.limits.max_game_moves:
                raise OverLimit(msg("This game has too many moves to go on."), "max_game_moves")
            for number, notation in enumerate(moves, 1):
                game.play(notation)
                if number < len(moves) and not game.can_undo:
                    raise Refused(
                        msg("Move {n} cannot be undone, so it must be the last one sent.", n=number)
                    )
            after = closing(game.state) if close_idle and game.can_undo else []
            return Change(moves=[str(each) for each in (*game.moves[-len(moves) :], *after)])

        table = self.change(table_id, move)
        # No move may share a version with an earlier one that cannot be undone.
        if close_idle and not table.history.game.can_undo and (late := closing(table.history.game.state)):
            return self.play(table_id, token, table.version, [str(each) for each in late])
        return table

    def play_for_bot(self, table_id: str, version: int, moves: Sequence[str]) -> Table:
        def move(table: Table) -> Change:
            _require_version(table, version)
            return Change(moves=moves)

        return self.change(table_id, move)

    def undo(self, table_id: str, token: str | None, version: int, everything: bool = False) -> Table:
        def take_back(table: Table) -> Change:
            _require_turn(table, token, version)
            self.require_room_in_journal(table)
            return Change(events=[table.history.undo_event(everything)])

        return self.change(table_id, take_back)

    def call_overdue(self, table_id: str, token: str | None, version: int) -> Table:
        """Have a bot finish the turn of someone whose time has run out."""

        def call(table: Table) -> Change:
            mine = table.require_seats(token)
            _require_version(table, version)
            table.require_status(PLAYING)
            seat = table.history.game.state.player.seat
            if mine == [seat]:
                raise Forbidden(msg("It is your own turn."))
            if table.row.turn_seconds is None:
                raise Conflict(msg("This table has no time limit."))
            if table.bot_to_move:
                raise Conflict(msg("A bot is playing this turn already."))
            if not table.is_out_of_time():
                raise Conflict(msg("The time for this turn has not run out yet."))
            return Change(events=[{"type": "overdue", "seat": seat, "name": table.seats[seat].name}])

        return self.change(table_id, call)

    def close(self, table_id: str, token: str | None) -> Table:
        def close(table: Table) -> Change:
            table.require_host(token)
            if not table.damaged or table.status == CLOSED:
                table.require_status(WAITING, PLAYING)
            return Change(events=[{"type": "closed"}], forfeits=[table.row.host_hash])

        table = self.change(table_id, close)
        log.info("Table %s closed", table_id)
        return table

    def export(self, table_id: str, token: str | None) -> dict[str, Any]:
        table = self.get(table_id)
        table.require_record_access(token)
        if not table.damaged:
            self.unrate(table)
            return table.record()
        row = table.row
        pack: Any = self.store.pack(row.pack)
        with suppress(ValueError, TypeError):
            pack = json.loads(pack)
        return {
            "format": FORMAT,
            **(table.setup_fields or {"setup": row.setup}),
            "moves": salvaged_moves(self.store.entries(row.id, 0, row.version)),
            "pack": pack,
        }

    def unrate(self, table: Table) -> None:
        """Someone is about to see the coach's advice or the dice to come. After the end that is no matter."""
        if table.row.rated and table.status in (WAITING, PLAYING):
            self.set_aside(table.id, lambda _: Aside({"rated": False}))

    def change(self, table_id: str, decide: Callable[[Table], Change | None]) -> Table:
        """If another request gets in first, decide again on the table that it left."""
        while True:
            table = self.get(table_id)
            if (change := decide(table)) is None:
                return table
            changed, entries = applied(table, change)
            if self.store.advance(changed.row, entries, jobs_of(changed, table)):
                return self._announce(changed)

    def set_aside(self, table_id: str, decide: Callable[[Table], Aside | None]) -> Table:
        """Likewise, guarded by the count of asides instead of the version."""
        while True:
            table = self.get(table_id)
            if (aside := decide(table)) is None:
                return table
            row = table.row._replace(asides=table.row.asides + 1, **aside.columns)
            if self.store.set_aside(row, aside.jobs, aside.line, aside.rematch):
                return self._announce(table.with_row(row))

    def require_room_for_bots(self, seats: Sequence[Seat]) -> None:
        most = self.limits.max_bot_tables
        if all(seat.bot for seat in seats) and self.store.count_jobs(BOT_TURN) >= most:
            raise TooMany(msg("The bots have too many games to play. Try again later."), "max_bot_tables")

    def require_room_in_journal(self, table: Table) -> None:
        """For what can be repeated for ever. Moves go on, so the game can still be finished."""
        if len(table.history.journal) >= self.limits.max_table_changes:
            reason = msg("This table has changed too many times. It can only be played on, or closed.")
            raise OverLimit(reason, "max_table_changes")

    def _announce(self, table: Table) -> Table:
        self._cache.keep(table)
        for observer in self.observers:
            observer(table)
        return table


def _require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Stale(msg("The table has changed in the meantime: it is at version {n}.", n=table.version))


def _require_turn(table: Table, token: str | None, version: int) -> None:
    # A request that lost a race is stale, even though the turn may have passed on since.
    table.require_token(token)
    _require_version(table, version)
    table.require_mover(token)
