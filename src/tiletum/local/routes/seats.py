"""Making a table, and leaving it."""

from tiletum.local.call import Call, Router
from tiletum.tables import rematch, seating
from tiletum.tables.errors import Refused
from tiletum.tables.group import group
from tiletum.tables.requests import NewTable
from tiletum.text import msg

route = Router()


@route("POST /api/tables")
def create_table(call: Call) -> object:
    wanted = NewTable(**call.body)
    if any(seat.open for seat in wanted.seats):
        raise Refused(msg("A friend on another device needs a server."))
    return call.tables.create(wanted)


@route("POST /api/tables/{id}/seats/{seat}/resign")
def resign(call: Call) -> None:
    seating.resign(call.tables, call.id, call.token, int(call.path["seat"]), call.body["bot"])


@route("POST /api/tables/{id}/close")
def close(call: Call) -> None:
    call.tables.close(call.id, call.token)


@route("POST /api/tables/{id}/rematch")
def ask_for_rematch(call: Call) -> object:
    return rematch.ask(call.tables, call.id, call.token)


@route("GET /ui/tables/{id}/group")
def table_group(call: Call) -> object:
    return group(call.tables, call.table, call.token, 0)
