"""One rematch for all: a table whose seats are kept for those who held them."""

import json
import secrets
import time

from tiletum.formats.record import setup_data
from tiletum.game import Game
from tiletum.tables import opening, tokens
from tiletum.tables.changes import Change, alert, columns, entry_of
from tiletum.tables.errors import Forbidden, NotPlaying
from tiletum.tables.history import FIRST_VERSION
from tiletum.tables.requests import Rematch
from tiletum.tables.seating import admitting
from tiletum.tables.seats import Seat
from tiletum.tables.service import Aside, Tables
from tiletum.tables.table import OVER, PLAYING, WAITING, Access, Table
from tiletum.tables.table_row import TableRow
from tiletum.text import msg


def ask(tables: Tables, table_id: str, token: str | None) -> Rematch:
    """Safe to repeat, from any device and to any process."""

    def offer(old: Table) -> Aside | None:
        old.require_seats(token)
        if old.status != OVER:
            raise NotPlaying(msg("A rematch can follow only a game that was played to its end."))
        if old.row.rematch:
            return None
        row = _new_row(old)
        entries = [entry_of(FIRST_VERSION, {"type": "rematch"})]
        return Aside({"rematch": row.id}, [alert(old, "rematch")], rematch=(row, entries))

    old = tables.set_aside(table_id, offer)
    new_id = str(old.row.rematch)
    own = _seat_tokens(old, token, new_id)

    def sit_down(new: Table) -> Change | None:
        wanted = {number: tokens.hashed(each) for number, each in own.items() if new.seats[number].kept}
        if not wanted and not new.is_host(token):
            raise Forbidden(msg("The rematch has gone ahead without you."))
        lacking = {number: each for number, each in wanted.items() if each not in new.seats[number].hashes}
        if lacking:
            new.require_status(WAITING, PLAYING)
            tables.require_room_in_journal(new)
        return admitting(new, lacking) if lacking else None

    tables.change(new_id, sit_down)
    return Rematch(id=new_id, token=token_at(old, token, new_id))


def token_at(old: Access, token: str | None, new_id: str) -> str:
    """The host's own token stays the host's, and so the invitation stays the same too."""
    host = old.host_token(token)
    return tokens.joined([*_seat_tokens(old, token, new_id).values(), *([host] if host else [])])


def _seat_tokens(old: Access, token: str | None, new_id: str) -> dict[int, str]:
    return {
        number: tokens.seat_token(part, new_id)
        for hashed, part in tokens.parts(token).items()
        for number, seat in enumerate(old.seats)
        if hashed in seat.hashes
    }


def _new_row(old: Table) -> TableRow:
    setup = old.history.game.setup._replace(seed=secrets.randbits(64))
    seats = [
        # A bot that took over from a person no longer goes by their name.
        Seat(seat.colour, None if seat.former else seat.name, seat.bot)
        if seat.bot
        else Seat(seat.colour, seat.name, kept=True)
        for seat in old.seats
    ]
    kept = ("pack", "hints", "invited", "host_hash", "invite_hash", "title", "turn_seconds")
    return TableRow(
        id=tokens.new_table_id(),
        setup=json.dumps(setup_data(setup)),
        guided=False,
        owner_hash=None,
        created=time.time(),
        practice=None,
        version=FIRST_VERSION,
        turn_began=time.time(),
        rated=opening.is_rated(setup),
        **{name: getattr(old.row, name) for name in kept},
        **columns(seats, Game.from_setup(setup), closed=False),
    )
