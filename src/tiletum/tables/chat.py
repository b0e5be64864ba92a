"""What the players of a table say to each other."""

import time

from tiletum.tables.errors import OverLimit
from tiletum.tables.service import Aside, Tables
from tiletum.tables.store import ChatLine
from tiletum.tables.table import Table
from tiletum.tables.user_text import checked_message
from tiletum.text import msg


def say(tables: Tables, table_id: str, token: str | None, text: str) -> ChatLine:
    line: ChatLine

    def add(table: Table) -> Aside:
        nonlocal line
        seats = table.require_seats(token)
        if table.row.chat >= (most := tables.limits.max_chat_messages):
            raise OverLimit(msg("A table's chat can have at most {n} messages.", n=most), "max_chat_messages")
        # At a shared screen, it is most likely the one who is playing.
        seat = table.to_move if table.to_move in seats else seats[0]
        line = {"number": table.row.chat + 1, "seat": seat, "text": checked_message(text), "at": time.time()}
        return Aside({"chat": line["number"]}, line=line)

    tables.set_aside(table_id, add)
    return line


def lines(tables: Tables, table: Table, since: int) -> list[ChatLine]:
    return tables.store.chat(table.id, max(0, since)) if since < table.row.chat else []
