"""The architect: walks the roads, raises pillars and picks up tiles, for 1 AP each."""

from tiletum.engine import events, warehouse
from tiletum.engine.actions.roads import tile_refusal
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.refusals import (
    NEEDS_AP,
    NO_CATHEDRAL,
    NO_PILLAR_IN_SUPPLY,
    NO_PILLAR_SPACE,
    ONE_PILLAR_PER_CATHEDRAL,
    Refusal,
)
from tiletum.engine.state import Player, State
from tiletum.engine.terms import NONE


def go(state: State, town: i64, jump: bool) -> None:
    events.moved(state, "architect", state.player.architect, town, jump)
    state.player.architect = town


def walk(state: State, town: i64) -> None:
    state.architect_ap -= 1
    go(state, town, False)


def pillar_refusal(state: State, player: Player) -> Refusal | None:
    site = state.sites[player.architect]
    if state.architect_ap == 0:
        return NEEDS_AP
    if site.stone == NONE:
        return NO_CATHEDRAL
    if site.has_pillar_of(player.seat):
        return ONE_PILLAR_PER_CATHEDRAL
    if site.free_pillar_spaces == 0:
        return NO_PILLAR_SPACE
    if player.pillars_in_supply == 0:
        return NO_PILLAR_IN_SUPPLY
    return None


def raise_pillar(state: State, player: Player) -> None:
    state.architect_ap -= 1
    site = state.edit_site(player.architect)
    site.pillars = [*site.pillars, player.seat]
    site.pillar_seats |= 1 << player.seat
    site.free_pillar_spaces -= 1
    player.pillars_in_supply -= 1
    player.pillar_towns = sorted([*player.pillar_towns, player.architect])
    events.built(state, "pillar", player.architect)


def take_tile(state: State) -> None:
    state.architect_ap -= 1
    warehouse.take_from_town(state, state.player.architect)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    if state.architect_ap == 0:
        return
    table = state.pack.table
    for town in state.pack.towns[player.architect].roads:
        moves.append(table.architect[town])
    if pillar_refusal(state, player) is None:
        moves.append(table.pillar)
    if tile_refusal(state, state.architect_ap, player.architect) is None:
        moves.append(table.take_architect)
