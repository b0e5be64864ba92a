"""What the lesson explains with no move to make, each at the moment when it first matters."""

from collections.abc import Iterator

from tiletum.coach.lesson.ideas import Idea
from tiletum.coach.plans import WALKS, Step
from tiletum.engine import verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import ACTION_PHASE, ACTIONS, CONDITIONS, FACES, NONE, PASSES, RESOURCES, ROUNDS
from tiletum.text import msg, names
from tiletum.text.fairs import fair_text


def due(state: State, step: Step) -> list[Idea]:
    """In the first round."""
    return list(_due(state, step)) if state.phase == ACTION_PHASE and state.choice == NONE else []


def _due(state: State, step: Step) -> Iterator[Idea]:
    if state.pass_number == 1 and not state.die_value:
        yield from (_welcome(state), _dice(state))
        if step.moves[-1].verb == verbs.TAKE_WHEEL:  # under rules 1 that is a later step
            yield _wheel_tile(step.moves[0])
    if state.pass_number == 2 and not state.die_value:
        yield _corruption()
    if state.extra is not None:
        yield _extra()
    way = [state.pack.towns[move.what] for move in step.moves if move.verb in WALKS]
    if spaces := [town.id for town in way if town.is_road_space]:
        yield _road_spaces(spaces)
    if state.pass_number == 2 and state.player.cathedrals:
        yield from _closed(state)
    yield from _marker(state)
    if state.pass_number == PASSES and step.moves[-1].verb == verbs.END:
        yield _fair(state)


def at_the_end(state: State, seat: int) -> list[Idea]:
    return [
        _new_round(state),
        _leader(state),
        Idea(
            "other-actions",
            "contract",
            msg("Three more actions"),
            msg(
                "The contract action takes tiles from the offer, the king action moves you up his track, "
                "and the joker is any action."
            ),
            spots=["action:contract", "action:king", "action:joker"],
        ),
        Idea(
            "gold",
            "dice",
            msg("What gold is for"),
            msg(
                "For 2 gold you can turn a die up or down by 1 as you take it, or buy 1 of another resource."
            ),
            spots=["resource:gold"],
        ),
        Idea(
            "final-scoring",
            "scoring",
            msg("How the game ends"),
            msg(
                "After round {n} you also score houses times pillars on the map, complete buildings and "
                "leftover resources. Most VP wins.",
                n=ROUNDS,
            ),
            spots=[f"score:{seat}"],
        ),
        Idea(
            "farewell",
            "overview",
            msg("Now it is your game"),
            msg(
                "You have {vp} already. Pick anything on the table to see what it does, "
                "and ask for a hint whenever you are in doubt.",
                vp=names.amount("vp", state.players[seat].vp),
            ),
            spots=["hint"],
        ),
    ]


def _welcome(state: State) -> Idea:
    text = msg(
        "You are a Renaissance merchant. In {rounds} rounds of {turns} turns, earn the most victory points "
        "(VP). We will play the first round together.",
        rounds=ROUNDS,
        turns=PASSES,
    )
    spots = ["round", f"score:{state.player.seat}"]
    return Idea("welcome", "overview", msg("Welcome to Tiletum"), text, spots=spots)


def _dice(state: State) -> Idea:
    text = msg(
        "A die gives its number in the resource of its colour, and 7 minus its number in action points (AP). "
        "A 2 gives only 2 resources, but 5 AP."
    )
    spots = [f"die:{die % FACES + 1}:{RESOURCES[die // FACES]}" for die in state.dice]
    return Idea("dice", "dice", msg("Each turn, take one die"), text, spots=spots)


def _wheel_tile(die: Move) -> Idea:
    text = msg(
        "Each action has a tile beside it. You may take it for free with your die, at that moment or never. "
        "It waits in your warehouse until used."
    )
    spots = [f"wheel:{die.level}"]
    return Idea("wheel-tiles", "tiles", msg("A tile comes with the die"), text, spots=spots)


def _extra() -> Idea:
    text = msg(
        "That reward opened an extra action, shown in the bar below. Play it now. "
        "Any AP left from your die wait until it is over: the two never add up."
    )
    return Idea("extra", "extra-actions", msg("An extra action"), text, spots=["in-play"])


def _road_spaces(spaces: list[str]) -> Idea:
    text = msg(
        "Your way passes a signpost. It is a road space, which splits a long road into two. "
        "You may stop there, but there is nothing to build or take."
    )
    spots = [f"town:{space}" for space in spaces]
    return Idea("road-spaces", "merchant", msg("Road spaces"), text, spots=spots)


def _closed(state: State) -> Iterator[Idea]:
    for town, site in zip(state.pack.towns, state.sites, strict=True):
        if site.closed:
            text = msg(
                "In this game the cathedral of {town} is closed: nobody can raise a pillar or build there.",
                town=names.town(state.pack, town.id),
            )
            yield Idea(
                "closed", "cathedrals", msg("A closed cathedral"), text, spots=[f"cathedral:{town.id}"]
            )


def _marker(state: State) -> Iterator[Idea]:
    for number, building in enumerate(state.player.buildings, 1):
        if building.is_complete() and building.lodgers:
            text = msg(
                "A full building with a crest is complete. Its marker adds {n} AP to every {action} die "
                "that you take from now on.",
                n=building.lodgers,
                action=names.action(ACTIONS[building.action]),
            )
            if state.pack.rules.marker_adds_at_once and state.action == building.action:
                text = names.joined([text, msg("It adds to this turn's die too.")])
            yield Idea("marker", "buildings", msg("A complete building"), text, spots=[f"building:{number}"])
            return


def _new_round(state: State) -> Idea:
    if state.pack.rules.wheel_turns_down:
        text = msg(
            "New dice are rolled, and the wheel has turned: each action is one number lower, and 1 goes to 6."
        )
    else:
        text = msg(
            "New dice are rolled, and the wheel has turned: "
            "each action is one number higher, and 6 goes to 1."
        )
    spots = [f"action:{action}" for action in ACTIONS]
    return Idea("new-round", "clean-up", msg("A new round"), text, spots=spots)


def _leader(state: State) -> Idea:
    text = msg("Whoever leads the king track as a round ends may take its tile, and plays first in the next.")
    if state.pack.rules.last_king_pays_vp:
        last = msg(
            "In round {n} the prize is {vp}.", n=ROUNDS, vp=names.amount("vp", state.pack.king_last_vp)
        )
        text = names.joined([text, last])
    return Idea("leader", "king-phase", msg("Leading at court"), text, spots=["king"])


def _corruption() -> Idea:
    text = msg(
        "Three times a round, corruption may push everyone back on the king track. When the round "
        "ends, you gain or lose the VP of your space."
    )
    return Idea("corruption", "corruption", msg("The king's favour"), text, spots=["king", "corruption"])


def _fair(state: State) -> Idea:
    fair = state.fairs[0]
    text = msg(
        "Every round ends with a fair, for whoever has a house or their merchant in its town. "
        "{town} pays {prize}.",
        town=names.town(state.pack, state.pack.towns[fair.town].id),
        prize=fair_text(state.pack, CONDITIONS[fair.counts], fair.value),
    )
    return Idea("fair", "fairs", msg("The fair"), text, spots=["fair:1"])
