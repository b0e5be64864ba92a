"""The map: walking to a town, and taking its tile or building there, from near or far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tiletum.engine import verbs
from tiletum.engine.actions.roads import reach
from tiletum.engine.choices import answering_verb
from tiletum.engine.moves import Move
from tiletum.engine.refusals import CATHEDRAL_CLOSED, EXTRA_OPEN, NEEDS_AP
from tiletum.engine.rules import refusal
from tiletum.engine.state import State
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
from tiletum.scene.offers import Reason, Spot, merged, offer, reason, spot
from tiletum.scene.shortcuts import paths
from tiletum.scene.trial import in_turn
from tiletum.text import names
from tiletum.text.message import Message, msg, plural
from tiletum.text.tiles import tile_name


@dataclass(frozen=True)
class Traveller:
    """The architect or the merchant of the player to move."""

    state: State
    action: int
    origin: int
    steps: list[Move]  # the move to each town
    ways: dict[int, list[int]]

    def errand(self, town: int, deed: Move | None = None) -> Spot:
        """Go to that town, and do this there."""
        state, way = self.state, self.ways.get(town)
        moves = [self.steps[step] for step in way or []] + ([deed] if deed else [])
        if way is None or not moves:
            return spot(state, self.steps[town]) if way is None else self._staying()
        # What is wrong with the town itself matters more than the distance.
        there = self._arrived(town) if deed else self._arrived(self.origin)
        if (refused := refusal(there, deed or moves[0])) is not None:
            return Spot(reason=reason(there, deed or moves[0], refused))
        if not self._can_pay(moves):
            return Spot(reason=self._too_far(moves, len(way)))
        trip = offer(state, moves)
        if way and deed:
            trip = replace(trip, label=self._label(town, deed))
        if way:
            route = [state.pack.towns[step].id for step in (self.origin, *way)]
            trip = trip.with_details(piece=ACTIONS[self.action], path=route)
        return Spot([trip])

    def _can_pay(self, moves: list[Move]) -> bool:
        if self.state.extra is None:
            return len(moves) <= self.state.ap(self.action)
        # Once it is used up, whatever waits behind the extra action may pay for the rest.
        return all(refusal(before, move) is None for before, move in in_turn(self.state, moves))

    def _too_far(self, moves: list[Move], roads: int) -> Reason:
        state, extra = self.state, self.state.extra
        if extra is None:
            return reason(state, moves[0], NEEDS_AP, needs=len(moves))
        if extra.action != self.action:
            return reason(state, moves[0], EXTRA_OPEN)
        left = names.listed(names.amounts(holdings(extra)))
        words = msg("This extra action has only {left}, which cannot pay for that.", left=left)
        if roads > reach(state, self.action):
            words = plural(
                "That is {n} road away, and this extra action has only {left}.",
                "That is {n} roads away, and this extra action has only {left}.",
                roads,
                left=left,
            )
        return Reason(words, EXTRA_OPEN.rule)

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
        return Spot(reason=Reason(words, ACTIONS[self.action]))

    def _arrived(self, town: int) -> State:
        there = self.state.fork()
        there.extra = None
        there.add_ap(self.action, 1)
        if self.action == ARCHITECT:
            there.player.architect = town
        else:
            there.player.merchant = town
        return there


def map_spots(state: State) -> Iterator[tuple[str, Spot]]:
    pack, player, table = state.pack, state.player, state.pack.table
    architect = Traveller(state, ARCHITECT, player.architect, table.architect, paths(pack, player.architect))
    merchant = Traveller(state, MERCHANT, player.merchant, table.merchant, paths(pack, player.merchant))
    takers = [(architect, table.take_architect), (merchant, table.take_merchant)]
    if _means(state, MERCHANT) > _means(state, ARCHITECT):  # the one in use comes first, and gives the reason
        takers.reverse()
    choosing = state.choice != NONE and answering_verb(state.choice) == verbs.CHOOSE_TOWN
    for town, site in zip(pack.towns, state.sites, strict=True):
        at = town.index
        if choosing:
            answer = _answer(state, table.choose_town[at])
            yield f"town:{town.id}", answer
        else:
            yield f"town:{town.id}", _idle(state) or merged(who.errand(at) for who, _ in takers)
        if site.tile is not None:
            yield f"tile:{town.id}", merged(who.errand(at, take) for who, take in takers)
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
            yield f"cathedral:{town.id}", Spot(reason=reason(state, cathedral, CATHEDRAL_CLOSED))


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
    return Spot(
        reason=Reason(msg("Travelling needs architect AP or merchant AP, you have none."), "action-points")
    )
