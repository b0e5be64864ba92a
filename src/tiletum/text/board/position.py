"""A position with all that it takes to word it: the pack, the language and the players' names."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tiletum.text import names, tiles
from tiletum.text.board.layout import Line, Span, joined, line
from tiletum.text.message import Message, msg
from tiletum.text.rich import Token, capital

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

NOTHING: Span = ("·", "faint")
BRIEF = {
    "recolour": msg("recolour the die"),
    "repeat": msg("repeat a building"),
    "repeat-all": msg("repeat all buildings"),
    "house": msg("a house anywhere"),
}


class Position:
    def __init__(
        self, view: Mapping[str, Any], pack: "Pack", lang: str = "en", players: Sequence[str] | None = None
    ) -> None:
        self.view = view
        self.pack = pack
        self.lang = lang
        self.seats = range(len(view["players"]))
        self.names = players or [self.say(msg("Seat {n}", n=seat)) for seat in self.seats]
        self._marks = _initials(players) if players else [str(seat) for seat in self.seats]

    def say(self, message: Message) -> str:
        return message.say(self.lang)

    def label(self, message: Message) -> Span:
        return capital(self.say(message)), "label"

    def player(self, seat: int) -> Span:
        return self.names[seat], f"seat-{seat}"

    def mark(self, seat: int) -> Span:
        """The one letter that stands for a player on the map."""
        return self._marks[seat], f"seat-{seat}"

    def town(self, town: str) -> str:
        return self.say(names.town(self.pack, town))

    def amounts(self, counts: Mapping[str, Any]) -> Line:
        """A cost or a reward."""
        effects = [(self.say(_brief(each)), str(each.data["icon"])) for each in tiles.effects(counts)]
        return joined(effects, " + ") or [NOTHING]

    def tile(self, tile: str | None) -> Line:
        """What a tile is, in few words."""
        if tile is None:
            return [NOTHING]
        data = tiles.tile_data(self.pack, tile)
        match tiles.tile_kind(self.pack, tile):
            case "contract":
                return line(self.amounts(data["cost"]), " → ", self.amounts(data["reward"]))
            case "character":
                return line(self.say(names.action(data["action"])), ": ", self.amounts(data["reward"]))
            case "helper":
                return self.amounts(data["reward"])
        return line((self.say(tiles.tile_name(self.pack, tile)), "crest"))


def _brief(effect: Token) -> Message:
    """Fewer words for the effects whose full wording would not fit in a table's cell."""
    icon, n = str(effect.data["icon"]), effect.data["n"]
    if icon in BRIEF:
        return BRIEF[icon]
    if icon.startswith("jump-"):
        return msg("{piece} jump", piece=names.action(icon.removeprefix("jump-")))
    counted = {
        "any": msg("{n} of choice", n=n),
        "king": msg("king +{n}", n=n),
        "joker": msg("{n} AP of choice", n=n),
        "boost": msg("die +{n} AP", n=n),
    }
    return counted.get(icon, effect)


def _initials(players: Sequence[str]) -> list[str]:
    """A letter from each name, or its closing number as in "Apprentice 2"; no two alike."""
    marks: list[str] = []
    for name in players:
        plain = [letter for letter in name.upper() if letter.isalnum() and ord(letter) < 0x530]
        number = name[-1:] if name[-1:].isdigit() else ""
        marks.append(next(letter for letter in (*number, *plain, *"1234") if letter not in marks))
    return marks
