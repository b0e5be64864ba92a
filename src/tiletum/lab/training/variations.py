"""Random variations of a pack, such as an owner might enter, so that the network learns no single one."""

import copy
import random
from collections.abc import Callable
from itertools import accumulate
from math import dist

from tiletum.engine.components import Pack
from tiletum.engine.pieces import Data
from tiletum.formats.pack import base_pack, standard_pack


def training_pack(seed: int) -> Pack:
    """Of ten: three `standard`, four variations of it, and three `base`."""
    kind = seed % 10
    return standard_pack() if kind < 3 else varied(standard_pack(), seed) if kind < 7 else base_pack()


def varied(pack: Pack, seed: int) -> Pack:
    data, rng = copy.deepcopy(pack.data), random.Random(seed)
    for change, chance in _CHANGES:
        if rng.random() < chance:
            change(data, rng)
    return Pack(data | {"name": "variation"})


def _nudged(number: int, rng: random.Random, by: int = 1, least: int = 1) -> int:
    return max(number + rng.randint(-by, by), least)


def _roads(data: Data, rng: random.Random) -> None:
    """Some new roads between near towns, and about as many fewer where there is a way round."""
    world = data["map"]
    towns = {name: town["at"] for name, town in world["towns"].items() if not town.get("road")}
    roads: list[list[str]] = world["roads"]
    changes = rng.randint(2, 12)
    for _ in range(changes + rng.randint(0, 5)):
        one = rng.choice(list(towns))
        other = rng.choice(sorted(towns, key=lambda each: dist(towns[each], towns[one]))[1:6])
        if [one, other] not in roads and [other, one] not in roads:
            roads.append([one, other])
    for road in rng.sample([road for road in roads if set(road) <= set(towns)], changes):
        roads.remove(road)
        if road[1] not in _reached(roads, road[0]):
            roads.append(road)


def _reached(roads: list[list[str]], origin: str) -> list[str]:
    reached = [origin]
    for town in reached:
        reached += {end for road in roads if town in road for end in road} - set(reached)
    return reached


def _spaces(data: Data, rng: random.Random) -> None:
    world = data["map"]
    names = [name for name, town in world["towns"].items() if "houses" in town]
    for _ in range(rng.randint(2, 12)):
        one, other = (world["towns"][name] for name in rng.sample(names, 2))
        key = rng.choice(["houses", "tile"])
        one[key], other[key] = other[key], one[key]
    for town in world["towns"].values():
        if "cathedral" in town:
            town["cathedral"] = [_nudged(vp, rng, 2) for vp in town["cathedral"]]
            town["pillars"] = [2, *(rng.randint(2, 4) for _ in town["pillars"][1:])]
    world["fair_towns"] = rng.sample(names, len(world["fair_towns"]))


def _tiles(data: Data, rng: random.Random) -> None:
    tiles, scale = data["tiles"], rng.uniform(0.8, 1.25)
    for contract in tiles["contracts"].values():
        contract["vp"] = _nudged(round(contract["vp"] * scale), rng)
    rewards = [*tiles["helpers"].values(), *(each["reward"] for each in tiles["characters"].values())]
    lean = rng.random()
    for reward in rewards:
        for effect, amount in reward.items():
            if type(amount) is int and rng.random() < 0.3:
                reward[effect] = max(amount + (1 if rng.random() < lean else -1), 1)
    for character in rng.sample(list(tiles["characters"].values()), rng.randint(0, 12)):
        character["action"] = rng.choice(["architect", "merchant", "character", "contract", "king"])
    for cost in data["map"]["cathedral_costs"]:
        if "vp" in cost:
            cost["stone"], cost["vp"] = _nudged(cost["stone"], rng), _nudged(cost["vp"], rng, 2)


def _king(data: Data, rng: random.Random) -> None:
    below, above = rng.randint(3, 8), rng.randint(10, 20)
    fall, rise = rng.uniform(0.5, 2.0), rng.uniform(0.5, 1.5)
    losses = accumulate(-rng.uniform(0, 2 * fall) for _ in range(below))
    gains = accumulate(rng.uniform(0, 2 * rise) for _ in range(above))
    data["king"] |= {
        "first_space": -below,
        "vp": sorted(round(vp) for vp in (*losses, 0, *gains)),
        "corruption": [_nudged(value, rng, rng.randint(0, 1), 0) for value in data["king"]["corruption"]],
        "last_vp": rng.randint(2, 6),
    }


def _fairs(data: Data, rng: random.Random) -> None:
    most = rng.randint(1, 5)
    bonus = [rng.randint(0, most) for _ in data["fairs"]["bonus"]]
    data["fairs"]["bonus"] = rng.choice([bonus, sorted(bonus), sorted(bonus, reverse=True)])


def _costs(data: Data, rng: random.Random) -> None:
    piles, spaces = data["piles"], data["player_board"]["contract_spaces"]
    piles["contract_costs"] = sorted(_nudged(ap, rng) for ap in piles["contract_costs"])
    for space, vp in zip(spaces, sorted(_nudged(space["vp"], rng, 2, 0) for space in spaces), strict=True):
        space["vp"] = vp


def _player_board(data: Data, rng: random.Random) -> None:
    board = data["player_board"]
    for key in ("warehouse", "houses", "pillars"):
        board[key] = _nudged(board[key], rng)
    for building in board["buildings"]:
        building["food"] = _nudged(building["food"], rng, 2)


# Each with the chance that a variation has it.
_CHANGES: list[tuple[Callable[[Data, random.Random], None], float]] = [
    (_roads, 0.8),
    (_spaces, 0.6),
    (_tiles, 0.5),
    (_king, 0.8),
    (_fairs, 0.8),
    (_costs, 0.5),
    (_player_board, 0.15),
]
