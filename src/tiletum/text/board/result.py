"""The scores, by where the VP came from."""

from tiletum.text import names
from tiletum.text.board.layout import Block, Cell, line, panel, table, wrapped
from tiletum.text.board.position import NOTHING, Position
from tiletum.text.message import Message, msg


def scores(at: Position, width: int) -> Block:
    """A column for each player, the leader's first."""
    players = at.view["players"]
    seats = sorted(at.view["king_ranking"], key=lambda seat: -players[seat]["vp"])
    rows: list[list[Cell]] = [["", *map(at.player, seats)]]
    for source in players[0]["vp_by_source"]:
        gains = [players[seat]["vp_by_source"][source] for seat in seats]
        if any(gains):
            rows.append([at.label(names.vp_source(source)), *(str(vp) if vp else NOTHING for vp in gains)])
    rows.append([(at.say(msg("Total")), "strong"), *((str(players[seat]["vp"]), "vp") for seat in seats)])
    body = table(rows, width, right=range(1, len(seats) + 1))
    return [
        *panel(at.say(msg("Scores")), body, width),
        *wrapped(line((at.say(_verdict(at)), "strong")), width),
    ]


def _verdict(at: Position) -> Message:
    view = at.view
    if view["winner"] is None:
        return msg(
            "The game is in round {n}, and {name} is to move.",
            n=view["round"],
            name=at.names[view["to_move"]],
        )
    totals = [player["vp"] for player in view["players"]]
    name, vp = at.names[view["winner"]], max(totals)
    if totals.count(vp) > 1:
        return msg("{name} wins with {vp} VP: the king ranking breaks the tie.", name=name, vp=vp)
    return msg("{name} wins with {vp} VP.", name=name, vp=vp)
