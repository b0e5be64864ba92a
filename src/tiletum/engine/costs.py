"""What a move costs. All that shows or weighs a price asks here."""

from typing import NamedTuple

from tiletum.engine import verbs
from tiletum.engine.dice import change_cost
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import FOOD, GOLD, GOLD_PER_RESOURCE, NONE, STONE


class Cost(NamedTuple):
    resources: dict[int, int]  # only those of which it takes any
    action: int = NONE  # whose AP, step or placement pays
    ap: int = 0
    steps: int = 0
    placements: int = 0


def cost(state: State, move: Move) -> Cost:
    """What the move would take if it were played now, whether or not the player has it."""
    action = verbs.action_of(move.verb)
    match move.verb:
        case verbs.WALK_ARCHITECT | verbs.WALK_MERCHANT if state.steps(action):
            return Cost({}, action, steps=1)
        case verbs.PILLAR | verbs.HOUSE if state.placements(action):
            return Cost({}, action, placements=1)
        case verbs.LODGE:
            return Cost({}, action, move.level)
        case verbs.TAKE_CONTRACT:
            return Cost({}, action, state.pack.contract_costs[move.what])
        case verbs.TRADE:
            return Cost({move.what: 1}, action, 1)
        case _ if action != NONE:
            return Cost({}, action, 1)
        case verbs.DIE:
            return _in_resources({GOLD: change_cost(state, move.where, move.level)})
        case verbs.BUY:
            return _in_resources({GOLD: GOLD_PER_RESOURCE})
        case verbs.FULFIL:
            return _in_resources(dict(enumerate(state.pack.tiles[move.what].payments[move.where].amounts)))
        case verbs.CREST:
            return _in_resources({FOOD: state.pack.buildings[move.where].food})
        case verbs.CATHEDRAL:
            return _in_resources({STONE: state.sites[move.what].stone})
        case verbs.TAKE_WHEEL | verbs.USE | verbs.END | verbs.TAKE_KING | verbs.SKIP | verbs.DONE:
            return Cost({})
        case verbs.CHOOSE_RESOURCE | verbs.CHOOSE_ACTION | verbs.CHOOSE_BUILDING | verbs.CHOOSE_TOWN:
            return Cost({})
    raise ValueError(f"{move} has no known cost")


def _in_resources(amounts: dict[int, int]) -> Cost:
    return Cost({resource: amount for resource, amount in amounts.items() if amount > 0})
