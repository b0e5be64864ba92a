"""Reading the coach's verdicts: which turns cost most, what to call them, and keeping them."""

from collections.abc import Sequence

from tiletum.coach.plans import NOTICEABLE
from tiletum.coach.verdicts import Verdict
from tiletum.coach.weighing import Weighing, after, turns
from tiletum.errors import IllegalMove
from tiletum.game import Game
from tiletum.text import Message, msg, names, plural

NAMED = 3
FORMAT = 1  # of a kept review


def is_faulty(verdict: Verdict) -> bool:
    return bool(verdict.better) and verdict.cost >= NOTICEABLE and not verdict.was_taught


def costliest(verdicts: Sequence[Verdict], seat: int | None = None) -> list[int]:
    """The places in the list of the turns that cost most, worst first: that seat's, or anyone's."""
    faulty = [place for place, each in enumerate(verdicts) if seat in (None, each.seat) and is_faulty(each)]
    return sorted(faulty, key=lambda place: -verdicts[place].cost)[:NAMED]


def turn_title(verdict: Verdict, players: Sequence[str]) -> Message:
    who = names.player(players[verdict.seat], verdict.seat)
    state = verdict.before
    return msg("{who}, round {round}, turn {turn}", who=who, round=state.round, turn=state.pass_number)


def turn_cost(verdict: Verdict) -> Message:
    if verdict.was_taught:
        return msg("Played with the guide")
    if not is_faulty(verdict):
        return msg("The coach finds nothing better")
    return plural("Cost about {n} VP", "Cost about {n} VP", whole(verdict.cost))


def whole(cost: float) -> int:
    """As it is told: nothing only if it is too small to notice."""
    return max(round(cost), 1) if cost >= NOTICEABLE else 0


def to_kept(weighings: Sequence[Weighing]) -> dict[str, object]:
    """JSON data. The rest of a review is quick to work out from it, in any language."""
    return {
        "format": FORMAT,
        "turns": [[float(cost), better, float(value)] for cost, better, value, *_ in weighings],
    }


def from_kept(data: object, game: Game) -> list[Weighing]:
    """The game's first turns, as far as they can be read. The others must be weighed again."""
    found: list[Weighing] = []
    match data:
        case {"format": 1, "turns": list(kept)}:
            replay, moves = after(game, 0), game.moves
            for (start, _), turn in zip(turns(game), kept, strict=False):
                for move in moves[replay.move_count : start]:
                    replay.play(move)
                match turn:
                    case [float(cost), list(better), float(value)] if can_be_played(replay, better):
                        found.append(Weighing(cost, better, value))
                    case _:
                        break
    return found


def can_be_played(game: Game, moves: Sequence[str]) -> bool:
    game = game.copy()
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return False
    return True
