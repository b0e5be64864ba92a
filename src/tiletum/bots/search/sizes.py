"""Rough sizes of rewards and tiles, by which the network knows them on any pack."""

from functools import lru_cache

from tiletum.engine.components import Pack
from tiletum.engine.native import i64
from tiletum.engine.pieces import MOST_PLAYERS, Reward, Tile
from tiletum.engine.terms import CHARACTER_TILE, CONTRACT_TILE, HELPER_TILE, PLAIN


def reward_size(reward: Reward) -> i64:
    """In VP, very roughly."""
    if reward.special != PLAIN:
        return 3 * reward.amount if reward.amount > 0 else 5
    moves = 2 * (reward.total_ap + reward.total_placements) + reward.total_steps
    return reward.vp + reward.goods.total + reward.any * 3 // 2 + moves


def tile_size(tile: Tile | None) -> i64:
    """0 for a crest, whose worth lies with the player who lacks it."""
    if tile is None:
        return 0
    return 1 + tile.vp // 2 if tile.kind == CONTRACT_TILE else reward_size(tile.reward)


class PackSizes:
    """The means of a pack's piles, each multiplied so that it makes good use of a byte."""

    def __init__(self, pack: Pack) -> None:
        tiles = pack.bonus_piles[MOST_PLAYERS] + pack.contract_piles[MOST_PLAYERS]
        contracts = [tile for tile in tiles if tile.kind == CONTRACT_TILE]
        goods = sum(tile.cost.total + tile.same for tile in contracts)
        self.vp_per_good: i64 = 20 * sum(tile.vp for tile in contracts) // max(goods, 1)
        self.helper: i64 = _mean_size(tiles, HELPER_TILE)
        self.character: i64 = _mean_size(pack.character_piles[MOST_PLAYERS], CHARACTER_TILE)
        self.roads: i64 = 10 * sum(len(town.roads) for town in pack.towns) // len(pack.towns)
        self.corruption: i64 = 6 * sum(pack.corruption) // len(pack.corruption)


def _mean_size(tiles: list[Tile], kind: i64) -> i64:
    sizes = [int(tile_size(tile)) for tile in tiles if tile.kind == kind]
    return 4 * sum(sizes) // max(len(sizes), 1)


pack_sizes = lru_cache(maxsize=8)(PackSizes)
