"""The coach's efforts, and its hint: the best turns from a position, by the best evaluation for the pack."""

import random
from dataclasses import dataclass

from tiletum.bots.lookahead import Candidate, Effort, compare
from tiletum.bots.planner import playable, whole_turn
from tiletum.bots.search.beam import search
from tiletum.bots.search.playout import king_phase_move
from tiletum.bots.trained import best_evaluator
from tiletum.engine.terms import KING_PHASE
from tiletum.game import Game

HINT = Effort(width=150, candidates=8, turns=24, reply_width=8)
REVIEW = Effort(width=120, candidates=6, turns=18, reply_width=8)
GLANCE = Effort(width=6, candidates=3, turns=1, reply_width=1)  # for when speed matters more than depth


@dataclass(frozen=True)
class Advice:
    """A way to finish the turn. It ends with `end`, or with a `refresh` and the need to ask again."""

    moves: list[str]
    behind: float  # VP, against the best advice


def hint(game: Game, effort: Effort = HINT) -> list[Advice]:
    """The best turn from here and up to two others, best first."""
    state = playable(game)
    evaluator, _ = best_evaluator(game.pack)
    if state.phase == KING_PHASE:
        return [Advice([str(king_phase_move(state, evaluator))], 0.0)]
    plans = search(state, evaluator, effort.width)[: effort.candidates]
    if state.die_value:
        rated = [(plan, plan.value) for plan in plans[:3]]
    else:
        best = compare(
            state, evaluator, effort, [Candidate(plan) for plan in plans], random.Random(0), keep=3
        )
        rated = [(each.plan, each.lead) for each in best]
    return [
        Advice([str(move) for move in whole_turn(state, plan)], max(rated[0][1] - lead, 0.0))
        for plan, lead in rated
    ]
