"""The language in which to answer a request."""

import re
from typing import TYPE_CHECKING, Literal

from starlette.requests import HTTPConnection

from tiletum.text import LANGUAGES

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]

_WISH = re.compile(r"\s*([a-z]+)[-\w]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*")


def language_of(connection: HTTPConnection) -> str:
    """`?lang=`, or else the best of Accept-Language, or else English."""
    asked = connection.query_params.get("lang", "")
    wishes = f"{asked},{connection.headers.get('accept-language', '')}"[:200].lower().split(",")
    weighed = [(match[1], float(match[2] or 1)) for match in map(_WISH.fullmatch, wishes) if match]
    known = [(lang, weight) for lang, weight in weighed if lang in LANGUAGES and weight > 0]
    return max(known, key=lambda wish: wish[1])[0] if known else "en"
