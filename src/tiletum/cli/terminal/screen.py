"""Showing sentences, the board and what has happened, in colour."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

from rich.text import Text

from tiletum import Game
from tiletum.cli import console
from tiletum.cli.terminal.seats import Seat, colours, titles
from tiletum.text import Message, msg
from tiletum.text.board import SIMPLE_SIGNS, Part
from tiletum.text.board.layout import Block, Line, line, panel, wrapped
from tiletum.text.board.position import Position
from tiletum.text.deeds import Events
from tiletum.text.events import beats, sentence
from tiletum.text.rich import parts

NARROWEST = 40
WIDEST = 160
# Middle tones, which can be read on a dark background and on a light one. Words say all that colour does.
STYLES = {
    "headline": "bold",
    "title": "bold",
    "strong": "bold",
    "label": "dim",
    "faint": "dim",
    "rule": "color(137)",
    "road": "color(137)",
    "notation": "cyan",
    "vp": "bold color(134)",
    "fair": "bold color(166)",
    "crest": "color(168)",
    "gold": "color(178)",
    "food": "color(168)",
    "wool": "color(72)",
    "stone": "color(245)",
    "iron": "color(68)",
}
PLAYER_STYLES = {"red": "color(167)", "blue": "color(33)", "green": "color(34)", "yellow": "color(172)"}


class Screen:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self.out = console.out()
        self.lang = console.language()
        self.names = titles(seats)
        self._styles = STYLES | {
            f"seat-{seat}": f"bold {PLAYER_STYLES[colour]}" for seat, colour in enumerate(colours(seats))
        }

    @property
    def width(self) -> int:
        return min(max(self.out.width, NARROWEST), WIDEST)

    def position(self, game: Game) -> Position:
        return Position(game.view(), game.pack, self.lang, self.names)

    def show(self, block: Block) -> None:
        if block:
            self.out.print(Text("\n").join(map(self._painted, block)), soft_wrap=True)

    def draw(self, game: Game, *shown: Part) -> None:
        at = self.position(game)
        self.show([row for part in shown for row in part(at, self.width)])

    def narrate(self, game: Game, events: Events) -> None:
        block: Block = []
        new_turn = False
        for beat in beats(events):
            first = beat[0]
            new_turn |= first["type"] == "turn" and bool(block)
            if first["type"] == "king_phase":
                block += [[], *self.panel(msg("End of round {n}", n=first["round"]), [])]
            elif first["type"] == "final_scoring":
                block += [[], *self.panel(msg("Final scoring"), [])]
            elif first["type"] != "over" and (told := sentence(game.pack, beat, self.names)):
                block += [[]] * new_turn + self.sentence(told, indent=2)
                new_turn = False
        self.show(block)

    def tell(self, message: Message, role: str = "", indent: int = 0) -> None:
        self.show(self.sentence(message, role, indent))

    def complain(self, message: Message) -> None:
        err = console.out(stderr=True)
        err.print(console.words(message), style="red", soft_wrap=not self.out.is_terminal)

    def waiting(self, message: Message) -> AbstractContextManager[object]:
        words = Text(console.words(message), "dim")
        return self.out.status(words, spinner="line") if self.out.is_terminal else nullcontext()

    def sentence(self, message: Message, role: str = "", indent: int = 0) -> Block:
        return [line(" " * indent, each) for each in wrapped(self.spans(message, role), self.width - indent)]

    def panel(self, title: Message, body: Block) -> Block:
        return panel(self.spans(title, "title"), body, self.width)

    def spans(self, message: Message, role: str = "") -> Line:
        return [
            (part, role) if isinstance(part, str) else (str(part["text"]), _role(part) or role)
            for part in parts(message, self.lang)
        ]

    def _painted(self, spans: Line) -> Text:
        simple = not self.out.encoding.startswith("utf")
        text = Text()
        for words, role in spans:
            text.append(
                console.printable(words.translate(SIMPLE_SIGNS) if simple else words), self._styles.get(role)
            )
        text.rstrip()
        return text


def _role(token: Mapping[str, object]) -> str:
    if "seat" in token:
        return f"seat-{token['seat']}"
    return str(token.get("icon") or token.get("die") or "")
