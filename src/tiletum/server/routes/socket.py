"""The WebSocket that sends a table on connecting and after changes."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from tiletum.server.live import Feed
from tiletum.server.problems import problem
from tiletum.server.routes.deps import address_of, services_of
from tiletum.tables.errors import Damaged, Refused

router = APIRouter(prefix="/api")


@router.websocket("/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    services = services_of(socket)
    try:
        table = await run_in_threadpool(services.tables.get, id)
        _ = table.json  # a damaged table is refused here, as by GET
        with services.live.watching(table, address_of(socket)) as feed:
            await socket.accept()
            await _serve(socket, feed)
    except Refused as error:
        await socket.send_denial_response(problem(socket, error))


async def _serve(socket: WebSocket, feed: Feed) -> None:
    sender = asyncio.create_task(_send_changes(socket, feed))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass  # a watcher has nothing to say
    finally:
        sender.cancel()


async def _send_changes(socket: WebSocket, feed: Feed) -> None:
    version = 0
    with suppress(WebSocketDisconnect, RuntimeError):  # the watcher has gone
        while True:
            table = await feed.newer_than(version)
            version = table.version
            with suppress(Damaged):
                await socket.send_text(table.json)
