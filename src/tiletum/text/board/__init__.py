"""The position drawn in text, for `print(game)` and the terminal game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tiletum.engine.components import Pack
from tiletum.text.board import common, players
from tiletum.text.board.layout import GAP, Block, beside
from tiletum.text.board.position import Position
from tiletum.text.board.roads import BRAILLE, PIECES, roads
from tiletum.text.board.towns import towns, within_reach

Part = Callable[[Position, int], Block]  # draws itself at a given width

TWO_COLUMNS = 116
# One sign for one, so that the columns stay aligned wherever only simple text can be shown.
SIMPLE_SIGNS = str.maketrans("─━│·×→▸■□✓▲●○★\xa0", "-=|-x>>#_*^@+* ") | {BRAILLE + n: "." for n in range(256)}


def draw(view: Mapping[str, Any], pack: Pack, lang: str = "en") -> str:
    """The whole position as plain text, 80 columns wide."""
    lines = whole(Position(view, pack, lang), 80)
    return "\n".join("".join(text for text, _ in line).translate(SIMPLE_SIGNS).rstrip() for line in lines)


def whole(at: Position, width: int) -> Block:
    return [
        *common.headline(at, width),
        *roads(at, width),
        *towns(at, width),
        *_paired(at, common.fairs, common.king_track, width),
        *_offers(at, width),
        *common.wheel(at, width),
        *players.overview(at, width),
        *boards(at, width),
        *players.turn(at, width),
    ]


def to_decide(at: Position, before: Position | None, width: int) -> Block:
    """What the player to move needs to see, given that they have just seen `before`."""
    view = at.view
    if view["phase"] == "king":
        return players.board(at, width, view["to_move"])
    if before is None or _turn(before) != _turn(at):
        return _for_turn(at, width) + _for_spending(at, None, width)
    if before.view["turn"]["die"] and not view["turn"]["die"]:  # the die was taken back
        return common.wheel(at, width) + _for_spending(at, before, width)
    return _for_spending(at, before, width)


def _turn(at: Position) -> tuple[object, ...]:
    return tuple(at.view[key] for key in ("round", "pass", "phase", "to_move"))


def _for_turn(at: Position, width: int) -> Block:
    """The wheel comes last, so that it stays in sight on a short screen."""
    return [
        *common.headline(at, width),
        *_paired(at, common.fairs, common.king_track, width),
        *_offers(at, width),
        *players.overview(at, width),
        *_paired(at, partial(players.board, seat=at.view["to_move"]), common.wheel, width),
    ]


def _for_spending(at: Position, before: Position | None, width: int) -> Block:
    """The parts of the table on which the AP in hand, or the open choice, can be used."""
    turn, seat = at.view["turn"], at.view["to_move"]
    if turn["choice"] == "town":
        return towns(at, width) + roads(at, width)
    if turn["choice"]:
        return players.board(at, width, seat) if turn["choice"] == "building" else []
    block: Block = []
    for piece in PIECES:
        if at.spendable(piece):
            setting_out = before is None or not before.spendable(piece)
            if setting_out and not block:
                block += roads(at, width)
            block += within_reach(at, piece, setting_out, width)
    if at.spendable("character"):
        block += players.board(at, width, seat)
    return block


def boards(at: Position, width: int) -> Block:
    parts = [partial(players.board, seat=seat) for seat in at.view["turn_order"]]
    block: Block = []
    for left, right in zip(parts[::2], parts[1::2], strict=False):
        block += _paired(at, left, right, width)
    return block + (parts[-1](at, width) if len(parts) % 2 else [])


def _offers(at: Position, width: int) -> Block:
    if not 80 <= width < TWO_COLUMNS:
        return _paired(at, common.contracts, common.characters, width)
    left = width * 3 // 7  # contracts are the shorter, so these two fit side by side even here
    return beside(common.contracts(at, left), common.characters(at, width - left - GAP - 1), left)


def _paired(at: Position, left: Part, right: Part, width: int) -> Block:
    if width < TWO_COLUMNS:
        return [*left(at, width), *right(at, width)]
    half = (width - GAP - 1) // 2
    return beside(left(at, half), right(at, half), half)
