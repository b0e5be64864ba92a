"""The towns as a list: what each holds, and what can still be built there."""

from tiletum.text import names
from tiletum.text.board.layout import Block, Cell, Line, joined, line, panel, table
from tiletum.text.board.position import Position
from tiletum.text.message import msg, msg_in

FREE = ("□", "faint")


def towns(at: Position, width: int) -> Block:
    rows = [_headings(at), *(_row(at, town) for town in at.towns())]
    return panel(at.say(msg("Towns")), table(rows, width), width)


def within_reach(at: Position, piece: str, setting_out: bool, width: int) -> Block:
    """Towns near a piece of the player to move, nearest first.

    On setting out, all that leave one AP to do something there; after that, only the next ones.
    """
    held = at.spendable(piece)
    ap, steps = held.get(piece, 0), held.get(names.STEPS[piece], 0)
    most = min(max(steps + max(ap - 1, 0), 1) if setting_out else 1, steps + ap)
    found = [at.view["players"][at.view["to_move"]][piece]]
    distances = {found[0]: 0}
    for town in found:
        limit = steps + ap if at.pack.town_by_id[town].is_road_space else most  # look past an empty road
        for further in neighbours(at, town) if distances[town] < limit else ():
            if further not in distances:
                distances[further] = distances[town] + 1
                found.append(further)
    rows: list[list[Cell]] = [[at.label(msg("Steps") if steps else msg("AP")), *_headings(at)]]
    rows += [
        [(str(distance), "faint"), *_row(at, town)]
        for town, distance in distances.items()
        if not at.pack.town_by_id[town].is_road_space
    ]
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
    reward = free[0].get("reward", {}) if free else {}
    # One word for a repeat, or most rows of the table would take two lines.
    words = at.say(msg_in("house space", "repeat")) if "repeat" in reward else at.amounts(reward)
    return joined([line(*map(at.mark, built), *[FREE] * len(free)), words if reward else ""])


def _pillars(at: Position, town: str) -> Line:
    site = at.view["towns"][town]
    return line(*map(at.mark, site["pillars"]), *[FREE] * site["free_pillars"])


def _cathedral(at: Position, town: str) -> Line:
    if at.view["towns"][town]["closed"]:
        return [(at.say(msg_in("cathedral", "closed")), "faint")]
    cathedral = at.view["towns"][town]["cathedral"]
    if not cathedral or not cathedral["tiles"]:
        return []
    cost = at.say(names.amount("stone", cathedral["stone"]))
    return line((cost, "stone"), " → ", at.amounts({"vp": cathedral["next_vp"]}))
