"""The read-only parts of a pack: rewards, tiles, towns and the printed player board."""

from typing import Any, Final

from tiletum.engine.native import i64
from tiletum.engine.terms import (
    ACTIONS,
    BOOST,
    FREE_HOUSE,
    FREE_PILLAR,
    JOKER_REWARD,
    JUMP_ARCHITECT,
    JUMP_MERCHANT,
    NONE,
    PLAIN,
    RECOLOUR,
    REPEAT,
    REPEAT_ALL,
    RESOURCES,
)

Data = dict[str, Any]
FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = 4


class Goods:
    """So many of each resource."""

    def __init__(self, data: Data) -> None:
        self.amounts: list[int] = [data.get(name, 0) for name in RESOURCES]
        self.gold: i64 = self.amounts[0]
        self.food: i64 = self.amounts[1]
        self.wool: i64 = self.amounts[2]
        self.stone: i64 = self.amounts[3]
        self.iron: i64 = self.amounts[4]
        self.total: i64 = sum(self.amounts)


class Reward:
    """Any mix of plain effects, or one `special` effect with its `amount`."""

    def __init__(self, data: Data) -> None:
        self.data = data
        self.goods = Goods(data)
        self.ap: list[int] = [data.get(name, 0) for name in ACTIONS[:5]]
        self.total_ap: i64 = sum(self.ap)
        # By action, as `ap` is, though only the two pieces have any.
        self.steps: list[int] = [data.get("architect_steps", 0), data.get("merchant_steps", 0), 0, 0]
        self.placements: list[int] = [data.get("architect_pillar", 0), data.get("merchant_house", 0), 0, 0]
        self.total_steps: i64 = sum(self.steps)
        self.total_placements: i64 = sum(self.placements)
        self.gives_action: bool = self.total_ap + self.total_steps + self.total_placements > 0
        self.vp: i64 = data.get("vp", 0)
        self.any: i64 = data.get("any", 0)
        self.special: i64 = _special(data)
        self.amount: i64 = data.get("joker", 0) + data.get("boost", 0)


def _special(data: Data) -> i64:
    if data.get("joker"):
        return JOKER_REWARD
    if data.get("boost"):
        return BOOST
    if data.get("recolour"):
        return RECOLOUR
    if data.get("repeat"):
        return REPEAT_ALL if data["repeat"] == "all" else REPEAT
    if data.get("jump"):
        return JUMP_ARCHITECT if data["jump"] == "architect" else JUMP_MERCHANT
    if data.get("house"):
        return FREE_HOUSE
    return FREE_PILLAR if data.get("pillar") else PLAIN


def added_up(rewards: list[Reward]) -> Reward:
    """Several plain rewards as one."""
    if len(rewards) == 1:
        return rewards[0]
    total: Data = {}
    for reward in rewards:
        for effect, amount in reward.data.items():
            total[effect] = total.get(effect, 0) + amount
    return Reward(total)


class Tile:
    """A kind of tile. `index` counts all the pack's tiles, `rank` only those of its `kind`."""

    def __init__(self, tile_id: str, index: i64, kind: i64, rank: i64, data: Data) -> None:
        self.id = tile_id
        self.index = index
        self.kind = kind
        self.rank = rank
        cost: Data = data.get("cost", {})
        self.cost = Goods(cost)  # but for its `same`
        self.same: i64 = cost.get("same", 0)
        # The whole cost, by the resource named for `same`. Without that there is one way to pay.
        self.payments: list[Goods] = [self.cost]
        if self.same > 0:
            self.payments = [Goods(cost | {name: cost.get(name, 0) + self.same}) for name in RESOURCES]
        self.vp: i64 = data.get("vp", 0)
        self.action: i64 = ACTIONS.index(data["action"]) if "action" in data else NONE
        self.reward = Reward(data.get("reward", {}))

    def __repr__(self) -> str:
        return f"Tile({self.id!r})"


class Town:
    """A town or a road space, as printed. Its lists of spaces are indexed by the number of players."""

    def __init__(self, town_id: str, index: i64, data: Data, roads: list[int]) -> None:
        table_sizes = range(MOST_PLAYERS + 1)
        houses: list[Data] = data.get("houses", [])
        pillars: list[int] = data.get("pillars", [])
        self.id = town_id
        self.index = index
        self.roads = roads
        self.is_road_space: bool = data.get("road", False)
        self.tile_from: i64 = data.get("tile") or MOST_PLAYERS + 1
        self.house_spaces = [
            [Reward(each.get("reward", {})) for each in houses if each.get("players", FEWEST_PLAYERS) <= size]
            for size in table_sizes
        ]
        self.pillar_spaces = [len([each for each in pillars if each <= size]) for size in table_sizes]
        self.cathedral_tiles: list[int] = sorted(data.get("cathedral", []), reverse=True)


class PrintedBuilding:
    """A building as printed on the player board."""

    def __init__(self, data: Data, first_room: i64) -> None:
        self.rooms: i64 = data["rooms"]
        self.food: i64 = data["food"]
        self.reward = Reward(data.get("reward", {}))
        self.first_room = first_room  # how many rooms the buildings before it have
