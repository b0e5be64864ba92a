"""From what a request does to a table, to its next version and the jobs that it calls for."""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tiletum.engine.terms import VP_SOURCES
from tiletum.game import Game
from tiletum.scene.result import ranking
from tiletum.tables.bot_turn import turn_of
from tiletum.tables.history import MOVE, NOTICE, UNDO, Event
from tiletum.tables.seats import Seat, encode_seats
from tiletum.tables.store import ALERT, BOT_TURN, RATING, Entry, Job, Topic
from tiletum.tables.table import CLOSED, OVER, PLAYING, WAITING, Table

REMINDER = 0.75  # of a turn's time


class Change(NamedTuple):
    """What a request does to a table, as one version."""

    moves: Sequence[str] = ()
    events: Sequence[Event] = ()
    seats: Mapping[int, Seat] = {}  # the new state of those that change
    forfeits: Collection[str] = ()  # the hashes of the tokens whose holders give the game up


def entry_of(version: int, event: Event) -> Entry:
    return Entry(version, UNDO if event["type"] == "undo" else NOTICE, json.dumps(event))


def applied(table: Table, change: Change) -> tuple[Table, list[Entry]]:
    version, kinds = table.version + 1, {event["type"] for event in change.events}
    seats = [change.seats.get(number, seat) for number, seat in enumerate(table.seats)]
    entries = [Entry(version, MOVE, move) for move in change.moves]
    entries += [entry_of(version, event) for event in change.events]
    if "closed" in kinds and table.damaged:
        return Table(table.row._replace(version=version, status=CLOSED, updated=time.time()), None), entries
    if change.seats and table.status == WAITING and not any(seat.open for seat in seats):
        # A table whose seat was reopened has told of its set-up already.
        entries.append(entry_of(version, {"type": "resumed" if table.row.turn_version else "started"}))
    history = table.history.after(entries)
    row = table.row._replace(version=version, **columns(seats, history.game, "closed" in kinds))
    if change.forfeits and table.status == PLAYING:
        row = row._replace(forfeits=" ".join(sorted(table.forfeits.union(change.forfeits))))
    if row.status == PLAYING and _begins_turn(table, history.game, change):
        row = row._replace(turn_version=version, turn_began=row.updated, overdue=False)
    elif row.status == WAITING:
        row = row._replace(turn_began=row.updated)
    elif "overdue" in kinds:
        row = row._replace(overdue=True)
    return Table(row, history), entries


def _begins_turn(before: Table, game: Game, change: Change) -> bool:
    """Someone who takes over a seat in its turn gets the whole time."""
    is_handed_over = any(
        event["type"] == "reissued" and event["seat"] == game.to_move for event in change.events
    )
    return before.status == WAITING or is_handed_over or turn_of(game) != turn_of(before.history.game)


def columns(seats: Sequence[Seat], game: Game, closed: bool) -> dict[str, Any]:
    """Those that follow from the seats and the game."""
    waiting = any(seat.open for seat in seats)
    status = CLOSED if closed else WAITING if waiting else OVER if game.is_over else PLAYING
    return {
        "status": status,
        "seats": encode_seats(seats),
        "summary": json.dumps({} if waiting else summary(game, status)),
        "updated": time.time(),
    }


def summary(game: Game, status: str) -> dict[str, Any]:
    to_move = game.to_move if status == PLAYING else None
    known = {"to_move": to_move, "round": game.state.round, "scores": game.scores, "winner": game.winner}
    if status != OVER:
        return known
    sources = [dict(zip(VP_SOURCES, player.vp_by_source, strict=True)) for player in game.state.players]
    return known | {"ranking": ranking(game), "sources": sources}


def jobs_of(table: Table, before: Table | None = None) -> list[Job]:
    """What this version waits for, and who must hear of it."""
    row, jobs = table.row, []
    if table.bot_to_move:  # tables where a person waits go first
        nobody_waits = all(seat.bot for seat in table.seats)
        jobs.append(Job(BOT_TURN, f"{table.id}:{table.version}", row.updated, priority=int(nobody_waits)))
    if before and row.rated and (row.status == OVER or row.forfeits != before.row.forfeits):
        jobs.append(Job(RATING, f"{table.id}:{table.version}", row.updated))
    if before and table.is_group:
        jobs += _alerts(table, before)
    return jobs


def _alerts(table: Table, before: Table) -> list[Job]:
    row, jobs = table.row, []
    is_new_turn = row.status == PLAYING and row.turn_version == row.version and not table.bot_to_move
    if row.status in (OVER, CLOSED):
        jobs.append(alert(table, "ended"))
    elif (before.status, row.status) == (WAITING, PLAYING):
        jobs.append(alert(table, "started"))  # it tells the first player of their turn, too
    elif is_new_turn:
        jobs.append(alert(table, "turn"))
    if is_new_turn and row.turn_seconds:
        jobs += [
            alert(table, "reminder", REMINDER * row.turn_seconds),
            alert(table, "late", row.turn_seconds),
        ]
    return jobs


def alert(table: Table, topic: Topic, delay: float = 0) -> Job:
    return Job(ALERT, f"{table.id}:{topic}:{table.version}", time.time() + delay)
