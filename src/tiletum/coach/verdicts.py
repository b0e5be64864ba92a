"""A game's turns in order, each with its weighing and with how the players stood afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tiletum.bots.standing import lead_and_chance, passes_left
from tiletum.coach.lesson import was_taught
from tiletum.coach.weighing import Weighing, after, turns
from tiletum.coach.why import RIVALS
from tiletum.engine.state import State
from tiletum.game import Game


@dataclass(frozen=True)
class Verdict:
    """One finished turn. `start` and `end` count the game's moves before it and after it."""

    start: int
    end: int
    before: State
    after: State  # play has passed on
    played: list[str]
    was_taught: bool  # by the guide of the first game
    cost: float  # VP lost against the better turn
    better: list[str]  # a whole turn from `start`; empty if none was found
    why: dict[str, float]  # the cost by source of VP
    reply: list[str]  # the next rival's best turn from `end`
    prospects: list[float]  # each seat's expected final score afterwards
    chances: list[float]  # of winning

    @property
    def seat(self) -> int:
        return self.before.player.seat


def judged(game: Game, weighings: Sequence[Weighing]) -> list[Verdict]:
    """From the weighings of the first so many turns."""
    spans, moves = turns(game)[: len(weighings)], game.moves
    games = games_at(game, spans)
    seats = [games[start].state.player.seat for start, _ in spans]
    found = []
    for (start, end), weighing, values in zip(
        spans, weighings, _prospects(game.players, seats, weighings), strict=True
    ):
        state = games[start].state
        left = passes_left(state) + (state.place + 1 < game.players)
        chances = [lead_and_chance(values, seat, left)[1] for seat in range(game.players)]
        if game.is_over and left == 0:
            values = [float(score) for score in game.scores]
            chances = [float(seat == game.winner) for seat in range(game.players)]
        found.append(
            Verdict(
                start=start,
                end=end,
                before=state,
                after=games[end].state,
                played=[str(move) for move in moves[start:end]],
                was_taught=was_taught(games[start], moves[start:end]),
                cost=weighing.cost,
                better=weighing.better,
                why=dict(weighing.why),
                reply=list(weighing.reply),
                prospects=values,
                chances=chances,
            )
        )
    return found


def at_best(weighing: Weighing) -> float:
    """The player's prospects as the turn began: what the best turn would have kept."""
    return weighing.value + weighing.cost - weighing.why.get(RIVALS, 0)


def _prospects(players: int, seats: Sequence[int], weighings: Sequence[Weighing]) -> Iterator[list[float]]:
    """After each turn. Whoever plays next is counted at their best, so a line falls at the turn to blame."""
    values = [at_best(weighings[0])] * players if weighings else []
    for place, (seat, weighing) in enumerate(zip(seats, weighings, strict=True)):
        values = values.copy()
        values[seat] = weighing.value
        # A seat with two turns in a row would otherwise have the first one's fall hidden.
        if place + 1 < len(seats) and seats[place + 1] != seat:
            values[seats[place + 1]] = at_best(weighings[place + 1])
        yield values


def games_at(game: Game, spans: Sequence[tuple[int, int]]) -> dict[int, Game]:
    """The game at the start and the end of each of these turns, by its count of moves."""
    replay, moves, found = after(game, 0), game.moves, {}
    for count in sorted({count for span in spans for count in span}):
        for move in moves[replay.move_count : count]:
            replay.play(move)
        found[count] = replay.copy()
    return found
