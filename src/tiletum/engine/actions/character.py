"""Characters: hiring them from the offer, and lodging them in buildings."""

from tiletum.engine import events, extras, warehouse
from tiletum.engine.chance import RandomStream
from tiletum.engine.gains import complete, gain_plain
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.piles import refill
from tiletum.engine.refusals import (
    ACTION_IN_OTHER_BUILDING,
    BUILDING_OF_OTHER_ACTION,
    NEEDS_AP,
    NOT_IN_WAREHOUSE,
    NOT_ON_OFFER,
    OFFER_EMPTY,
    ROOM_TAKEN,
    Refusal,
)
from tiletum.engine.state import Building, Player, State
from tiletum.engine.terms import CHARACTER, CHARACTER_TILE, NONE, OFFER_SIZE


def _place_on_offer(state: State, tile: Tile) -> i64:
    for place in range(OFFER_SIZE):
        if state.character_offer[place] is tile:
            return place
    return NONE


def hire_refusal(state: State, player: Player, tile: Tile) -> Refusal | None:
    if state.ap(CHARACTER) == 0:
        return NEEDS_AP
    if _place_on_offer(state, tile) == NONE:
        return NOT_ON_OFFER
    return warehouse.take_refusal(state, player, tile)


def hire(state: State, tile: Tile) -> None:
    extras.spend_ap(state, CHARACTER, 1)
    place = _place_on_offer(state, tile)
    warehouse.store(state, tile, "character_offer", place)
    offer = state.character_offer.copy()
    offer[place] = None
    _lay_out(state, offer, state.character_pile)


def refresh_refusal(state: State) -> Refusal | None:
    if state.ap(CHARACTER) == 0:
        return NEEDS_AP
    for tile in state.character_offer:
        if tile is not None:
            return None
    return OFFER_EMPTY


def refresh(state: State) -> None:
    extras.spend_ap(state, CHARACTER, 1)
    state.refreshes += 1
    tiles = state.character_pile + [tile for tile in state.character_offer if tile is not None]
    _lay_out(
        state, [None] * OFFER_SIZE, RandomStream(state.seed_label, "refresh", state.refreshes).shuffled(tiles)
    )


def _lay_out(state: State, offer: list[Tile | None], pile: list[Tile]) -> None:
    state.character_pile = refill(offer, pile)
    state.character_offer = offer
    events.offer(state, "character", offer)


def building_of(player: Player, action: i64) -> i64:
    """The building in which that action's characters live, if any do."""
    number: i64 = 0
    for building in player.buildings:
        if building.action == action:
            return number
        number += 1
    return NONE


def room_refusal(player: Player, tile: Tile, number: i64, floor: i64) -> Refusal | None:
    """Why that character cannot live in that room, whatever the AP."""
    building = player.buildings[number]
    if building.rooms[floor - 1] is not None:
        return ROOM_TAKEN
    if building.action == tile.action:
        return None
    if building.action != NONE:
        return BUILDING_OF_OTHER_ACTION
    return None if building_of(player, tile.action) == NONE else ACTION_IN_OTHER_BUILDING


def lodge_refusal(state: State, player: Player, tile: Tile, number: i64, floor: i64) -> Refusal | None:
    if not warehouse.holds(player, tile):
        return NOT_IN_WAREHOUSE
    if state.ap(CHARACTER) < floor:
        return NEEDS_AP
    return room_refusal(player, tile, number, floor)


def lodge(state: State, player: Player, tile: Tile, number: i64, floor: i64) -> None:
    extras.spend_ap(state, CHARACTER, floor)
    warehouse.remove(player, tile)
    rooms = player.buildings[number].rooms.copy()
    rooms[floor - 1] = tile
    building = Building(rooms, player.buildings[number].crest)
    player.rebuild(number, building)
    events.lodged(state, tile, number, floor)
    if building.empty_rooms == 0:
        player.houses_in_supply += 1
        events.unlocked(state, "house")
    if building.is_complete():
        complete(state, number, building)
    gain_plain(state, tile.reward, False)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    table = state.pack.table
    for offered in state.character_offer:
        if offered is not None and hire_refusal(state, player, offered) is None:
            _insert(moves, table.hire[offered.rank])
    if refresh_refusal(state) is None:
        moves.append(table.refresh)
    previous: Tile | None = None
    for tile in player.warehouse:
        if tile.kind == CHARACTER_TILE and tile is not previous:
            for move in table.lodge[tile.rank]:
                if lodge_refusal(state, player, tile, move.where, move.level) is None:
                    moves.append(move)
        previous = tile


def _insert(moves: list[Move], move: Move) -> None:
    """Keep the list by rising index and free of repeats, since the offer lies in any order."""
    place: i64 = len(moves)
    while place > 0 and moves[place - 1].index > move.index:
        place -= 1
    if place == 0 or moves[place - 1] is not move:
        moves.insert(place, move)
