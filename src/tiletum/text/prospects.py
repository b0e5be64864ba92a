"""A chart of the players' prospects, turn by turn, for a terminal."""

from collections.abc import Sequence

from tiletum.text.board.layout import Block, Line, line

HEIGHT = 9
WIDEST_TURN = 3  # columns
TOGETHER = ("*", "strong")


def chart(prospects: Sequence[Sequence[float]], rounds: Sequence[str], width: int) -> Block:
    """Each turn has everyone's expected score, and its round's name. A player is drawn as their number."""
    least, most = min(map(min, prospects)), max(map(max, prospects))
    rise = max(most - least, HEIGHT - 1) / (HEIGHT - 1)
    scale = [str(round(least + rise * level)) for level in range(HEIGHT)]
    margin = max(map(len, scale))
    room = width - margin - 2
    shown = range(len(prospects))[:: -(-len(prospects) // room)]
    wide = min(room // len(shown), WIDEST_TURN)
    block = []
    for level in reversed(range(HEIGHT)):
        row = line((f"{scale[level]:>{margin}} ", "faint"), ("│", "rule"))
        for turn in shown:
            here = [seat for seat, vp in enumerate(prospects[turn]) if round((vp - least) / rise) == level]
            row += [*_mark(here), (" " * (wide - 1), "")]
        block.append(row)
    names = [rounds[turn] for turn in shown]
    spans = {name: names.count(name) * wide for name in names}
    axis = "".join(f"│{name} ".ljust(span, "─")[:span] for name, span in spans.items())
    return [*block, line(" " * (margin + 2), (axis, "rule"))]


def mark(seat: int) -> Line:
    return [(str(seat + 1), f"seat-{seat}")]


def _mark(seats: Sequence[int]) -> Line:
    return line(" ") if not seats else mark(seats[0]) if len(seats) == 1 else [TOGETHER]
