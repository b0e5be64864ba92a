"""The page's own way to follow a table and play at it. Each answer and message is an `Update`."""

import json
from typing import Annotated

from fastapi import APIRouter, Query, Response

from tiletum.scene.components import components
from tiletum.server.routes.api import json_answer
from tiletum.server.routes.deps import LangDep, ServicesDep, TableDep, TokenDep
from tiletum.server.routes.schemas import Moves, Undo
from tiletum.server.services import Services
from tiletum.tables.table import Table
from tiletum.tables.updates import CURSOR, Cursor, past_update

router = APIRouter()

Since = Annotated[str | None, Query(pattern=CURSOR)]


@router.post("/tables/{id}/moves")
def play(
    id: str, request: Moves, services: ServicesDep, token: TokenDep, lang: LangDep, since: Since = None
) -> Response:
    """As the public route, but it closes idle extra actions, and saves the page a round trip."""
    table = services.tables.play(id, token, request.version, request.notations(), close_idle=True)
    return json_answer(_update(services, table, token, lang, since))


@router.post("/tables/{id}/undo")
def undo(
    id: str, request: Undo, services: ServicesDep, token: TokenDep, lang: LangDep, since: Since = None
) -> Response:
    table = services.tables.undo(id, token, request.version, request.all)
    return json_answer(_update(services, table, token, lang, since))


@router.get("/tables/{id}/scene")
def scene(
    id: str,
    services: ServicesDep,
    token: TokenDep,
    lang: LangDep,
    since: Since = None,
    at: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    table = services.tables.get(id)
    return json_answer(
        _update(services, table, token, lang, since) if at is None else past_update(table, at, lang)
    )


@router.get("/tables/{id}/components")
def table_components(table: TableDep, lang: LangDep) -> Response:
    return json_answer(json.dumps(components(table.pack, len(table.seats), lang), separators=(",", ":")))


def _update(services: Services, table: Table, token: str | None, lang: str, since: str | None) -> str:
    return services.updates.following(Cursor.read(since, lang), table, table.is_mover(token))[0]
