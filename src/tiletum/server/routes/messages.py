"""The catalogue from which the page translates its own words."""

import json
from functools import cache

from fastapi import APIRouter, Response

from tiletum.server.language import Language
from tiletum.text.catalogue import catalogue

router = APIRouter()


@router.get("/messages/{lang}")
def messages(lang: Language) -> Response:
    return Response(_body(lang), media_type="application/json", headers={"Cache-Control": "no-cache"})


@cache
def _body(lang: str) -> str:
    return json.dumps(catalogue(lang).entries, ensure_ascii=False, separators=(",", ":"))
