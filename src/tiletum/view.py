"""The public state as JSON data: the one form in which a position leaves the engine."""

from typing import TypedDict, cast

from tiletum.engine import scoring, verbs
from tiletum.engine.choices import answering_verb
from tiletum.engine.events import tile_id, wheel
from tiletum.engine.extras import open_extras
from tiletum.engine.setup import unseen_corruption
from tiletum.engine.state import Player, Site, State
from tiletum.engine.terms import (
    ACTIONS,
    CAUSES,
    CONDITIONS,
    KING,
    NONE,
    OVER,
    PHASES,
    RESOURCES,
    VP_SOURCES,
)

CHOICE_KINDS = {
    verbs.CHOOSE_RESOURCE: "resource",
    verbs.CHOOSE_ACTION: "action",
    verbs.CHOOSE_BUILDING: "building",
    verbs.CHOOSE_TOWN: "town",
    verbs.TAKE_WHEEL: "tile",
}


class DieView(TypedDict):
    colour: str
    value: int


class ExtraView(TypedDict):
    """An open extra action."""

    action: str
    ap: int
    steps: int
    placements: int
    must_spend: bool


class TurnView(TypedDict):
    die: DieView | None
    ap: dict[str, int]
    extras: list[ExtraView]
    action: str | None
    recolour: str | None
    traded: bool
    choice: str | None
    choice_cause: str | None
    choice_amount: int


class SectorView(TypedDict):
    value: int
    action: str
    tile: str | None
    dice: list[str]


class FairStanding(TypedDict):
    attends: bool
    count: int
    vp: int


class FairView(TypedDict):
    town: str
    counts: str
    vp: int
    bonus: int
    standings: list[FairStanding]


class CathedralView(TypedDict):
    stone: int
    vp: int
    tiles: list[int]
    next_vp: int


class TownView(TypedDict):
    tile: str | None
    houses: list[int]
    pillars: list[int]
    free_houses: int
    free_pillars: int
    cathedral: CathedralView | None
    closed: bool


class BuildingView(TypedDict):
    rooms: list[str | None]
    crest: str | None
    complete: bool


class PlayerView(TypedDict):
    vp: int
    vp_by_source: dict[str, int]
    final_scoring: dict[str, int]
    king: int
    resources: dict[str, int]
    architect: str
    merchant: str
    houses: int
    pillars: int
    houses_built: int
    pillars_built: int
    warehouse: list[str]
    contracts: list[str]
    cathedrals: list[str]
    buildings: list[BuildingView]
    markers: dict[str, int]


_Pass = TypedDict("_Pass", {"pass": int})  # a keyword, so no class can declare it


class View(_Pass):
    """The engine's public state."""

    rules: int
    round: int
    phase: str
    to_move: int | None
    winner: int | None
    turn_order: list[int]
    king_ranking: list[int]
    turn: TurnView
    wheel: list[SectorView]
    corruption: list[int]
    unseen_corruption: list[int]
    king_tile: str | None
    contract_offer: list[str | None]
    character_offer: list[str | None]
    piles: dict[str, int]
    fairs: list[FairView]
    towns: dict[str, TownView]
    players: list[PlayerView]


def view(state: State) -> View:
    over, towns = state.phase == OVER, state.pack.towns
    return {
        "rules": state.pack.rules.number,
        "round": state.round,
        "pass": state.pass_number,
        "phase": PHASES[state.phase],
        "to_move": None if over else state.player.seat,
        "winner": scoring.leader(state) if over else None,
        "turn_order": list(state.turn_order),
        "king_ranking": list(state.king_ranking),
        "turn": _turn(state),
        "wheel": cast("list[SectorView]", wheel(state)),
        "corruption": state.corruption[: state.pass_number],
        "unseen_corruption": unseen_corruption(state),
        "king_tile": tile_id(state.king_tile),
        "contract_offer": [tile_id(tile) for tile in state.contract_offer],
        "character_offer": [tile_id(tile) for tile in state.character_offer],
        "piles": {
            "bonus": len(state.bonus_pile),
            "contract": len(state.contract_pile),
            "character": len(state.character_pile),
        },
        "fairs": [
            {
                "town": towns[fair.town].id,
                "counts": CONDITIONS[fair.counts],
                "vp": fair.vp,
                "bonus": fair.bonus,
                "standings": cast("list[FairStanding]", scoring.standings(state, fair)),
            }
            for fair in state.fairs
        ],
        "towns": {town.id: _site(site) for town, site in zip(towns, state.sites, strict=True)},
        "players": [_player(state, player) for player in state.players],
    }


def _turn(state: State) -> TurnView:
    die: DieView = {"colour": RESOURCES[state.die_colour], "value": state.die_value}
    return {
        "die": die if state.die_value else None,
        "ap": {ACTIONS[action]: state.held_ap(action) for action in range(KING)},
        "extras": [
            {
                "action": ACTIONS[extra.action],
                "ap": extra.ap,
                "steps": extra.steps,
                "placements": extra.placements,
                "must_spend": extra.must_spend,
            }
            for extra in open_extras(state)
        ],
        "action": _named(ACTIONS, state.action),
        "recolour": _named(RESOURCES, state.recolour),
        "traded": state.traded,
        "choice": None if state.choice == NONE else CHOICE_KINDS[answering_verb(state.choice)],
        "choice_cause": _named(CAUSES, state.choice),
        "choice_amount": state.choice_amount,
    }


def _site(site: Site) -> TownView:
    cathedral: CathedralView = {
        "stone": site.stone,
        "vp": site.stone_vp,
        "tiles": list(site.cathedral_tiles),
        "next_vp": scoring.cathedral_vp(site),
    }
    return {
        "tile": tile_id(site.tile),
        "houses": list(site.houses),
        "pillars": list(site.pillars),
        "free_houses": site.free_house_spaces,
        "free_pillars": site.free_pillar_spaces,
        "cathedral": None if site.stone == NONE else cathedral,
        "closed": site.closed,
    }


def _player(state: State, player: Player) -> PlayerView:
    towns = state.pack.towns
    return {
        "vp": player.vp,
        "vp_by_source": dict(zip(VP_SOURCES, player.vp_by_source, strict=True)),
        "final_scoring": {
            "map": scoring.map_vp(player),
            "buildings": scoring.buildings_vp(state, player),
            "resources": scoring.resources_vp(player),
        },
        "king": player.king,
        "resources": {name: player.amount(resource) for resource, name in enumerate(RESOURCES)},
        "architect": towns[player.architect].id,
        "merchant": towns[player.merchant].id,
        "houses": player.houses_in_supply,
        "pillars": player.pillars_in_supply,
        "houses_built": player.houses_built,
        "pillars_built": len(player.pillar_towns),
        "warehouse": [tile.id for tile in player.warehouse],
        "contracts": [tile.id for tile in player.contracts],
        "cathedrals": [towns[town].id for town in player.cathedrals],
        "buildings": [
            {
                "rooms": [tile_id(tile) for tile in building.rooms],
                "crest": tile_id(building.crest),
                "complete": building.is_complete(),
            }
            for building in player.buildings
        ],
        "markers": {
            ACTIONS[building.action]: building.lodgers
            for building in player.buildings
            if building.is_complete() and building.action != NONE
        },
    }


def _named(names: tuple[str, ...], index: int) -> str | None:
    return None if index == NONE else names[index]
