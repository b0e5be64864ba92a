"""A player, with no account: whoever has a key, and with it the tokens that they have gathered.

The store has each token sealed with that key, and the key only as a hash, which is the player's id.
"""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypedDict

from tiletum.tables import ratings, tokens
from tiletum.tables.errors import Refused
from tiletum.tables.player_store import Holding
from tiletum.tables.seats import DEFAULT_BOT
from tiletum.tables.service import Tables
from tiletum.tables.table import PLAYING, WAITING, Access
from tiletum.tables.table_row import TableRow

MOST_HOLDINGS = 200  # at one table, over all its players; past it a token works only from its link
MOST_ADOPTED = 500  # tables for each owner key


class Arrival(TypedDict):
    """What a player brings to a table."""

    token: str | None
    joining_key: str
    chat_read: int
    seen_version: int


class Player:
    def __init__(self, tables: Tables, key: str, count_new: Callable[[], None] = lambda: None) -> None:
        """`count_new` is called before the first thing is stored of them, and may refuse."""
        self.id = tokens.hashed(f"player {key}")
        self._tables, self._store = tables, tables.store.players
        self._key = key
        self._count_new = count_new

    def require_room(self) -> None:
        if not self._store.rows(self.id, 1):
            self._count_new()

    def arrive(self, table_id: str, offered: str | None = None) -> Arrival:
        """The `offered` token joins those that they have, if it is worth anything."""
        table, key = Access(self._tables.row(table_id)), tokens.joining_key(self._key, table_id)
        # They may have sat down without hearing the answer.
        self._hold([(table, offered), (table, tokens.seat_token(key, table_id))])
        mine = self.holdings([table_id]).get(table_id, [])
        return {
            "token": self.token(table, mine),
            "joining_key": key,
            "chat_read": max((holding.chat_read for holding in mine), default=0),
            "seen_version": max((holding.seen_version for holding in mine), default=0),
        }

    def adopt(self, held: Mapping[str, str | None], owner_keys: Sequence[str]) -> None:
        """Take up tokens by their tables' ids, and the tables that were made with these owner keys."""
        store = self._tables.store
        rows = store.rows([each for each in held if re.fullmatch(tokens.TABLE_ID, each)])
        offers = [(Access(row), held[row.id]) for row in rows]
        for key in owner_keys:
            for row in store.rows_of_owner(tokens.hashed(key), MOST_ADOPTED):
                offers += self._with_rematches(row, tokens.creator_token(key, row.id))
        self._hold(offers)

    def holdings(self, table_ids: Sequence[str]) -> dict[str, list[Holding]]:
        found: dict[str, list[Holding]] = {}
        for holding in self._store.holdings_at(table_ids, self.id):
            found.setdefault(holding.table_id, []).append(holding)
        return found

    def token(self, table: Access, holdings: Sequence[Holding]) -> str | None:
        """All of theirs as one. Should there be too many, those that hold something now come first."""
        ordered = sorted(holdings, key=lambda holding: holding.token_hash not in table.live_hashes)
        return (
            tokens.joined(tokens.unsealed(each.sealed, self._key, each.token_hash) for each in ordered)
            or None
        )

    def note_seen(self, table_id: str, version: int, asides: int, chat_read: int) -> None:
        """What they have had before their eyes, so that they need no notice of it."""
        row = self._tables.row(table_id)
        seen = {"seen_version": min(version, row.version), "seen_asides": min(asides, row.asides)}
        self._store.mark(self.id, table_id, seen | {"chat_read": min(chat_read, row.chat)})

    def hide(self, table_id: str, hidden: bool) -> None:
        self._store.mark(self.id, self._tables.row(table_id).id, {"hidden": hidden})

    def forget(self) -> None:
        """Their own tables go. At the others their chat goes, and a bot takes their seat."""
        from tiletum.tables import seating  # see Tables.create

        rows = self._store.rows(self.id, None)
        for row in rows:
            table, holdings = Access(row), self._store.holdings_at([row.id])
            token = self.token(table, [each for each in holdings if each.player == self.id])
            seats = table.seats_of(token)
            others = [seat for number, seat in enumerate(table.seats) if seat.hashes and number not in seats]
            if table.is_host(token) and not others and all(each.player == self.id for each in holdings):
                self._tables.store.remove([row.id])
                continue
            self._tables.store.remove_chat(row.id, seats)
            for seat in seats if table.status in (WAITING, PLAYING) else ():
                with suppress(Refused):  # it has ended meanwhile, or is damaged
                    seating.resign(self._tables, row.id, token, seat, DEFAULT_BOT)
        self._store.forget(self.id)

    def _with_rematches(self, row: TableRow | None, token: str) -> Iterator[tuple[Access, str]]:
        from tiletum.tables import rematch  # see Tables.create

        while row:
            table = Access(row)
            yield table, token
            row = self._tables.store.row(row.rematch) if row.rematch else None
            token = rematch.token_at(table, token, row.id) if row else token

    def _hold(self, offers: Sequence[tuple[Access, str | None]]) -> None:
        wanted = [
            (table.id, hashed, part)
            for table, token in offers
            for hashed, part in tokens.parts(token).items()
            if hashed in table.known_hashes
        ]
        if not wanted:
            return
        there = self._store.holdings_at({table_id for table_id, *_ in wanted})
        held = {(each.table_id, each.token_hash) for each in there if each.player == self.id}
        counts = Counter(each.table_id for each in there)
        new = [
            Holding(self.id, table_id, hashed, tokens.sealed(part, self._key), time.time())
            for table_id, hashed, part in wanted
            if (table_id, hashed) not in held and counts[table_id] < MOST_HOLDINGS
        ]
        if new:
            self.require_room()
            self._store.hold(new)


def delete_table(tables: Tables, table_id: str, token: str | None) -> None:
    """A game in progress is closed first, and counts as that does."""
    table = tables.get(table_id)
    table.require_host(token)
    if table.status in (WAITING, PLAYING):
        tables.close(table_id, token)
    ratings.settle(tables, table_id)
    tables.store.remove([table_id])
