"""The parts of the table that the players share, but for the map."""

from collections import Counter

from tiletum.engine.dice import die_ap
from tiletum.engine.terms import PASSES, ROUNDS
from tiletum.text import names
from tiletum.text.board.layout import Block, Cell, Line, joined, length, line, panel, table, wrapped
from tiletum.text.board.position import NOTHING, Position
from tiletum.text.fairs import fair_text
from tiletum.text.message import msg


def headline(at: Position, width: int) -> Block:
    view = at.view
    stage = msg("turn {n} of {last}", n=view["pass"], last=PASSES)
    if view["phase"] == "king":
        stage = msg("King phase")
    title = msg("Round {n} of {last}, {stage}", n=view["round"], last=len(view["fairs"]), stage=stage)
    if view["phase"] == "over":
        title = names.phase("over")
    head = line(("━━ ", "rule"), (at.say(title), "headline"), " ")
    return wrapped(line(head, ("━" * (width - length(head)), "rule")), width)


def wheel(at: Position, width: int) -> Block:
    rows: list[list[Cell]] = [[*map(at.label, (msg("Value"), msg("Action"), msg("Dice"), msg("Tile")))]]
    for place in at.view["wheel"]:
        dice = [
            (at.say(names.resource(colour)) + (f"×{count}" if count > 1 else ""), colour)
            for colour, count in Counter(place["dice"]).items()
        ]
        points = at.say(names.amount("ap", die_ap(place["value"])))
        action = line((points, "faint"), " ", at.say(names.action(place["action"])))
        rows.append(
            [(f"[{place['value']}]", "strong"), action, joined(dice) or NOTHING, at.tile(place["tile"])]
        )
    return panel(at.say(msg("Action wheel")), table(rows, width), width)


def contracts(at: Position, width: int) -> Block:
    offer = zip(at.view["contract_offer"], at.pack.contract_costs, strict=True)
    rows: list[list[Cell]] = [
        [(str(place), "notation"), (at.say(names.amount("ap", cost)), "faint"), at.tile(tile)]
        for place, (tile, cost) in enumerate(offer, 1)
    ]
    return panel(at.say(msg("Contract offer")), table(rows, width), width)


def characters(at: Position, width: int) -> Block:
    rows: list[list[Cell]] = [
        [(tile or "", "notation"), at.tile(tile)] for tile in at.view["character_offer"]
    ]
    return panel(at.say(msg("Character offer")), table(rows, width), width)


def fairs(at: Position, width: int) -> Block:
    rows: list[list[Cell]] = []
    for number, fair in enumerate(at.view["fairs"], 1):
        held = number < at.view["round"] or at.view["phase"] == "over"
        role = "faint" if held else "strong" if number == at.view["round"] else ""
        worth = fair_text(at.pack, fair["counts"], fair["vp"] + fair["bonus"])
        if fair["bonus"]:
            worth = msg(
                "{worth} (tile {vp} + round {bonus})", worth=worth, vp=fair["vp"], bonus=fair["bonus"]
            )
        rows.append([(text, role) for text in (str(number), at.town(fair["town"]), at.say(worth))])
    return panel(at.say(msg("Fairs")), table(rows, width), width)


def king_track(at: Position, width: int) -> Block:
    tokens = [*map(str, at.view["corruption"]), *"?" * PASSES][:PASSES]
    rows: list[list[Cell]] = [
        [at.label(msg("Ranking")), joined((_marker(at, seat) for seat in at.view["king_ranking"]), ", ")],
        [at.label(msg("Corruption")), " ".join(tokens)],
    ]
    if at.view["round"] == ROUNDS and at.pack.king_last_vp:
        prize = msg("none; the leader scores {vp}", vp=names.amount("vp", at.pack.king_last_vp))
        rows.append([at.label(msg("Tile")), at.say(prize)])
    else:
        rows.append([at.label(msg("Tile")), at.tile(at.view["king_tile"])])
    return panel(at.say(msg("King track")), table(rows, width), width)


def _marker(at: Position, seat: int) -> Line:
    space = at.view["players"][seat]["king"]
    where = msg("on {space} ({vp} VP)", space=space, vp=f"{at.pack.king_space_vp(space):+}")
    return line(at.player(seat), f" {at.say(where)}".replace(" ", "\N{NO-BREAK SPACE}"))
