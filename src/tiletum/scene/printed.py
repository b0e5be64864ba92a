"""The board as it is printed, with no game on it: for the pack editor and the score pad."""

from typing import TypedDict

from tiletum.engine.components import Pack
from tiletum.engine.terms import CONDITIONS, NONE
from tiletum.scene.components import components
from tiletum.scene.shapes import Components
from tiletum.text.fairs import fair_icons, fair_text


class CostTile(TypedDict):
    stone: int | None  # none on the closed one
    vp: int


class FairTile(TypedDict):
    icons: list[str]
    vp: int
    text: str


class Printed(TypedDict):
    components: Components
    cathedrals: dict[str, list[int]]  # the tiles of each, top first
    cost_tiles: list[CostTile]
    corruption: list[int]
    fair_towns: list[str]
    fair_tiles: list[FairTile]
    fair_bonus: list[int]


def printed(pack: Pack, players: int, lang: str) -> Printed:
    return {
        "components": components(pack, players, lang),
        "cathedrals": {town.id: town.cathedral_tiles for town in pack.towns if town.pillar_spaces[players]},
        "cost_tiles": [cost_tile(stone, vp) for stone, vp in pack.cathedral_costs],
        "corruption": pack.corruption,
        "fair_towns": [pack.towns[town].id for town in pack.fair_towns],
        "fair_tiles": [_fair_tile(pack, CONDITIONS[counts], vp, lang) for counts, vp in pack.fair_tiles],
        "fair_bonus": pack.fair_bonus,
    }


def cost_tile(stone: int, vp: int) -> CostTile:
    return {"stone": None if stone == NONE else stone, "vp": vp}


def _fair_tile(pack: Pack, counts: str, vp: int, lang: str) -> FairTile:
    return {"icons": fair_icons(counts), "vp": vp, "text": fair_text(pack, counts, vp).say(lang)}
