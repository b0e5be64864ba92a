"""The tile and the town that a move is about."""

from tiletum.engine import verbs
from tiletum.engine.dice import wheel_action
from tiletum.engine.moves import Move
from tiletum.engine.pieces import Tile
from tiletum.engine.state import State


def tile_of(state: State, move: Move) -> Tile | None:
    """The tile that the move takes or spends."""
    match move.verb:
        case verbs.HIRE | verbs.LODGE | verbs.FULFIL | verbs.CREST | verbs.USE:
            return state.pack.tiles[move.what]
        case verbs.TAKE_WHEEL if state.die_value:
            return state.wheel_tiles[wheel_action(state)]
        case verbs.TAKE_ARCHITECT:
            return state.sites[state.player.architect].tile
        case verbs.TAKE_MERCHANT:
            return state.sites[state.player.merchant].tile
        case verbs.TAKE_CONTRACT:
            return state.contract_offer[move.what]
        case verbs.TAKE_KING:
            return state.king_tile
    return None


def town_of(state: State, move: Move) -> int | None:
    """The town in which the move happens, or to which it leads."""
    match move.verb:
        case verbs.WALK_ARCHITECT | verbs.WALK_MERCHANT | verbs.CATHEDRAL | verbs.CHOOSE_TOWN:
            return move.what
        case verbs.PILLAR | verbs.TAKE_ARCHITECT:
            return state.player.architect
        case verbs.HOUSE | verbs.TAKE_MERCHANT:
            return state.player.merchant
    return None
