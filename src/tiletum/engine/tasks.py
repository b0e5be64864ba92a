"""Tasks: what a player may do at any moment of their own turn, for no AP."""

from tiletum.engine import events, warehouse
from tiletum.engine.components import Pack
from tiletum.engine.gains import complete, gain, gain_goods, gain_plain, pay, score
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.refusals import (
    BUILDING_HAS_CREST,
    CATHEDRAL_ALREADY_BUILT,
    EXTRA_OPEN,
    NEEDS_RESOURCES,
    NO_CATHEDRAL_TILE,
    NO_CONTRACT_SPACE,
    NO_PILLAR_THERE,
    NOT_IN_WAREHOUSE,
    Refusal,
)
from tiletum.engine.rewards import gain_reward, timing_refusal
from tiletum.engine.scoring import cathedral_vp, contract_vp
from tiletum.engine.state import Building, Player, State
from tiletum.engine.terms import (
    CONTRACT_TILE,
    CREST_TILE,
    FOOD,
    FROM_CATHEDRALS,
    FROM_CONTRACTS,
    GOLD,
    GOLD_PER_RESOURCE,
    HELPER_TILE,
    STONE,
)


def buy_refusal(player: Player) -> Refusal | None:
    return NEEDS_RESOURCES if player.gold < GOLD_PER_RESOURCE else None


def buy(state: State, resource: i64) -> None:
    pay(state, GOLD, GOLD_PER_RESOURCE)
    gain(state, resource, 1)


def fulfil_refusal(state: State, player: Player, tile: Tile, payment: i64) -> Refusal | None:
    if not warehouse.holds(player, tile):
        return NOT_IN_WAREHOUSE
    if not warehouse.can_fulfil_more(state, player, 1):
        return NO_CONTRACT_SPACE
    return None if player.can_pay(tile.payments[payment]) else NEEDS_RESOURCES


def fulfil(state: State, player: Player, tile: Tile, payment: i64) -> None:
    pack = state.pack
    space: i64 = len(player.contracts)
    warehouse.remove(player, tile)
    player.contracts = [*player.contracts, tile]
    events.spent(state, "fulfilled", tile)
    gain_goods(state, tile.payments[payment], -1)
    score(state, player, FROM_CONTRACTS, contract_vp(pack, tile, space))
    if frees_pillar(pack, space):
        player.pillars_in_supply += 1
        events.unlocked(state, "pillar")
    gain_plain(state, tile.reward, False)


def frees_pillar(pack: Pack, space: i64) -> bool:
    return space < len(pack.contract_space_pillar) and pack.contract_space_pillar[space]


def crest_refusal(state: State, player: Player, tile: Tile, number: i64) -> Refusal | None:
    printed = state.pack.buildings[number]
    if not warehouse.holds(player, tile):
        return NOT_IN_WAREHOUSE
    if player.buildings[number].crest is not None:
        return BUILDING_HAS_CREST
    if player.food < printed.food:
        return NEEDS_RESOURCES
    return timing_refusal(state, printed.reward)


def place_crest(state: State, player: Player, tile: Tile, number: i64) -> None:
    printed = state.pack.buildings[number]
    building = Building(player.buildings[number].rooms, tile)
    warehouse.remove(player, tile)
    player.rebuild(number, building)
    events.crest(state, tile, number)
    pay(state, FOOD, printed.food)
    if building.is_complete():
        complete(state, number, building)
    gain_reward(state, player, printed.reward, False)


def cathedral_refusal(state: State, player: Player, town: i64) -> Refusal | None:
    site = state.sites[town]
    if not site.has_pillar_of(player.seat):
        return NO_PILLAR_THERE
    if site.has_cathedral_of(player.seat):
        return CATHEDRAL_ALREADY_BUILT
    if len(site.cathedral_tiles) == 0:
        return NO_CATHEDRAL_TILE
    return NEEDS_RESOURCES if player.stone < site.stone else None


def build_cathedral(state: State, player: Player, town: i64) -> None:
    site = state.edit_site(town)
    vp = cathedral_vp(site)
    site.cathedral_tiles = site.cathedral_tiles[1:]
    site.cathedral_seats |= 1 << player.seat
    player.cathedrals = [*player.cathedrals, town]
    events.built(state, "cathedral", town)
    pay(state, STONE, site.stone)
    score(state, player, FROM_CATHEDRALS, vp)


def use_refusal(state: State, player: Player, tile: Tile) -> Refusal | None:
    if state.extra is not None:
        return EXTRA_OPEN
    return timing_refusal(state, tile.reward) if warehouse.holds(player, tile) else NOT_IN_WAREHOUSE


def use(state: State, player: Player, tile: Tile) -> None:
    warehouse.remove(player, tile)
    events.spent(state, "used", tile)
    gain_reward(state, player, tile.reward, True)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    table = state.pack.table
    if buy_refusal(player) is None:
        moves.extend(table.buy)
    previous: Tile | None = None
    for tile in player.warehouse:
        if tile is previous:
            continue
        previous = tile
        if tile.kind == CONTRACT_TILE:
            for move in table.fulfil[tile.rank]:
                if fulfil_refusal(state, player, tile, move.where) is None:
                    moves.append(move)
        elif tile.kind == CREST_TILE:
            for move in table.crest[tile.rank]:
                if crest_refusal(state, player, tile, move.where) is None:
                    moves.append(move)
        elif tile.kind == HELPER_TILE and use_refusal(state, player, tile) is None:
            moves.append(table.use[tile.rank])
    for town in player.pillar_towns:
        cathedral = table.cathedral[town]
        if cathedral is not None and cathedral_refusal(state, player, town) is None:
            moves.append(cathedral)
