"""The page's own routes for a table's people: their talk, their claims, and what only the host does."""

from fastapi import APIRouter
from pydantic import StrictBool, StrictInt

from tiletum.server.routes.deps import MessageLimit, TableDep, TablesDep, TokenDep
from tiletum.tables import claims, players, seating
from tiletum.tables.group import group
from tiletum.tables.profile import standings
from tiletum.tables.requests import Request

router = APIRouter(prefix="/tables/{id}")


class NewClaim(Request):
    invite: str
    seat: StrictInt


class Verdict(Request):
    granted: StrictBool


@router.get("/group")
def table_group(table: TableDep, tables: TablesDep, token: TokenDep, since: int = 0) -> object:
    return group(tables, table, token, since)


@router.get("/standings")
def table_standings(table: TableDep, tables: TablesDep, token: TokenDep) -> object:
    return standings(tables, table, token)


@router.post("/claims", status_code=201, dependencies=[MessageLimit])
def claim(id: str, request: NewClaim, tables: TablesDep) -> object:
    return {"token": claims.claim(tables, id, request.invite, request.seat)}


@router.post("/claims/{claim_id}")
def answer_claim(id: str, claim_id: str, verdict: Verdict, tables: TablesDep, token: TokenDep) -> None:
    claims.answer(tables, id, token, claim_id, verdict.granted)


@router.post("/seats/{seat}/reopen")
def reopen(id: str, seat: int, tables: TablesDep, token: TokenDep) -> None:
    seating.reopen(tables, id, token, seat)


@router.post("/delete")
def delete(id: str, tables: TablesDep, token: TokenDep) -> None:
    players.delete_table(tables, id, token)
