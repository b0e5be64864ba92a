"""The cookie by which the server knows a browser. It holds the player's key, and only `/ui/me` reads it."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from tiletum.tables import tokens

NAME = "tiletum_player"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow; every page renews it


def key_in(connection: HTTPConnection) -> str | None:
    key = connection.cookies.get(NAME, "")
    return key if re.fullmatch(tokens.KEY, key) else None


def keep_key(response: Response, connection: HTTPConnection, key: str | None) -> None:
    """With no key, the browser becomes a new player."""
    secure = connection.url.scheme == "https"
    # A strict cookie would not come with a link from another site, and so would be replaced.
    response.set_cookie(
        NAME, key or tokens.new_token(), LIFETIME, secure=secure, httponly=True, samesite="lax"
    )
