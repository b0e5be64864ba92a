"""What a thing on the table offers to the player who clicks it, or why it offers nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

from tiletum.engine import verbs
from tiletum.engine.extras import open_extras
from tiletum.engine.moves import Move
from tiletum.engine.refusal_details import refusal_details
from tiletum.engine.refusals import Refusal
from tiletum.engine.rules import can_be_undone, refusal
from tiletum.engine.state import State
from tiletum.engine.terms import RESOURCES
from tiletum.scene.preview import Preview, foresee
from tiletum.scene.shapes import OfferDetails
from tiletum.scene.shortcuts import lacking, with_purchases
from tiletum.scene.trial import in_turn
from tiletum.scene.warnings import misgiving
from tiletum.text import names
from tiletum.text.message import Message, msg
from tiletum.text.moves import label
from tiletum.text.refusals import refusal_text
from tiletum.text.tiles import tile_name


@dataclass(frozen=True)
class Offer:
    """A legal move, or a shortcut whose last move is its point."""

    moves: Sequence[Move]
    label: Message
    preview: Preview
    warning: Message | None
    final: bool  # it cannot be undone
    details: OfferDetails = field(default_factory=OfferDetails)
    brief: Message | None = None  # for the label, under a heading that names the thing

    def with_details(self, **details: Unpack[OfferDetails]) -> "Offer":
        return replace(self, details={**self.details, **details})


@dataclass(frozen=True)
class Reason:
    text: Message
    rule: str  # the rule book's topic


@dataclass(frozen=True)
class Spot:
    offers: Sequence[Offer] = ()
    reason: Reason | None = None


def offer(state: State, moves: Sequence[Move]) -> Offer:
    *_, (before, last) = in_turn(state, moves)
    final = not can_be_undone(before, last)
    return Offer(moves, label(before, last), foresee(state, moves), misgiving(state, moves), final)


def reason(state: State, move: Move, refused: Refusal, **overrides: Any) -> Reason:
    return Reason(
        refusal_text(refused.code, refusal_details(state, move, refused) | overrides, state.pack),
        refused.rule,
    )


def spot(state: State, move: Move, brief: Message | None = None, **details: Unpack[OfferDetails]) -> Spot:
    """A thing that stands for one move. If only resources are lacking, it offers to buy them."""
    refused = refusal(state, move)
    if refused is None:
        return Spot([replace(offer(state, [move]), details=details, brief=brief)])
    moves = with_purchases(state, move)
    if moves is None:
        return Spot(reason=reason(state, move, refused))
    goods = names.listed(names.amounts({RESOURCES[kind]: n for kind, n in lacking(state, move).items()}))
    shortcut = offer(state, moves)
    words = msg("{task}, buying {goods}", task=shortcut.label, goods=goods)
    brief = brief and msg("{task}, buying {goods}", task=brief, goods=goods)
    return Spot([replace(shortcut, label=words, details=details, brief=brief)])


def ending(state: State) -> Spot:
    """Ending the turn, which first closes every extra action."""
    table = state.pack.table
    moves = [*(table.done for _ in open_extras(state)), table.end]
    for before, move in in_turn(state, moves):
        if (refused := refusal(before, move)) is not None:
            return Spot(reason=reason(before, move, refused))
    return Spot([offer(state, moves).with_details(ends_turn=True)])


def merged(spots: Iterable[Spot]) -> Spot:
    """All that these offer; failing that, the first one's reason."""
    all_spots = list(spots)
    offers = [each for one in all_spots for each in one.offers]
    return Spot(offers) if offers or not all_spots else all_spots[0]


def die_label(state: State, die: Move, answer: Move) -> Message:
    """For a die and the answer about the wheel's tile."""
    tile = state.wheel_tiles[state.wheel[die.level - 1]]
    assert tile is not None
    words = {"die": label(state, die), "tile": tile_name(state.pack, tile.id)}
    if answer.verb == verbs.TAKE_WHEEL:
        return msg("{die}, with the {tile}", **words)
    return msg("{die}, without the {tile}", **words)
