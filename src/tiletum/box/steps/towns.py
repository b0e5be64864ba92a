"""The steps for what stands in each town: its cathedral, its spaces, its name and its place."""

import math
from functools import partial

from tiletum.box.controls import (
    Control,
    Group,
    Step,
    adder,
    button,
    choice,
    id_of,
    new_id,
    number,
    number_list,
    remover,
)
from tiletum.box.draft import Draft
from tiletum.box.rewards import reward
from tiletum.engine.pieces import FEWEST_PLAYERS, Town
from tiletum.formats.pack_check import schema_at
from tiletum.formats.pack_fit import ANSWERS
from tiletum.text import msg, names

TOWNS = ("map", "towns")
ROADS = ("map", "roads")
SPOTS = [[x, y] for x in range(10, 100, 10) for y in range(10, 100, 10)]  # where a new town may go


def cathedrals(draft: Draft) -> Step:
    path = ("map", "cathedral_costs")

    def cost_tile(at: int) -> Group:
        tile, is_closed = (*path, at), bool(draft.get((*path, at, "closed")))

        def close(on: bool) -> None:
            if on != is_closed:
                draft.put(tile, {"closed": True} if on else {"stone": 1, "vp": 1})

        figures = [
            number(draft, (*tile, "stone"), names.resource("stone"), icon="stone"),
            number(draft, (*tile, "vp"), msg("VP"), icon="vp"),
        ]
        closed = Control(f"{id_of(tile)}.closed", "switch", msg("Closed"), close, is_closed)
        items = [closed] if is_closed else [*figures, closed]
        return Group(id_of(tile), msg("Tile {n}", n=at + 1), items, remove=remover(draft, tile))

    costs = map(cost_tile, range(len(draft.get(path))))
    more = adder(draft, path, msg("Add a tile"), {"stone": 1, "vp": 1})
    sites = [
        Group(town.id, names.town(draft.pack, town.id), [_cathedral(draft, town.id)])
        for town in real_towns(draft)
        if _has_cathedral(draft, town.id)
    ]
    pages = [
        Group("costs", msg("Cost tiles"), [*costs, more], "cards", path),
        Group("tiles", msg("Each cathedral's tiles"), sites),
    ]
    about = msg("Compare the cost tiles, and then the VP on each cathedral's own tiles. Their order is free.")
    return Step("cathedrals", "cathedral", msg("Cathedrals"), about, pages, ["map"])


def spaces(draft: Draft) -> Step:
    pages = [_spaces(draft, town.id) for town in real_towns(draft) if town.index != draft.pack.start_town]
    about = msg("Compare each town's spaces, and the number of players with which each is in play.")
    return Step("towns", "house", msg("Each town's spaces"), about, pages, ["map"])


def places(draft: Draft) -> Step:
    def add_town(name: str) -> None:
        towns = draft.get(TOWNS)
        spot = max(SPOTS, key=lambda spot: min(math.dist(spot, town["at"]) for town in towns.values()))
        nearest = min(real_towns(draft), key=lambda town: math.dist(spot, towns[town.id]["at"]))
        town = new_id(name, [*towns, *ANSWERS])
        towns[town] = {"name": name, "at": list(spot)}
        draft.append(ROADS, [nearest.id, town])

    has_room = len(draft.pack.towns) < schema_at(TOWNS)["maxProperties"]
    can_remove = len(real_towns(draft)) > schema_at(TOWNS)["minProperties"]
    page = [
        Group("places", None, [_place(draft, town, can_remove) for town in draft.pack.towns], "by-town"),
        Control("towns:add", "new", msg("A new town"), add_town) if has_room else None,
    ]
    about = msg("Drag a town to move it, or choose it to change its name.")
    return Step("places", "map", msg("Names and places"), about, [Group("", None, page)])


def real_towns(draft: Draft) -> list[Town]:
    """From west to east, as the eye crosses the board."""
    towns = (town for town in draft.pack.towns if not town.is_road_space)
    return sorted(towns, key=lambda town: draft.get((*TOWNS, town.id, "at")))


def _has_cathedral(draft: Draft, town: str) -> bool:
    return bool(draft.get((*TOWNS, town, "pillars")) or draft.get((*TOWNS, town, "cathedral")))


def _cathedral(draft: Draft, town: str, titled: bool = False) -> Group:
    path = (*TOWNS, town, "cathedral")
    tiles = number_list(draft, path, lambda n: msg("Tile {n}", n=n), msg("Add a tile"), "vp")
    return Group(id_of(path), msg("Cathedral tiles") if titled else None, tiles, "cells", path)


def _spaces(draft: Draft, town: str) -> Group:
    houses, pillars = (*TOWNS, town, "houses"), (*TOWNS, town, "pillars")
    house_spaces = [
        Group(
            id_of((*houses, at)),
            msg("House space {n}", n=at + 1),
            [
                choice(draft, (*houses, at, "players"), msg("In play with"), "players", str(FEWEST_PLAYERS)),
                reward(draft, (*houses, at, "reward"), None),
            ],
            remove=remover(draft, (*houses, at)),
        )
        for at in range(len(draft.get(houses, [])))
    ]
    pillar_spaces = [
        choice(
            draft,
            (*pillars, at),
            msg("Pillar space {n}", n=at + 1),
            "players",
            icon="pillar",
            remove=remover(draft, (*pillars, at)),
        )
        for at in range(len(draft.get(pillars, [])))
    ]
    add_house = adder(draft, houses, msg("Add a house space"), {"players": FEWEST_PLAYERS})
    items: list[Control | Group | None] = [
        choice(draft, (*TOWNS, town, "tile"), msg("Bonus tile"), "players-or-none", icon="tile"),
        Group("houses", None, [*house_spaces, add_house], "cards"),
        Group(
            "pillars",
            None,
            [*pillar_spaces, adder(draft, pillars, msg("Add a pillar space"), FEWEST_PLAYERS)],
        ),
        _cathedral(draft, town, titled=True) if _has_cathedral(draft, town) else None,
    ]
    return Group(town, names.town(draft.pack, town), items, town=town)


def _place(draft: Draft, town: Town, can_remove: bool) -> Group:
    path = (*TOWNS, town.id)
    at = (*path, "at")
    items = [
        *(() if town.is_road_space else _names(draft, town.id)),
        Control(id_of(at), "place", msg("Place on the map"), partial(draft.put, at), draft.get(at)),
    ]
    if can_remove and not town.is_road_space and town.index != draft.pack.start_town:
        items.append(
            button(f"{id_of(path)}:drop", msg("Remove this town"), partial(_remove, draft, town), "close")
        )
    return Group(town.id, names.town(draft.pack, town.id), items, town=town.id)


def _names(draft: Draft, town: str) -> list[Control]:
    path = (*TOWNS, town, "name")
    given = draft.get(path)
    by_language = {"en": given} if isinstance(given, str) else given

    def rename(lang: str, name: str) -> None:
        new = by_language | {lang: name}
        draft.put(path, new if new.get("es", "").strip() else new["en"])

    labels = {"en": msg("Name"), "es": msg("Name in Spanish, if it differs")}
    return [
        Control(
            f"{id_of(path)}.{lang}",
            "text",
            label,
            partial(rename, lang),
            by_language.get(lang, ""),
            path if isinstance(given, str) and lang == "en" else (*path, lang),
        )
        for lang, label in labels.items()
    ]


def _remove(draft: Draft, town: Town) -> None:
    draft.drop((*TOWNS, town.id))
    draft.put(ROADS, [road for road in draft.get(ROADS) if town.id not in road])
    draft.put(("map", "fair_towns"), [each for each in draft.get(("map", "fair_towns")) if each != town.id])
