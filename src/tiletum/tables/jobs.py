"""The work that tables wait for. Each job runs at least once, so each is safe to repeat."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from tiletum.tables import notices, ratings, reviews
from tiletum.tables.bot_turn import play_turn
from tiletum.tables.errors import Damaged, Newer, NotFound, Stale
from tiletum.tables.service import Tables
from tiletum.tables.store import ALERT, BOT_TURN, RATING, REVIEW, Job

# Calls a module-level function with its arguments, here or in another process.
Runner = Callable[..., Any]

DAMAGED_RETRY = 600.0  # seconds; the table may be mended, or a newer release may take it up


def do(job: Job, tables: Tables, run: Runner) -> None:
    """If this raises, the job falls due again when its lease ends."""
    try:
        with suppress(NotFound):  # its table has been deleted
            WORK[job.kind](job.key, tables, run)
    except (Damaged, Newer):
        tables.store.lease_job(job, time.time() + DAMAGED_RETRY)
    else:
        tables.store.finish_job(job)


def is_wanted(job: Job, tables: Tables) -> bool:
    """False once a bot's table has been closed, or has otherwise moved on, so that its thinking can stop."""
    table_id, _, version = job.key.partition(":")
    row = tables.store.row(table_id)
    return row is not None and (job.kind != BOT_TURN or str(row.version) == version)


def _bot_turn(key: str, tables: Tables, run: Runner) -> None:
    table_id, _, version = key.partition(":")
    table = tables.get(table_id)
    if str(table.version) == version and table.to_move is not None and table.bot_to_move:
        with suppress(Stale, CancelledError):  # the version lets the turn be stored only once
            tables.play_for_bot(table_id, table.version, run(play_turn, table.bot_to_move, table.game()))


WORK: dict[str, Callable[[str, Tables, Runner], None]] = {
    BOT_TURN: _bot_turn,
    REVIEW: reviews.carry_on,
    RATING: lambda key, tables, _: ratings.settle(tables, key.partition(":")[0]),
    ALERT: lambda key, tables, _: notices.queue_pushes(tables, key),
}
