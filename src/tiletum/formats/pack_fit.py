"""Whether a pack's parts fit together: ids, roads, piles and counts.

These checks run even on a pack of the wrong shape, so that one run shows every fault. They pass
over any value of the wrong type, which the check of the shape has reported already.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from tiletum.engine.terms import ACTIONS, RESOURCES
from tiletum.formats.pack_faults import Fault, Place
from tiletum.formats.pack_shape import MAX_ID_LENGTH, SPECIAL_EFFECTS
from tiletum.formats.pack_versions import HOUSE_REWARDS, NEW_KEYS, SPECIAL_REWARDS, TOWN_NAMES
from tiletum.formats.quoting import quoted
from tiletum.formats.spelling import nearest, suggesting
from tiletum.text import Message, msg

T = TypeVar("T")

# `choose` is followed by a town or by one of these, so no town may be called the same.
ANSWERS = {*RESOURCES, *ACTIONS, *"123456"}
_CRESTS = "tiles.crests"
_CONTRACTS = "tiles.contracts"
_HELPERS = "tiles.helpers"
_CHARACTERS = "tiles.characters"
PILE_KINDS = {
    "bonus": (_CRESTS, _CONTRACTS, _HELPERS),
    "contract": (_CRESTS, _CONTRACTS),
    "character": (_CHARACTERS,),
}


class Draft:
    """A pack that may have any shape."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data

    def find(self, pattern: str, kind: type[T]) -> list[tuple[Place, T]]:
        """The values of that type at a dotted path, where `*` stands for any key or entry."""
        found: list[tuple[Place, Any]] = [((), self.data)]
        for step in pattern.split("."):
            found = [((*path, key), child) for path, value in found for key, child in _children(value, step)]
        return [(path, value) for path, value in found if type(value) is kind]

    def has(self, pattern: str) -> list[Place]:
        """Where there is such a key, whatever it holds."""
        above, _, key = pattern.rpartition(".")
        return [(*path, key) for path, table in self.find(above, dict) if key in table]

    def get(self, path: str, kind: type[T]) -> T | None:
        return next((value for _, value in self.find(path, kind)), None)


def _children(value: object, step: str) -> list[tuple[str | int, object]]:
    if isinstance(value, dict):
        return list(value.items()) if step == "*" else [(step, value[step])] if step in value else []
    return list(enumerate(value)) if isinstance(value, list) and step == "*" else []


def fit_faults(data: dict[str, Any]) -> Iterator[Fault]:
    pack = Draft(data)
    for check in (_format, _names, _dice, _even_start, _king_track, _rewards, _towns, _cathedrals, _tiles):
        yield from check(pack)


def _format(pack: Draft) -> Iterator[Fault]:
    version = pack.get("format", int)
    if version == 1:
        for pattern in NEW_KEYS:
            for path in pack.has(pattern):
                yield Fault(path, msg("This key needs format 2, and the pack says format = 1."))
        for path, _ in pack.find(TOWN_NAMES, dict):
            yield Fault(path, msg("A name by language needs format 2, and the pack says format = 1."))
    elif version == 2 and pack.find("king", dict) and not pack.has("king.last_vp"):
        missing = msg("This key is missing: format 2 needs the VP for the leader in round 4.")
        yield Fault(("king", "last_vp"), missing)


def _names(pack: Draft) -> Iterator[Fault]:
    for pattern in ("name", TOWN_NAMES, f"{TOWN_NAMES}.*"):
        for path, name in pack.find(pattern, str):
            if any(unicodedata.category(each) == "Cc" for each in name):
                yield Fault(path, msg("{name} holds a control character.", name=quoted(name)))


def _dice(pack: Draft) -> Iterator[Fault]:
    for players, drawn in zip((2, 3, 4), pack.get("dice.drawn", list) or (), strict=False):
        # Everyone takes three dice a round, and the bag holds five for each player.
        if type(drawn) is int and not 3 * players <= drawn <= 5 * players:
            yield Fault(
                ("dice", "drawn", players - 2),
                msg(
                    "{players} players need from {low} to {high} dice (3 to 5 each), not {value}.",
                    players=players,
                    low=3 * players,
                    high=5 * players,
                    value=quoted(drawn),
                ),
            )


def _even_start(pack: Draft) -> Iterator[Fault]:
    lists = pack.get("scoring.even_start", list) or []
    if len(lists) != 3:  # which table size a list is for would be a guess
        return
    for players, figures in zip((2, 3, 4), lists, strict=True):
        if type(figures) is list and len(figures) != players:
            yield Fault(
                ("scoring", "even_start", players - 2),
                msg(
                    "{players} players need {players} figures, one for each place, not {found}.",
                    players=players,
                    found=len(figures),
                ),
            )


def _king_track(pack: Draft) -> Iterator[Fault]:
    first, spaces = pack.get("king.first_space", int), pack.get("king.vp", list)
    if first is not None and spaces and not first <= 0 < first + len(spaces):
        yield Fault(
            ("king", "first_space"),
            msg(
                "The king track runs from {first} to {last}, but must include 0, where the markers start.",
                first=quoted(first),
                last=quoted(first + len(spaces) - 1),
            ),
        )


def _rewards(pack: Draft) -> Iterator[Fault]:
    allowed = dict.fromkeys(SPECIAL_REWARDS, SPECIAL_EFFECTS) | {HOUSE_REWARDS: ("repeat",)}
    for pattern, effects in allowed.items():
        for path, reward in pack.find(pattern, dict):
            special = next((effect for effect in effects if effect in reward), None)
            if special and len(reward) > 1:
                alone = msg("{effect} is a special effect, so it must stand alone.", effect=quoted(special))
                yield Fault(path, alone)


def _id_faults(path: Place, name: str) -> Iterator[Fault]:
    if re.search(r"\s", name):
        spaced = msg("The id {name} holds a space.", name=quoted(name))
        yield Fault(path, suggesting(spaced, "-".join(name.split())))
    elif not re.fullmatch(r"[^\W_][\w-]*", name) or len(name) > MAX_ID_LENGTH:
        yield Fault(
            path,
            msg(
                "{name} cannot be an id: use up to {most} letters, digits, - and _, "
                "starting with a letter or digit.",
                name=quoted(name),
                most=MAX_ID_LENGTH,
            ),
        )


def _towns(pack: Draft) -> Iterator[Fault]:
    towns = pack.get("map.towns", dict)
    if not towns:
        return
    for town in towns:
        path = ("map", "towns", town)
        yield from _id_faults(path, town)
        if town in ANSWERS:
            yield Fault(
                path,
                msg(
                    "{name} cannot be a town's id: in a move, it means a resource, action or building.",
                    name=quoted(town),
                ),
            )
    for pattern in ("map.start", "map.fair_towns.*", "map.roads.*.*"):
        for place, town in pack.find(pattern, str):
            if town not in towns:
                unknown = msg("There is no town {name}.", name=quoted(town))
                yield Fault(place, suggesting(unknown, nearest(town, towns)))
    listed = set()
    for place, town in pack.find("map.fair_towns.*", str):
        if town in listed:
            yield Fault(place, _listed_twice(town))
        listed.add(town)
    spaces = [str(path[2]) for path, is_space in pack.find("map.towns.*.road", bool) if is_space]
    for place, town in pack.find("map.start", str) + pack.find("map.fair_towns.*", str):
        if town in spaces:
            yield Fault(place, msg("{name} is a road space, and this must be a town.", name=quoted(town)))
    yield from _roads(pack, towns, set(spaces))


def _roads(pack: Draft, towns: dict[str, Any], spaces: set[str]) -> Iterator[Fault]:
    neighbours: defaultdict[str, set[str]] = defaultdict(set)
    for path, road in pack.find("map.roads.*", list):
        match road:
            case [str(one), str(other)] if one == other:
                yield Fault(path, msg("This road leads from {name} back to itself.", name=quoted(one)))
            case [str(one), str(other)]:
                if other in neighbours[one]:
                    twice = msg(
                        "{one} and {other} have a road already.", one=quoted(one), other=quoted(other)
                    )
                    yield Fault(path, twice)
                neighbours[one].add(other)
                neighbours[other].add(one)

    start = pack.get("map.start", str)
    if start is None or start not in towns or pack.get("map.roads", list) is None:
        return
    reached = _reached(start, neighbours, set(neighbours))
    for town in towns:
        if town not in reached:
            cut_off = msg("No roads lead here from the starting town, {start}.", start=quoted(start))
            yield Fault(("map", "towns", town), cut_off)
        elif (
            town in spaces
            and min(len(neighbours[town]), len(_reached(town, neighbours, spaces) - spaces)) < 2
        ):
            dead_end = msg("This road space is a dead end: its roads must lead to two different towns.")
            yield Fault(("map", "towns", town), dead_end)


def _reached(start: str, neighbours: dict[str, set[str]], passable: set[str]) -> set[str]:
    reached, frontier = {start}, [start]
    while frontier:
        further = neighbours[frontier.pop()] - reached
        reached |= further
        frontier += further & passable
    return reached


def _cathedrals(pack: Draft) -> Iterator[Fault]:
    towns = pack.find("map.towns.*", dict)
    sites = [(path, town) for path, town in towns if town.get("pillars") and town.get("road") is not True]
    for path, town in sites:
        if town.get("cathedral", []) == []:
            yield Fault(
                (*path, "cathedral"), msg("It has pillar spaces, so it needs the VP of its cathedral tiles.")
            )
    costs = pack.get("map.cathedral_costs", list)
    if costs is not None and len(costs) < len(sites):
        yield Fault(
            ("map", "cathedral_costs"),
            msg(
                "Each cathedral needs a cost tile. Cathedrals: {cathedrals}; cost tiles: {tiles}.",
                cathedrals=len(sites),
                tiles=len(costs),
            ),
        )


def _tiles(pack: Draft) -> Iterator[Fault]:
    defined = [(path, _CRESTS, crest) for path, crest in pack.find(f"{_CRESTS}.*", str)]
    unread = set() if pack.find(_CRESTS, list) else {_CRESTS}
    for kind in (_CONTRACTS, _HELPERS, _CHARACTERS):
        tables = pack.find(kind, dict)
        defined += [((*path, tile), kind, tile) for path, table in tables for tile in table]
        if not tables:
            unread.add(kind)

    kinds: dict[str, list[str]] = {}
    for path, kind, tile in defined:
        yield from _id_faults(path, tile)
        if kind in kinds.get(tile, ()):
            yield Fault(path, _listed_twice(tile))
        elif tile in kinds:
            taken = msg("The id {name} is taken, in {place}.", name=quoted(tile), place=kinds[tile][0])
            yield Fault(path, taken)
        kinds.setdefault(tile, []).append(kind)

    for pile, allowed in PILE_KINDS.items():
        if unread.isdisjoint(allowed):  # or else each tile of a missing table would be reported as unknown
            yield from _pile(pack, pile, kinds)


def _pile(pack: Draft, pile: str, kinds: dict[str, list[str]]) -> Iterator[Fault]:
    allowed = PILE_KINDS[pile]
    fitting = {tile for tile in kinds if any(kind in allowed for kind in kinds[tile])}
    for path, tile in pack.find(f"piles.{pile}.*.*", str):
        if tile not in kinds:
            unknown = msg("There is no tile {name}.", name=quoted(tile))
            yield Fault(path, suggesting(unknown, nearest(tile, fitting)))
        elif tile not in fitting:
            misplaced = msg(
                "{name} is in {place}, but this pile takes only: {kinds}.",
                name=quoted(tile),
                place=kinds[tile][0],
                kinds=", ".join(allowed),
            )
            yield Fault(path, misplaced)


def _listed_twice(name: str) -> Message:
    return msg("{name} is listed twice.", name=quoted(name))
