"""Reading the coach's verdicts: which turns cost most, what to call them, and keeping them."""

from collections.abc import Sequence

from tiletum.coach.plans import NOTICEABLE
from tiletum.coach.verdicts import Verdict, games_at
from tiletum.coach.weighing import Weighing, turns
from tiletum.coach.why import RIVALS
from tiletum.engine.terms import VP_SOURCES
from tiletum.errors import IllegalMove
from tiletum.game import Game
from tiletum.text import Message, msg, names, plural

NAMED = 3
FORMAT = 2  # of a kept review. The first had no `why` and no `reply`.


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
        "turns": [
            [
                float(cost),
                better,
                float(value),
                {source: float(vp) for source, vp in why.items()},
                list(reply),
            ]
            for cost, better, value, why, reply in weighings
        ],
    }


def from_kept(data: object, game: Game) -> list[Weighing]:
    """The game's first turns, as far as they can be read. The others must be weighed again."""
    match data:
        case {"format": 1, "turns": list(kept)}:
            kept = [[*turn, {}, []] if isinstance(turn, list) else turn for turn in kept]
        case {"format": 2, "turns": list(kept)}:
            pass
        case _:
            return []
    found: list[Weighing] = []
    spans = turns(game)[: len(kept)]
    games = games_at(game, spans)
    for (start, end), turn in zip(spans, kept, strict=False):
        match turn:
            case [float(cost), list(better), float(value), dict(why), list(reply)] if (
                can_be_played(games[start], better)
                and can_be_played(games[end], reply)
                and all(source in (*VP_SOURCES, RIVALS) and type(vp) is float for source, vp in why.items())
            ):
                found.append(Weighing(cost, better, value, why, reply))
            case _:
                break
    return found


def to_weigh(weighings: Sequence[Weighing], count: int) -> list[int]:
    """The places, among so many turns, of those not yet weighed, and of those kept with no reason."""
    unexplained = [place for place, each in enumerate(weighings) if each.cost and not each.why]
    return [*unexplained, *range(len(weighings), count)]


def can_be_played(game: Game, moves: Sequence[str]) -> bool:
    game = game.copy()
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return False
    return True
