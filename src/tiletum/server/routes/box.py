"""The pack editor, the player's own box, and how a table's pack differs from the standard one."""

import json
from typing import Annotated

from fastapi import APIRouter, Body, Response

from tiletum.box import editor
from tiletum.box.differences import differences
from tiletum.box.editor import Editing, SentDraft
from tiletum.server.routes.api import json_answer
from tiletum.server.routes.deps import CreationLimit, LangDep, ServicesDep, TableDep, TablesDep
from tiletum.server.routes.home import Upload, read_upload
from tiletum.server.routes.player import PlayerDep
from tiletum.tables import own_box

router = APIRouter()


@router.post("/box")
def edit(request: Editing, lang: LangDep) -> Response:
    told = editor.edited(request.draft, request.edit, request.players, lang)
    return json_answer(json.dumps(told, separators=(",", ":")))


@router.post("/box/file")
def file(draft: SentDraft, lang: LangDep) -> object:
    return {"text": editor.file_text(draft, lang)}


@router.post("/open/draft", dependencies=[CreationLimit])
async def open_draft(raw: Upload, services: ServicesDep) -> object:
    return await read_upload(services, editor.opened, raw)


@router.get("/tables/{id}/differences")
def table_differences(table: TableDep, lang: LangDep) -> object:
    return differences(table.pack, lang)


@router.post("/me/box")
def my_box(player: PlayerDep, tables: TablesDep, lang: LangDep) -> object:
    return own_box.own_box(tables.store.players, player.id, lang)


@router.post("/me/box/keep")
def keep(draft: SentDraft, player: PlayerDep, tables: TablesDep) -> None:
    player.require_room()
    own_box.keep_box(tables.store.players, player.id, editor.playable(draft), draft.checked)


@router.post("/me/box/use")
def use(in_use: Annotated[bool, Body(embed=True)], player: PlayerDep, tables: TablesDep) -> None:
    own_box.use_box(tables.store.players, player.id, in_use)
