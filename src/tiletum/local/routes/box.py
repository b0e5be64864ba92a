"""The pack editor and the score pad."""

from tiletum.box import editor
from tiletum.box.differences import differences
from tiletum.local.call import Call, Router
from tiletum.pad.setup import setup
from tiletum.pad.sheets import sheets
from tiletum.tables import own_box
from tiletum.tables.pad_requests import Pad, Result, Seating

route = Router()


@route("POST /ui/box")
def edit(call: Call) -> object:
    asked = editor.Editing(**call.body)
    return editor.edited(asked.draft, asked.edit, asked.players, call.lang)


@route("POST /ui/box/file")
def file(call: Call) -> object:
    return {"text": editor.file_text(editor.SentDraft(**call.body), call.lang)}


@route("POST /ui/open/draft")
def open_draft(call: Call) -> object:
    return editor.opened(call.raw)


@route("POST /ui/me/box/keep")
def keep_box(call: Call) -> None:
    draft = editor.SentDraft(**call.body)
    own_box.keep_box(call.tables.store.players, call.player.id, editor.playable(draft), draft.checked)


@route("GET /ui/tables/{id}/differences")
def table_differences(call: Call) -> object:
    return differences(call.table.pack, call.lang)


@route("POST /ui/pad/setup")
def table_setup(call: Call) -> object:
    seating = Seating(**call.body)
    return setup(seating.components(), seating.players, seating.seed, call.lang)


@route("POST /ui/pad/sheets")
def score(call: Call) -> object:
    pad = Pad(**call.body)
    return sheets(pad.components(), pad, call.lang)


@route("POST /ui/me/pad/{id}")
def keep_pad_game(call: Call) -> None:
    Result(**call.body).keep(call.tables, call.player.id, call.id)
