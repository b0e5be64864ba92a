"""All that can be done at a table. Each call blocks, and is stored before it returns."""

import json
import logging
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiletum.formats.record import FORMAT, setup_data
from tiletum.game import Game
from tiletum.scene.extras import closing
from tiletum.tables import opening, tokens
from tiletum.tables.cache import TableCache
from tiletum.tables.errors import Forbidden, NotFound, OverLimit, Refused, Stale, TooMany
from tiletum.tables.history import FIRST_VERSION, MOVE, NOTICE, UNDO, Event, History, salvaged_moves
from tiletum.tables.limits import Limits
from tiletum.tables.requests import Created, NewTable, SeatToken
from tiletum.tables.seats import Seat, checked_bot, checked_name, encode_seats
from tiletum.tables.store import BOT_TURN, Entry, Job, Store, TableRow
from tiletum.tables.table import CLOSED, OVER, PLAYING, WAITING, Table
from tiletum.text import msg

log = logging.getLogger(__name__)


class Change(NamedTuple):
    """What a request does to a table, as one version."""

    moves: Sequence[str] = ()
    event: Event | None = None
    seat: Seat | None = None  # the new state of the seat that the event names


class Tables:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.observers: list[Callable[[Table], None]] = []  # told of this process's own changes
        self._cache = TableCache(store, limits.cached_tables)

    def get(self, table_id: str) -> Table:
        row = self.store.row(table_id) if re.fullmatch(tokens.TABLE_ID, table_id) else None
        if row is None:
            raise NotFound(msg("There is no such table."))
        return self._cache.table_at(row)

    def create(self, request: NewTable, owner_key: str | None = None, practice: str | None = None) -> Created:
        table_id = tokens.new_table_id()
        token = tokens.creator_token(owner_key, table_id) if owner_key else tokens.new_token()
        invite = tokens.invite_of(token)
        seats = opening.new_seats(request, tokens.hashed(token), self.limits)
        self._require_room_for_bots(seats)
        record = opening.new_record(request, self.limits)
        setup = record.setup
        invited = any(seat.open for seat in seats)
        entries = [] if invited else [_notice(FIRST_VERSION, {"type": "started"})]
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
            version=FIRST_VERSION,
            **_columns(seats, history.game, closed=False),
        )
        table = Table(row, history)
        self.store.add(row, entries, _jobs(table), json.dumps(setup.pack.data))
        self._announce(table)
        log.info("Table %s opened for %d players", table_id, setup.players)
        return Created(id=table_id, token=token, invite=invite)

    def join(self, table_id: str, invite: str, name: str) -> SeatToken:
        name = checked_name(name, self.limits.max_name_length)
        token = tokens.new_token()

        def sit_down(table: Table) -> Change:
            if not tokens.matches(invite.strip(), table.row.invite_hash):
                raise Forbidden(msg("This invitation is not for this table."))
            table.require_status(WAITING)
            number = next((number for number, seat in enumerate(table.seats) if seat.open), 0)
            seat = _seat(table, number)._replace(name=name, token_hash=tokens.hashed(token))
            return Change(event={"type": "joined", "seat": number, "name": name}, seat=seat)

        return SeatToken(seat=self._change(table_id, sit_down).seats_of(token)[0], token=token)

    def play(
        self, table_id: str, token: str | None, version: int, moves: Sequence[str], close_idle: bool = False
    ) -> Table:
        """With `close_idle`, as the page plays: extra actions that can do nothing more are finished too."""

        def move(table: Table) -> Change:
            _require_turn(table, token, version)
            game = table.game()
            for number, notation in enumerate(moves, 1):
                game.play(notation)
                if number < len(moves) and not game.can_undo:
                    raise Refused(
                        msg("Move {n} cannot be undone, so it must be the last one sent.", n=number)
                    )
            after = closing(game.state) if close_idle and game.can_undo else []
            return Change(moves=[str(each) for each in (*game.moves[-len(moves) :], *after)])

        table = self._change(table_id, move)
        # No move may share a version with an earlier one that cannot be undone.
        if close_idle and not table.history.game.can_undo and (late := closing(table.history.game.state)):
            return self.play(table_id, token, table.version, [str(each) for each in late])
        return table

    def play_for_bot(self, table_id: str, version: int, moves: Sequence[str]) -> Table:
        def move(table: Table) -> Change:
            _require_version(table, version)
            return Change(moves=moves)

        return self._change(table_id, move)

    def undo(self, table_id: str, token: str | None, version: int, everything: bool = False) -> Table:
        def take_back(table: Table) -> Change:
            _require_turn(table, token, version)
            self._require_room_in_journal(table)
            return Change(event=table.history.undo_event(everything))

        return self._change(table_id, take_back)

    def resign(self, table_id: str, token: str | None, number: int, bot: str) -> Table:
        def leave(table: Table) -> Change:
            table.require_seat(token, number)
            return self._seat_bot(table, number, bot, "resigned")

        return self._change(table_id, leave)

    def give_to_bot(self, table_id: str, token: str | None, number: int, bot: str) -> Table:
        def replace(table: Table) -> Change:
            table.require_host(token)
            self._require_room_in_journal(table)
            return self._seat_bot(table, number, bot, "replaced")

        return self._change(table_id, replace)

    def reissue(self, table_id: str, token: str | None, number: int, name: str | None) -> SeatToken:
        new_token = tokens.new_token()

        def hand_over(table: Table) -> Change:
            table.require_host(token)
            table.require_status(WAITING, PLAYING)
            self._require_room_in_journal(table)
            old = _seat(table, number)
            player = checked_name(name, self.limits.max_name_length) if name is not None else old.name
            if player is None:
                raise Refused(msg("Give the name of the person who takes this seat."))
            seat = Seat(old.colour, player, token_hash=tokens.hashed(new_token))
            return Change(event={"type": "reissued", "seat": number, "name": player}, seat=seat)

        self._change(table_id, hand_over)
        return SeatToken(seat=number, token=new_token)

    def close(self, table_id: str, token: str | None) -> Table:
        def close(table: Table) -> Change:
            table.require_host(token)
            if not table.damaged or table.status == CLOSED:
                table.require_status(WAITING, PLAYING)
            return Change(event={"type": "closed"})

        table = self._change(table_id, close)
        log.info("Table %s closed", table_id)
        return table

    def export(self, table_id: str, token: str | None) -> dict[str, Any]:
        table = self.get(table_id)
        table.require_record_access(token)
        if not table.damaged:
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

    def _change(self, table_id: str, decide: Callable[[Table], Change]) -> Table:
        """If another request gets in first, decide again on the table that it left."""
        while True:
            table = self.get(table_id)
            changed, entries = _apply(table, decide(table))
            if self.store.advance(changed.row, entries, _jobs(changed)):
                return self._announce(changed)

    def _announce(self, table: Table) -> Table:
        self._cache.keep(table)
        for observer in self.observers:
            observer(table)
        return table

    def _seat_bot(self, table: Table, number: int, bot: str, kind: str) -> Change:
        table.require_status(WAITING, PLAYING)
        seat = _seat(table, number)._replace(bot=checked_bot(bot), token_hash=None)
        self._require_room_for_bots([*table.seats[:number], seat, *table.seats[number + 1 :]])
        return Change(event={"type": kind, "seat": number, "name": seat.name, "bot": seat.bot}, seat=seat)

    def _require_room_for_bots(self, seats: Sequence[Seat]) -> None:
        most = self.limits.max_bot_tables
        if all(seat.bot for seat in seats) and self.store.count_jobs(BOT_TURN) >= most:
            raise TooMany(msg("The bots have too many games to play. Try again later."), "max_bot_tables")

    def _require_room_in_journal(self, table: Table) -> None:
        """Only what can be repeated for ever is refused, so the game can always be finished."""
        if table.version >= self.limits.max_table_changes:
            reason = msg("This table has changed too many times. It can only be played on, or closed.")
            raise OverLimit(reason, "max_table_changes")


def _require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Stale(msg("The table has changed in the meantime: it is at version {n}.", n=table.version))


def _require_turn(table: Table, token: str | None, version: int) -> None:
    # A request that lost a race is stale, even though the turn may have passed on since.
    table.require_token(token)
    _require_version(table, version)
    table.require_mover(token)


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < table.history.game.players:
        raise NotFound(msg("There is no such seat."))
    return table.seats[number]


def _notice(version: int, event: Event) -> Entry:
    return Entry(version, UNDO if event["type"] == "undo" else NOTICE, json.dumps(event))


def _apply(table: Table, change: Change) -> tuple[Table, list[Entry]]:
    version, seats, event = table.version + 1, list(table.seats), change.event
    entries = [Entry(version, MOVE, move) for move in change.moves]
    if event:
        entries.append(_notice(version, event))
        if change.seat:
            seats[event["seat"]] = change.seat
            if table.status == WAITING and not any(seat.open for seat in seats):
                entries.append(_notice(version, {"type": "started"}))
    closed = event is not None and event["type"] == "closed"
    if closed and table.damaged:
        row = table.row._replace(version=version, status=CLOSED, updated=time.time())
        return Table(row, None), entries
    history = table.history.after(entries)
    row = table.row._replace(version=version, **_columns(seats, history.game, closed))
    return Table(row, history), entries


def _columns(seats: Sequence[Seat], game: Game, closed: bool) -> dict[str, Any]:
    """Those that follow from the seats and the game."""
    waiting = any(seat.open for seat in seats)
    status = CLOSED if closed else WAITING if waiting else OVER if game.is_over else PLAYING
    to_move = game.to_move if status == PLAYING else None
    summary = {"to_move": to_move, "round": game.state.round, "scores": game.scores, "winner": game.winner}
    return {
        "status": status,
        "seats": encode_seats(seats),
        "summary": json.dumps({} if waiting else summary),
        "updated": time.time(),
    }


def _jobs(table: Table) -> list[Job]:
    """What this version waits for. Tables where a person waits go first."""
    if table.bot_to_move is None:
        return []
    nobody_waits = all(seat.bot for seat in table.seats)
    return [Job(BOT_TURN, f"{table.id}:{table.version}", table.row.updated, priority=int(nobody_waits))]
