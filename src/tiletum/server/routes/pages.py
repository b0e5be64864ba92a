"""The page's files, served as they are."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tiletum.server import cookie

WEB = Path(__file__).parents[2] / "web"

PAGES = {
    "/": "index.html",
    "/t/{id}": "table.html",
    "/t/{id}/replay": "replay.html",
    "/t/{id}/review": "review.html",
    "/t/{id}/try/{turn:int}": "try.html",
    "/rules": "rules.html",
    "/me": "me.html",
    "/box": "box.html",
    "/score": "score.html",
}
# A service worker acts only for addresses at or below its own.
AT_THE_ROOT = ("service-worker.js", "manifest.webmanifest")

# Python takes these from the system, and some Windows machines have them wrong.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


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
            response = await files.get_response(name, request.scope)
            if name in PAGES.values():
                cookie.keep_key(response, request, cookie.key_in(request))
                response.headers["Cache-Control"] = "private, no-cache"
            return response

        return serve

    for path, name in (PAGES | {f"/{name}": name for name in AT_THE_ROOT}).items():
        app.add_route(path, page(name), include_in_schema=False)
    app.mount("/static", files)
