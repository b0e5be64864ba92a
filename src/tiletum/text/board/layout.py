"""Laying out text in a fixed-width grid. Each run of text has a role, which a terminal may colour."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

Span = tuple[str, str]  # text, role
Line = list[Span]
Block = list[Line]
Cell = str | Span | Line

GAP = 2


def line(*cells: Cell) -> Line:
    spans: Line = []
    for cell in cells:
        spans += [(cell, "")] if isinstance(cell, str) else [cell] if isinstance(cell, tuple) else cell
    return spans


def joined(cells: Iterable[Cell], between: Cell = " ") -> Line:
    spans: Line = []
    for cell in cells:
        if length(line(cell)):
            spans += line(between, cell) if spans else line(cell)
    return spans


def plain(text: str) -> str:
    """Without capitals, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
    )


def length(spans: Line) -> int:
    return sum(columns(text) for text, _ in spans)


def padded(spans: Line, width: int, right: bool = False) -> Line:
    space = " " * (width - length(spans))
    return line(space, spans) if right else line(spans, space)


def wrapped(spans: Line, width: int) -> Block:
    """Break at spaces, and inside a word only when it is longer than a whole line."""
    if length(spans) <= width:
        return [spans]
    block: Block = [[]]
    for word in _words(spans):
        space = not word[0][0].strip(" ")
        pieces = [word] if length(word) <= width else [[(c, role)] for text, role in word for c in text]
        for piece in pieces:
            if block[-1] and length(block[-1]) + length(piece) > width:
                block.append([])
            if block[-1] or not space:
                block[-1] += piece
    return [each for each in block if each]


def _words(spans: Line) -> list[Line]:
    """Runs of spaces and runs of anything else. A word may change its role part-way."""
    words: list[Line] = []
    for text, role in spans:
        for run in re.findall(" +|[^ ]+", text):
            if words and (run[0] == " ") == (words[-1][0][0][0] == " "):
                words[-1].append((run, role))
            else:
                words.append([(run, role)])
    return words


def table(rows: Iterable[Sequence[Cell]], width: int, right: Sequence[int] = (), gap: int = GAP) -> Block:
    """Aligned columns, of which the widest wrap until all fit. Those in `right` align to the right."""
    cells = [[line(cell) for cell in row] for row in rows]
    widths = [max(map(length, column)) for column in zip(*cells, strict=True)]
    shown = [place for place, each in enumerate(widths) if each]
    while sum(widths) + gap * (len(shown) - 1) > width and max(widths) > 2:
        widths[widths.index(max(widths))] -= 1
    block: Block = []
    for row in cells:
        for parts in zip_longest(*(wrapped(row[place], widths[place]) for place in shown)):
            fitted = (
                padded(part or [], widths[at], at in right) for at, part in zip(shown, parts, strict=True)
            )
            block.append(joined(fitted, " " * gap))
    return block


def panel(title: Cell, body: Block, width: int) -> Block:
    """A body under a ruled title."""
    head = line(("── ", "rule"), (title, "title") if isinstance(title, str) else title, " ")
    return [*wrapped(line(head, ("─" * (width - length(head)), "rule")), width), *body]


def beside(left: Block, right: Block, left_width: int) -> Block:
    return [line(padded(a or [], left_width + GAP + 1), b or []) for a, b in zip_longest(left, right)]
