"""What things score: contracts, cathedrals, fairs and the end of the game."""

from tiletum.engine.components import Pack
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.state import Event, Fair, Player, Site, State
from tiletum.engine.terms import (
    COUNT_BUILDINGS,
    COUNT_CATHEDRALS,
    COUNT_CONTRACT_AND_CATHEDRAL,
    COUNT_CONTRACT_AND_CREST,
    COUNT_CONTRACTS,
    COUNT_CRESTS,
    COUNT_HOUSE_AND_PILLAR,
    COUNT_HOUSES,
    COUNT_KING,
    COUNT_PILLARS,
    COUNT_UPPER_CHARACTERS,
    CREST_TILE,
    RESOURCES_PER_VP,
)


def contract_vp(pack: Pack, tile: Tile, space: i64) -> i64:
    """What the contract scores when so many have been fulfilled before it."""
    space_vp: i64 = pack.contract_space_vp[space] if space < len(pack.contract_space_vp) else 0
    return tile.vp + space_vp


def cathedral_vp(site: Site) -> i64:
    """What the next builder scores there: 0 with no tile left."""
    if len(site.cathedral_tiles) == 0:
        return 0
    top: i64 = site.cathedral_tiles[0]
    return site.stone_vp + top


def fair_crests(state: State, player: Player) -> i64:
    count: i64 = 0
    for building in player.buildings:
        if building.crest is not None:
            count += 1
    if state.pack.rules.fair_counts_stored_crests:
        for tile in player.warehouse:
            if tile.kind == CREST_TILE:
                count += 1
    return count


def full_buildings(player: Player) -> i64:
    count: i64 = 0
    for building in player.buildings:
        if building.empty_rooms == 0:
            count += 1
    return count


def complete_buildings(player: Player) -> i64:
    count: i64 = 0
    for building in player.buildings:
        if building.is_complete():
            count += 1
    return count


def upper_characters(player: Player) -> i64:
    count: i64 = 0
    for building in player.buildings:
        if building.lodgers > 0:
            count += building.lodgers if building.rooms[0] is None else building.lodgers - 1
    return count


def house_and_pillar_pairs(state: State, player: Player) -> i64:
    if state.pack.rules.fair_pairs_across_towns:
        pillars: i64 = len(player.pillar_towns)
        return min(player.houses_built, pillars)
    count: i64 = 0
    for town in player.pillar_towns:
        if state.sites[town].has_house_of(player.seat):
            count += 1
    return count


def times_met(state: State, player: Player, condition: i64) -> i64:
    contracts: i64 = len(player.contracts)
    cathedrals: i64 = len(player.cathedrals)
    if condition == COUNT_HOUSES:
        return player.houses_built
    if condition == COUNT_PILLARS:
        return len(player.pillar_towns)
    if condition == COUNT_HOUSE_AND_PILLAR:
        return house_and_pillar_pairs(state, player)
    if condition == COUNT_CONTRACTS:
        return contracts
    if condition == COUNT_CRESTS:
        return fair_crests(state, player)
    if condition == COUNT_CATHEDRALS:
        return cathedrals
    if condition == COUNT_CONTRACT_AND_CREST:
        return min(contracts, fair_crests(state, player))
    if condition == COUNT_CONTRACT_AND_CATHEDRAL:
        return min(contracts, cathedrals)
    if condition == COUNT_UPPER_CHARACTERS:
        return upper_characters(player)
    if condition == COUNT_BUILDINGS:
        return (
            full_buildings(player)
            if state.pack.rules.fair_counts_full_buildings
            else complete_buildings(player)
        )
    if condition == COUNT_KING:
        return 1
    raise ValueError(f"no fair counts {condition}")


def attends(state: State, player: Player, fair: Fair) -> bool:
    return player.merchant == fair.town or state.sites[fair.town].has_house_of(player.seat)


def fair_vp(state: State, player: Player, fair: Fair) -> i64:
    """What the fair would pay them now, if they attend."""
    vp = fair.value * times_met(state, player, fair.counts)
    if fair.counts == COUNT_KING:
        space = player.king if state.pack.rules.fair_precedes_reset else max(player.king, 0)
        vp += state.pack.king_space_vp(space)
    return vp


def standings(state: State, fair: Fair) -> list[Event]:
    return [
        {
            "attends": attends(state, player, fair),
            "count": times_met(state, player, fair.counts),
            "vp": fair_vp(state, player, fair),
        }
        for player in state.players
    ]


def map_vp(player: Player) -> i64:
    pillars: i64 = len(player.pillar_towns)
    return player.houses_built * pillars


def buildings_vp(state: State, player: Player) -> i64:
    return state.pack.building_vp[complete_buildings(player)]


def resources_vp(player: Player) -> i64:
    return (player.gold + player.food + player.wool + player.stone + player.iron) // RESOURCES_PER_VP


def final_counts(player: Player) -> dict[str, int]:
    return {
        "houses": player.houses_built,
        "pillars": len(player.pillar_towns),
        "buildings": complete_buildings(player),
        "resources": player.gold + player.food + player.wool + player.stone + player.iron,
    }


def leader(state: State) -> i64:
    """The seat with most VP. A tie goes to whoever is first in the king ranking."""
    best = state.players[state.king_ranking[0]]
    for seat in state.king_ranking:
        if state.players[seat].vp > best.vp:
            best = state.players[seat]
    return best.seat
