"""Private routes for the home page and the waiting room."""

import io
import json
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from tiletum.formats.pack import read_pack
from tiletum.server import addresses
from tiletum.server.routes.api import json_answer
from tiletum.server.routes.deps import CreationLimit, LangDep, ServicesDep, SettingsDep, TableDep, TokenDep
from tiletum.server.services import Services
from tiletum.tables import opening
from tiletum.tables.own_box import opened_pack

router = APIRouter()

T = TypeVar("T")
LARGE_PACK = 100_000  # bytes; a worker reads these, since the TOML parser lets no other thread run


class Link(BaseModel):
    text: str = Field(max_length=500)


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]


@router.get("/server")
def server(request: Request, settings: SettingsDep) -> dict[str, Any]:
    _, port = request.scope["server"]
    address = settings.public_url or next(iter(addresses.for_friends(settings.host, port)), None)
    # Behind a proxy the machine's own address is nobody's business, and no use.
    useful = settings.public_url or addresses.is_loopback(request.url.hostname or "")
    return {
        "name": "tiletum",
        "version": version("tiletum"),
        "database": settings.database_mark,
        **opening.choices(settings),
        "shared": address is not None or not useful,
        "address": address.rstrip("/") if address and useful else None,
    }


@router.get("/tables/{id}/me")
def me(table: TableDep, token: TokenDep) -> dict[str, Any]:
    return {**table.rights(token)}


@router.post("/qr")
def qr_code(link: Link) -> Response:
    import segno

    drawing = io.BytesIO()
    code = segno.make_qr(link.text, error="m")
    code.save(drawing, kind="svg", omitsize=True, light="white", xmldecl=False)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


@router.post("/open/record", dependencies=[CreationLimit])
def open_record(raw: Upload, settings: SettingsDep) -> dict[str, Any]:
    return opening.opened_record(raw, settings)


@router.post("/open/pack", dependencies=[CreationLimit])
async def open_pack(raw: Upload, services: ServicesDep, lang: LangDep) -> Response:
    return json_answer(await read_upload(services, _opened_pack, raw, lang))


async def read_upload(services: Services, read: Callable[..., T], raw: bytes, *more: object) -> T:
    """Of a pack file."""
    opening.require_pack_size(len(raw), services.settings)
    run = services.workers.run if len(raw) > LARGE_PACK else run_in_threadpool
    return await run(read, raw, *more)


def _opened_pack(raw: bytes, lang: str) -> str:
    return json.dumps(opened_pack(read_pack(raw), lang))
