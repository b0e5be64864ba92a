"""A table's position with all that the page needs to draw it, and the story of what has happened."""

import threading
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from cachetools import LRUCache, cached

from tiletum.engine.pieces import Data
from tiletum.engine.terms import KING_PHASE
from tiletum.game import Game
from tiletum.scene.figures import figures
from tiletum.scene.result import result
from tiletum.scene.shapes import Frame, LogEntry, Scene
from tiletum.scene.story import KINDS, NOTICES, Narrator, entries
from tiletum.scene.trial import imagined
from tiletum.tables.errors import NotFound
from tiletum.tables.table import CLOSED, Table
from tiletum.text import Message, msg, names
from tiletum.text.events import victory
from tiletum.text.rich import parts
from tiletum.view import view

MOST_FRAMES = 60  # someone who has missed more than this reads the log instead


class Bookmark(NamedTuple):
    """Where a page is in the log. Undo never reopens an entry, so all before the last one stay as told."""

    seen: int = 0  # the version that it has
    moves: int = 0  # how many were played before the one that began its last entry
    entries: int = 0  # how many had begun by then


class News(TypedDict):
    frames: list[Frame]  # the moves to show
    log: list[LogEntry]  # from the page's last entry on
    reseated: bool  # a seat has gone to another token


def current_scene(table: Table, lang: str) -> Scene:
    """As anyone may see it, with no offers."""
    return scene_of(table, table.game(), lang)


def news(table: Table, now: Scene, mark: Bookmark, lang: str) -> tuple[News, Bookmark] | None:
    """None if the bookmark fits no moment of the game, as after a backup was restored."""
    if mark.seen >= table.version or mark.moves >= max(1, now["moves"]):
        return None
    events = table.history.events_after(mark.moves)
    if not (told := entries(events, mark.entries, mark.moves)):
        return None
    narrator = narrator_of(table, lang)
    unseen = [event for event in events if event["version"] > mark.seen] if mark.seen else []
    found: News = {
        "frames": _frames(table, now, unseen, narrator),
        "log": [narrator.entry(entry) for entry in told],
        "reseated": any(event["type"] in ("reissued", "admitted") for event in unseen),
    }
    return found, _advanced(mark, table.version, events)


def past_scene(table: Table, moves: int, lang: str) -> tuple[Scene, News]:
    """The position after so many moves, with the last of them as its one frame, and its entry so far."""
    played = table.game().move_count
    if moves > played:
        raise NotFound(msg("There is no move {number}: this game has {played}.", number=moves, played=played))
    game, narrator = _game_after(table, moves), narrator_of(table, lang)
    frames = [narrator.frame(view(game.state), game.events_since(moves - 1))] if moves else []
    log = [narrator.entry(entries(game.events, 0, 0)[-1])]
    return scene_of(table, game, lang), {"frames": frames, "log": log, "reseated": False}


def scene_of(table: Table, game: Game, lang: str) -> Scene:
    players, state = table.names(lang), imagined(game)
    held = state.round if game.is_over else state.round - 1
    return {
        "version": table.version,
        "moves": game.move_count,
        "names": players,
        "view": view(game.state),
        "prompt": parts(_status(table, game, players), lang),
        "figures": figures(state, players, _fair_standings(table, held), lang),
        "result": result(game) if game.is_over else None,
        "play": None,
    }


@cached(LRUCache(1000), key=lambda table, held: (table.id, held), lock=threading.Lock())
def _fair_standings(table: Table, held: int) -> list[list[Data]]:
    """A fair cannot be undone, so a table's events are searched only once for each."""
    return [event["standings"] for event in table.game().events_since(0) if event["type"] == "fair"][:held]


def forget_fairs() -> None:
    """For a store that takes back a change which it had seemed to keep."""
    _fair_standings.cache_clear()


def _status(table: Table, game: Game, players: Sequence[str]) -> Message:
    if game.winner is not None:
        return victory(names.player(players[game.winner], game.winner), game.scores[game.winner])
    if table.status == CLOSED and game.move_count == table.game().move_count:
        return msg("This table is closed.")
    seat = game.state.player.seat
    who = names.player(players[seat], seat)
    if game.state.phase == KING_PHASE:
        return msg("{who} may take the king's tile.", who=who)
    return msg("{who} is playing.", who=who)


def _advanced(mark: Bookmark, version: int, events: Sequence[Data]) -> Bookmark:
    kinds = [event["type"] for event in events]
    opening = max(place for place, kind in enumerate(kinds) if kind in KINDS)
    earlier = kinds[: max((place for place in range(opening) if kinds[place] == "move"), default=0)]
    begun = sum(kind in KINDS for kind in earlier)
    return Bookmark(version, mark.moves + earlier.count("move"), mark.entries + begun)


def _frames(table: Table, now: Scene, unseen: Sequence[Data], narrator: Narrator) -> list[Frame]:
    by_move: list[list[Data]] = []
    for event in unseen:
        if event["type"] == "move":
            by_move.append([])
        if by_move and event["type"] not in NOTICES:
            by_move[-1].append(event)
    if len(by_move) == 1:
        return [narrator.frame(now["view"], by_move[0])]
    if not 0 < len(by_move) <= MOST_FRAMES:
        return []
    past, frames = _game_after(table, now["moves"] - len(by_move)), []
    for events in by_move:
        past.play(events[0]["move"])
        frames.append(narrator.frame(view(past.state), events))
    return frames


def _game_after(table: Table, moves: int) -> Game:
    game = table.history.start.copy()
    for move in table.game().moves[:moves]:
        game.play(move)
    return game


def narrator_of(table: Table, lang: str) -> Narrator:
    players, game = table.names(lang), table.history.start
    starts = [(seat, game.scores[seat]) for seat in game.state.turn_order] if game.even_start else []
    return Narrator(table.pack, players, lang, starts)
