"""Trying moves out on a copy of the game that knows nothing hidden."""

from collections.abc import Iterable, Iterator
from typing import Any

from tiletum.engine.moves import Move
from tiletum.engine.rules import apply
from tiletum.engine.state import Event, State
from tiletum.engine.terms import KING_PHASE
from tiletum.engine.verbs import END
from tiletum.game import Game


def imagined(game: Game) -> State:
    """The position with all that is hidden drawn afresh. Everything in this package starts from it."""
    return game.redealt(0).state


def tried(state: State, moves: Iterable[Move]) -> tuple[State, list[dict[str, Any]]]:
    """The position after these legal moves of one turn, and what happened on the way."""
    after = state.fork()
    events: list[Event] = []
    after.events = events
    for move in moves:
        apply(after, move)
    return after, events


def reached(state: State, moves: Iterable[Move]) -> State:
    """As `tried`, but quicker, since nobody listens."""
    after = state.fork()
    for move in moves:
        apply(after, move)
    return after


def in_turn(state: State, moves: Iterable[Move]) -> Iterator[tuple[State, Move]]:
    """Each move with the position before it. That is tried only when the next move is asked for."""
    previous = None
    for move in moves:
        if previous is not None:
            state = reached(state, [previous])
        yield state, move
        previous = move


def passes_play_on(state: State, move: Move) -> bool:
    """What follows such a move is chance and other players, so it is never tried."""
    return move.verb == END or state.phase == KING_PHASE
