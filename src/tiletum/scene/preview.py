"""What moves would cost and give, before they are played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tiletum.engine import scoring, verbs
from tiletum.engine.costs import cost
from tiletum.engine.dice import wheel_action
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import ACTIONS, CAUSES, JOKER, JOKER_DIE, NONE, RESOURCES, ROUNDS, WHEEL_TILE
from tiletum.engine.warehouse import take_refusal
from tiletum.scene.trial import in_turn, passes_play_on, tried
from tiletum.text import names
from tiletum.text.deeds import Events, freed, gains, totals
from tiletum.text.message import Message, msg
from tiletum.text.rich import Token
from tiletum.text.tiles import effects, tile_name

# An open choice, as the reward that it stands for. `None` is the choice's own amount.
PROMISES: dict[str, tuple[str, object]] = {
    "reward": ("any", None),
    "trade": ("any", None),
    "joker": ("joker", None),
    "joker-die": ("joker", None),
    "recolour": ("recolour", True),
    "repeat": ("repeat", "building"),
    "jump-architect": ("jump", "architect"),
    "jump-merchant": ("jump", "merchant"),
    "house": ("house", True),
    "pillar": ("pillar", True),
}


class Preview(NamedTuple):
    cost: Sequence[Token] = ()
    gain: Sequence[Token] = ()
    notes: Sequence[Message] = ()


def preview(state: State, moves: Sequence[Move]) -> Preview:
    """For legal moves in a row, within one turn. `state` must be `imagined`."""
    if passes_play_on(state, moves[-1]):
        return Preview()
    after, events = tried(state, moves)
    if after.choice == WHEEL_TILE:  # a joker's AP come after either answer
        after, events = tried(state, [*moves, state.pack.table.skip])
    paid, gained = totals(events, "paid"), gains(events)
    for before, move in in_turn(state, moves):
        if verbs.action_of(move.verb) != NONE:
            price = cost(before, move)
            held = names.extra_counts(ACTIONS[price.action], price.ap, price.steps, price.placements)
            for kind, n in held.items():
                paid[kind] += n
    if bought := [RESOURCES[move.what] for move in moves[:-1] if move.verb == verbs.BUY]:
        paid, gained = paid - Counter(bought), gained - Counter(bought)  # it only passes through their hands
    gain = names.amounts(gained)
    gain += [freed(event["piece"]) for event in events if event["type"] == "unlocked"]
    if after.choice != NONE and any(event["type"] == "choice" for event in events):
        kind, value = PROMISES[CAUSES[after.choice]]
        gain += effects({kind: value or after.choice_amount})
    notes = [*_event_notes(after, events), *_map_notes(state, after)]
    if moves[0].verb == verbs.DIE:
        notes += _marker_notes(after)
        notes += _tile_notes(after) if len(moves) == 1 else _taken_notes(after, events)
    return Preview(names.amounts(paid), gain, notes)


def _event_notes(after: State, events: Events) -> Iterator[Message]:
    for event in events:
        match event:
            case {"type": "ap", "marker": marker, "amount": amount} if marker == amount:
                yield msg("The new marker adds {n} AP to this turn's die at once.", n=marker)
            case {"type": "ap", "marker": marker} if marker:
                yield msg("Includes +{n} from your bonus marker.", n=marker)
            case {"type": "completed", "action": None}:
                yield msg("Completes the building.")
            case {"type": "completed", "action": action, "marker": marker}:
                earned = {"n": marker, "action": names.action(action)}
                yield msg("Completes the building: +{n} AP on every later {action} die.", **earned)
    if any(event["type"] == "king" for event in events):
        space = after.player.king
        yield msg(
            "You reach a space of the king track worth {vp}, and rank {rank} of {players}.",
            vp=names.amount("vp", after.pack.king_space_vp(space)),
            rank=after.king_ranking.index(after.player.seat) + 1,
            players=len(after.players),
        )
        if (prize := king_prize(after)) and after.king_ranking[0] == after.player.seat:
            yield msg("Staying first would score {vp} more.", vp=names.amount("vp", prize))


def king_prize(state: State) -> int:
    """The VP that this round's leader of the king track scores in place of a tile."""
    return state.pack.king_last_vp if state.round == ROUNDS else 0


def _map_notes(before: State, after: State) -> Iterator[Message]:
    if more := scoring.map_vp(after.player) - scoring.map_vp(before.player):
        yield msg("Adds {vp} to your houses times pillars at the end.", vp=names.amount("vp", more))
    fair = after.fairs[after.round - 1]
    attended, attends = (scoring.attends(state, state.player, fair) for state in (before, after))
    if attends != attended:
        worth = scoring.fair_vp(after, after.player, fair)
        vp = names.amount("vp", abs(worth))
        if worth < 0 and attends:
            yield msg("You would attend this round's fair, and lose {vp} there as things stand.", vp=vp)
        elif worth < 0:
            yield msg("You would miss this round's fair, which saves you {vp} as things stand.", vp=vp)
        elif attends:
            yield msg("You would attend this round's fair, worth {vp} to you so far.", vp=vp)
        else:
            yield msg("You would miss this round's fair, worth {vp} to you so far.", vp=vp)


def _marker_notes(after: State) -> Iterator[Message]:
    if after.choice == JOKER_DIE:
        for action in range(JOKER):
            if marker := after.player.marker(action):
                held = {"n": marker, "action": names.action(ACTIONS[action])}
                yield msg("Your bonus marker adds +{n} if you choose the {action} action.", **held)


def _taken_notes(after: State, events: Events) -> Iterator[Message]:
    for event in events:
        if event["type"] == "took":
            yield msg("With the {tile}.", tile=tile_name(after.pack, event["tile"]))


def _tile_notes(after: State) -> Iterator[Message]:
    if (tile := after.wheel_tiles[wheel_action(after)]) is not None:
        name = tile_name(after.pack, tile.id)
        if take_refusal(after, after.player, tile) is None:
            yield msg("You may also take the {tile}.", tile=name)
        else:
            yield msg("The {tile} lies there, but you could not take it as things stand.", tile=name)
