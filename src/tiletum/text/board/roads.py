"""The map as a picture: towns where the pack puts them, joined by roads of Braille dots."""

from collections import defaultdict

from tiletum.text import names
from tiletum.text.board.layout import Block, Line, Span, columns, joined, length, line, panel, table, wrapped
from tiletum.text.board.position import ROAD_SPACE, Position
from tiletum.text.board.towns import neighbours
from tiletum.text.message import msg

Point = tuple[int, int]  # column, row

PIECES = {"architect": "▲", "merchant": "●"}
FAIR = "★"
ROWS = 24
WIDEST = 100
BRAILLE = 0x2800
DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # each cell has two columns of four


def roads(at: Position, width: int) -> Block:
    """The picture, or a list where the towns would overlap."""
    body = _picture(at, min(width, WIDEST)) or _listing(at, width)
    key = [f"{sign} {at.say(names.action(piece))}" for piece, sign in PIECES.items()]
    key.append(f"{FAIR} {at.say(msg('fair, with its round'))}")
    if _road_spaces(at):
        key.append(f"{ROAD_SPACE} {at.say(msg('road space'))}")
    return panel(at.say(msg("Map")), [*body, *wrapped(line(("   ".join(key), "faint")), width)], width)


def _picture(at: Position, width: int) -> Block | None:
    places = _places(at, width)
    cells: dict[Point, Span] = {}
    for town in at.towns():
        if not _write(cells, _name(at, town), *places[town], width):
            return None
    pieces = {town: _pieces(at, town) for town in places}
    for town in _road_spaces(at):
        # Beside the sign if there is room: below it, pieces may seem to stand in the next town.
        if _write(cells, line(ROAD_SPACE, pieces[town]), *places[town], width):
            del pieces[town]
        elif not _write(cells, line(ROAD_SPACE), *places[town], width):
            return None
    for town, here in pieces.items():
        column, row = places[town]
        if here and not any(_write(cells, here, column, row + step, width) for step in (1, -1)):
            return None

    dots: defaultdict[Point, int] = defaultdict(int)
    for start, end in at.pack.data["map"]["roads"]:
        _draw_road(dots, places[start], places[end])
    cells = {point: (chr(BRAILLE + bits), "road") for point, bits in dots.items()} | cells
    rows = [row for _, row in cells]
    return [
        [cells.get((column, row), (" ", "")) for column in range(width)]
        for row in range(min(rows), max(rows) + 1)
    ]


def _places(at: Position, width: int) -> dict[str, Point]:
    """Each town's cell, with the map stretched to fill the picture."""
    towns = at.pack.data["map"]["towns"]
    margin = 5

    def spread(axis: int, room: int) -> list[int]:
        values = [town["at"][axis] for town in towns.values()]
        low, extent = min(values), max(values) - min(values)
        return [round((value - low) / (extent or 1) * (room - 1)) for value in values]

    cells = zip(towns, spread(0, width - 2 * margin), spread(1, ROWS), strict=True)
    return {town: (margin + column, row) for town, column, row in cells}


def _write(cells: dict[Point, Span], spans: Line, centre: int, row: int, width: int) -> bool:
    """Write text about a centre, with a space on each side, if there is room."""
    size = length(spans)
    column = min(max(centre - size // 2, 0), width - size)
    if column < 0 or any(cells.get((column + step, row), (" ",))[0] != " " for step in range(-1, size + 1)):
        return False
    cells[column - 1, row] = cells[column + size, row] = (" ", "")
    for text, role in spans:
        for letter in text:
            for step in range(columns(letter)):  # a wide letter covers the next cell too
                cells[column, row] = ("" if step else letter, role)
                column += 1
    return True


def _draw_road(dots: defaultdict[Point, int], start: Point, end: Point) -> None:
    across, down = 2 * (end[0] - start[0]), 4 * (end[1] - start[1])
    steps = max(abs(across), abs(down))
    for step in range(steps):
        column, x = divmod(2 * start[0] + 1 + round(across * step / steps), 2)
        row, y = divmod(4 * start[1] + 2 + round(down * step / steps), 4)
        dots[column, row] |= DOTS[x][y]


def _listing(at: Position, width: int) -> Block:
    rows = [
        [joined([_name(at, town), _pieces(at, town)]), line(", ".join(map(at.town, neighbours(at, town))))]
        for town in [*at.towns(), *_road_spaces(at)]
    ]
    return table(rows, width)


def _road_spaces(at: Position) -> list[str]:
    return [town.id for town in at.pack.towns if town.is_road_space]


def _name(at: Position, town: str) -> Line:
    rounds = [number for number, fair in enumerate(at.view["fairs"], 1) if fair["town"] == town]
    return line((at.town(town), "strong"), *((f"{FAIR}{n}", "fair") for n in rounds if n >= at.view["round"]))


def _pieces(at: Position, town: str) -> Line:
    groups = []
    for piece, sign in PIECES.items():
        if here := [at.mark(seat) for seat in at.seats if at.view["players"][seat][piece] == town]:
            groups.append(line(sign, *here))
    return joined(groups)
