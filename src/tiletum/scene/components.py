"""A pack as the page draws it: cut to the table's size, with words for every tile and building."""

import math
from collections.abc import Mapping
from typing import Any

from tiletum.engine.components import Pack
from tiletum.engine.pieces import FEWEST_PLAYERS, Data, Town
from tiletum.engine.terms import FACES, PASSES, ROUNDS
from tiletum.formats.pack import standard_pack
from tiletum.scene import shapes
from tiletum.text import msg, names, plural
from tiletum.text.message import Message
from tiletum.text.rich import Amount, capital, drawn_amounts
from tiletum.text.tiles import effects, reward_text, tile_data, tile_kind, tile_name, tile_text

ACTIONS = {
    "architect": msg(
        "For 1 AP each: move your architect along a road, raise a pillar, or take a town's tile."
    ),
    "merchant": msg("For 1 AP each: move your merchant along a road, build a house, or take a town's tile."),
    "character": msg(
        "Hire a character or refresh the offer for 1 AP. Lodge one for as many AP as its floor."
    ),
    "contract": msg(
        "Take a tile of the contract offer for the AP of its place, or trade a resource for 1 AP."
    ),
    "king": msg("Move forward on the king track, one space for each AP."),
    "joker": msg("Choose any other action, and gain all the die's AP in it."),
}
# How far a town can be moved, in hundredths of the map, and still belong in its landscape.
NEAR = 8


def components(pack: Pack, players: int, lang: str) -> shapes.Components:
    board = pack.data["player_board"]
    spaces = zip(pack.contract_space_vp, pack.contract_space_pillar, strict=True)
    return {
        "players": players,
        "rounds": ROUNDS,
        "passes": PASSES,
        "die_ap": [FACES - face for face in range(FACES)],
        "start": pack.data["map"]["start"],
        "landscape": landscape(pack),
        "roads": pack.data["map"]["roads"],
        "warehouse": pack.warehouse_size,
        "contract_costs": pack.contract_costs,
        "towns": {town.id: _town(pack, town, players, lang) for town in pack.towns},
        "tiles": {tile.id: _tile(pack, tile.id, lang) for tile in pack.tiles},
        "buildings": [_building(printed, lang) for printed in board["buildings"]],
        "contract_spaces": [{"vp": vp, "pillar": pillar} for vp, pillar in spaces],
        "king": [{"space": space, "vp": vp} for space, vp in enumerate(pack.king_vp, pack.king_start)],
        "building_vp": pack.building_vp,
        "names": {name: words.say(lang) for name, words in (names.RESOURCES | names.ACTIONS).items()},
        "actions": {name: words.say(lang) for name, words in ACTIONS.items()},
    }


def landscape(pack: Pack) -> shapes.Landscape:
    """The standard one goes by the towns, so that an edited copy keeps it. The base one serves the rest."""
    towns, standard = pack.data["map"]["towns"], standard_pack().data["map"]["towns"]
    in_place = sum(math.dist(towns[id]["at"], standard[id]["at"]) <= NEAR for id in towns.keys() & standard)
    return "standard" if in_place > len(standard) / 2 else "base"


def house_rewards(pack: Pack, town: Town, players: int) -> list[Data]:
    """For each house space in play, in the order in which they are filled."""
    spaces = pack.data["map"]["towns"][town.id].get("houses", [])
    return [each.get("reward", {}) for each in spaces if each.get("players", FEWEST_PLAYERS) <= players]


def _town(pack: Pack, town: Town, players: int, lang: str) -> shapes.PrintedTown:
    printed = pack.data["map"]["towns"][town.id]
    return {
        "name": capital(names.town(pack, town.id).say(lang)),
        "at": printed["at"],
        "road": town.is_road_space,
        "tile": town.tile_from <= players,
        "houses": [{"reward": _drawn(reward, lang)} for reward in house_rewards(pack, town, players)],
        "pillars": town.pillar_spaces[players],
        "cathedral": town.pillar_spaces[players] > 0,
    }


def _tile(pack: Pack, tile: str, lang: str) -> shapes.PrintedTile:
    data, kind = tile_data(pack, tile), tile_kind(pack, tile)
    return {
        "kind": kind,
        "name": capital(tile_name(pack, tile).say(lang)),
        "text": tile_text(pack, tile).say(lang),
        "cost": _drawn(data.get("cost", {}), lang),
        "reward": _drawn(data.get("reward", {}), lang),
        "action": data.get("action"),
        "crest": pack.data["tiles"]["crests"].index(tile) if kind == "crest" else None,
        "face": _face(pack, tile) if kind == "character" else None,
    }


def _face(pack: Pack, tile: str) -> int:
    characters = pack.data["tiles"]["characters"]
    return sorted(id for id in characters if characters[id]["action"] == characters[tile]["action"]).index(
        tile
    )


def _building(printed: Data, lang: str) -> shapes.PrintedBuilding:
    rooms, reward = printed["rooms"], printed.get("reward", {})
    cost = names.amount("food", printed["food"])
    crest = msg("A crest here costs {cost} and gives {reward}.", cost=cost, reward=reward_text(reward))
    return {
        "rooms": rooms,
        "food": printed["food"],
        "reward": _drawn(reward, lang),
        "marker": rooms,
        "text": names.joined([crest, _rooms(rooms)]).say(lang),
    }


def _rooms(rooms: int) -> Message:
    if rooms == 0:
        return msg("It has no rooms, so a crest completes it.")
    return plural(
        "Filling its room frees a house; with a crest too, it gives a +{n} bonus marker.",
        "Filling its {n} rooms frees a house; with a crest too, it gives a +{n} bonus marker.",
        rooms,
    )


def _drawn(reward: Mapping[str, Any], lang: str) -> list[Amount]:
    return drawn_amounts(effects(reward), lang)
