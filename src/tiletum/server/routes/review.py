"""The coach's review of a table's game, as far as it has been played."""

from typing import Any

from fastapi import APIRouter

from tiletum.server.routes.deps import LangDep, ServicesDep, TablesDep, TokenDep
from tiletum.tables.reviews import Review

router = APIRouter()


@router.post("/tables/{id}/review", status_code=202)
def begin_review(id: str, services: ServicesDep, token: TokenDep) -> None:
    Review.asked_for(services.tables, id, token).start()
    services.reviews.wake()


@router.get("/tables/{id}/review")
def review(id: str, tables: TablesDep, token: TokenDep, lang: LangDep) -> dict[str, Any]:
    return Review.asked_for(tables, id, token).for_page(lang)
