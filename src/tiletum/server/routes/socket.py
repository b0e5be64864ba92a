"""The WebSockets: the public one sends tables, and the page's sends updates."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool

from tiletum.server.error_answers import problem
from tiletum.server.live import Feed
from tiletum.server.routes.deps import address_of, services_of
from tiletum.server.routes.messages import Language
from tiletum.tables.errors import Damaged, Newer, Refused
from tiletum.tables.updates import CURSOR, Cursor

router = APIRouter()


class Greeting(BaseModel):
    """What a page says on connecting, and again whenever any of it changes."""

    token: str | None = None
    lang: Language
    since: str | None = Field(default=None, pattern=CURSOR)


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await _watch(socket, id, _serve_program)


@router.websocket("/ui/tables/{id}/live")
async def live_page(socket: WebSocket, id: str) -> None:
    await _watch(socket, id, _serve_page)


async def _watch(
    socket: WebSocket, table_id: str, serve: Callable[[WebSocket, Feed], Coroutine[Any, Any, None]]
) -> None:
    services = services_of(socket)
    try:
        table = await run_in_threadpool(services.tables.get, table_id)
        table.info()  # a damaged table is refused here, as by GET
        with services.live.watching(table, address_of(socket)) as feed:
            await socket.accept()
            await serve(socket, feed)
    except Refused as error:
        await socket.send_denial_response(problem(socket, error))


async def _serve_program(socket: WebSocket, feed: Feed) -> None:
    sender = asyncio.create_task(_send_tables(socket, feed))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass  # it has nothing to say
    finally:
        sender.cancel()


async def _send_tables(socket: WebSocket, feed: Feed) -> None:
    version = 0
    with suppress(WebSocketDisconnect, RuntimeError):  # the watcher has gone
        while True:
            table = await feed.newer_than(version)
            version = table.version
            with suppress(Damaged, Newer):
                await socket.send_text(table.json)


async def _serve_page(socket: WebSocket, feed: Feed) -> None:
    sender: asyncio.Task[None] | None = None
    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            greeting = Greeting.model_validate_json(message.get("text") or "")
            if sender:
                sender.cancel()
            # The page may know of a version, stored by another process, that the feed has yet to hear of.
            with suppress(Refused):
                feed.offer(await run_in_threadpool(services_of(socket).tables.get, feed.table.id))
            sender = asyncio.create_task(_send_updates(socket, feed, greeting))
    except ValidationError:
        await socket.close(status.WS_1003_UNSUPPORTED_DATA)
    finally:
        if sender:
            sender.cancel()


async def _send_updates(socket: WebSocket, feed: Feed, greeting: Greeting) -> None:
    following = services_of(socket).updates.following
    version, cursor = 0, Cursor.read(greeting.since, greeting.lang)
    with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        while True:
            table = await feed.newer_than(version)
            version = table.version
            with suppress(Damaged, Newer):
                text, cursor = await feed.once(following, cursor, table, table.is_mover(greeting.token))
                await socket.send_text(text)
