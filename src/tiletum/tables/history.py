"""A table's journal, played through: the game that it leads to, and the events on the way."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import Any, NamedTuple

from tiletum.engine.rules import apply
from tiletum.game import Game
from tiletum.tables.store import Entry

Event = dict[str, Any]
FIRST_VERSION = 1

# The kinds of journal entry. A move's data is its notation, and the others' is their event.
MOVE, UNDO, NOTICE = "move", "undo", "notice"


class Played(NamedTuple):
    """An entry of the journal, once it has been played through."""

    version: int
    kind: str
    events: list[Event] | None  # None for a move that stands: the game tells those when asked


class History(NamedTuple):
    """Never changed once made, its games included, so that threads can share it."""

    start: Game
    game: Game
    journal: tuple[Played, ...]
    kept_moves: tuple[int, ...]  # for each move not taken back, the place of its entry
    undoable: tuple[tuple[Game, str], ...]  # each move that can be taken back, with the game before it

    @classmethod
    def of(cls, start: Game, entries: Iterable[Entry]) -> "History":
        return cls(start, start, (), (), ()).after(entries)

    def after(self, entries: Iterable[Entry]) -> "History":
        game, journal, kept_moves = self.game, list(self.journal), list(self.kept_moves)
        undoable = list(self.undoable)  # `Game.undo` would play the whole game again for each move
        for version, kind, data in entries:
            if kind == MOVE:
                undoable.append((game, data))
                game = game.copy()
                game.play(data)
                if not game.can_undo:
                    undoable.clear()
                kept_moves.append(len(journal))
                journal.append(Played(version, MOVE, None))
                continue
            event = json.loads(data)
            while event["type"] == "undo" and len(kept_moves) > event["kept"]:
                (game, move), place = undoable.pop(), kept_moves.pop()
                journal[place] = journal[place]._replace(events=_events_of(game, move))
            journal.append(Played(version, kind, [event]))
        return History(self.start, game, tuple(journal), tuple(kept_moves), tuple(undoable))

    def events(self, since: int) -> list[Event]:
        """Those of the versions after `since`."""
        return self._events(bisect_right(self.journal, since, key=lambda entry: entry.version), False)

    def events_after(self, moves: int) -> list[Event]:
        """All that followed so many moves, as if what was taken back had never been played."""
        return self._events(self.kept_moves[moves] if moves else 0, without_undone=True)

    def _events(self, first: int, without_undone: bool) -> list[Event]:
        moves = iter(_by_move(self.game.events_since(bisect_left(self.kept_moves, first))))
        told: list[Event] = []
        for version, kind, events in self.journal[first:]:
            if events is None:
                events = next(moves)
            elif without_undone and kind != NOTICE:
                continue
            elif events[0]["type"] == "started":
                events = events + self.start.events
            told += ({**event, "version": version} for event in events)
        return told

    def undo_event(self, everything: bool) -> Event:
        """Names what taking back the last request, or all that can be, would undo."""
        if not self.undoable:
            self.game.copy().undo()  # the engine says why not
        seat, last = self.game.to_move, self._version_of(-1)
        kept, fewest = len(self.kept_moves) - 1, len(self.kept_moves) - len(self.undoable)
        # The moves of an opened record came in no request, and go back one at a time.
        while kept > fewest and (everything or self._version_of(kept - 1) == last > FIRST_VERSION):
            kept -= 1
        moves = [str(move) for move in self.game.moves[kept:]]
        return {"type": "undo", "seat": seat, "moves": moves, "undone": self._version_of(kept), "kept": kept}

    def _version_of(self, move: int) -> int:
        return self.journal[self.kept_moves[move]].version


def _events_of(game: Game, move: str) -> list[Event]:
    state = game.state.copy()
    state.events = []
    apply(state, game.pack.table.by_notation[move])
    return state.events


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
