"""The turns that the lesson hopes to teach, and what it suggests when none of them can be played."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tiletum.bots.planner import whole_turn
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.weights import weights_of
from tiletum.engine import rules
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import WHEEL_TILE
from tiletum.scene.trial import passes_play_on

WIDTH = 6  # the search runs inside a request, and a beginner needs a sound turn rather than the best


class Script(NamedTuple):
    pack: str
    seed: int
    rival: str
    turns: list[list[str]]


@cache
def script() -> Script:
    return Script(**tomllib.loads(files(__package__).joinpath("first_game.toml").read_text("utf-8")))


def scripted(state: State, played: Sequence[str]) -> list[Move] | None:
    """What is left of the first scripted turn that can still be finished, after these moves of this turn."""
    for turn in script().turns:
        if rest := _playable(state, _without(turn, played)):
            return rest
    return None


def improvised(state: State) -> list[Move]:
    evaluator = weights_of("journeyman", state.pack.rules.number).evaluator()
    return whole_turn(state, search(state, evaluator, WIDTH, Budget())[0], may_refresh=False)


def _without(turn: Sequence[str], played: Sequence[str]) -> list[str]:
    done, rest = Counter(played), []
    for move in turn:
        done[move] -= 1
        if done[move] < 0:
            rest.append(move)
    return rest


def _playable(state: State, notations: Sequence[str]) -> list[Move] | None:
    trial, moves = state.fork(), []
    for notation in notations:
        move = state.pack.move(notation)
        if move is state.pack.table.take_wheel and trial.choice != WHEEL_TILE:
            continue
        if move is None or rules.refusal(trial, move) is not None:
            return None
        if not passes_play_on(trial, move):
            rules.apply(trial, move)
        moves.append(move)
    return moves
