"""A pack's data, turned once into the read-only tables that all its games share."""

import json
from functools import lru_cache
from hashlib import sha256

from tiletum.engine.moves import Move, MoveTable
from tiletum.engine.native import i64
from tiletum.engine.pieces import MOST_PLAYERS, Data, Goods, PrintedBuilding, Tile, Town
from tiletum.engine.rule_sets import RULE_SETS, RuleSet
from tiletum.engine.terms import CONDITIONS, NONE, ROUNDS


class Pack:
    """The components of a game. `data` must already be valid: see `tiletum.formats`."""

    def __init__(self, data: Data) -> None:
        board, piles, world = data["player_board"], data["piles"], data["map"]
        self.data = data
        self.name: str = data["name"]
        self.rules: RuleSet = RULE_SETS[data["format"]]
        self.digest = sha256(_canonical(data).encode()).hexdigest()

        # Towns and tiles go in the order of their ids, since databases and JSON tools reorder keys.
        self.tiles = _tiles(data["tiles"])
        self.tile_by_id = {tile.id: tile for tile in self.tiles}
        self.towns = _towns(world)
        self.town_by_id = {town.id: town for town in self.towns}
        self.start_town: i64 = self.town_by_id[world["start"]].index
        self.fair_towns: list[int] = [self.town_by_id[town].index for town in world["fair_towns"]]
        self.cathedral_costs: list[tuple[int, int]] = [
            (NONE, 0) if tile.get("closed") else (tile["stone"], tile["vp"])
            for tile in world["cathedral_costs"]
        ]
        self.fair_tiles: list[tuple[int, int]] = [
            (CONDITIONS.index(tile["counts"]), tile["vp"]) for tile in data["fairs"]["tiles"]
        ]
        self.fair_bonus: list[int] = data["fairs"].get("bonus", [0] * ROUNDS)

        self.start_goods = Goods(data["start"]["resources"])
        self.start_gold: list[int] = data["start"]["gold"]
        self.start_vp: i64 = data["scoring"]["start"]
        self.even_start: list[list[int]] = data["scoring"].get("even_start", [])  # from two players up
        self.building_vp: list[int] = data["scoring"]["buildings"]
        self.dice_drawn: list[int] = [0, 0, *data["dice"]["drawn"]]  # by number of players

        self.king_vp: list[int] = data["king"]["vp"]
        self.king_start: i64 = data["king"]["first_space"]
        self.king_end: i64 = self.king_start + len(self.king_vp) - 1
        self.king_last_vp: i64 = data["king"].get("last_vp", 0)
        self.corruption: list[int] = sorted(data["king"]["corruption"])

        self.warehouse_size: i64 = board["warehouse"]
        self.start_houses: i64 = board["houses"]
        self.start_pillars: i64 = board["pillars"]
        self.contract_space_vp: list[int] = [space["vp"] for space in board["contract_spaces"]]
        self.contract_space_pillar: list[bool] = [bool(s.get("pillar")) for s in board["contract_spaces"]]
        self.buildings = _buildings(board["buildings"])

        self.contract_costs: list[int] = piles["contract_costs"]
        self.has_free_contract = 0 in self.contract_costs
        self.bonus_piles = _piles(piles["bonus"], self.tile_by_id)
        self.contract_piles = _piles(piles["contract"], self.tile_by_id)
        self.character_piles = _piles(piles["character"], self.tile_by_id)

        self.table = MoveTable(self.tiles, self.towns, self.buildings, self.rules)
        self.moves: tuple[Move, ...] = tuple(self.table.all)

    def move(self, notation: str) -> Move | None:
        """The move with that notation, in any letter case and spacing."""
        known = self.table.by_notation
        return known.get(notation) or known.get(" ".join(notation.lower().split()))

    def road_ends(self, space: Town) -> list[Town]:
        """The towns between which a road space lies."""
        reached = [space]
        for town in reached:
            if town.is_road_space:
                reached += [self.towns[each] for each in town.roads if self.towns[each] not in reached]
        return [town for town in reached if not town.is_road_space]

    def king_space_vp(self, space: i64) -> i64:
        return self.king_vp[space - self.king_start]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Pack {self.name!r} {self.digest[:12]}>"

    def __deepcopy__(self, memo: object) -> "Pack":
        return self  # it never changes

    def __reduce__(self) -> tuple[object, ...]:
        return unpickle_pack, (_canonical(self.data),)


def unpickle_pack(text: str) -> Pack:
    return _recent_packs(text)


# A worker is sent the same pack with every task.
_recent_packs = lru_cache(maxsize=8)(lambda text: Pack(json.loads(text)))


def _canonical(data: Data) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _tiles(data: Data) -> list[Tile]:
    by_kind: list[Data] = [
        data["characters"],
        data["contracts"],
        {crest: {} for crest in data["crests"]},
        {name: {"reward": reward} for name, reward in data["helpers"].items()},
    ]
    tiles: list[Tile] = []
    for kind, entries in enumerate(by_kind):
        for rank, name in enumerate(sorted(entries)):
            tiles.append(Tile(name, len(tiles), kind, rank, entries[name]))
    return tiles


def _towns(world: Data) -> list[Town]:
    names: list[str] = sorted(world["towns"])
    numbers = {name: index for index, name in enumerate(names)}
    roads: list[set[int]] = [set() for _ in names]
    for road in world["roads"]:
        one, other = numbers[road[0]], numbers[road[1]]
        roads[one].add(other)
        roads[other].add(one)
    return [Town(name, at, world["towns"][name], sorted(roads[at])) for at, name in enumerate(names)]


def _buildings(entries: list[Data]) -> list[PrintedBuilding]:
    buildings: list[PrintedBuilding] = []
    rooms: i64 = 0
    for entry in entries:
        buildings.append(PrintedBuilding(entry, rooms))
        rooms += buildings[-1].rooms
    return buildings


def _piles(data: Data, tiles: dict[str, Tile]) -> list[list[Tile]]:
    """The unshuffled pile for each number of players."""
    names: list[str] = list(data["tiles"])
    piles: list[list[Tile]] = []
    for players in range(MOST_PLAYERS + 1):
        names += data.get(f"from_{players}", [])
        piles.append([tiles[name] for name in sorted(names)])
    return piles
