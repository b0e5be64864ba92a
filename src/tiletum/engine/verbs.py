"""The kinds of move, in the order of the move table, each with what its operands mean."""

from typing import Final

from tiletum.engine.native import i64
from tiletum.engine.terms import ARCHITECT, CHARACTER, CONTRACT, MERCHANT, NONE

DIE: Final = 0  # colour, rolled value, value taken
TAKE_WHEEL: Final = 1
WALK_ARCHITECT: Final = 2  # town
PILLAR: Final = 3
TAKE_ARCHITECT: Final = 4
WALK_MERCHANT: Final = 5  # town
HOUSE: Final = 6
TAKE_MERCHANT: Final = 7
HIRE: Final = 8  # tile
REFRESH: Final = 9
LODGE: Final = 10  # tile, building from 0, floor from 1
TAKE_CONTRACT: Final = 11  # place from 0
TRADE: Final = 12  # resource given, resource got
BUY: Final = 13  # resource
FULFIL: Final = 14  # tile, the resource named for a `same` cost
CREST: Final = 15  # tile, building from 0
USE: Final = 16  # tile
CATHEDRAL: Final = 17  # town
END: Final = 18
CHOOSE_RESOURCE: Final = 19  # resource
CHOOSE_ACTION: Final = 20  # action
CHOOSE_BUILDING: Final = 21  # building from 0
CHOOSE_TOWN: Final = 22  # town
TAKE_KING: Final = 23
SKIP: Final = 24
DONE: Final = 25


def action_of(verb: i64) -> i64:
    """The action that pays for such a move, or NONE."""
    if verb < WALK_ARCHITECT or verb > TRADE:
        return NONE
    if verb <= TAKE_ARCHITECT:
        return ARCHITECT
    if verb <= TAKE_MERCHANT:
        return MERCHANT
    return CHARACTER if verb <= LODGE else CONTRACT
