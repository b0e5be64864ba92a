"""A position with all that it takes to word it: the pack, the language and the players' names."""

from collections.abc import Mapping, Sequence
from typing import Any

from tiletum.engine.components import Pack
from tiletum.text import names, tiles
from tiletum.text.board.layout import Line, Span, joined, line, plain
from tiletum.text.message import Message, msg, plural
from tiletum.text.rich import Token, capital

NOTHING: Span = ("·", "faint")
ROAD_SPACE = "○"
BRIEF = {
    "recolour": msg("recolour the die"),
    "repeat": msg("repeat a building"),
    "repeat-all": msg("repeat all buildings"),
    "house": msg("a house anywhere"),
    "pillar": msg("a pillar anywhere"),
}


class Position:
    def __init__(
        self, view: Mapping[str, Any], pack: Pack, lang: str = "en", players: Sequence[str] | None = None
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
        """A road space is written between its towns."""
        place = self.pack.town_by_id[town]
        if place.is_road_space:
            return f" {ROAD_SPACE} ".join(self.town(end.id) for end in self.pack.road_ends(place))
        return self.say(names.town(self.pack, town))

    def towns(self) -> list[str]:
        """Without the road spaces, and in the order of their names in this language."""
        towns = [town.id for town in self.pack.towns if not town.is_road_space]
        return sorted(towns, key=lambda town: plain(self.town(town)))

    def spendable(self, action: str) -> dict[str, int]:
        """The AP, steps and placements of that action that can be spent right now, by the keys of AMOUNTS."""
        turn = self.view["turn"]
        held = extra_counts(turn["extras"][0]) if turn["extras"] else turn["ap"]
        if turn["choice"] or action not in held:
            return {}
        return {kind: n for kind in names.extra_counts(action, 0, 0, 0) if (n := held.get(kind))}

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


def extra_counts(extra: Mapping[str, Any]) -> dict[str, int]:
    """What one of the view's extra actions has left."""
    return names.extra_counts(extra["action"], extra["ap"], extra["steps"], extra["placements"])


def _brief(effect: Token) -> Message:
    """Fewer words for the effects whose full wording would not fit in a table's cell."""
    icon, n = str(effect.data["icon"]), effect.data["n"]
    if icon in BRIEF:
        return BRIEF[icon]
    if icon.startswith("jump-"):
        return msg("{piece} jump", piece=names.action(icon.removeprefix("jump-")))
    if not isinstance(n, int):
        return effect
    counted = {
        "any": msg("{n} of choice", n=n),
        "same": plural("{n} of any kind", "{n} of one kind", n),
        "architect-steps": plural("{n} architect step", "{n} architect steps", n),
        "merchant-steps": plural("{n} merchant step", "{n} merchant steps", n),
        "architect-pillar": plural("raise {n} pillar", "raise {n} pillars", n),
        "merchant-house": plural("build {n} house", "build {n} houses", n),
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
