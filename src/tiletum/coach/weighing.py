"""What each turn of a game cost, by what could be known then.

The review comes in pieces, so that it can be shared out, interrupted and kept a turn at a time.
"""

import random
from typing import NamedTuple

from tiletum.bots.lookahead import Candidate, Effort, compare, shortlist, try_futures
from tiletum.bots.planner import whole_turn
from tiletum.bots.search.beam import search
from tiletum.bots.search.context import TurnContext
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.trained import best_evaluator
from tiletum.coach.hints import REVIEW
from tiletum.engine import rules, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTION_PHASE, NONE
from tiletum.game import Game


class Weighing(NamedTuple):
    cost: float
    better: list[str]
    value: float  # the player's expected final score at the turn's end


def turns(game: Game) -> list[tuple[int, int]]:
    """How many moves were played before each finished turn, and by its end."""
    moves = game.moves
    replay, spans, start = after(game, 0), [], 0
    for number, move in enumerate(moves, 1):
        if replay.state.phase != ACTION_PHASE:
            start = number
        elif move.verb == verbs.END:
            spans.append((start, number))
            start = number
        replay.play(move)
    return spans


def after(game: Game, moves: int) -> Game:
    """The game as it stood after so many moves."""
    replay = Game.from_setup(game.setup)
    for move in game.moves[:moves]:
        replay.play(move)
    return replay


def weigh(game: Game, start: int, end: int, effort: Effort = REVIEW) -> Weighing:
    """The slow part of a review. Each turn is weighed by itself, so any process can do any of them."""
    evaluator, _ = best_evaluator(game.pack)
    return _weigh_turn(after(game, start).state, game.moves[start:end], evaluator, effort)


def _weigh_turn(start: State, moves: list[Move], evaluator: Evaluator, effort: Effort) -> Weighing:
    """Hiring and refreshing reveal tiles, so each stretch between them is judged by what was on show."""
    state, cost, worst = start.copy(), 0.0, 0.0
    better: list[Move] = []
    first = 0
    for last, move in enumerate(moves):
        if move.verb not in (verbs.HIRE, verbs.REFRESH, verbs.END):
            continue
        played = _best_after(state, moves[first : last + (move.verb == verbs.HIRE)], evaluator, effort, move)
        best, loss = _loss(state, played, evaluator, effort)
        cost += loss
        if loss > worst:
            worst, better = loss, moves[:first] + whole_turn(state, best)
        for each in moves[first : last + 1]:
            rules.apply(state, each)
        first = last + 1
    return Weighing(cost, [str(move) for move in better], played.value)


def _best_after(state: State, moves: list[Move], evaluator: Evaluator, effort: Effort, last: Move) -> Node:
    """The turn that these moves make, finished in the best way unless the player ended it there."""
    node = Node(state.fork(), None, 0, NONE)
    node.state.character_pile = NO_TILES
    for move in moves:
        node.play(move)
    if last.verb != verbs.END:
        for move in search(node.state, evaluator, effort.width)[0].moves():
            node.play(move)
    context = TurnContext(state)
    evaluator.begin(context)
    evaluator.evaluate([node], context)
    return node


def _loss(state: State, played: Node, evaluator: Evaluator, effort: Effort) -> tuple[Node, float]:
    candidates = shortlist(state, evaluator, effort)
    if state.die_value:
        return candidates[0].plan, max(candidates[0].plan.value - played.value, 0.0)
    luck = random.Random(0)
    best = compare(state, evaluator, effort, candidates, luck)[0].plan
    # Fresh futures, or the best would be flattered by the luck that made it look best.
    rivals = [Candidate(best), Candidate(played)]
    try_futures(state, evaluator, effort, rivals, luck)
    return best, max(rivals[0].lead - rivals[1].lead, 0.0)
