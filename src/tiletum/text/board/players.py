"""What the players have."""

from tiletum.engine.tasks import frees_pillar
from tiletum.text import names, tiles
from tiletum.text.board.layout import Block, Cell, Line, joined, line, panel, table, wrapped
from tiletum.text.board.position import NOTHING, Position, extra_counts
from tiletum.text.message import msg, msg_in

BAR = (" │ ", "rule")


def overview(at: Position, width: int) -> Block:
    """Everyone's score and resources, in turn order."""
    resources = [(at.say(name), kind) for kind, name in names.RESOURCES.items()]
    pieces = [at.label(names.action(piece)) for piece in ("architect", "merchant")]
    rows: list[list[Cell]] = [["", "", at.label(msg("VP")), *resources, *pieces]]
    for seat in at.view["turn_order"]:
        player = at.view["players"][seat]
        rows.append(
            [
                line("▸" if seat == at.view["to_move"] else " ", at.mark(seat)),
                at.player(seat),
                (str(player["vp"]), "vp"),
                *((str(player["resources"][kind]), kind) for kind in names.RESOURCES),
                at.town(player["architect"]),
                at.town(player["merchant"]),
            ]
        )
    return panel(at.say(msg("Players")), table(rows, width, right=range(2, 8), gap=1 + (width > 79)), width)


def board(at: Position, width: int, seat: int) -> Block:
    player = at.view["players"][seat]
    supply = msg("houses {houses}, pillars {pillars}", houses=player["houses"], pillars=player["pillars"])
    cathedrals = ", ".join(map(at.town, player["cathedrals"]))
    facts: list[list[Cell]] = [
        [at.label(msg("Supply")), at.say(supply)],
        [at.label(msg("Contracts")), _contracts(at, seat)],
    ]
    if cathedrals:
        facts.append([at.label(msg("Cathedrals")), cathedrals])
    facts += _warehouse(at, seat)
    return panel(at.player(seat), [*_buildings(at, seat, width), *table(facts, width)], width)


def turn(at: Position, width: int) -> Block:
    """What the player to move has to spend."""
    view = at.view
    if view["to_move"] is None:
        return wrapped(line((at.say(msg("{name} wins.", name=at.names[view["winner"]])), "strong")), width)
    player = view["players"][view["to_move"]]
    held = [(at.say(names.amount(kind, n)), kind) for kind, n in player["resources"].items()]
    points = [(at.say(each), "strong") for each in names.amounts(view["turn"]["ap"])]
    score = (at.say(names.amount("vp", player["vp"])), "vp")
    parts: list[Cell] = [at.player(view["to_move"]), score, joined(held, ", ")]
    if not view["turn"]["extras"]:
        return wrapped(joined([*parts, joined(points, ", ")], BAR), width)
    in_play, *waiting = (at.amounts(extra_counts(extra)) for extra in view["turn"]["extras"])
    if points:
        waiting.append(line(joined(points, ", "), " ", at.say(msg("from the die"))))
    rows: list[list[Cell]] = [
        [at.label(msg_in("extra action", "In play")), [(text, "strong") for text, _ in in_play]]
    ]
    if waiting:
        rows.append([at.label(msg_in("extra action", "Waiting")), joined(waiting, "; ")])
    return [*wrapped(joined(parts, BAR), width), *table(rows, width)]


def _buildings(at: Position, seat: int, width: int) -> Block:
    player = at.view["players"][seat]
    rows: list[list[Cell]] = [[*map(at.label, (msg("Building"), msg("Rooms"), msg("Crest")))]]
    plans = at.pack.data["player_board"]["buildings"]
    for number, (building, plan) in enumerate(zip(player["buildings"], plans, strict=True), 1):
        rooms = joined(("■", "strong") if tile else ("□", "faint") for tile in building["rooms"])
        if lodger := next(filter(None, building["rooms"]), None):
            action = tiles.tile_data(at.pack, lodger)["action"]
            bonus = f" +{player['markers'][action]}" if action in player["markers"] else ""
            rooms = line(rooms, " ", at.say(names.action(action)), (bonus, "strong"))
        crest = line(at.amounts({"food": plan["food"]}), " → ", at.amounts(plan["reward"]))
        rows.append(
            [
                line((str(number), "notation"), (" ✓" if building["complete"] else "", "strong")),
                rooms or NOTHING,
                at.tile(building["crest"]) if building["crest"] else crest,
            ]
        )
    return table(rows, width)


def _contracts(at: Position, seat: int) -> str:
    done, spaces = len(at.view["players"][seat]["contracts"]), at.pack.contract_space_vp
    if done >= len(spaces):
        full = msg("{count}; no space is left", count=done)
        return at.say(full) if at.pack.rules.contracts_need_space else str(done)
    gains = names.amounts({"vp": spaces[done]}) + [msg("a pillar")] * frees_pillar(at.pack, done)
    if not gains:
        return str(done)
    return at.say(msg("{count}; the next adds {gain}", count=done, gain=names.listed(gains)))


def _warehouse(at: Position, seat: int) -> list[list[Cell]]:
    held = at.view["players"][seat]["warehouse"]
    title, role = at.label(msg("Warehouse"))
    heading = (f"{title} {len(held)}/{at.pack.data['player_board']['warehouse']}", role)
    stored: list[Line] = [line((tile, "notation"), "  ", at.tile(tile)) for tile in held] or [[NOTHING]]
    return [["" if place else heading, tile] for place, tile in enumerate(stored)]
