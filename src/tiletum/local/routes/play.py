"""Playing at a table. This loads neither Pydantic nor the coach, so that a game opens quickly."""

from tiletum.formats.record import encode_record
from tiletum.local.call import Call, Json, Router
from tiletum.scene.components import components
from tiletum.tables.table import Table
from tiletum.tables.updates import Cursor, past_update

route = Router()


@route("GET /ui/tables/{id}/scene")
def scene(call: Call) -> object:
    if "at" in call.query:
        return Json(past_update(call.table, int(call.query["at"]), call.lang))
    return _update(call, call.table)


@route("POST /ui/tables/{id}/moves")
def play(call: Call) -> object:
    version, moves = call.body["version"], call.body["moves"]
    return _update(call, call.tables.play(call.id, call.token, version, moves, close_idle=True))


@route("POST /ui/tables/{id}/undo")
def undo(call: Call) -> object:
    return _update(call, call.tables.undo(call.id, call.token, call.body["version"], "all" in call.body))


@route("GET /ui/tables/{id}/components")
def table_components(call: Call) -> object:
    return components(call.table.pack, len(call.table.seats), call.lang)


@route("GET /ui/tables/{id}/me")
def rights(call: Call) -> object:
    return call.table.rights(call.token)


@route("POST /ui/me/tables/{id}")
def arrive(call: Call) -> object:
    return call.player.arrive(call.id, call.body.get("token"))


@route("GET /api/tables/{id}/record")
def record(call: Call) -> object:
    return Json(encode_record(call.tables.export(call.id, call.token)))


def _update(call: Call, table: Table) -> Json:
    cursor = Cursor.read(call.query.get("since"), call.lang)
    return Json(call.updates.following(cursor, table, table.is_mover(call.token))[0])
