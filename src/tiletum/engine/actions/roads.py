"""What the architect and the merchant have in common: walking, and picking up tiles."""

from tiletum.engine import warehouse
from tiletum.engine.native import i64
from tiletum.engine.refusals import NEEDS_AP, NO_ROAD, Refusal
from tiletum.engine.state import State


def reach(state: State, action: i64) -> i64:
    """How many roads that piece can walk right now."""
    return state.ap(action) + state.steps(action)


def can_pay_to_place(state: State, action: i64) -> bool:
    return state.ap(action) + state.placements(action) > 0


def walk_refusal(state: State, action: i64, origin: i64, town: i64) -> Refusal | None:
    if reach(state, action) == 0:
        return NEEDS_AP
    for each in state.pack.towns[origin].roads:
        neighbour: i64 = each
        if neighbour == town:
            return None
    return NO_ROAD


def tile_refusal(state: State, action: i64, town: i64) -> Refusal | None:
    if state.ap(action) == 0:
        return NEEDS_AP
    return warehouse.take_refusal(state, state.player, state.sites[town].tile)
