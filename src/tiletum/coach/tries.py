"""Playing a finished turn again: the position to try it in, and what a try is worth."""

from collections.abc import Sequence
from itertools import takewhile

from tiletum.bots.lookahead import Effort
from tiletum.coach import weighing
from tiletum.coach.plans import moves_of
from tiletum.coach.weighing import Weighing
from tiletum.engine import verbs
from tiletum.engine.moves import Move
from tiletum.engine.setup import redealt
from tiletum.game import Game
from tiletum.text import Message, msg, plural


def practice_game(before: Game, played: Sequence[Move]) -> Game:
    """That position with all that is hidden dealt afresh, since the game may still be going on.

    The characters that the real turn's hires turned up are no secret, and turn up again.
    """
    state, pile = redealt(before.state, 0), before.state.character_pile
    until_shuffled = takewhile(lambda move: move.verb != verbs.REFRESH, played)
    hires = sum(move.verb == verbs.HIRE for move in until_shuffled)
    seen = pile[max(len(pile) - hires, 0) :]
    rest = state.character_pile.copy()
    for tile in seen:
        rest.remove(tile)
    state.character_pile = rest + seen
    return Game.from_state(state)


def weigh(practice: Game, moves: Sequence[str], effort: Effort) -> Weighing:
    """As the review weighs a turn. This is slow."""
    return weighing.weigh_turn(practice.state, moves_of(practice.state, moves), effort)


def is_same_turn(one: Sequence[str], other: Sequence[str]) -> bool:
    """The table finishes an idle extra action by itself, at a moment that a plan may not have chosen."""
    return [move for move in one if move != "done"] == [move for move in other if move != "done"]


def standing(first: int, now: int) -> Message:
    """How a try compares with the turn played. Each is so many VP short of the best turn."""
    if now == 0:
        return msg("As good as the best turn")
    if now < first:
        return plural("About {n} VP better than before", "About {n} VP better than before", first - now)
    if now > first:
        return plural("About {n} VP worse than before", "About {n} VP worse than before", now - first)
    return msg("About the same as before")
