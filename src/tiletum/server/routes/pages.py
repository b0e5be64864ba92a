"""The page's files, served as they are."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

PAGES = {
    "/": "index.html",
    "/t/{id}": "table.html",
    "/t/{id}/replay": "replay.html",
    "/t/{id}/review": "review.html",
    "/t/{id}/try/{turn:int}": "try.html",
    "/rules": "rules.html",
}

# Python takes these from the system, and some Windows machines have them wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webp": "image/webp"}


class Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Files keep their names across releases, so the browser must ask each time, by ETag.
        response.headers["Cache-Control"] = "no-cache"
        return response


def add_pages(app: FastAPI) -> None:
    for extension, media_type in TYPES.items():
        mimetypes.add_type(media_type, extension)
    files = Files(directory=WEB)

    def page(name: str) -> Callable[[Request], Awaitable[Response]]:
        async def serve(request: Request) -> Response:
            return await files.get_response(name, request.scope)

        return serve

    for path, name in PAGES.items():
        app.add_route(path, page(name), include_in_schema=False)
    app.mount("/static", files)
