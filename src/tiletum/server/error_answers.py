"""Every error is answered alike: `detail` in the request's language, and a `code`."""

import json
from typing import Any

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tiletum.server.language import language_of
from tiletum.server.validation import word_fault
from tiletum.tables.errors import NotFound, Refused, refusal_data
from tiletum.tables.requests import Answer
from tiletum.text import TiletumError, msg

HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}, 503: {"Retry-After": "2"}}
MEANINGS = {
    401: "No token",
    403: "Not allowed",
    404: "No such table or seat",
    409: "A stale version, or the table is not in a state for this",
    413: "Over a size limit",
    422: "A bad request or an illegal move",
    429: "Over a limit",
    503: "The database is down or full",
}


class Problem(Answer):
    detail: str = Field(description="The cause, in the language of `?lang=` or Accept-Language.")
    code: str
    rule: str | None = Field(default=None, description="For an illegal move, the rule book's topic.")
    reason: str | None = Field(default=None, description="For a limit, `detail` less the setting's name.")


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For OpenAPI."""
    return {status: {"model": Problem, "description": MEANINGS[status]} for status in statuses}


def problem(connection: HTTPConnection, error: TiletumError) -> Response:
    status, body = refusal_data(error, language_of(connection))
    return Response(json.dumps(body), status, HEADERS.get(status), "application/json")


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(TiletumError)
    async def refused(connection: HTTPConnection, error: TiletumError) -> Response:
        return problem(connection, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(connection: HTTPConnection, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        path = [] if fault["type"] == "json_invalid" else fault["loc"][1:]
        # A union's branches show up in the path, by the names of their types.
        place = (
            ".".join(str(part)[:40] for part in path if part not in ("int", "str", "dict[str,any]"))
            or fault["loc"][0]
        )
        return problem(connection, Refused(msg("{place}: {fault}", place=place, fault=word_fault(fault))))

    @app.exception_handler(HTTPException)
    async def unrouted(connection: HTTPConnection, error: HTTPException) -> Response:
        if error.status_code == 404:
            return problem(connection, NotFound(msg("There is nothing at this address.")))
        if error.status_code == 400:  # FastAPI could not decode the body
            return problem(connection, Refused(msg("The request cannot be read as JSON.")))
        body = json.dumps({"detail": error.detail, "code": "invalid"})
        return Response(body, error.status_code, error.headers, "application/json")
