"""A turn's moves as steps that a person can follow, and what they come to in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from tiletum.assist.trial import passes_play_on, tried
from tiletum.engine import scoring, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import ANY_RESOURCE, RESOURCES
from tiletum.text import names
from tiletum.text.deeds import Events
from tiletum.text.message import Message, msg, plural
from tiletum.text.moves import label
from tiletum.text.tiles import tile_name

WALKS = (verbs.WALK_ARCHITECT, verbs.WALK_MERCHANT)
NOTICEABLE = 0.5  # VP


@dataclass(frozen=True)
class Step:
    """One move, or a run of them that is one thought: a walk, a purchase, a choice of resources."""

    moves: Sequence[Move]
    label: Message
    before: State


def steps(state: State, moves: Sequence[Move]) -> list[Step]:
    """For legal moves in a row, within one turn."""
    found = []
    for _, group in groupby(_in_turn(state, moves), key=lambda each: _run_of(*each)):
        run = list(group)
        found.append(Step([move for _, move in run], _label(run), run[0][0]))
    return found


def outcome(state: State, moves: Sequence[Move]) -> list[Message]:
    """What the player has to show for these moves. It never names a tile that they turn up."""
    after, events = tried(state, [move for move in moves if not passes_play_on(state, move)])
    said = [*_goods(state, after), *_works(after, events), *_tiles(state, after), *_standing(state, after)]
    if moves[-1].verb == verbs.REFRESH:
        said.append(msg("What to do next depends on the characters that turn up."))
    return said or [msg("Gains nothing more.")]


def shortfall(behind: float, place: int) -> Message:
    """How a turn compares with the best one, which is at place 0."""
    if place == 0:
        return msg("The coach's choice")
    if behind < NOTICEABLE:
        return msg("About as good")
    return plural("About {n} VP worse", "About {n} VP worse", max(round(behind), 1))


def _in_turn(state: State, moves: Sequence[Move]) -> Iterator[tuple[State, Move]]:
    for move in moves:
        yield state, move
        if not passes_play_on(state, move):
            state = tried(state, [move])[0]


def _run_of(state: State, move: Move) -> object:
    """Equal for moves that read better as one."""
    merges = move.verb in (*WALKS, verbs.BUY) or state.choice == ANY_RESOURCE
    return move.verb if merges else object()


def _label(run: Sequence[tuple[State, Move]]) -> Message:
    state, move = run[-1]
    if len(run) == 1 or move.verb in WALKS:
        return label(state, move)
    goods = names.listed(names.amounts(Counter(RESOURCES[each.what] for _, each in run)))
    return msg("Buy {goods}", goods=goods) if move.verb == verbs.BUY else msg("Choose {goods}", goods=goods)


def _goods(before: State, after: State) -> Iterator[Message]:
    had, has = (
        Counter({name: state.player.amount(kind) for kind, name in enumerate(RESOURCES)})
        for state in (before, after)
    )
    if vp := after.player.vp - before.player.vp:
        yield msg("Scores {vp} now.", vp=names.amount("vp", vp))
    gain, cost = (names.listed(names.amounts(change)) for change in (has - had, had - has))
    if has - had and had - has:
        yield msg("Gains {gain}, and spends {cost}.", gain=gain, cost=cost)
    elif has - had:
        yield msg("Gains {gain}.", gain=gain)
    elif had - has:
        yield msg("Spends {cost}.", cost=cost)


def _works(after: State, events: Events) -> Iterator[Message]:
    built = []
    for event in events:
        match event:
            case {"type": "built", "piece": "house", "town": town}:
                built.append(msg("a house in {town}", town=names.town(after.pack, town)))
            case {"type": "built", "piece": "pillar", "town": town}:
                built.append(msg("a pillar in {town}", town=names.town(after.pack, town)))
            case {"type": "completed", "action": None}:
                yield msg("Completes a building.")
            case {"type": "completed", "action": action, "marker": marker}:
                earned = {"n": marker, "action": names.action(action)}
                yield msg("Completes a building: +{n} AP on every later {action} die.", **earned)
    if built:
        yield msg("Builds {pieces}.", pieces=names.listed(built))
    if lodged := sum(event["type"] == "lodged" for event in events):
        yield plural("Lodges {n} character.", "Lodges {n} characters.", lodged)
    freed = Counter(event["piece"] for event in events if event["type"] == "unlocked")
    houses, pillars = freed["house"], freed["pillar"]
    pieces = [plural("{n} house", "{n} houses", houses)] if houses else []
    pieces += [plural("{n} pillar", "{n} pillars", pillars)] if pillars else []
    if pieces:
        yield msg("Frees {pieces}.", pieces=names.listed(pieces))


def _tiles(before: State, after: State) -> Iterator[Message]:
    had, has = (Counter(tile.id for tile in state.player.warehouse) for state in (before, after))
    if kept := [msg("the {tile}", tile=tile_name(after.pack, tile)) for tile in (has - had).elements()]:
        yield msg("Keeps {tiles} for later.", tiles=names.listed(kept))


def _standing(before: State, after: State) -> Iterator[Message]:
    was, now = before.player, after.player
    if now.king != was.king:
        worth = names.amount("vp", after.pack.king_space_vp(now.king))
        if after.king_ranking[0] == now.seat:
            yield msg("Leads the king track, on a space worth {vp}.", vp=worth)
        else:
            yield msg("Reaches a king space worth {vp}.", vp=worth)
    for number, fair in enumerate(after.fairs[after.round - 1 :], after.round):
        # Where the merchant stands counts only for the coming fair: he will move on before the others.
        coming = number == after.round
        then, later = (
            scoring.attends(state, state.player, fair)
            if coming
            else state.sites[fair.town].has_house_of(now.seat)
            for state in (before, after)
        )
        more = later * scoring.fair_vp(after, now, fair) - then * scoring.fair_vp(before, was, fair)
        if coming and more > 0:
            yield msg("Earns {vp} more at this round's fair.", vp=names.amount("vp", more))
        elif later and not then:
            yield msg("Gets into the fair of round {n}.", n=number)
        elif then and not later:
            yield msg("Misses this round's fair.")
    more = sum(
        sign * (scoring.map_vp(state.player) + scoring.buildings_vp(state, state.player))
        for sign, state in ((1, after), (-1, before))
    )
    if more:
        yield msg("Adds {vp} to final scoring.", vp=names.amount("vp", more))
