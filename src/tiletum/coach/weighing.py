"""What each turn of a game cost, by what could be known then.

The review comes in pieces, so that it can be shared out, interrupted and kept a turn at a time.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tiletum.bots.lookahead import Candidate, Effort, Lookahead, weighed
from tiletum.bots.planner import whole_turn
from tiletum.bots.search.node import Node
from tiletum.coach.hints import REVIEW, new_coach, reply, shortfall
from tiletum.engine import rules, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTION_PHASE, NONE
from tiletum.game import Game

OWN_DIE_SHARE = 0.8  # of the cost, which a better use of the same die must win back to be the one shown


class Weighing(NamedTuple):
    cost: float
    better: list[str]
    value: float  # the player's expected final score at the turn's end
    why: Mapping[str, float] = {}  # `cost`, as `hints.shortfall` splits it
    reply: Sequence[str] = ()  # the next rival's best turn after the one played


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
    return weigh_turn(after(game, start).state, game.moves[start:end], effort)


def weigh_turn(start: State, moves: list[Move], effort: Effort) -> Weighing:
    coach = new_coach(start.pack, effort)
    with coach.forecaster.one_thread():
        return _weigh_stretches(start, moves, coach)


def _weigh_stretches(start: State, moves: list[Move], coach: Lookahead) -> Weighing:
    """Hiring and refreshing reveal tiles, so each stretch between them is judged by what was on show."""
    state, worst = start.copy(), 0.0
    why: defaultdict[str, float] = defaultdict(float)
    better: list[Move] = []
    first = 0
    for last, move in enumerate(moves):
        if move.verb not in (verbs.HIRE, verbs.REFRESH, verbs.END):
            continue
        if move.verb == verbs.END or not coach.budget.is_spent():
            played = _finished(
                state, moves[first : last + (move.verb == verbs.HIRE)], coach, move.verb == verbs.END
            )
            best = _better(state, played, coach)
            loss, parts = shortfall(played, best)
            for source, vp in parts.items():
                why[source] += vp
            if loss > worst:
                worst, better = loss, moves[:first] + whole_turn(state, best.plan)
        for each in moves[first : last + (move.verb != verbs.END)]:
            rules.apply(state, each)
        first = last + 1
    value = sum(played.prospects[start.player.seat])
    notations = [str(move) for move in better]
    return Weighing(sum(why.values(), 0.0), notations, value, dict(why), reply(coach, state))


def _finished(state: State, moves: list[Move], coach: Lookahead, is_ended: bool = False) -> Candidate:
    """The turn that these moves make, finished in the best way unless the player ended it."""
    node = Node(state.fork(), None, 0, NONE)
    node.state.character_pile = NO_TILES
    for move in moves:
        node.play(move)
    if not is_ended:
        for move in coach.shortlist(node.state)[0].plan.moves():
            node.play(move)
    return replace(weighed(coach.forecaster, [node])[0], is_ended=is_ended)


def _better(state: State, played: Candidate, coach: Lookahead) -> Candidate:
    """The best turn found. Unless the die is already taken, it and the turn played are played on."""
    found = coach.best(state)
    if state.die_value:
        return found
    moves = played.plan.moves()
    own_die = _finished(state, moves[: [move.verb for move in moves].index(verbs.DIE) + 1], coach)
    # Fresh futures, or the best would be flattered by the luck that made it look best.
    best = Candidate(found.plan, found.prospects)
    coach.try_futures(state, [best, own_die, played])
    # A turn with the player's own die differs only in the mistake, and so explains it best.
    cost = best.lead - played.lead
    return own_die if own_die.lead - played.lead >= OWN_DIE_SHARE * cost else best
