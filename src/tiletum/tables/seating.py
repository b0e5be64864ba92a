"""Taking a seat, leaving it, and the host's say over each."""

from tiletum.tables import tokens
from tiletum.tables.changes import Change
from tiletum.tables.errors import Conflict, NotFound, Refused
from tiletum.tables.requests import SeatToken
from tiletum.tables.seats import Seat, checked_bot
from tiletum.tables.service import Tables
from tiletum.tables.table import PLAYING, WAITING, Table
from tiletum.tables.user_text import checked_name
from tiletum.text import msg


def join(tables: Tables, table_id: str, invite: str, name: str, key: str | None = None) -> SeatToken:
    """With a `key`, asking again gives the same seat."""
    name = checked_name(name, tables.limits.max_name_length)
    token = tokens.seat_token(key, table_id) if key else tokens.new_token()

    def sit_down(table: Table) -> Change | None:
        table.require_invitation(invite)
        if held := table.seats_of(token):
            if table.seats[held[0]].name != name:
                raise Conflict(msg("You have a seat here already, under another name."))
            return None
        table.require_status(WAITING)
        _ = table.history  # a damaged table may have no seats
        number = next(
            (number for number, seat in enumerate(table.seats) if seat.open and not seat.kept), None
        )
        if number is None:
            raise Conflict(msg("The seats are kept for those who played the last game."))
        seat = table.seats[number]._replace(name=name, token_hash=tokens.hashed(token))
        return Change(events=[{"type": "joined", "seat": number, "name": name}], seats={number: seat})

    return SeatToken(seat=tables.change(table_id, sit_down).seats_of(token)[0], token=token)


def resign(tables: Tables, table_id: str, token: str | None, number: int, bot: str) -> Table:
    def leave(table: Table) -> Change:
        table.require_seat(token, number)
        leaving = table.seats[number].hashes & tokens.parts(token).keys()
        return _seat_bot(tables, table, number, bot, "resigned")._replace(forfeits=leaving)

    return tables.change(table_id, leave)


def give_to_bot(tables: Tables, table_id: str, token: str | None, number: int, bot: str) -> Table:
    def replace(table: Table) -> Change:
        # Those who have sat down need not wait for ever for a host who has not.
        is_vacant = table.status == WAITING and table.is_out_of_time() and seat_at(table, number).open
        if not (is_vacant and table.seats_of(token)):
            table.require_host(token)
        tables.require_room_in_journal(table)
        return _seat_bot(tables, table, number, bot, "replaced")._replace(forfeits=[table.row.host_hash])

    return tables.change(table_id, replace)


def reissue(tables: Tables, table_id: str, token: str | None, number: int, name: str | None) -> SeatToken:
    new_token = tokens.new_token()

    def hand_over(table: Table) -> Change:
        table.require_host(token)
        table.require_status(WAITING, PLAYING)
        tables.require_room_in_journal(table)
        old = seat_at(table, number)
        player = checked_name(name, tables.limits.max_name_length) if name is not None else old.name
        if player is None:
            raise Refused(msg("Give the name of the person who takes this seat."))
        return Change(
            events=[{"type": "reissued", "seat": number, "name": player}],
            seats={number: old.vacated()._replace(name=player, token_hash=tokens.hashed(new_token))},
            forfeits=[table.row.host_hash],
        )

    tables.change(table_id, hand_over)
    return SeatToken(seat=number, token=new_token)


def reopen(tables: Tables, table_id: str, token: str | None, number: int) -> Table:
    """A seat that was taken by mistake goes back to whoever has the invitation."""

    def free(table: Table) -> Change:
        table.require_host(token)
        table.require_status(WAITING, PLAYING)
        tables.require_room_in_journal(table)
        old = seat_at(table, number)
        if number not in table.reopenable():
            raise Conflict(msg("A seat can be opened again only until it has played."))
        event = {"type": "reopened", "seat": number, "name": old.name}
        return Change(events=[event], seats={number: old.vacated()})

    return tables.change(table_id, free)


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < table.history.game.players:
        raise NotFound(msg("There is no such seat."))
    return table.seats[number]


def admitting(table: Table, admitted: dict[int, str]) -> Change:
    """Each of these tokens, by its hash, gets that seat. Whoever holds it already keeps it too."""
    events = [
        {"type": "joined" if table.seats[n].open else "admitted", "seat": n, "name": table.seats[n].name}
        for n in admitted
    ]
    return Change(events=events, seats={n: table.seats[n].admitting(each) for n, each in admitted.items()})


def _seat_bot(tables: Tables, table: Table, number: int, bot: str, kind: str) -> Change:
    table.require_status(WAITING, PLAYING)
    old = seat_at(table, number)
    seat = old.vacated()._replace(name=None if old.open else old.name, bot=checked_bot(bot))
    tables.require_room_for_bots([*table.seats[:number], seat, *table.seats[number + 1 :]])
    event = {"type": kind, "seat": number, "name": seat.name, "bot": seat.bot}
    return Change(events=[event], seats={number: seat})
