"""What a page fetches after an aside."""

import time
from typing import TypedDict

from tiletum.tables import chat, claims
from tiletum.tables.claims import Claim
from tiletum.tables.service import Tables
from tiletum.tables.store import ChatLine
from tiletum.tables.table import Table


class Group(TypedDict):
    chat: list[ChatLine]  # after the last that the page has
    claims: list[Claim]
    notified: list[int]  # the seats that take notices on some device; told only to players
    now: float  # deadlines go by the server's clock


def group(tables: Tables, table: Table, token: str | None, since: int) -> Group:
    return {
        "chat": chat.lines(tables, table, since),
        "claims": claims.shown_to(table, token),
        "notified": _notified(tables, table) if table.seats_of(token) else [],
        "now": time.time(),
    }


def _notified(tables: Tables, table: Table) -> list[int]:
    store = tables.store.players
    holdings = [each for each in store.holdings_at([table.id]) if not each.hidden]
    players = {device.player for device in store.subscriptions({each.player for each in holdings})}
    hashes = {each.token_hash for each in holdings if each.player in players}
    return [number for number, seat in enumerate(table.seats) if seat.hashes & hashes]
