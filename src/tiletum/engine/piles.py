"""Drawing from the face-down piles."""

from tiletum.engine.pieces import Tile


def refill(spaces: list[Tile | None], pile: list[Tile]) -> list[Tile]:
    """Fill the empty spaces in place, in order, for as long as the pile lasts. Return what is left of it."""
    left = len(pile)
    for place in range(len(spaces)):
        if spaces[place] is None and left > 0:
            left -= 1
            spaces[place] = pile[left]
    return pile[:left]
