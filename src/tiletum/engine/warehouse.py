"""Taking tiles into the warehouse, and out of it."""

from tiletum.engine import events
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.refusals import (
    CREST_ALREADY_OWNED,
    NO_CONTRACT_SPACE,
    NO_TILE_THERE,
    WAREHOUSE_FULL,
    Refusal,
)
from tiletum.engine.state import Player, State
from tiletum.engine.terms import CONTRACT_TILE, CREST_TILE


def holds(player: Player, tile: Tile) -> bool:
    for held in player.warehouse:
        if held is tile:
            return True
    return False


def owns_crest(player: Player, crest: Tile) -> bool:
    for building in player.buildings:
        if building.crest is crest:
            return True
    return holds(player, crest)


def can_fulfil_more(state: State, player: Player, count: i64) -> bool:
    """Whether the contract spaces allow so many more contracts."""
    pack = state.pack
    return not pack.rules.contracts_need_space or len(player.contracts) + count <= len(pack.contract_space_vp)


def take_refusal(state: State, player: Player, tile: Tile | None) -> Refusal | None:
    if tile is None:
        return NO_TILE_THERE
    if len(player.warehouse) >= state.pack.warehouse_size:
        return WAREHOUSE_FULL
    if tile.kind == CREST_TILE and owns_crest(player, tile):
        return CREST_ALREADY_OWNED
    if tile.kind == CONTRACT_TILE and not can_fulfil_more(state, player, 1):
        return NO_CONTRACT_SPACE
    return None


def store(state: State, tile: Tile | None, source: str, at: i64) -> None:
    assert tile is not None
    tiles = state.player.warehouse.copy()
    place: i64 = len(tiles)
    while place > 0 and tiles[place - 1].index > tile.index:
        place -= 1
    tiles.insert(place, tile)
    state.player.warehouse = tiles
    events.took(state, tile, source, at)


def take_from_town(state: State, town: i64) -> None:
    site = state.edit_site(town)
    store(state, site.tile, "town", town)
    site.tile = None


def remove(player: Player, tile: Tile) -> None:
    tiles = player.warehouse.copy()
    place: i64 = 0
    while tiles[place] is not tile:
        place += 1
    tiles.pop(place)
    player.warehouse = tiles
