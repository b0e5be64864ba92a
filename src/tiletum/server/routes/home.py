"""Private routes for the home page and the waiting room."""

import io
import json
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from tiletum import bots
from tiletum.formats.pack import BUILT_IN, built_in, read_pack
from tiletum.formats.record import decode_record
from tiletum.server import addresses
from tiletum.server.routes.api import json_answer
from tiletum.server.routes.deps import CreationLimit, LangDep, ServicesDep, SettingsDep, TableDep, TokenDep
from tiletum.tables import opening
from tiletum.tables.seats import COLOURS

router = APIRouter()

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
        "bots": bots.NAMES,
        "colours": COLOURS,
        "even_start": {name: built_in(name).even_start for name in BUILT_IN},
        "max_name_length": settings.max_name_length,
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
    record, game = opening.checked_record(decode_record(raw), settings)
    moves = len(record.moves)
    return {
        "record": record.to_data(),
        "players": record.setup.players,
        "moves": moves,
        "is_over": game.is_over,
    }


@router.post("/open/pack", dependencies=[CreationLimit])
async def open_pack(raw: Upload, settings: SettingsDep, services: ServicesDep, lang: LangDep) -> Response:
    opening.require_pack_size(len(raw), settings)
    run = services.workers.run if len(raw) > LARGE_PACK else run_in_threadpool
    return json_answer(await run(_opened_pack, raw, lang))


def _opened_pack(raw: bytes, lang: str) -> str:
    pack = read_pack(raw)
    notices = {name: notice.say(lang) for name in bots.NAMES if (notice := bots.notice(name, pack))}
    about = {"name": pack.name, "rules": pack.rules.number, "even_start": pack.even_start, "notices": notices}
    return json.dumps({"pack": pack.data, **about})
