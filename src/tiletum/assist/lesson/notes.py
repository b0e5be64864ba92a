"""What the lesson explains with no move to make, each at the moment when it first matters."""

from tiletum.assist.lesson.ideas import Idea
from tiletum.engine import verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import ACTION_PHASE, CONDITIONS, FACES, PASSES, RESOURCES, ROUNDS
from tiletum.text import msg, names
from tiletum.text.fairs import fair_text


def due(state: State, next_move: Move) -> list[Idea]:
    """In the first round."""
    if state.phase != ACTION_PHASE:
        return []
    if state.pass_number == 1 and not state.die_value:
        return [_welcome(state), _dice(state)]
    if state.pass_number == 2 and not state.die_value:
        return [_corruption()]
    if state.pass_number == PASSES and next_move.verb == verbs.END:
        return [_fair(state)]
    return []


def closing(state: State, seat: int) -> list[Idea]:
    return [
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
        "A die's colour is the resource you gain, and its number is how many. "
        "Its action on the wheel gets 7 minus that number in action points (AP): a 4 gives 3 AP."
    )
    spots = [f"die:{die % FACES + 1}:{RESOURCES[die // FACES]}" for die in state.dice]
    return Idea("dice", "dice", msg("Each turn, take one die"), text, spots=spots)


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
