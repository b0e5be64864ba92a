"""What a thing on the table offers to the player who clicks it, or why it offers nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Unpack

from tiletum.engine import verbs
from tiletum.engine.components import Pack
from tiletum.engine.extras import open_extras
from tiletum.engine.moves import Move
from tiletum.engine.refusal_details import refusal_details
from tiletum.engine.refusals import CHOICE_OPEN, NEEDS_RESOURCES, Refusal
from tiletum.engine.rules import can_be_undone, refusal
from tiletum.engine.state import State
from tiletum.engine.terms import CAUSES, RESOURCES
from tiletum.scene.preview import Preview, preview
from tiletum.scene.shapes import OfferDetails, TooDear
from tiletum.scene.shortcuts import lacking, with_purchases
from tiletum.scene.trial import in_turn, reached
from tiletum.scene.warnings import warning
from tiletum.text import names
from tiletum.text.message import Message, msg
from tiletum.text.moves import label
from tiletum.text.refusals import refusal_text
from tiletum.text.tiles import tile_name


class Offer(NamedTuple):
    """A legal move, or a shortcut whose last move is its point."""

    moves: Sequence[Move]
    label: Message
    preview: Preview
    warning: Message | None
    final: bool  # it cannot be undone
    details: OfferDetails
    brief: Message | None  # for the label, under a heading that names the thing

    def with_details(self, **details: Unpack[OfferDetails]) -> "Offer":
        return self._replace(details={**self.details, **details})


class Reason(NamedTuple):
    text: Message
    rule: str  # the rule book's topic


class Spot(NamedTuple):
    offers: Sequence[Offer] = ()
    reason: Reason | None = None
    too_dear: Sequence[TooDear] = ()


def offer(
    state: State, moves: Sequence[Move], brief: Message | None = None, **details: Unpack[OfferDetails]
) -> Offer:
    before, last = reached(state, moves[:-1]), moves[-1]
    final = not can_be_undone(before, last)
    return Offer(
        moves, label(before, last), preview(state, moves), warning(state, moves), final, details, brief
    )


def blocked(words: Message, rule: str) -> Spot:
    return Spot(reason=Reason(words, rule))


def refused(state: State, move: Move, why: Refusal) -> Spot:
    if why is CHOICE_OPEN:  # it blocks nearly every spot, whatever the move
        return refused_with(state.pack, why, cause=CAUSES[state.choice])
    details = refusal_details(state, move, why)
    if why is NEEDS_RESOURCES:
        return _short_of(state.pack, *[tuple(each.items()) for each in details["short"]])
    return refused_with(state.pack, why, **details)


@lru_cache(4096)
def refused_with(pack: Pack, why: Refusal, /, **details: str | int) -> Spot:
    """Most spots are refused, and for the same reasons as a move ago."""
    return blocked(refusal_text(why.code, details, pack), why.rule)


@lru_cache(1024)
def _short_of(pack: Pack, *short: tuple[tuple[str, object], ...]) -> Spot:
    words = refusal_text(NEEDS_RESOURCES.code, {"short": [dict(each) for each in short]}, pack)
    return blocked(words, NEEDS_RESOURCES.rule)


def spot(state: State, move: Move, brief: Message | None = None, **details: Unpack[OfferDetails]) -> Spot:
    """A thing that stands for one move. If only resources are lacking, it offers to buy them."""
    why = refusal(state, move)
    if why is None:
        return Spot([offer(state, [move], brief, **details)])
    moves = with_purchases(state, move) if why is NEEDS_RESOURCES else None
    if moves is None:
        return refused(state, move, why)
    goods = names.listed(names.amounts({RESOURCES[kind]: n for kind, n in lacking(state, move).items()}))
    shortcut = offer(
        state, moves, brief and msg("{task}, buying {goods}", task=brief, goods=goods), **details
    )
    return Spot([shortcut._replace(label=msg("{task}, buying {goods}", task=shortcut.label, goods=goods))])


def ending(state: State) -> Spot:
    """Ending the turn, which first closes every extra action."""
    table = state.pack.table
    moves = [*(table.done for _ in open_extras(state)), table.end]
    for before, move in in_turn(state, moves):
        if (why := refusal(before, move)) is not None:
            return refused(before, move, why)
    return Spot([offer(state, moves, ends_turn=True)])


def merged(spots: Sequence[Spot]) -> Spot:
    """All that these offer; failing that, the first one's reason."""
    offers = [each for one in spots for each in one.offers]
    return Spot(offers) if offers else spots[0]


def die_label(state: State, die: Move, answer: Move) -> Message:
    """For a die and the answer about the wheel's tile."""
    tile = state.wheel_tiles[state.wheel[die.level - 1]]
    assert tile is not None
    words = {"die": label(state, die), "tile": tile_name(state.pack, tile.id)}
    if answer.verb == verbs.TAKE_WHEEL:
        return msg("{die}, with the {tile}", **words)
    return msg("{die}, without the {tile}", **words)
