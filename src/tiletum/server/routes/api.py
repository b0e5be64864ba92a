"""The public HTTP interface."""

import asyncio
import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response
from starlette.concurrency import run_in_threadpool

from tiletum.formats.record import encode_record
from tiletum.server.error_answers import problems
from tiletum.server.routes.deps import (
    CreationLimit,
    MessageLimit,
    OwnerKeyDep,
    ServicesDep,
    TableDep,
    TablesDep,
    TokenDep,
)
from tiletum.server.routes.schemas import (
    BotChoice,
    ChatMessage,
    GameRecord,
    Health,
    Joining,
    Moves,
    Overdue,
    Reissue,
    Saying,
    TableEvent,
    TableState,
    Undo,
)
from tiletum.tables import chat, rematch, seating
from tiletum.tables.requests import Created, NewTable, Rematch, SeatToken

router = APIRouter(
    prefix="/api", responses=problems(503), generate_unique_id_function=lambda route: route.name
)

READ = problems(404, 409, 422)
CHANGE = problems(401, 403, 404, 409, 413, 422)
COUNTED = CHANGE | problems(429)
STAND_IN_PATIENCE = 10  # seconds

IdempotencyKey = Annotated[
    str | None,
    Header(min_length=22, max_length=200, description="Random. Sent again, it gives the same seat."),
]


def json_answer(text: str) -> Response:
    """The engine's data is sent as it is. The models describe it, and tests hold the two together."""
    return Response(text, media_type="application/json")


@router.get("/health")
def health(services: ServicesDep) -> Health:
    """Answers 200 only if the database does."""
    services.store.check()
    return Health(status="ok")


@router.post("/tables", status_code=201, responses=problems(403, 413, 422, 429), dependencies=[CreationLimit])
def create_table(request: NewTable, tables: TablesDep, owner_key: OwnerKeyDep) -> Created:
    """A table with an open seat refuses a chosen `seed` or `record`."""
    return tables.create(request, owner_key)


@router.get("/tables/{id}", response_model=TableState, responses=READ)
def get_table(id: str, tables: TablesDep) -> Response:
    """The WebSocket `/api/tables/{id}/live` sends the same, on connecting and after changes."""
    return json_answer(tables.get(id).json)


@router.get("/tables/{id}/pack", response_model=dict[str, Any], responses=READ)
def get_pack(table: TableDep) -> Response:
    """The table's components, shaped as in a pack file."""
    return json_answer(json.dumps(table.pack.data))


@router.get("/tables/{id}/events", response_model=list[TableEvent], responses=READ)
def get_events(table: TableDep, since: Annotated[int, Query(description="A version.")] = 0) -> Response:
    """The events of all later versions, oldest first."""
    return json_answer(json.dumps(table.events(since), separators=(",", ":")))


@router.get("/tables/{id}/record", response_model=GameRecord, responses=problems(403, 404, 422))
def get_record(id: str, tables: TablesDep, token: TokenDep) -> Response:
    """Refused until the table is over or closed, except to the creator of one made with no open seat."""
    response = json_answer(encode_record(tables.export(id, token)))
    response.headers["Content-Disposition"] = f'attachment; filename="tiletum-{id}.json"'
    return response


@router.post("/tables/{id}/seats", status_code=201, responses=problems(403, 404, 409, 413, 422))
def join(id: str, request: Joining, tables: TablesDep, idempotency_key: IdempotencyKey = None) -> SeatToken:
    """Take the next open seat. Play starts when none is open."""
    return seating.join(tables, id, request.invite, request.name, idempotency_key)


@router.post("/tables/{id}/moves", response_model=TableState, responses=CHANGE)
def play(id: str, request: Moves, tables: TablesDep, token: TokenDep) -> Response:
    """Answers once the moves are safely stored. Only the last may be one that cannot be undone."""
    return json_answer(tables.play(id, token, request.version, request.notations()).json)


@router.post("/tables/{id}/undo", response_model=TableState, responses=CHANGE)
def undo(id: str, request: Undo, tables: TablesDep, token: TokenDep) -> Response:
    """Take back the last request's moves."""
    return json_answer(tables.undo(id, token, request.version, request.all).json)


@router.post("/tables/{id}/seats/{seat}/resign", response_model=TableState, responses=COUNTED)
def resign(
    id: str, seat: int, tables: TablesDep, token: TokenDep, request: BotChoice | None = None
) -> Response:
    """Leave your seat to a bot."""
    return json_answer(seating.resign(tables, id, token, seat, (request or BotChoice()).bot).json)


@router.post("/tables/{id}/seats/{seat}/bot", response_model=TableState, responses=COUNTED)
def give_to_bot(
    id: str, seat: int, tables: TablesDep, token: TokenDep, request: BotChoice | None = None
) -> Response:
    """The host gives any seat to a bot, an open one too."""
    return json_answer(seating.give_to_bot(tables, id, token, seat, (request or BotChoice()).bot).json)


@router.post("/tables/{id}/seats/{seat}/reissue", responses=CHANGE)
def reissue(
    id: str, seat: int, tables: TablesDep, token: TokenDep, request: Reissue | None = None
) -> SeatToken:
    """The host makes a new token for a seat. The old token, or the bot that sat there, loses it."""
    return seating.reissue(tables, id, token, seat, request.name if request else None)


@router.post("/tables/{id}/close", response_model=TableState, responses=CHANGE)
def close(id: str, tables: TablesDep, token: TokenDep) -> Response:
    """The host ends the table for good."""
    return json_answer(tables.close(id, token).json)


@router.post("/tables/{id}/overdue", response_model=TableState, responses=CHANGE)
async def overdue(id: str, request: Overdue, tables: TablesDep, token: TokenDep) -> Response:
    """Once a turn's time has run out, another player has a bot finish it, as a rule before the answer."""
    table = await run_in_threadpool(tables.call_overdue, id, token, request.version)
    deadline = time.monotonic() + STAND_IN_PATIENCE
    while table.row.overdue and table.to_move is not None and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
        table = await run_in_threadpool(tables.get, id)
    return json_answer(await run_in_threadpool(lambda: table.json))


@router.post("/tables/{id}/chat", status_code=201, responses=COUNTED, dependencies=[MessageLimit])
def say(id: str, request: Saying, tables: TablesDep, token: TokenDep) -> ChatMessage:
    """It leaves the table's version alone."""
    return ChatMessage(**chat.say(tables, id, token, request.text))


@router.get("/tables/{id}/chat", response_model=list[ChatMessage], responses=READ)
def get_chat(
    table: TableDep, tables: TablesDep, since: Annotated[int, Query(description="A message's number.")] = 0
) -> Response:
    """The later messages, oldest first."""
    return json_answer(json.dumps(chat.lines(tables, table, since), ensure_ascii=False))


@router.post("/tables/{id}/rematch", responses=COUNTED, dependencies=[CreationLimit])
def ask_for_rematch(id: str, tables: TablesDep, token: TokenDep) -> Rematch:
    """Every player of a finished game gets the same table. It starts when they have all asked."""
    return rematch.ask(tables, id, token)
