"""A turn's steps as the page wants them."""

from collections.abc import Sequence

from tiletum.coach.plans import Step, outcome, steps
from tiletum.engine.operands import described
from tiletum.engine.pieces import Data
from tiletum.engine.state import State
from tiletum.text.rich import parts
from tiletum.view import view


def plan_data(state: State, notations: Sequence[str], lang: str) -> Data:
    moves = [state.pack.table.by_notation[notation] for notation in notations]
    return {
        "steps": [step_data(step, lang) for step in steps(state, moves)],
        "outcome": [parts(sentence, lang) for sentence in outcome(state, moves)],
    }


def step_data(step: Step, lang: str) -> Data:
    before = view(step.before)
    player = before["players"][step.before.player.seat]
    return {
        "moves": [str(move) for move in step.moves],
        "operands": [described(step.before.pack, move) for move in step.moves],
        "label": parts(step.label, lang),
        # Enough to find the move's place on the board, and nothing that an earlier step turns up.
        "turn": before["turn"],
        "pieces": {"architect": player["architect"], "merchant": player["merchant"]},
    }
