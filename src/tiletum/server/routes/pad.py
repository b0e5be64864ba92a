"""The score pad."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import StringConstraints

from tiletum.pad.setup import setup
from tiletum.pad.sheets import sheets
from tiletum.server.routes.deps import LangDep, TablesDep
from tiletum.server.routes.player import PlayerDep
from tiletum.tables.pad_requests import Pad, Result, Seating

router = APIRouter()

PadId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{1,64}$")]


@router.post("/pad/setup")
def table_setup(seating: Seating, lang: LangDep) -> object:
    return setup(seating.components(), seating.players, seating.seed, lang)


@router.post("/pad/sheets")
def score(pad: Pad, lang: LangDep) -> object:
    return sheets(pad.components(), pad, lang)


@router.post("/me/pad/{id}")
def keep(id: PadId, result: Result, player: PlayerDep, tables: TablesDep) -> None:
    player.require_room()
    result.keep(tables, player.id, id)


@router.post("/me/pad/{id}/remove")
def remove(id: PadId, player: PlayerDep, tables: TablesDep) -> None:
    tables.store.players.remove_pad_game(player.id, id)
