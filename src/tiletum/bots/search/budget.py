"""A bound on the work of one turn, hint or step of a review, whatever the pack."""

from typing import Final

from tiletum.engine.components import Pack
from tiletum.engine.native import i64

POSITIONS: Final = 400_000
FEWEST: Final = 5000  # for a search that is worth making
TOWNS_PER_POSITION: Final = 40
TILES_PER_POSITION: Final = 6


class Budget:
    def __init__(self, left: i64 = POSITIONS) -> None:
        self.left = left

    def __reduce__(self) -> tuple[object, ...]:
        return Budget, (self.left,)

    def is_spent(self) -> bool:
        return self.left < FEWEST


def position_cost(pack: Pack) -> i64:
    """With a larger map or warehouse a position takes more time and memory, and so counts as several."""
    towns: i64 = len(pack.towns)
    return 1 + towns // TOWNS_PER_POSITION + pack.warehouse_size // TILES_PER_POSITION
