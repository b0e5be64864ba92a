"""What a game raises when it is asked for something that the rules forbid."""

import difflib
from typing import Any

from tiletum.engine import rules
from tiletum.engine.components import Pack
from tiletum.engine.history import own_move
from tiletum.engine.refusal_details import refusal_details
from tiletum.engine.refusals import GAME_OVER
from tiletum.engine.state import State
from tiletum.formats.quoting import escaped
from tiletum.text import TiletumError
from tiletum.text.refusals import refusal_text

LONGEST_ECHO = 80  # of text that is not a move


class SetupError(TiletumError, ValueError):
    """A number of players, seed, option or bot name that does not exist."""


class IllegalMove(TiletumError, ValueError):
    """A move that cannot be read, or that a rule forbids.

    `code` names the reason ("unknown_move" for text that is no move), `figures` holds its numbers and ids,
    and `rule` is the topic of the rule book that explains it.
    """

    def __init__(self, code: str, rule: str, figures: dict[str, Any], pack: Pack) -> None:
        super().__init__(refusal_text(code, figures, pack))
        self.code = code
        self.rule = rule
        self.figures = figures


def illegal_move(state: State, wanted: object) -> IllegalMove | None:
    move = own_move(state, wanted)
    if move is None:
        return _unknown_move(state, wanted)
    refusal = rules.refusal(state, move)
    if refusal is None:
        return None
    return IllegalMove(refusal.code, refusal.rule, refusal_details(state, move, refusal), state.pack)


def _unknown_move(state: State, wanted: object) -> IllegalMove:
    typed = " ".join(str(wanted)[:LONGEST_ECHO].split())
    legal = [str(move) for move in rules.legal_moves(state)]
    if not legal:
        return IllegalMove(GAME_OVER.code, GAME_OVER.rule, {"move": escaped(typed)}, state.pack)
    nearest = difflib.get_close_matches(typed.lower(), legal, n=1, cutoff=0.5)
    found = {"move": escaped(typed), "nearest": nearest[0] if nearest else None}
    return IllegalMove("unknown_move", "notation", found, state.pack)
