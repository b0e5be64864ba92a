"""The map: walking to a town, and taking its tile or building there, from near or far."""

from collections.abc import Iterator

from tiletum.engine import verbs
from tiletum.engine.actions.roads import reach
from tiletum.engine.choices import answering_verb
from tiletum.engine.moves import Move
from tiletum.engine.refusals import CATHEDRAL_CLOSED, EXTRA_OPEN, NEEDS_AP
from tiletum.engine.rules import refusal
from tiletum.engine.state import Extra, State
from tiletum.engine.terms import (
    ACTION_PHASE,
    ACTIONS,
    ARCHITECT,
    FREE_HOUSE,
    FREE_PILLAR,
    JUMP_ARCHITECT,
    MERCHANT,
    NONE,
)
from tiletum.scene.extras import holdings
from tiletum.scene.offers import Spot, blocked, merged, offer, refused, refused_with, spot
from tiletum.scene.shortcuts import paths
from tiletum.scene.trial import in_turn
from tiletum.text import names
from tiletum.text.message import Message, msg, plural
from tiletum.text.tiles import tile_name

NO_AP = blocked(msg("Travelling needs architect AP or merchant AP, you have none."), "action-points")


class Traveller:
    """The architect or the merchant of the player to move."""

    def __init__(self, state: State, action: int, origin: int, steps: list[Move]) -> None:
        self.state, self.action, self.origin = state, action, origin
        self.steps = steps  # the move to each town
        self.ways = paths(state.pack, origin)
        self.ap = state.ap(action)
        self._there = state.fork()  # with the piece put down anywhere, and an AP to spend
        self._there.extra = None
        self._there.add_ap(action, 1)

    def errand(self, town: int, deed: Move | None = None) -> Spot:
        """Go to that town, and do this there."""
        state, way = self.state, self.ways.get(town)
        if way is None:
            return spot(state, self.steps[town])
        if deed is None and not way:
            return self._staying()
        # What is wrong with the town itself matters more than the distance.
        there, move = self._arrived(town if deed else self.origin), deed or self.steps[way[0]]
        if (why := refusal(there, move)) is not None:
            return refused(there, move, why)
        extra, needs = state.extra, len(way) + (deed is not None)
        if extra is None and needs > self.ap:
            return refused_with(state.pack, NEEDS_AP, action=ACTIONS[self.action], needs=needs, has=self.ap)
        if extra is not None and extra.action != self.action:
            return refused_with(state.pack, EXTRA_OPEN, action=ACTIONS[extra.action])
        moves = [self.steps[step] for step in way] + ([deed] if deed else [])
        # Once it is used up, whatever waits behind an extra action may pay for the rest.
        if extra is not None and any(refusal(*played) for played in in_turn(state, moves)):
            return self._too_far(extra, len(way))
        if not way:
            return Spot([offer(state, moves)])
        route = [state.pack.towns[step].id for step in (self.origin, *way)]
        trip = offer(state, moves, piece=ACTIONS[self.action], path=route)
        return Spot([trip._replace(label=self._label(town, deed)) if deed else trip])

    def _too_far(self, extra: Extra, roads: int) -> Spot:
        left = names.listed(names.amounts(holdings(extra)))
        words = msg("This extra action has only {left}, which cannot pay for that.", left=left)
        if roads > reach(self.state, self.action):
            words = plural(
                "That is {n} road away, and this extra action has only {left}.",
                "That is {n} roads away, and this extra action has only {left}.",
                roads,
                left=left,
            )
        return blocked(words, EXTRA_OPEN.rule)

    def _label(self, town: int, deed: Move) -> Message:
        pack, tile = self.state.pack, self.state.sites[town].tile
        walk = {"piece": names.action(ACTIONS[self.action]), "town": names.town(pack, pack.towns[town].id)}
        if deed.verb == verbs.HOUSE:
            return msg("Move the {piece} to {town} and build a house", **walk)
        if deed.verb == verbs.PILLAR:
            return msg("Move the {piece} to {town} and raise a pillar", **walk)
        assert tile is not None
        return msg("Move the {piece} to {town} and take the {tile}", tile=tile_name(pack, tile.id), **walk)

    def _staying(self) -> Spot:
        words = msg("Your {piece} is already here.", piece=names.action(ACTIONS[self.action]))
        return blocked(words, ACTIONS[self.action])

    def _arrived(self, town: int) -> State:
        there = self._there
        if self.action == ARCHITECT:
            there.player.architect = town
        else:
            there.player.merchant = town
        return there


def map_spots(state: State) -> Iterator[tuple[str, Spot]]:
    pack, player, table = state.pack, state.player, state.pack.table
    architect = Traveller(state, ARCHITECT, player.architect, table.architect)
    merchant = Traveller(state, MERCHANT, player.merchant, table.merchant)
    takers = [(architect, table.take_architect), (merchant, table.take_merchant)]
    if _means(state, MERCHANT) > _means(state, ARCHITECT):  # the one in use comes first, and gives the reason
        takers.reverse()
    choosing = state.choice != NONE and answering_verb(state.choice) == verbs.CHOOSE_TOWN
    idle = _idle(state)
    for town, site in zip(pack.towns, state.sites, strict=True):
        at = town.index
        if choosing:
            answer = _answer(state, table.choose_town[at])
            yield f"town:{town.id}", answer
        else:
            yield f"town:{town.id}", idle or merged([who.errand(at) for who, _ in takers])
        if site.tile is not None:
            yield f"tile:{town.id}", merged([who.errand(at, take) for who, take in takers])
        if town.house_spaces[len(state.players)]:
            yield (
                f"house:{town.id}",
                answer if state.choice == FREE_HOUSE else merchant.errand(at, table.house),
            )
        if site.stone != NONE and (cathedral := table.cathedral[at]) is not None:
            yield (
                f"pillar:{town.id}",
                answer if state.choice == FREE_PILLAR else architect.errand(at, table.pillar),
            )
            yield f"cathedral:{town.id}", spot(state, cathedral)
        elif site.closed and (cathedral := table.cathedral[at]) is not None:
            yield f"cathedral:{town.id}", refused(state, cathedral, CATHEDRAL_CLOSED)


def _means(state: State, action: int) -> int:
    return reach(state, action) + state.placements(action)


def _answer(state: State, move: Move) -> Spot:
    if state.choice in (FREE_HOUSE, FREE_PILLAR):
        return spot(state, move)
    return spot(state, move, piece="architect" if state.choice == JUMP_ARCHITECT else "merchant")


def _idle(state: State) -> Spot | None:
    """With no AP for either piece, no one distance is the reason."""
    if state.phase != ACTION_PHASE or state.choice != NONE:
        return None
    if _means(state, ARCHITECT) or _means(state, MERCHANT):
        return None
    if state.extra is not None:
        return spot(state, state.pack.table.architect[state.player.architect])
    return NO_AP
