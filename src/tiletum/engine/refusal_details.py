"""The details that go with a refusal: what the move needs, what the player has, and where."""

from tiletum.engine import refusals, verbs
from tiletum.engine.actions.character import building_of
from tiletum.engine.costs import cost
from tiletum.engine.dice import change_cost
from tiletum.engine.moves import Move
from tiletum.engine.operands import described
from tiletum.engine.pieces import Data
from tiletum.engine.refusals import Refusal
from tiletum.engine.state import State
from tiletum.engine.targets import tile_of, town_of
from tiletum.engine.terms import ACTIONS, CAUSES, RESOURCES


def refusal_details(state: State, move: Move, refusal: Refusal) -> Data:
    """JSON data with ids: the move's `tile`, `town`, `building` and `floor`, and the refusal's own."""
    pack = state.pack
    found: Data = {"move": str(move)}
    if (tile := tile_of(state, move)) is not None:
        found["tile"] = tile.id
    if (town := town_of(state, move)) is not None:
        found["town"] = pack.towns[town].id
    found |= {name: value for name, value in described(pack, move).items() if name in ("building", "floor")}
    return found | _particulars(state, move, refusal)


def _particulars(state: State, move: Move, refusal: Refusal) -> Data:
    pack, player = state.pack, state.player
    match refusal:
        case refusals.NEEDS_AP:
            price = cost(state, move)
            return {"action": ACTIONS[price.action], "needs": price.ap, "has": state.ap(price.action)}
        case refusals.EXTRA_OPEN | refusals.EXTRA_NOT_BEGUN if state.extra is not None:
            return {"action": ACTIONS[state.extra.action]}
        case refusals.NEEDS_RESOURCES:
            short = [
                {"resource": RESOURCES[resource], "needs": amount, "has": player.amount(resource)}
                for resource, amount in cost(state, move).resources.items()
                if amount > player.amount(resource)
            ]
            return {"short": short}
        case refusals.NO_SUCH_DIE:
            return {"resource": RESOURCES[move.what], "rolled": move.where}
        case refusals.CHANGE_NEEDS_GOLD:
            needs = change_cost(state, move.where, move.level)
            return {"rolled": move.where, "value": move.level, "needs": needs, "has": player.gold}
        case refusals.NOTHING_TO_TRADE:
            return {"resource": RESOURCES[move.what]}
        case refusals.NO_ROAD:
            origin = player.architect if move.verb == verbs.WALK_ARCHITECT else player.merchant
            return {"origin": pack.towns[origin].id}
        case refusals.WAREHOUSE_FULL:
            return {"spaces": pack.warehouse_size}
        case refusals.CHOICE_OPEN:
            return {"cause": CAUSES[state.choice]}
        case refusals.BUILDING_OF_OTHER_ACTION:
            return {"action": ACTIONS[player.buildings[move.where].action]}
        case refusals.ACTION_IN_OTHER_BUILDING:
            action = pack.tiles[move.what].action
            return {"action": ACTIONS[action], "other": building_of(player, action) + 1}
    return {}
