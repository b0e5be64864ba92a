"""Records and packs that the player opens, and the file that holds all their data."""

import re
from itertools import accumulate

from tiletum.formats.pack import read_pack
from tiletum.local import backup
from tiletum.local.call import Call, Router
from tiletum.tables import opening
from tiletum.tables.errors import Refused
from tiletum.tables.own_box import opened_pack
from tiletum.text import msg

route = Router()

DEEPEST = 200


@route("POST /ui/open/record")
def open_record(call: Call) -> object:
    # Natively the parser would refuse it, but here it would overflow the browser's stack.
    depths = accumulate(1 if mark in b"[{" else -1 for mark in re.sub(rb"[^][{}]+", b"", call.raw))
    if max(depths, default=0) > DEEPEST:
        raise Refused(msg("The file is nested too deeply."))
    return opening.opened_record(call.raw, call.tables.limits)


@route("POST /ui/open/pack")
def open_pack(call: Call) -> object:
    return opened_pack(read_pack(call.raw), call.lang)


@route("POST /ui/me/backup")
def save_everything(call: Call) -> object:
    return backup.saved(call.records, call.body["settings"])


@route("POST /ui/open/backup")
def restore(call: Call) -> object:
    return backup.restore(call.records, call.raw)
