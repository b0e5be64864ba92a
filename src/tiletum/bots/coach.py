"""The coach's figures: the best turns from a position, and what each turn of a game cost.

It uses the best evaluation that there is for the pack, and only what could be known at the time.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from tiletum.bots.lookahead import Candidate, Effort, compare, passes_left, shortlist, standing, try_futures
from tiletum.bots.planner import playable, whole_turn
from tiletum.bots.search.beam import search
from tiletum.bots.search.judges import Judge
from tiletum.bots.search.node import Node
from tiletum.bots.search.outlook import Outlook
from tiletum.bots.search.playout import king_phase_move
from tiletum.bots.trained import best_judge
from tiletum.engine import rules, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTION_PHASE, KING_PHASE, NONE
from tiletum.game import Game

HINT = Effort(width=150, candidates=10, turns=24, reply_width=10)
REVIEW = Effort(width=150, candidates=6, turns=30, reply_width=10)
GLANCE = Effort(width=6, candidates=3, turns=1, reply_width=1)  # for when speed matters more than depth


@dataclass(frozen=True)
class Advice:
    """A way to finish the turn. Its last move is `end`, or `refresh`, after which it is worth asking again."""

    moves: list[str]
    behind: float  # VP, against the best advice


@dataclass(frozen=True)
class Verdict:
    """One finished turn. `start` and `end` count the game's moves before it and after it."""

    seat: int
    round: int
    pass_number: int
    start: int
    end: int
    cost: float  # VP lost against the better turn
    better: list[str]  # a whole turn from `start`; empty if none was found
    prospects: list[float]  # each seat's expected final score afterwards
    chances: list[float]  # of winning


def hint(game: Game, effort: Effort = HINT) -> list[Advice]:
    """The best turn from here and up to two others, best first."""
    state = playable(game)
    judge, _ = best_judge(game.pack)
    if state.phase == KING_PHASE:
        return [Advice([str(king_phase_move(state, judge))], 0.0)]
    plans = search(state, judge, effort.width)[: effort.candidates]
    if state.die_value:
        rated = [(plan, plan.value) for plan in plans[:3]]
    else:
        best = compare(state, judge, effort, [Candidate(plan) for plan in plans], random.Random(0), keep=3)
        rated = [(each.plan, each.lead) for each in best]
    return [Advice(_notation(whole_turn(state, plan)), max(rated[0][1] - lead, 0.0)) for plan, lead in rated]


def review(
    game: Game, progress: Callable[[int, int], None] | None = None, effort: Effort = REVIEW
) -> list[Verdict]:
    """A verdict on each finished turn, in order. `progress` is told how many of how many are done."""
    record = game.record()
    replay = Game.from_record(record | {"moves": []})
    judge, _ = best_judge(game.pack)
    moves = [replay.pack.moves[move.index] for move in game.moves]
    ends = [number for number, move in enumerate(moves, 1) if move.verb == verbs.END]
    prospects: dict[int, float] = {}
    verdicts: list[Verdict] = []
    for start, end in pairwise([0, *ends]):
        if replay.state.phase != ACTION_PHASE:
            replay.play(moves[start])
            start += 1
        state = replay.state.copy()
        cost, better, value = _judge_turn(state, moves[start:end], judge, effort)
        for move in moves[start:end]:
            replay.play(move)
        prospects[state.player.seat] = value
        # Until a seat has played, the others' prospects are the best guess at its own.
        typical = sum(prospects.values()) / len(prospects)
        values = [prospects.get(seat, typical) for seat in range(game.players)]
        left = passes_left(state) + (state.place + 1 < game.players)
        chances = [standing(values, seat, left)[1] for seat in range(game.players)]
        if game.is_over and end == ends[-1]:
            values = [float(score) for score in game.scores]
            chances = [float(seat == game.winner) for seat in range(game.players)]
        place = state.player.seat, state.round, state.pass_number
        verdicts.append(Verdict(*place, start, end, cost, better, values, chances))
        if progress:
            progress(len(verdicts), len(ends))
    return verdicts


def _judge_turn(
    start: State, moves: list[Move], judge: Judge, effort: Effort
) -> tuple[float, list[str], float]:
    """The turn's cost, a better turn, and the value at its end.

    Hiring and refreshing reveal tiles, so each stretch between them is judged by what was on show as it began.
    """
    state, cost, worst = start.copy(), 0.0, 0.0
    better: list[Move] = []
    first = 0
    for last, move in enumerate(moves):
        if move.verb not in (verbs.HIRE, verbs.REFRESH, verbs.END):
            continue
        played = _best_after(state, moves[first : last + (move.verb == verbs.HIRE)], judge, effort, move)
        best, loss = _loss(state, played, judge, effort)
        cost += loss
        if loss > worst:
            worst, better = loss, moves[:first] + whole_turn(state, best)
        for each in moves[first : last + 1]:
            rules.apply(state, each)
        first = last + 1
    return cost, _notation(better), played.value


def _best_after(state: State, moves: list[Move], judge: Judge, effort: Effort, last: Move) -> Node:
    """The turn that these moves make, finished in the best way unless the player ended it there."""
    node = Node(state.fork(), None, 0, NONE)
    node.state.character_pile = NO_TILES
    for move in moves:
        node.play(move)
    if last.verb != verbs.END:
        for move in search(node.state, judge, effort.width)[0].moves():
            node.play(move)
    outlook = Outlook(state)
    judge.begin(outlook)
    judge.rate([node], outlook)
    return node


def _loss(state: State, played: Node, judge: Judge, effort: Effort) -> tuple[Node, float]:
    candidates = shortlist(state, judge, effort)
    if state.die_value:
        return candidates[0].plan, max(candidates[0].plan.value - played.value, 0.0)
    luck = random.Random(0)
    best = compare(state, judge, effort, candidates, luck)[0].plan
    # Fresh futures, or the best would be flattered by the luck that made it look best.
    rivals = [Candidate(best), Candidate(played)]
    try_futures(state, judge, effort, rivals, luck)
    return best, max(rivals[0].lead - rivals[1].lead, 0.0)


def _notation(moves: list[Move]) -> list[str]:
    return [str(move) for move in moves]
