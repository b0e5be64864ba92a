"""What people count on the table: how many there can be, and a player of the engine's who has that many."""

from typing import Final, NamedTuple

from tiletum.engine.components import Pack
from tiletum.engine.pieces import Tile
from tiletum.engine.state import Building, Player
from tiletum.engine.terms import CREST_TILE
from tiletum.formats.spelling import whole_number
from tiletum.text import Message, msg

MOST: Final = 9_999  # of what the box does not limit
# What each fair tile has people count, where that is not the tile's own name.
FAIR_COUNTS: Final = {
    "house-and-pillar": ("houses", "pillars"),
    "contract-and-crest": ("contracts", "crests"),
    "contract-and-cathedral": ("contracts", "cathedrals"),
    "buildings": ("full-buildings",),
    "king": (),
}
FINAL_COUNTS: Final = ("score", "houses", "pillars", "buildings", "resources")
TILE: Final = Tile("any", 0, CREST_TILE, 0, {})  # scoring asks no more of a tile than whether it is a crest


class Countable(NamedTuple):
    icon: str
    label: Message
    low: int
    high: int

    def fault(self, typed: str) -> Message | None:
        n = whole_number(typed)
        if not typed.strip():
            return msg("This number is missing.")
        if n is None:
            return msg("This must be a whole number.")
        if n < self.low:
            return msg("There cannot be fewer than {n}.", n=self.low)
        return msg("There cannot be more than {n}.", n=self.high) if n > self.high else None


def countables(pack: Pack) -> dict[str, Countable]:
    rooms = [building.rooms for building in pack.buildings]
    roomless, crests = rooms.count(0), len(pack.data["tiles"]["crests"])
    houses = 1 + pack.start_houses + len(rooms) - roomless
    pillars = pack.start_pillars + sum(pack.contract_space_pillar)
    upper_rooms = sum(rooms) - len(rooms) + roomless
    return {
        "score": Countable("vp", msg("Score on the track"), 0, MOST),
        "houses": Countable("house", msg("Houses on the map"), 1, houses),
        "pillars": Countable("pillar", msg("Pillars on the map"), 0, pillars),
        "contracts": Countable("contract", msg("Fulfilled contracts"), 0, len(pack.contract_space_vp)),
        "crests": Countable("crest", msg("Crests, warehouse included"), 0, crests),
        "cathedrals": Countable("cathedral", msg("Cathedral tiles"), 0, pillars),
        "upper-characters": Countable("character", msg("Characters on floors 2 and 3"), 0, upper_rooms),
        "full-buildings": Countable("building", msg("Buildings with no empty room"), roomless, len(rooms)),
        "buildings": Countable("building", msg("Complete buildings"), 0, min(len(rooms), crests)),
        "resources": Countable("any", msg("Resources, gold included"), 0, MOST),
    }


def give(player: Player, thing: str, n: int) -> None:
    """The engine then counts that many, so that no rule of scoring is written twice."""
    match thing:
        case "score":
            player.vp = n
        case "houses":
            player.houses_built = n
        case "pillars":
            player.pillar_towns = [0] * n
        case "contracts":
            player.contracts = [TILE] * n
        case "crests":
            player.warehouse = [TILE] * n
        case "cathedrals":
            player.cathedrals = [0] * n
        case "upper-characters":
            player.buildings = [Building([None, TILE], None)] * n
        case "full-buildings":
            player.buildings = [Building([], None)] * n
        case "buildings":
            player.buildings = [Building([], TILE)] * n
        case "resources":
            player.gold = n
        case _:
            raise ValueError(f"nobody counts {thing}")
