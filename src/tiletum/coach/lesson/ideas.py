"""What each kind of move teaches. A phone has room for about four lines of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from tiletum.engine import verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import (
    ACTIONS,
    FREE_HOUSE,
    FREE_PILLAR,
    JOKER_DIE,
    JOKER_REWARD,
    JUMP_ARCHITECT,
    JUMP_MERCHANT,
    KING_PHASE,
    NONE,
    WHEEL_TILE,
)
from tiletum.text import Message, msg


@dataclass(frozen=True)
class Idea:
    id: str
    rule: str  # the rule book's topic
    title: Message
    text: Message
    reminder: Message | None = None  # said instead, once the learner has done it
    spots: Sequence[str] = ()  # what to pick out on the board while it is read

    def recalled(self) -> "Idea":
        return replace(self, text=self.reminder or self.text)


def _by_id(*ideas: Idea) -> dict[str, Idea]:
    return {idea.id: idea for idea in ideas}


IDEAS: Final = _by_id(
    Idea(
        "merchant",
        "merchant",
        msg("The merchant's action"),
        msg(
            "Your merchant, the cart, travels and builds houses. To take his die, pick what is ringed "
            "in blue."
        ),
        msg("This die gives AP to your merchant."),
    ),
    Idea(
        "architect",
        "architect",
        msg("The architect's action"),
        msg("Your architect travels and raises pillars, which let you build cathedrals with stone."),
        msg("This die gives AP to your architect."),
    ),
    Idea(
        "character",
        "character",
        msg("The character action"),
        msg("Characters live in the buildings of your board. They give rewards and free more houses."),
        msg("This die gives AP to hire and lodge characters."),
    ),
    Idea(
        "contract",
        "contract",
        msg("The contract action"),
        msg("Its AP take contracts and crests from the offer, or trade one resource for another."),
    ),
    Idea(
        "king",
        "king",
        msg("The king action"),
        msg("Each AP moves you one space up the king track, which scores at the end of every round."),
    ),
    Idea(
        "joker",
        "joker",
        msg("The joker"),
        msg("The joker stands for any other action. All its AP go to the one that you choose."),
    ),
    Idea(
        "change",
        "dice",
        msg("Changing a die"),
        msg("As you take a die, 2 gold turn it up or down by 1. It then counts as its new number."),
    ),
    Idea(
        "travel",
        "merchant",
        msg("On the road"),
        msg(
            "Pick where to go, and pay 1 AP for each road on the way. "
            "The bar below shows your AP, which last only this turn."
        ),
        msg("The number beside a town's name is what it costs to get there: 1 AP for each road."),
    ),
    Idea(
        "steps",
        "extra-actions",
        msg("Steps"),
        msg("A step moves that piece along one road, and can pay for nothing else."),
    ),
    Idea(
        "placement",
        "extra-actions",
        msg("Building for free"),
        msg(
            "This reward builds where your piece stands, for no AP. "
            "The house or pillar comes from your supply."
        ),
    ),
    Idea(
        "done",
        "extra-actions",
        msg("Finishing an extra action"),
        msg("You need not use all of an extra action. Finish it to go on with your turn. The rest is lost."),
    ),
    Idea(
        "house",
        "merchant",
        msg("Houses"),
        msg("A house costs 1 AP where your merchant stands. It lets you into any fair held in that town."),
        msg("Build another house. Some house spaces give a reward, shown on the space."),
    ),
    Idea(
        "pillar",
        "architect",
        msg("Pillars"),
        msg(
            "A pillar costs 1 AP where your architect stands. At the end you score the houses you built "
            "times the pillars."
        ),
    ),
    Idea(
        "town-tile",
        "tiles",
        msg("Tiles on the map"),
        msg(
            "For 1 AP, take the tile of the town where you are. "
            "Every tile waits in your warehouse until used."
        ),
        msg("Either piece can take a town's tile for 1 AP. Once it is taken, no other replaces it."),
    ),
    Idea(
        "wheel-tile",
        "tiles",
        msg("A free tile"),
        msg("The tile at your die's action is free, if your warehouse has room. You can keep it for later."),
        msg("Remember the free tile at your die's action."),
    ),
    Idea(
        "tile-with-die",
        "tiles",
        msg("A free tile"),
        msg("The tile at your die's action is free, but only now. It needs a space in your warehouse."),
    ),
    Idea(
        "fulfil-same",
        "tasks",
        msg("Contracts"),
        msg(
            "Pay a contract to gain its VP and one more pillar. The sack stands for any one resource. "
            "Like every task, this costs no AP."
        ),
    ),
    Idea(
        "fulfil",
        "tasks",
        msg("Contracts"),
        msg(
            "Pay what a contract asks for, to gain its VP and one more pillar to raise. This is a task, "
            "and tasks cost no AP."
        ),
        msg("You can pay for this contract too, and that frees its warehouse space."),
    ),
    Idea(
        "use",
        "helpers",
        msg("Helpers"),
        msg(
            "A helper gives its reward once, on any turn of yours, for no AP. That frees its warehouse space."
        ),
    ),
    Idea(
        "cathedral",
        "cathedrals",
        msg("Cathedrals"),
        msg(
            "Another task: where you have a pillar, pay the stone shown to score the VP under it. The "
            "first to build gets most."
        ),
    ),
    Idea(
        "hire",
        "character",
        msg("Hiring"),
        msg(
            "A character costs 1 AP and goes to your warehouse. "
            "Hiring turns up a new one, so it cannot be undone."
        ),
        msg("You have AP left for another character."),
    ),
    Idea(
        "lodge",
        "buildings",
        msg("Lodging"),
        msg(
            "A room costs as many AP as its floor, and you gain the character's reward. Fill a building "
            "with one kind to free its house."
        ),
        msg("Characters of one kind share a building, and each other kind needs a building of its own."),
    ),
    Idea(
        "crest",
        "crests",
        msg("Crests"),
        msg(
            "Another task: pay the food shown on a building to place a crest there, and gain the reward "
            "shown. Any crest fits any building."
        ),
    ),
    Idea(
        "offer",
        "contract",
        msg("The contract offer"),
        msg("A tile costs the AP shown under it. You pay its goods later, when you fulfil it."),
    ),
    Idea(
        "trade",
        "contract",
        msg("Trading"),
        msg("For 1 contract AP, swap one resource for another. Your first trade of a turn brings one more."),
    ),
    Idea(
        "buy", "tasks", msg("Buying"), msg("At any moment of your turn, 2 gold buy 1 of any other resource.")
    ),
    Idea(
        "free-house",
        "choices",
        msg("A house anywhere"),
        msg("This reward builds a house wherever there is room. The towns with a tent will hold the fairs."),
    ),
    Idea(
        "free-pillar",
        "choices",
        msg("A pillar anywhere"),
        msg("This reward raises a pillar at any cathedral with room for it, wherever your architect is."),
    ),
    Idea(
        "jump", "choices", msg("A jump"), msg("This reward takes your piece anywhere on the map, for no AP.")
    ),
    Idea(
        "choice", "choices", msg("A choice"), msg("This reward lets you choose. Answer it before going on.")
    ),
    Idea(
        "end",
        "turn",
        msg("Ending your turn"),
        msg(
            "That was a whole turn: a die, its AP and any tasks. "
            "Until you end it, you can undo and try other moves."
        ),
        msg("That is all for this turn. Any tiles in your warehouse will keep until you need them."),
    ),
    Idea(
        "king-tile",
        "king-phase",
        msg("The king's gift"),
        msg("You lead the king track as the round ends, so you may take its tile, and you will play first."),
    ),
)

TAUGHT_BY: Final = {
    verbs.TAKE_WHEEL: "wheel-tile",
    verbs.WALK_ARCHITECT: "travel",
    verbs.WALK_MERCHANT: "travel",
    verbs.PILLAR: "pillar",
    verbs.HOUSE: "house",
    verbs.TAKE_ARCHITECT: "town-tile",
    verbs.TAKE_MERCHANT: "town-tile",
    verbs.HIRE: "hire",
    verbs.REFRESH: "hire",
    verbs.LODGE: "lodge",
    verbs.TAKE_CONTRACT: "offer",
    verbs.TRADE: "trade",
    verbs.BUY: "buy",
    verbs.FULFIL: "fulfil",
    verbs.CREST: "crest",
    verbs.USE: "use",
    verbs.CATHEDRAL: "cathedral",
    verbs.END: "end",
    verbs.DONE: "done",
}
# The choices that have more to teach than that they are one.
TAUGHT_BY_CHOICE: Final = {
    WHEEL_TILE: "tile-with-die",
    JOKER_DIE: "joker",
    JOKER_REWARD: "joker",
    FREE_HOUSE: "free-house",
    FREE_PILLAR: "free-pillar",
    JUMP_ARCHITECT: "jump",
    JUMP_MERCHANT: "jump",
}


def idea_of(state: State, move: Move) -> Idea:
    return IDEAS[_taught(state, move)]


def _taught(state: State, move: Move) -> str:
    if state.phase == KING_PHASE:
        return "king-tile"
    if state.choice != NONE:
        return TAUGHT_BY_CHOICE.get(state.choice, "choice")
    match move.verb:
        case verbs.DIE:
            return "change" if move.level != move.where else ACTIONS[state.wheel[move.level - 1]]
        case verbs.WALK_ARCHITECT | verbs.WALK_MERCHANT if state.steps(verbs.action_of(move.verb)):
            return "steps"
        case verbs.PILLAR | verbs.HOUSE if state.placements(verbs.action_of(move.verb)):
            return "placement"
        case verbs.FULFIL if state.pack.tiles[move.what].same:
            return "fulfil-same"
    return TAUGHT_BY[move.verb]
