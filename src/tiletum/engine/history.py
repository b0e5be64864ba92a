"""The moves played so far, as a chain that copies of a game share."""

from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.rules import apply, can_be_undone, refusal
from tiletum.engine.state import State


class Played:
    def __init__(self, previous: "Played | None", move: Move, can_undo: bool) -> None:
        self.previous = previous
        self.move = move
        self.can_undo = can_undo
        self.number: i64 = 1 if previous is None else previous.number + 1
        self.events: str | None = None  # as JSON, once someone has asked for them


def own_move(state: State, move: object) -> Move | None:
    """This pack's move for a notation, or for a move that was unpickled or is another pack's."""
    if isinstance(move, Move):
        table = state.pack.table.all
        if move.index < len(table) and table[move.index] is move:
            return move
        return state.pack.move(str(move))
    return state.pack.move(move) if isinstance(move, str) else None


def try_move(state: State, wanted: object, last: Played | None) -> Played | None:
    """Play the move and return the longer history, or change nothing and return None."""
    move = own_move(state, wanted)
    if move is None or refusal(state, move) is not None:
        return None
    played = Played(last, move, can_be_undone(state, move))
    apply(state, move)
    return played


def links(last: Played | None, after: i64) -> list[Played]:
    """The history from the move after that one on, oldest first."""
    chain: list[Played] = []
    while last is not None and last.number > after:
        chain.append(last)
        last = last.previous
    chain.reverse()
    return chain


def replayed(origin: State, last: Played | None) -> State:
    state = origin.copy()
    for link in links(last, 0):
        apply(state, link.move)
    return state
