"""Moves, and the table of all those that a pack allows."""

from typing import Final

from tiletum.engine import verbs
from tiletum.engine.native import i64
from tiletum.engine.pieces import PrintedBuilding, Tile, Town
from tiletum.engine.rule_sets import RuleSet
from tiletum.engine.terms import (
    ACTIONS,
    CHARACTER_TILE,
    CONTRACT_TILE,
    CREST_TILE,
    FACES,
    HELPER_TILE,
    JOKER,
    OFFER_SIZE,
    RESOURCES,
)


class Move:
    """One decision. `str(move)` is its notation, and `move.index` its place in the pack's table."""

    def __init__(self, notation: str, index: i64, verb: i64, what: i64, where: i64, level: i64) -> None:
        self._notation: Final = notation
        self._index: Final = index
        self.verb: Final = verb
        self.what: Final = what
        self.where: Final = where
        self.level: Final = level

    @property
    def index(self) -> i64:
        return self._index

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"Move({self._notation!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._notation == other._notation

    def __hash__(self) -> int:
        return hash(self._notation)

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self._notation, self._index, self.verb, self.what, self.where, self.level)


class MoveList:
    """Numbers moves in the order in which they are made."""

    def __init__(self) -> None:
        self.moves: list[Move] = []

    def add(self, notation: str, verb: i64, what: i64 = 0, where: i64 = 0, level: i64 = 0) -> Move:
        move = Move(notation, len(self.moves), verb, what, where, level)
        self.moves.append(move)
        return move

    def each(self, word: str, verb: i64, operands: list[tuple[int, str]]) -> list[Move]:
        return [self.add(f"{word} {name}", verb, what) for what, name in operands]


class MoveTable:
    """Every move, by verb. The order is the one in which the rules list them, so no list needs sorting."""

    def __init__(
        self, tiles: list[Tile], towns: list[Town], buildings: list[PrintedBuilding], rules: RuleSet
    ) -> None:
        table = MoveList()
        places = [(index, town.id) for index, town in enumerate(towns)]
        resources = list(enumerate(RESOURCES))
        characters = _of_kind(tiles, CHARACTER_TILE)
        self.die = _die_moves(table)
        self.take_wheel = table.add("take wheel", verbs.TAKE_WHEEL)
        self.architect = table.each("architect", verbs.WALK_ARCHITECT, places)
        self.pillar = table.add("pillar", verbs.PILLAR)
        self.take_architect = table.add("take architect", verbs.TAKE_ARCHITECT)
        self.merchant = table.each("merchant", verbs.WALK_MERCHANT, places)
        self.house = table.add("house", verbs.HOUSE)
        self.take_merchant = table.add("take merchant", verbs.TAKE_MERCHANT)
        self.hire = table.each("hire", verbs.HIRE, characters)
        self.refresh = table.add("refresh", verbs.REFRESH)
        self.lodge = [_lodge_moves(table, tile, name, buildings) for tile, name in characters]
        self.contract = table.each("contract", verbs.TAKE_CONTRACT, _numbered(OFFER_SIZE))
        self.trade = [
            [table.add(f"trade {a} {b}", verbs.TRADE, given, got) for got, b in resources if got != given]
            for given, a in resources
        ]
        self.buy = table.each("buy", verbs.BUY, resources[1:])
        self.fulfil = [_fulfil_moves(table, tile) for tile in tiles if tile.kind == CONTRACT_TILE]
        self.crest = [
            [
                table.add(f"crest {name} {number}", verbs.CREST, tile, at)
                for at, number in _numbered(len(buildings))
            ]
            for tile, name in _of_kind(tiles, CREST_TILE)
        ]
        self.use = table.each("use", verbs.USE, _of_kind(tiles, HELPER_TILE))
        self.cathedral = [
            table.add(f"cathedral {town.id}", verbs.CATHEDRAL, town.index) if town.pillar_spaces[-1] else None
            for town in towns
        ]
        self.end = table.add("end", verbs.END)
        self.choose_resource = table.each("choose", verbs.CHOOSE_RESOURCE, resources)
        self.choose_action = table.each("choose", verbs.CHOOSE_ACTION, list(enumerate(ACTIONS[:JOKER])))
        self.choose_building = table.each("choose", verbs.CHOOSE_BUILDING, _numbered(len(buildings)))
        self.choose_town = table.each("choose", verbs.CHOOSE_TOWN, places)
        self.take_king = table.add("take king", verbs.TAKE_KING)
        self.skip = table.add("skip", verbs.SKIP)
        self.done = table.add("done", verbs.DONE)
        # Programs know a table's length, so rules with no extra actions keep theirs without `done`.
        self.all = table.moves if rules.extra_actions else table.moves[:-1]
        self.by_notation = {str(move): move for move in self.all}


def _of_kind(tiles: list[Tile], kind: i64) -> list[tuple[int, str]]:
    return [(index, tile.id) for index, tile in enumerate(tiles) if tile.kind == kind]


def _numbered(count: int) -> list[tuple[int, str]]:
    return [(index, str(index + 1)) for index in range(count)]


def _die_moves(table: MoveList) -> list[list[Move]]:
    """For each die (see `state.die_code`), the six values at which it can be taken."""
    return [
        [
            table.add(
                f"die {name} {rolled}" + ("" if value == rolled else f" as {value}"),
                verbs.DIE,
                colour,
                rolled,
                value,
            )
            for value in range(1, FACES + 1)
        ]
        for colour, name in enumerate(RESOURCES)
        for rolled in range(1, FACES + 1)
    ]


def _lodge_moves(table: MoveList, tile: int, name: str, buildings: list[PrintedBuilding]) -> list[Move]:
    return [
        table.add(f"lodge {name} {building + 1} {floor}", verbs.LODGE, tile, building, floor)
        for building, printed in enumerate(buildings)
        for floor in range(1, int(printed.rooms) + 1)
    ]


def _fulfil_moves(table: MoveList, tile: Tile) -> list[Move]:
    """One for each of the tile's `payments`."""
    if tile.same == 0:
        return [table.add(f"fulfil {tile.id}", verbs.FULFIL, tile.index)]
    return [
        table.add(f"fulfil {tile.id} {name}", verbs.FULFIL, tile.index, resource)
        for resource, name in enumerate(RESOURCES)
    ]
