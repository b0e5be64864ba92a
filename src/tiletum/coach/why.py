"""Where the difference between two ways to play a turn comes from, in words.

A `why` splits that difference by source of VP, up to the end of the game. A positive part is a loss.
"""

from collections.abc import Mapping, Sequence

from tiletum.coach.hints import Advice
from tiletum.coach.plans import moves_of
from tiletum.engine import verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State, die_code
from tiletum.engine.terms import PASSES, RESOURCES
from tiletum.game import Game
from tiletum.text import Message, msg, names

RIVALS = "rivals"  # the part that is their gain rather than the player's loss
WHERE = {
    "contracts": msg("in contracts"),
    "cathedrals": msg("in cathedrals"),
    "rewards": msg("in rewards"),
    "king": msg("on the king track"),
    "fairs": msg("at the fairs"),
    "map": msg("in the final count of houses and pillars"),
    "buildings": msg("in complete buildings"),
    "resources": msg("in leftover resources"),
}
MOST_PARTS = 3  # in a sentence
# A part is named if it is this share of all that is lost; those that go the other way, if together they are.
SHARE, SHARE_AGAINST = 0.12, 0.2
ROUNDING = 1  # VP by which the figures that are said may miss the whole


def losses(why: Mapping[str, float], players: int) -> list[Message]:
    """Of the worse turn."""
    lost, earned = _named(why)
    said = []
    if lost:
        said.append(
            msg(
                "Against the best play, by the end of the game it loses about {parts}.",
                parts=_listed(lost, players, True),
            )
        )
    if lost and earned:
        said.append(msg("In return it earns about {parts}.", parts=_listed(earned, players, False)))
    return said


def gains(why: Mapping[str, float], players: int, against: Message) -> list[Message]:
    """Of the better turn, from the `why` of the worse, which `against` names."""
    won, given = _named(why)
    said = []
    if won:
        said.append(
            msg(
                "{against}, by the end of the game it gains about {parts}.",
                against=against,
                parts=_listed(won, players, False),
            )
        )
    if won and given:
        said.append(msg("In return it gives up about {parts}.", parts=_listed(given, players, True)))
    return said


def of_hint(advice: Sequence[Advice], place: int, players: int) -> list[Message]:
    """Why one of a hint's turns is rated as it is."""
    if place:
        return losses(advice[place].why, players)
    return gains(advice[1].why, players, msg("Against the second best")) if len(advice) > 1 else []


def after_plan(game: Game, moves: Sequence[str]) -> State:
    """Where the reply to a hint's turn begins."""
    game = game.copy()
    for move in moves:
        game.play(move)
    return game.state


def die_left(
    before: State, played: Sequence[str], better: Sequence[str], reply: Sequence[str]
) -> Move | None:
    """The die that the reply takes, if the better turn would have left no such die."""
    own, best, theirs = (_die(before, turn) for turn in (played, better, reply))
    ends_round = before.pass_number == PASSES and before.place == len(before.players) - 1
    if own is None or best is None or theirs is None or ends_round:
        return None
    code = die_code(best.what, best.where)
    is_same = die_code(theirs.what, theirs.where) == code != die_code(own.what, own.where)
    return theirs if is_same and before.dice.count(code) == 1 else None


def reply_opening(who: Message, left: Move | None) -> Message:
    """What leads up to the first step of a rival's reply."""
    if left is None:
        return msg("The best reply for {who}:", who=who)
    die = names.die(RESOURCES[left.what], left.where)
    return msg("It leaves the {die} to {who}, whose best reply is:", die=die, who=who)


def _die(state: State, turn: Sequence[str]) -> Move | None:
    return next((move for move in moves_of(state, turn) if move.verb == verbs.DIE), None)


def _named(why: Mapping[str, float]) -> tuple[dict[str | None, int], dict[str | None, int]]:
    """The large parts each way, in whole VP. What they leave out of the whole is under None."""
    lost = sum(vp for vp in why.values() if vp > 0)

    def largest(sign: int, least: float) -> dict[str | None, int]:
        parts = {key: sign * why[key] for key in (*WHERE, RIVALS) if sign * why.get(key, 0) > least}
        return {key: round(parts[key]) for key in sorted(parts, key=lambda key: -parts[key])[:MOST_PARTS]}

    main = largest(1, max(SHARE * lost, 0.5))
    against = largest(-1, 1.5) if lost - sum(why.values()) > SHARE_AGAINST * lost else {}
    rest = round(sum(why.values())) - sum(main.values()) + sum(against.values())
    if main and abs(rest) > ROUNDING:
        (main if rest > 0 else against)[None] = abs(rest)
    return main, against


def _listed(parts: Mapping[str | None, int], players: int, is_loss: bool) -> Message:
    def where(key: str | None) -> Message:
        if key != RIVALS:
            return WHERE[key] if key else msg("in other ways")
        if is_loss:
            return msg("by helping the rival") if players == 2 else msg("by helping the rivals")
        return msg("by holding back the rival") if players == 2 else msg("by holding back the rivals")

    return names.listed(
        msg("{vp} {where}", vp=vp if place else names.amount("vp", vp), where=where(key))
        for place, (key, vp) in enumerate(parts.items())
    )
