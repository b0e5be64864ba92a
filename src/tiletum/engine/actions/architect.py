"""The architect: walks the roads, raises pillars and picks up tiles, for 1 AP each."""

from tiletum.engine import events, extras, warehouse
from tiletum.engine.actions.roads import can_pay_to_place, reach, tile_refusal
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.refusals import (
    CATHEDRAL_CLOSED,
    NEEDS_AP,
    NO_CATHEDRAL,
    NO_PILLAR_IN_SUPPLY,
    NO_PILLAR_SPACE,
    ONE_PILLAR_PER_CATHEDRAL,
    ROAD_SPACE,
    Refusal,
)
from tiletum.engine.state import Player, State
from tiletum.engine.terms import ARCHITECT, NONE


def go(state: State, town: i64, jump: bool) -> None:
    events.moved(state, "architect", state.player.architect, town, jump)
    state.player.architect = town


def walk(state: State, town: i64) -> None:
    extras.spend_on_road(state, ARCHITECT)
    go(state, town, False)


def space_refusal(state: State, player: Player, town: i64) -> Refusal | None:
    """Why no pillar of theirs can stand in that town, however it would get there."""
    site = state.sites[town]
    if site.stone == NONE:
        if site.closed:
            return CATHEDRAL_CLOSED
        return ROAD_SPACE if state.pack.towns[town].is_road_space else NO_CATHEDRAL
    if site.has_pillar_of(player.seat):
        return ONE_PILLAR_PER_CATHEDRAL
    if site.free_pillar_spaces == 0:
        return NO_PILLAR_SPACE
    if player.pillars_in_supply == 0:
        return NO_PILLAR_IN_SUPPLY
    return None


def pillar_refusal(state: State, player: Player) -> Refusal | None:
    return space_refusal(state, player, player.architect) if can_pay_to_place(state, ARCHITECT) else NEEDS_AP


def place_pillar(state: State, player: Player, town: i64) -> None:
    site = state.edit_site(town)
    site.pillars = [*site.pillars, player.seat]
    site.pillar_seats |= 1 << player.seat
    site.free_pillar_spaces -= 1
    player.pillars_in_supply -= 1
    player.pillar_towns = sorted([*player.pillar_towns, town])
    events.built(state, "pillar", town)


def raise_pillar(state: State, player: Player) -> None:
    extras.spend_on_placing(state, ARCHITECT)
    place_pillar(state, player, player.architect)


def take_tile(state: State) -> None:
    extras.spend_ap(state, ARCHITECT, 1)
    warehouse.take_from_town(state, state.player.architect)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    table = state.pack.table
    if reach(state, ARCHITECT) > 0:
        for town in state.pack.towns[player.architect].roads:
            moves.append(table.architect[town])
    if pillar_refusal(state, player) is None:
        moves.append(table.pillar)
    if tile_refusal(state, ARCHITECT, player.architect) is None:
        moves.append(table.take_architect)
