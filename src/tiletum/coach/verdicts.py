"""A game's turns in order, each with its weighing and with how the players stood afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiletum.bots.lookahead import lead_and_chance, passes_left
from tiletum.coach.weighing import Weighing, after, turns
from tiletum.game import Game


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


def judged(game: Game, weighings: Sequence[Weighing]) -> list[Verdict]:
    """From the weighings of the first so many turns."""
    replay, moves = after(game, 0), game.moves
    prospects: dict[int, float] = {}
    found = []
    for (start, end), weighing in zip(turns(game), weighings, strict=False):
        for move in moves[replay.move_count : start]:
            replay.play(move)
        state = replay.state
        prospects[state.player.seat] = weighing.value
        # Until a seat has played, the others' prospects are the best guess at its own.
        typical = sum(prospects.values()) / len(prospects)
        values = [prospects.get(seat, typical) for seat in range(game.players)]
        left = passes_left(state) + (state.place + 1 < game.players)
        chances = [lead_and_chance(values, seat, left)[1] for seat in range(game.players)]
        if game.is_over and left == 0:
            values = [float(score) for score in game.scores]
            chances = [float(seat == game.winner) for seat in range(game.players)]
        place = state.player.seat, state.round, state.pass_number
        found.append(Verdict(*place, start, end, weighing.cost, weighing.better, values, chances))
    return found
