"""The keys, types and limits of a pack. Pydantic checks them, and editors get them as a JSON Schema.

After a change: python -m tiletum.formats.pack_shape > src/tiletum/formats/pack.schema.json
"""

import json
from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Discriminator, Field, Tag, TypeAdapter, with_config
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from tiletum.engine.rule_sets import NEWEST_RULES
from tiletum.engine.terms import ACTIONS, CONDITIONS, JOKER
from tiletum.formats.pack_versions import schema_by_format

MAX_TOWNS = 500
MAX_ROADS = 3000
MAX_TILES = 1000  # of each kind
MAX_PILE = 3000
MAX_SPACES = 20
MAX_ID_LENGTH = 40


def _with_specials(*effects: str) -> Any:
    alone: dict[str, Any] = {"dependentSchemas": {effect: {"maxProperties": 1} for effect in effects}}
    return with_config(ConfigDict(extra="forbid", strict=True, json_schema_extra=alone))


def _about(text: str) -> Any:
    return Field(description=text)


def _holds(fewest: int, most: int) -> Any:
    return Field(min_length=fewest, max_length=most)


def _has(table: object, switch: str) -> bool:
    return isinstance(table, dict) and table.get(switch) is True


Off = Annotated[bool, Field(json_schema_extra={"not": {"const": True}})]  # true picks the other form
Id = Annotated[str, _about("An id: letters, digits, - and _, with no spaces.")]
Name = Annotated[str, _holds(1, 60), _about("The name that players see.")]
Source = Annotated[str, _holds(0, 200), _about("Where these figures come from. The game ignores it.")]
Players = Annotated[int, Field(ge=2, le=4), _about("The fewest players with which this space is in play.")]
Amount = Annotated[int, Field(ge=0, le=99)]
Stock = Annotated[int, Field(ge=0, le=999)]
Points = Annotated[int, Field(ge=0, le=999)]
Count = Annotated[int, Field(ge=0, le=30)]
Coordinate = Annotated[float, Field(ge=0, le=100, allow_inf_nan=False)]
Action: Any = Literal[ACTIONS[:JOKER]]
Condition: Any = Literal[CONDITIONS]


@with_config(ConfigDict(extra="forbid", strict=True))
class Table(TypedDict):
    """Every table of a pack refuses unknown keys, and converts no value."""


class Resources(Table, total=False):
    gold: Amount
    food: Amount
    wool: Amount
    stone: Amount
    iron: Amount


class PlainReward(Resources, total=False):
    """Any mix of resources, VP, action points, steps and placements."""

    any: Annotated[Count, _about("Resources of the player's choice.")]
    vp: Points
    architect: Count
    merchant: Count
    character: Count
    contract: Count
    king: Count
    architect_steps: Annotated[Count, _about("Moves of the architect, each along one road.")]
    merchant_steps: Annotated[Count, _about("Moves of the merchant, each along one road.")]
    architect_pillar: Annotated[Count, _about("Pillars to raise where the architect stands.")]
    merchant_house: Annotated[Count, _about("Houses to build where the merchant stands.")]


@_with_specials("repeat")
class HouseReward(PlainReward, total=False):
    """A plain reward, or a repeat alone."""

    repeat: Annotated[Literal["building"], _about("The rewards of one building's characters, once more.")]


class SpecialEffects(TypedDict, total=False):
    joker: Annotated[int, Field(ge=1, le=30), _about("Action points in an action of the player's choice.")]
    boost: Annotated[int, Field(ge=1, le=30), _about("More action points in the action of the die taken.")]
    recolour: Annotated[Literal[True], _about("The die about to be taken pays a resource of choice.")]
    repeat: Annotated[Literal["building", "all"], _about("The rewards of lodged characters, once more.")]
    jump: Annotated[Literal["architect", "merchant"], _about("Moves that piece to any town.")]
    house: Annotated[Literal[True], _about("Builds a house in any town with room for it.")]
    pillar: Annotated[Literal[True], _about("Raises a pillar in any town with room for it.")]


SPECIAL_EFFECTS = tuple(SpecialEffects.__annotations__)


@_with_specials(*SPECIAL_EFFECTS)
class Reward(PlainReward, SpecialEffects):
    """A plain reward, or one special effect alone."""


class StartingResources(Table, total=False):
    gold: Annotated[Stock, _about("For everyone, on top of the gold by turn order.")]
    food: Stock
    wool: Stock
    stone: Stock
    iron: Stock


class Section(Table):
    source: NotRequired[Source]


class Start(Section):
    resources: StartingResources
    gold: Annotated[list[Stock], _holds(4, 4), _about("Gold for each place in the first turn order.")]


class Dice(Section):
    drawn: Annotated[list[int], _holds(3, 3), _about("With 2, 3 and 4 players: from 3 to 5 for each player.")]


def _figures(players: int) -> dict[str, Any]:
    return {**TypeAdapter(list[Points]).json_schema(), "minItems": players, "maxItems": players}


class Scoring(Section):
    start: Annotated[Points, _about("Everyone's VP at the start.")]
    even_start: NotRequired[
        Annotated[
            list[list[Points]],
            _holds(3, 3),
            Field(json_schema_extra={"prefixItems": [_figures(2), _figures(3), _figures(4)]}),
            _about("For the table option: more VP by place in the turn order, with 2, 3 and 4 players."),
        ]
    ]
    buildings: Annotated[list[Points], _holds(7, 7), _about("Final VP for 0 to 6 complete buildings.")]


class King(Section):
    first_space: Annotated[int, Field(ge=-99, le=99), _about("The lowest space. The track must include 0.")]
    vp: Annotated[
        list[Annotated[int, Field(ge=-999, le=999)]], _holds(1, 100), _about("Each space's VP, lowest first.")
    ]
    corruption: Annotated[list[Count], _holds(3, 100), _about("The value of each corruption token.")]
    last_vp: NotRequired[Annotated[Points, _about("For the leader in round 4. Format 2 needs it.")]]


class ContractSpace(Table):
    vp: Points
    pillar: Annotated[bool, _about("Whether filling the space frees a pillar.")]


class Building(Table):
    rooms: Annotated[int, Field(ge=0, le=3)]
    food: Annotated[Amount, _about("The cost of placing a crest here.")]
    reward: Reward


class PlayerBoard(Section):
    warehouse: Annotated[int, Field(ge=1, le=MAX_SPACES), _about("How many tiles the warehouse holds.")]
    houses: Annotated[Count, _about("Houses in supply at the start.")]
    pillars: Annotated[Count, _about("Pillars in supply at the start.")]
    contract_spaces: Annotated[list[ContractSpace], _holds(0, MAX_SPACES)]
    buildings: Annotated[list[Building], _holds(6, 6)]


class FairTile(Table):
    counts: Condition
    vp: Points


class Fairs(Section):
    bonus: NotRequired[Annotated[list[Points], _holds(4, 4), _about("Added to the tile's VP, by round.")]]
    tiles: Annotated[list[FairTile], _holds(4, MAX_TILES), _about("One is drawn for each round.")]


class CostTile(Table):
    stone: Amount
    vp: Points
    closed: NotRequired[Off]


class ClosedTile(Table):
    closed: Annotated[Literal[True], _about("The cathedral that draws this tile is out of the game.")]


def _cost_form(tile: object) -> str | None:
    if tile in ({}, {"closed": False}):
        return None
    return "ClosedTile" if _has(tile, "closed") else "CostTile"


# Where a value has two forms, each is tagged with its title in the schema.
AnyCostTile = Annotated[
    Annotated[CostTile, Tag("CostTile")] | Annotated[ClosedTile, Tag("ClosedTile")], Discriminator(_cost_form)
]


class HouseSpace(Table, total=False):
    players: Players
    reward: HouseReward


class Names(Table):
    """A name in each language. One that is left out gets the English."""

    en: Name
    es: NotRequired[Name]


TownName = Annotated[
    Annotated[Name, Field(title="Name"), Tag("Name")] | Annotated[Names, Tag("Names")],
    Discriminator(lambda name: "Names" if isinstance(name, dict) else "Name"),
]
Position = Annotated[list[Coordinate], _holds(2, 2), _about("From the left and from the top, 0 to 100.")]


class Town(Table):
    name: TownName
    at: Position
    tile: NotRequired[Players]
    houses: NotRequired[Annotated[list[HouseSpace], _holds(0, MAX_SPACES)]]
    pillars: NotRequired[Annotated[list[Players], _holds(0, MAX_SPACES), _about("One entry for each space.")]]
    cathedral: NotRequired[Annotated[list[Points], _holds(0, MAX_SPACES), _about("Its tiles' VP.")]]
    road: NotRequired[Off]


class RoadSpace(Table):
    road: Annotated[Literal[True], _about("A step between towns, with nothing to build or take.")]
    at: Position


TownOrRoadSpace = Annotated[
    Annotated[Town, Tag("Town")] | Annotated[RoadSpace, Tag("RoadSpace")],
    Discriminator(lambda town: "RoadSpace" if _has(town, "road") else "Town"),
]


class Map(Section):
    start: Annotated[Id, _about("The town where everyone starts and the first fair is held.")]
    fair_towns: Annotated[list[Id], _holds(3, MAX_TOWNS), _about("Three are drawn, for rounds 2 to 4.")]
    cathedral_costs: Annotated[
        list[AnyCostTile], _holds(0, MAX_TILES), _about("One is drawn for each cathedral.")
    ]
    roads: Annotated[list[Annotated[list[Id], _holds(2, 2)]], _holds(0, MAX_ROADS)]
    towns: Annotated[dict[str, TownOrRoadSpace], _holds(3, MAX_TOWNS)]


class Cost(Resources, total=False):
    same: Annotated[int, Field(ge=1, le=99), _about("That many of any one resource.")]


class Contract(Table):
    cost: Cost
    vp: Points
    reward: NotRequired[PlainReward]


class Character(Table):
    action: Action
    reward: PlainReward


class Tiles(Section):
    crests: Annotated[list[Id], _holds(0, MAX_TILES)]
    contracts: Annotated[dict[str, Contract], _holds(0, MAX_TILES)]
    helpers: Annotated[dict[str, Reward], _holds(0, MAX_TILES)]
    characters: Annotated[dict[str, Character], _holds(0, MAX_TILES)]


TileList = Annotated[list[Id], _holds(0, MAX_PILE)]


class Pile(Table):
    tiles: Annotated[TileList, _about("An id for each copy of a tile.")]
    from_3: NotRequired[Annotated[TileList, _about("Added with three or four players.")]]
    from_4: NotRequired[Annotated[TileList, _about("Added with four players.")]]


class Piles(Section):
    contract_costs: Annotated[list[Count], _holds(5, 5), _about("The action points for each offer place.")]
    bonus: Pile
    contract: Pile
    character: Pile


class TiletumPack(Table):
    """The components of a game of Tiletum. `tiletum pack check` also checks how they fit together."""

    format: Annotated[
        int, Field(ge=1, le=NEWEST_RULES), _about("This file's format, which names its rules too.")
    ]
    name: Name
    start: Start
    dice: Dice
    scoring: Scoring
    king: King
    player_board: PlayerBoard
    fairs: Fairs
    map: Map
    tiles: Tiles
    piles: Piles


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # a title would only repeat the key


SHAPE = TypeAdapter(TiletumPack)


@cache
def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **SHAPE.json_schema(schema_generator=_Untitled),
        **schema_by_format(),
    }


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
