"""The WebSockets: the public one sends tables, and the page's sends updates."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool

from tiletum.server.error_answers import problem
from tiletum.server.language import Language
from tiletum.server.live import Feed
from tiletum.server.routes.deps import address_of, services_of
from tiletum.tables.errors import Damaged, Newer, Refused
from tiletum.tables.table import Table
from tiletum.tables.updates import CURSOR, Cursor

log = logging.getLogger(__name__)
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
    socket: WebSocket, table_id: str, serve: Callable[[WebSocket, Feed], Awaitable[None]]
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
    sent = None

    async def whole(table: Table) -> str | None:
        nonlocal sent
        is_new, sent = table.json != sent, table.json  # chat changes nothing of it
        return sent if is_new else None

    sender = asyncio.create_task(_send_changes(socket, feed, whole))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass  # it has nothing to say
    finally:
        sender.cancel()


async def _serve_page(socket: WebSocket, feed: Feed) -> None:
    services, sender = services_of(socket), None
    hello: Greeting
    cursor: Cursor
    is_answered: bool

    async def update(table: Table) -> str:
        nonlocal cursor, is_answered
        # The seat to move gets its update with the answer to its move, perhaps from another process.
        has_moved = is_answered and cursor.has_offers and table.started and table.version > cursor.mark.seen
        word = services.updates.notice if has_moved else services.updates.following
        text, cursor = await feed.once(word, cursor, table, table.is_mover(hello.token))
        is_answered = True
        return text

    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if sender:
                sender.cancel()
            hello = Greeting.model_validate_json(message.get("text") or "")
            cursor, is_answered = Cursor.read(hello.since, hello.lang), False
            # The page may know of a version, stored by another process, that the feed has yet to hear of.
            with suppress(Refused):
                feed.offer(await run_in_threadpool(services.tables.get, feed.table.id))
            sender = asyncio.create_task(_send_changes(socket, feed, update))
    except ValidationError:
        await socket.close(status.WS_1003_UNSUPPORTED_DATA)
    finally:
        if sender:
            sender.cancel()


async def _send_changes(
    socket: WebSocket, feed: Feed, worded: Callable[[Table], Awaitable[str | None]]
) -> None:
    progress = (0, 0)
    try:
        while table := await feed.newer_than(progress):
            progress = table.row.progress
            with suppress(Damaged, Newer):
                if text := await worded(table):
                    await socket.send_text(text)
        await socket.close()
    except (WebSocketDisconnect, RuntimeError):
        pass  # the watcher has gone
    except Exception:  # a socket that stayed open would seem to say that nothing has changed
        log.exception("Table %s could not be sent", feed.table.id)
        await socket.close(status.WS_1011_INTERNAL_ERROR)
