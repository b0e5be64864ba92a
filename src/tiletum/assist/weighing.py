"""The coach's review in pieces, so that it can be shared out, interrupted and kept a turn at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from tiletum.bots.coach import REVIEW, Verdict, _judge_turn
from tiletum.bots.lookahead import Effort, passes_left, standing
from tiletum.bots.trained import best_judge
from tiletum.engine import verbs
from tiletum.engine.terms import ACTION_PHASE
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
    replay = Game(game.players, int(game.record()["seed"]), game.pack, game.wrap_steps)
    for move in game.moves[:moves]:
        replay.play(move)
    return replay


def weigh(game: Game, start: int, end: int, effort: Effort = REVIEW) -> Weighing:
    """The slow part of a review. Each turn is weighed by itself, so any process can do any of them."""
    judge, _ = best_judge(game.pack)
    return Weighing(*_judge_turn(after(game, start).state, game.moves[start:end], judge, effort))


def verdicts(game: Game, weighings: Sequence[Weighing]) -> list[Verdict]:
    """From the weighings of the first so many turns."""
    replay, moves = after(game, 0), game.moves
    prospects: dict[int, float] = {}
    found = []
    for (start, end), (cost, better, value) in zip(turns(game), weighings, strict=False):
        for move in moves[replay.move_count : start]:
            replay.play(move)
        state = replay.state
        prospects[state.player.seat] = value
        # Until a seat has played, the others' prospects are the best guess at its own.
        typical = sum(prospects.values()) / len(prospects)
        values = [prospects.get(seat, typical) for seat in range(game.players)]
        left = passes_left(state) + (state.place + 1 < game.players)
        chances = [standing(values, seat, left)[1] for seat in range(game.players)]
        if game.is_over and left == 0:
            values = [float(score) for score in game.scores]
            chances = [float(seat == game.winner) for seat in range(game.players)]
        place = state.player.seat, state.round, state.pass_number
        found.append(Verdict(*place, start, end, cost, better, values, chances))
    return found
