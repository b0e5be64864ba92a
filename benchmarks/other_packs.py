"""Packs that no bot was trained or tuned on."""

import copy
import random
from typing import Any
from unittest.mock import patch

from tiletum.engine.components import Pack
from tiletum.formats import pack_shape as limits
from tiletum.formats.pack import pack_from_data, standard_pack

ACTIONS = ("architect", "merchant", "character", "contract", "king")
GOODS = ("gold", "food", "wool", "stone", "iron")
MOVES = ("architect_steps", "merchant_steps", "architect_pillar", "merchant_house")


def owners_box() -> Pack:
    """`standard` with other roads, king track and fair bonuses."""
    data = copy.deepcopy(standard_pack().data) | {"name": "edited"}
    gone = [
        "tiletum troyes",
        "koln strasbourg",
        "frankfurt leipzig",
        "troyes lyon",
        "praha wien",
        "milano verona",
    ]
    new = ["tiletum koln", "paris lyon", "london paris", "nurnberg wien", "lyon milano", "firenze venezia"]
    roads = [road for road in data["map"]["roads"] if " ".join(road) not in gone]
    data["map"]["roads"] = roads + [road.split() for road in new]
    data["king"] |= {
        "first_space": -6,
        "vp": [-10, -7, -5, -3, -2, -1, 0, 0, 0, 2, 2, 4, 4, 5, 5, 8, 8, 10, 12, 15],
    }
    data["fairs"]["bonus"] = [3, 2, 1, 1]
    return pack_from_data(data)


def at_the_limits(
    towns: int = limits.MAX_TOWNS, roads: int = limits.MAX_ROADS, spaces: int = limits.MAX_SPACES
) -> Pack:
    """By default every list is as long, and every reward as large, as a pack may have them."""
    rng = random.Random(0)
    reward = dict.fromkeys((*ACTIONS, *MOVES, "any"), 30) | dict.fromkeys(GOODS, 99) | {"vp": 999}
    specials = [{"joker": 30}, {"boost": 30}, {"repeat": "all"}, {"jump": "merchant"}, {"house": True}]
    names = [f"t{number}" for number in range(towns)]
    pairs = {(number - 1, number) for number in range(1, towns)}
    while len(pairs) < roads:
        pairs.add(tuple(sorted(rng.sample(range(towns), 2))))
    town = {
        "tile": 2,
        "houses": [{"reward": reward}, *[{"reward": {"repeat": "building"}}] * (limits.MAX_SPACES - 1)],
        "pillars": [2] * limits.MAX_SPACES,
        "cathedral": [999] * limits.MAX_SPACES,
    }
    crests, contracts, helpers, characters = (
        [f"{kind}{number}" for number in range(limits.MAX_TILES)] for kind in ("crest", "c", "h", "p")
    )
    cost = dict.fromkeys((*GOODS, "same"), 99)
    data: dict[str, Any] = copy.deepcopy(standard_pack().data) | {"name": "limits"}
    data["start"] = {"resources": dict.fromkeys(GOODS, 999), "gold": [999] * 4}
    data["dice"]["drawn"] = [10, 15, 20]
    data["king"] |= {"first_space": -50, "vp": list(range(-500, 500, 10)), "corruption": [0, 30] * 50}
    data["fairs"] = {"bonus": [99] * 4, "tiles": (data["fairs"]["tiles"] * 100)[: limits.MAX_TILES]}
    data["player_board"] = {
        "warehouse": spaces,
        "houses": 30,
        "pillars": 30,
        "contract_spaces": [{"vp": 999, "pillar": True}] * limits.MAX_SPACES,
        "buildings": [{"rooms": 3, "food": 99, "reward": each} for each in (reward, *specials)],
    }
    data["map"] = {
        "start": names[0],
        "fair_towns": names[1:],
        "cathedral_costs": [{"stone": 99, "vp": 999}] * limits.MAX_TILES,
        "roads": [[names[one], names[other]] for one, other in sorted(pairs)],
        "towns": {
            name: {"name": name, "at": [number % 25 * 4, number // 25 * 5]} | (town if number else {})
            for number, name in enumerate(names)
        },
    }
    data["tiles"] = {
        "crests": crests,
        "contracts": {name: {"cost": cost, "vp": 999, "reward": reward} for name in contracts},
        "helpers": {name: rng.choice([reward, reward, *specials]) for name in helpers},
        "characters": {name: {"action": rng.choice(ACTIONS), "reward": reward} for name in characters},
    }
    data["piles"] = {
        "contract_costs": [0] * 5,
        "bonus": {"tiles": crests + contracts + helpers},
        "contract": {"tiles": crests + contracts * 2},
        "character": {"tiles": characters * 3},
    }
    with patch("tiletum.formats.pack_check.MAX_VALUES", 200_000):  # all the others at once go past this one
        return pack_from_data(data)
