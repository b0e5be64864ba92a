"""The position drawn in text, for `print(game)` and the terminal game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from tiletum.text.board import common, players
from tiletum.text.board.layout import GAP, Block, beside
from tiletum.text.board.position import Position
from tiletum.text.board.roads import BRAILLE, roads
from tiletum.text.board.towns import towns

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

Part = Callable[[int], Block]  # draws itself at a given width

TWO_COLUMNS = 116
# One sign for one, so that the columns stay aligned wherever only simple text can be shown.
SIMPLE_SIGNS = str.maketrans("─━│·×→▸■□✓▲●★\xa0", "-=|-x>>#_*^@* ") | {BRAILLE + n: "." for n in range(256)}


def draw(view: Mapping[str, Any], pack: "Pack", lang: str = "en") -> str:
    """The whole position as plain text, 80 columns wide."""
    lines = whole(Position(view, pack, lang), 80)
    return "\n".join("".join(text for text, _ in line).translate(SIMPLE_SIGNS).rstrip() for line in lines)


def whole(at: Position, width: int) -> Block:
    return [
        *common.headline(at, width),
        *roads(at, width),
        *towns(at, width),
        *_shared(at, width),
        *boards(at, width),
        *players.turn(at, width),
    ]


def for_turn(at: Position, width: int) -> Block:
    """What it takes to choose a die. The wheel comes last, so that it stays in sight on a short screen."""
    own = partial(players.board, at, at.view["to_move"])
    return [
        *common.headline(at, width),
        *_paired(partial(common.fairs, at), partial(common.king_track, at), width),
        *_paired(partial(common.contracts, at), partial(common.characters, at), width),
        *players.overview(at, width),
        *_paired(own, partial(common.wheel, at), width),
    ]


def boards(at: Position, width: int) -> Block:
    parts: list[Part] = [partial(players.board, at, seat) for seat in at.view["turn_order"]]
    block = []
    for left, right in zip(parts[::2], parts[1::2], strict=False):
        block += _paired(left, right, width)
    return block + (parts[-1](width) if len(parts) % 2 else [])


def _shared(at: Position, width: int) -> Block:
    return [
        *_paired(partial(common.fairs, at), partial(common.king_track, at), width),
        *_paired(partial(common.contracts, at), partial(common.characters, at), width),
        *common.wheel(at, width),
        *players.overview(at, width),
    ]


def _paired(left: Part, right: Part, width: int) -> Block:
    if width < TWO_COLUMNS:
        return [*left(width), *right(width)]
    half = (width - GAP - 1) // 2
    return beside(left(half), right(half), half)
