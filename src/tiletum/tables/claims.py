"""“This is my seat”: someone with the invitation asks for a seat on another browser, and the host answers."""

import json
from typing import TypedDict

from tiletum.tables import tokens
from tiletum.tables.changes import Change, alert
from tiletum.tables.errors import Conflict, NotFound
from tiletum.tables.seating import admitting, seat_at
from tiletum.tables.service import Aside, Tables
from tiletum.tables.table import PLAYING, WAITING, Table
from tiletum.text import msg

MOST_CLAIMS = 8  # waiting at one table; a new one takes the place of the oldest


class Claim(TypedDict):
    id: str
    seat: int
    code: str  # shown on both screens, so that the host can ask their friend for it
    mine: bool


def claim(tables: Tables, table_id: str, invite: str, number: int) -> str:
    """A token that holds nothing until the host says yes."""
    token = tokens.new_token()

    def ask(table: Table) -> Aside:
        table.require_invitation(invite)
        _require_person(table, number)
        waiting = [*table.claims.items(), (tokens.hashed(token), number)][-MOST_CLAIMS:]
        return Aside({"claims": json.dumps(dict(waiting))}, [alert(table, "claim")])

    tables.set_aside(table_id, ask)
    return token


def answer(tables: Tables, table_id: str, token: str | None, claim_id: str, is_granted: bool) -> None:
    def admit(table: Table) -> Change | None:
        table.require_host(token)
        number = table.claims.get(claim_id)
        if number is None:
            raise NotFound(msg("That request has been answered already."))
        if not is_granted or claim_id in seat_at(table, number).hashes:
            return None
        _require_person(table, number)
        tables.require_room_in_journal(table)
        return admitting(table, {number: claim_id})

    def strike_out(table: Table) -> Aside:
        return Aside(
            {"claims": json.dumps({each: n for each, n in table.claims.items() if each != claim_id})}
        )

    tables.change(table_id, admit)
    tables.set_aside(table_id, strike_out)


def shown_to(table: Table, token: str | None) -> list[Claim]:
    """The host sees them all, and anyone else only their own."""
    mine = tokens.parts(token)
    return [
        {"id": each, "seat": seat, "code": f"{int(each, 16) % 10_000:04}", "mine": each in mine}
        for each, seat in table.claims.items()
        if table.status in (WAITING, PLAYING) and (each in mine or table.is_host(token))
    ]


def _require_person(table: Table, number: int) -> None:
    table.require_status(WAITING, PLAYING)
    seat = seat_at(table, number)
    if seat.bot or not seat.name:
        raise Conflict(msg("No person sits in that seat."))
