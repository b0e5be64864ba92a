"""A table's journal, played through: the game that it leads to, and the events on the way."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Any, NamedTuple

from tiletum.game import Game
from tiletum.server.store.tables import Entry

Event = dict[str, Any]
FIRST_VERSION = 1

# The kinds of journal entry. A move's data is its notation, and the others' is their event.
MOVE, UNDO, NOTICE = "move", "undo", "notice"


class Chapter(NamedTuple):
    """One entry of the journal."""

    version: int
    kind: str
    events: list[Event] | None  # None for a move that stands: the game tells those when asked


class History(NamedTuple):
    """Never changed once made, its games included, so that threads can share it."""

    set_up: Game
    game: Game
    chapters: tuple[Chapter, ...]
    standing: tuple[int, ...]  # for each move not taken back, the place of its chapter

    @classmethod
    def of(cls, set_up: Game, entries: Iterable[Entry]) -> "History":
        return cls(set_up, set_up, (), ()).after(entries)

    def after(self, entries: Iterable[Entry]) -> "History":
        game, chapters, standing = self.game.copy(), list(self.chapters), list(self.standing)
        for version, kind, data in entries:
            if kind == MOVE:
                game.play(data)
                standing.append(len(chapters))
                chapters.append(Chapter(version, MOVE, None))
                continue
            event = json.loads(data)
            while event["type"] == "undo" and len(standing) > event["kept"]:
                place = standing.pop()
                chapters[place] = chapters[place]._replace(events=game.events_since(len(standing)))
                game.undo()
            chapters.append(Chapter(version, kind, [event]))
        return History(self.set_up, game, tuple(chapters), tuple(standing))

    def events(self, since: int, standing: bool) -> list[Event]:
        first = bisect_right(self.chapters, since, key=lambda chapter: chapter.version)
        moves = iter(_by_move(self.game.events_since(bisect_left(self.standing, first))))
        told: list[Event] = []
        for version, kind, events in self.chapters[first:]:
            if events is None:
                events = next(moves)
            elif standing and kind != NOTICE:
                continue
            elif events[0]["type"] == "started":
                events = events + self.set_up.events
            told += ({**event, "version": version} for event in events)
        return told

    def undo_event(self, everything: bool) -> Event:
        """Names what taking back the last request, or all that can be, would undo."""
        game = self.game.copy()
        seat, last = game.to_move, self._version_of(-1) if self.standing else FIRST_VERSION
        game.undo()  # the engine says why not
        kept = len(self.standing) - 1
        # The moves of an opened record came in no request, and go back one at a time.
        while game.can_undo and (everything or self._version_of(kept - 1) == last > FIRST_VERSION):
            game.undo()
            kept -= 1
        moves = [str(move) for move in self.game.moves[kept:]]
        return {"type": "undo", "seat": seat, "moves": moves, "undone": self._version_of(kept), "kept": kept}

    def _version_of(self, move: int) -> int:
        return self.chapters[self.standing[move]].version


def _by_move(events: list[Event]) -> list[list[Event]]:
    moves: list[list[Event]] = []
    for event in events:
        if event["type"] == "move":
            moves.append([])
        moves[-1].append(event)
    return moves


def salvaged_moves(entries: Iterable[Entry]) -> list[str]:
    """The moves of a journal that no longer plays, read without the engine."""
    moves: list[str] = []
    for _, kind, data in entries:
        if kind == MOVE:
            moves.append(str(data))
        elif kind == UNDO:
            try:
                del moves[json.loads(data)["kept"] :]
            except (ValueError, TypeError, KeyError):
                continue
    return moves
