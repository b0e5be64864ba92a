"""The one habit that cost a player most over a game.

A habit shows in a turn when the better turn did something that the one played did not. It is charged with the
part of that turn's cost that its `why` puts in the sources of VP that such deeds feed.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tiletum.coach.plans import moves_of
from tiletum.coach.review import is_faulty
from tiletum.coach.verdicts import Verdict
from tiletum.coach.why import RIVALS, WHERE, die_left
from tiletum.engine import scoring, verbs
from tiletum.engine.state import State
from tiletum.engine.terms import CONTRACT_TILE
from tiletum.scene.trial import reached
from tiletum.scene.warnings import ap_held
from tiletum.text import Message, msg, names, plural

IDLE_AP = 3  # wasting fewer cannot be blamed for the whole cost of a turn
MORE_GOODS = 2


class Habit(NamedTuple):
    advice: Message
    deed: Message  # what the better turn did
    sources: Sequence[str]
    shows: Callable[[Verdict], bool]


def _more(count: Callable[[State], int], by: int = 1) -> Callable[[Verdict], bool]:
    """The test that the better turn ends with more of something."""

    def shows(verdict: Verdict) -> bool:
        played, better = (_at_its_end(verdict.before, turn) for turn in (verdict.played, verdict.better))
        return count(better) - count(played) >= by

    return shows


def _at_its_end(before: State, turn: Sequence[str]) -> State:
    return reached(before, (move for move in moves_of(before, turn) if move.verb != verbs.END))


def _fairs_attended(state: State) -> int:
    coming, *later = state.fairs[state.round - 1 :]
    housed = sum(state.sites[fair.town].has_house_of(state.player.seat) for fair in later)
    return scoring.attends(state, state.player, coming) + housed


def _fair_vp(state: State) -> int:
    return sum(scoring.fair_vp(state, state.player, fair) for fair in state.fairs[state.round - 1 :])


def _contracts(state: State) -> int:
    return len(state.player.contracts) + sum(tile.kind == CONTRACT_TILE for tile in state.player.warehouse)


def _rooms_and_crests(state: State) -> int:
    return sum(each.lodgers + (each.crest is not None) for each in state.player.buildings)


def _leaves_a_free_tile(verdict: Verdict) -> bool:
    same_die = verdict.played[0] == verdict.better[0]
    return same_die and "take wheel" in verdict.better and "take wheel" not in verdict.played


def _gives_away_a_die(verdict: Verdict) -> bool:
    return die_left(verdict.before, verdict.played, verdict.better, verdict.reply) is not None


# Of two that cost the same, the earlier is told: it is the nearer cause.
HABITS = (
    Habit(
        msg("Take a die whose AP you can use, and spend them before you end the turn."),
        msg("wasted fewer AP"),
        (*WHERE, RIVALS),
        _more(lambda state: -sum(ap_held(state).values()), IDLE_AP),
    ),
    Habit(
        msg("Take the free tile that comes with your die."),
        msg("took that tile and you left it"),
        tuple(WHERE),
        _leaves_a_free_tile,
    ),
    Habit(
        msg("Climb the king track more often: it scores in every round."),
        msg("went further up the track"),
        ("king",),
        _more(lambda state: state.player.king),
    ),
    Habit(
        msg("Get into the fairs: have your merchant or a house in the fair's town before the round ends."),
        msg("got into a fair that yours did not"),
        ("fairs",),
        _more(_fairs_attended),
    ),
    Habit(
        msg("Fulfil your contracts sooner: pick the die, or buy the goods, that lets you pay them."),
        msg("fulfilled more contracts"),
        ("contracts",),
        _more(lambda state: len(state.player.contracts)),
    ),
    Habit(
        msg("Take more contracts, so that your goods turn into VP."),
        msg("took more contracts"),
        ("contracts",),
        _more(_contracts),
    ),
    Habit(
        msg("Build more cathedrals: spend your stone where you have a pillar."),
        msg("built at a cathedral and yours did not"),
        ("cathedrals",),
        _more(lambda state: len(state.player.cathedrals)),
    ),
    Habit(
        msg("Raise more pillars: each opens a cathedral to you, and multiplies your houses at the end."),
        msg("raised more pillars"),
        ("cathedrals", "map"),
        _more(lambda state: len(state.player.pillar_towns)),
    ),
    Habit(
        msg("Build more houses: they get you into fairs, and multiply your pillars at the end."),
        msg("built more houses"),
        ("map", "fairs"),
        _more(lambda state: state.player.houses_built),
    ),
    Habit(
        msg("Fill your buildings with characters and crests: they give rewards, houses and more AP."),
        msg("placed more characters or crests"),
        ("buildings", "rewards", "map"),
        _more(_rooms_and_crests),
    ),
    Habit(
        msg("Look at what the coming fairs pay for, and collect that before they are held."),
        msg("collected more of what a fair pays for"),
        ("fairs",),
        _more(_fair_vp),
    ),
    Habit(
        msg("Take more stone, so that you can build at the cathedrals."),
        msg("left you more stone"),
        ("cathedrals",),
        _more(lambda state: state.player.stone, MORE_GOODS),
    ),
    Habit(
        msg("Take more wool and iron, so that you can pay for contracts."),
        msg("left you more of those goods"),
        ("contracts",),
        _more(lambda state: state.player.wool + state.player.iron, MORE_GOODS),
    ),
    Habit(
        msg("Before you choose a die, see which one the next player needs, and take it first."),
        msg("took the die that yours left to a rival"),
        (RIVALS,),
        _gives_away_a_die,
    ),
)


class Finding(NamedTuple):
    advice: Message  # what to do differently
    evidence: Message


def costliest_habit(verdicts: Sequence[Verdict], seat: int) -> Finding | None:
    """None if the seat lost nothing that can be explained."""
    own = [verdict for verdict in verdicts if verdict.seat == seat]
    faulty = [verdict for verdict in own if is_faulty(verdict) and verdict.why]
    if not faulty:
        return None
    costly = [habit for habit in HABITS if _balance(habit, faulty) > 0]
    if not costly:
        return _by_source(faulty)
    repeated = [habit for habit in costly if len(_showing(habit, faulty)) > 1]  # once is no habit
    habit = max(repeated or costly, key=lambda habit: _balance(habit, faulty))
    turns = _showing(habit, faulty)
    evidence = plural(
        "In one of your turns the better play {deed}. That turn cost you about {vp}.",
        "In {n} of your turns the better play {deed}. Those turns cost you about {vp} in all.",
        len(turns),
        deed=habit.deed,
        vp=_vp(sum(turn.cost for turn in turns)),
    )
    if len(turns) > 1:
        worst = max(turns, key=lambda turn: _charge(turn, habit.sources)).before
        example = msg(
            "It shows best in round {round}, turn {turn}.", round=worst.round, turn=worst.pass_number
        )
        evidence = names.joined([evidence, example])
    return Finding(habit.advice, evidence)


def _showing(habit: Habit, faulty: Sequence[Verdict]) -> list[Verdict]:
    return [turn for turn in faulty if _charge(turn, habit.sources) > 0 and habit.shows(turn)]


def _balance(habit: Habit, faulty: Sequence[Verdict]) -> float:
    """Less the turns that overdid that very thing, since the advice would have made those worse."""
    overdone = [turn for turn in faulty if habit.shows(replace(turn, played=turn.better, better=turn.played))]
    too_little = sum(_charge(turn, habit.sources) for turn in _showing(habit, faulty))
    return too_little + sum(min(_charge(turn, habit.sources), 0) for turn in overdone)


def _charge(verdict: Verdict, sources: Sequence[str]) -> float:
    """Their share of the cost, which is negative where the turn gained. Gains lighten every loss alike."""
    lost = sum(vp for vp in verdict.why.values() if vp > 0)
    return sum(verdict.why.get(source, 0) for source in sources) * verdict.cost / max(lost, verdict.cost)


def _by_source(faulty: Sequence[Verdict]) -> Finding:
    """Where no deed stands out, all that can be said is where the VP went."""
    lost = {source: sum(_charge(turn, [source]) for turn in faulty) for source in (*WHERE, RIVALS)}
    source = max(lost, key=lost.__getitem__)
    advice = (
        msg("When two plays look alike, prefer the one that leaves less to the next player.")
        if source == RIVALS
        else msg("When two plays look alike, prefer the one that earns more {where}.", where=WHERE[source])
    )
    vp = _vp(lost[source])
    return Finding(
        advice, msg("No one mistake stands out, but that is where you lost most: about {vp}.", vp=vp)
    )


def _vp(vp: float) -> Message:
    return names.amount("vp", max(round(vp), 1))
