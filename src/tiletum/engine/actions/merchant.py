"""The merchant: walks the roads, builds houses and picks up tiles, for 1 AP each."""

from tiletum.engine import events, extras, warehouse
from tiletum.engine.actions.roads import can_pay_to_place, reach, tile_refusal
from tiletum.engine.gains import ask_to_repeat, gain_plain
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Reward
from tiletum.engine.refusals import (
    NEEDS_AP,
    NO_HOUSE_IN_SUPPLY,
    NO_HOUSE_SPACE,
    ONE_HOUSE_PER_TOWN,
    ROAD_SPACE,
    Refusal,
)
from tiletum.engine.state import Player, State
from tiletum.engine.terms import MERCHANT, REPEAT


def go(state: State, town: i64, jump: bool) -> None:
    events.moved(state, "merchant", state.player.merchant, town, jump)
    state.player.merchant = town


def walk(state: State, town: i64) -> None:
    extras.spend_on_road(state, MERCHANT)
    go(state, town, False)


def plot_refusal(state: State, player: Player, town: i64) -> Refusal | None:
    """Why no house of theirs can stand in that town, however it would get there."""
    site = state.sites[town]
    if site.has_house_of(player.seat):
        return ONE_HOUSE_PER_TOWN
    if site.free_house_spaces == 0:
        return ROAD_SPACE if state.pack.towns[town].is_road_space else NO_HOUSE_SPACE
    if player.houses_in_supply == 0:
        return NO_HOUSE_IN_SUPPLY
    return None


def house_refusal(state: State, player: Player) -> Refusal | None:
    return plot_refusal(state, player, player.merchant) if can_pay_to_place(state, MERCHANT) else NEEDS_AP


def next_house_reward(state: State, town: i64) -> Reward:
    """The reward of the town's first free house space."""
    spaces = state.pack.towns[town].house_spaces[len(state.players)]
    return spaces[len(spaces) - state.sites[town].free_house_spaces]


def place_house(state: State, player: Player, town: i64) -> None:
    reward = next_house_reward(state, town)
    site = state.edit_site(town)
    site.houses = [*site.houses, player.seat]
    site.house_seats |= 1 << player.seat
    site.free_house_spaces -= 1
    player.houses_in_supply -= 1
    player.houses_built += 1
    events.built(state, "house", town)
    if reward.special == REPEAT:
        ask_to_repeat(state, player)
    else:
        gain_plain(state, reward, False)


def build_house(state: State, player: Player) -> None:
    extras.spend_on_placing(state, MERCHANT)
    place_house(state, player, player.merchant)


def take_tile(state: State) -> None:
    extras.spend_ap(state, MERCHANT, 1)
    warehouse.take_from_town(state, state.player.merchant)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    table = state.pack.table
    if reach(state, MERCHANT) > 0:
        for town in state.pack.towns[player.merchant].roads:
            moves.append(table.merchant[town])
    if house_refusal(state, player) is None:
        moves.append(table.house)
    if tile_refusal(state, MERCHANT, player.merchant) is None:
        moves.append(table.take_merchant)
