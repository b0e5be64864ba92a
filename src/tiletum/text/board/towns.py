"""The towns as a list: what each holds, and what can still be built there."""

from tiletum.text import names
from tiletum.text.board.layout import Block, Cell, Line, joined, line, panel, table
from tiletum.text.board.position import Position
from tiletum.text.message import msg

FREE = ("□", "faint")


def towns(at: Position, width: int) -> Block:
    rows = [_headings(at), *(_row(at, town) for town in sorted(at.view["towns"]))]
    return panel(at.say(msg("Towns")), table(rows, width), width)


def within_reach(at: Position, piece: str, most: int, width: int) -> Block:
    """The towns that are at most so many roads from a piece of the player to move, nearest first."""
    found = [at.view["players"][at.view["to_move"]][piece]]
    distances = {found[0]: 0}
    for town in found:
        for further in neighbours(at, town) if distances[town] < most else ():
            if further not in distances:
                distances[further] = distances[town] + 1
                found.append(further)
    rows: list[list[Cell]] = [[at.label(msg("AP")), *_headings(at)]]
    rows += [[(str(distance), "faint"), *_row(at, town)] for town, distance in distances.items()]
    return panel(at.say(msg("Near your {piece}", piece=names.action(piece))), table(rows, width), width)


def neighbours(at: Position, town: str) -> list[str]:
    return sorted(b if a == town else a for a, b in at.pack.data["map"]["roads"] if town in (a, b))


def _headings(at: Position) -> list[Cell]:
    return [*map(at.label, (msg("Town"), msg("Tile"), msg("Houses"), msg("Pillars"), msg("Cathedral")))]


def _row(at: Position, town: str) -> list[Cell]:
    tile = at.tile(at.view["towns"][town]["tile"])
    return [at.town(town), tile, _houses(at, town), _pillars(at, town), _cathedral(at, town)]


def _houses(at: Position, town: str) -> Line:
    built = at.view["towns"][town]["houses"]
    plan = at.pack.data["map"]["towns"][town]
    spaces = [space for space in plan.get("houses", []) if space.get("players", 2) <= len(at.seats)]
    free = spaces[len(spaces) - at.view["towns"][town]["free_houses"] :]
    reward = at.amounts(free[0]["reward"]) if free and free[0].get("reward") else ""
    return joined([line(*map(at.mark, built), *[FREE] * len(free)), reward])


def _pillars(at: Position, town: str) -> Line:
    site = at.view["towns"][town]
    return line(*map(at.mark, site["pillars"]), *[FREE] * site["free_pillars"])


def _cathedral(at: Position, town: str) -> Line:
    cathedral = at.view["towns"][town]["cathedral"]
    if not cathedral or not cathedral["tiles"]:
        return []
    cost = at.say(names.amount("stone", cathedral["stone"]))
    return line((cost, "stone"), " → ", at.amounts({"vp": cathedral["vp"] + cathedral["tiles"][0]}))
