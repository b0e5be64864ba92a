"""The log: a table's events cut into entries, one for each turn and for what comes between turns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any, cast

from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.operands import described
from tiletum.engine.pieces import Data
from tiletum.scene import shapes
from tiletum.text import Message, msg, names
from tiletum.text.counts import fair_sum
from tiletum.text.deeds import Events, deed
from tiletum.text.events import beats, sentence
from tiletum.text.fairs import fair_icons, fair_text
from tiletum.text.rich import Rich, capital, parts
from tiletum.text.seats import bot_name
from tiletum.text.tiles import tile_name
from tiletum.view import View

KINDS: dict[str, shapes.EntryKind] = {
    "corruption": "round",
    "turn": "turn",
    "king_phase": "summary",
    "final_scoring": "final",
}
NOTICES = frozenset({"resigned", "replaced", "reissued", "admitted", "reopened", "overdue", "closed"})


@dataclass
class EntryEvents:
    """An entry of the log before it is put into words."""

    index: int
    move: int  # how many were played before it
    events: list[Data] = field(default_factory=list)  # the first one says what kind it is


def entries(events: Sequence[Data], index: int, moves: int) -> list[EntryEvents]:
    """Those that begin among these events, counted on from `index` and from so many `moves`."""
    found: list[EntryEvents] = []
    for event in events:
        moves += event["type"] == "move"
        if event["type"] in KINDS:
            found.append(EntryEvents(index + len(found), moves))
        if found:
            found[-1].events.append(event)
    return found


def operands(pack: Pack, move: Move) -> shapes.Operands:
    return cast(shapes.Operands, described(pack, move))


@dataclass(frozen=True)
class Narrator:
    pack: Pack
    players: Sequence[str]
    lang: str
    starts: Sequence[tuple[int, int]] = ()  # with an even start, each seat and its VP, in turn order

    def entry(self, entry: EntryEvents) -> shapes.LogEntry:
        opening = entry.events[0]
        kind, seat = KINDS[opening["type"]], opening.get("seat")
        told: shapes.LogEntry = {
            "index": entry.index,
            "kind": kind,
            "round": opening.get("round"),
            "seat": seat,
            "move": entry.move,
            "title": parts(self._title(opening), self.lang),
            "lines": self.lines(entry.events, seat),
        }
        if any(event["type"] == "overdue" for event in entry.events):
            told["overdue"] = True
        if entry.index == 0 and self.starts:
            told["lines"].insert(0, parts(self._even_start(), self.lang))
        if kind == "summary" and any(event["type"] == "fair" for event in entry.events):
            told["summary"] = self._summary(entry.events)
        return told

    def frame(self, after: View, events: list[Data]) -> shapes.Frame:
        """From the events of one move."""
        move = events[0]["move"]
        return {
            "move": move,
            "seat": events[0]["seat"],
            "operands": operands(self.pack, self.pack.table.by_notation[move]),
            "view": after,
            "events": cast("list[shapes.Event]", events),
            "lines": self.lines(events),
        }

    def lines(self, events: Events, subject: int | None = None) -> list[Rich]:
        """Where `subject` is given, that player's name is left out of their own sentences."""
        said = [parts(line, self.lang) for line in self._sentences(events, subject) if line is not None]
        for line in said:
            if isinstance(line[0], str):
                line[0] = capital(line[0])
        return said

    def _sentences(self, events: Events, subject: int | None) -> Iterator[Message | None]:
        for are_notices, run in groupby(events, lambda event: event["type"] in NOTICES):
            if are_notices:
                yield from map(self._notice, run)
                continue
            for beat in beats(list(run)):
                if beat[0]["type"] == "move" and beat[0]["seat"] == subject:
                    words = deed(self.pack, beat)
                    yield words and Message("{deed}.", {"deed": words})
                else:
                    yield sentence(self.pack, beat, self.players)

    def _title(self, opening: Data) -> Message:
        match opening["type"]:
            case "corruption":
                return msg("Round {n}, turn {number}", n=opening["round"], number=opening["pass"])
            case "turn":
                return self._who(opening["seat"])
            case "king_phase":
                return msg("End of round {n}", n=opening["round"])
        return msg("Final scoring")

    def _even_start(self) -> Message:
        scores = [
            msg("{who} begins with {vp}", who=self._who(seat), vp=names.amount("vp", vp))
            for seat, vp in self.starts
        ]
        return msg("Even start: {scores}.", scores=names.listed(scores))

    def _who(self, seat: int) -> Message:
        return names.player(self.players[seat], seat)

    def _notice(self, event: Mapping[str, Any]) -> Message:
        if event["type"] == "closed":
            return msg("The host closes the table.")
        seat = event["seat"]
        who = names.player(event["name"], seat) if event["name"] else self._who(seat)
        if event["type"] == "reissued":
            return msg("The host makes a new link for the seat of {who}.", who=who)
        if event["type"] == "admitted":
            return msg("{who} now plays from another browser too.", who=who)
        if event["type"] == "reopened":
            return msg("The host opens the seat of {who} again.", who=who)
        if event["type"] == "overdue":
            return msg("The time of {who} has run out, and a bot finishes the turn.", who=who)
        bot = bot_name(event["bot"])
        if event["type"] == "resigned":
            return msg("{who} leaves the game, and a bot ({bot}) plays on.", who=who, bot=bot)
        return msg("The host gives the seat of {who} to a bot ({bot}).", who=who, bot=bot)

    def _summary(self, events: Sequence[Data]) -> shapes.Summary:
        by_type = {event["type"]: event for event in events}
        opening, fair, next_round = by_type["king_phase"], by_type["fair"], by_type.get("round")
        scored = {(each["seat"], each["source"]): each for each in events if each["type"] == "scored"}
        prize = next((after for event, after in pairwise(events) if event["type"] == "king_leader"), None)
        value = fair["vp"] + fair["bonus"]
        rows: list[shapes.SummaryRow] = []
        for seat in opening["ranking"]:
            at_court, at_fair = scored[seat, "king"], scored.get((seat, "fairs"))
            standing = fair["standings"][seat]
            rows.append(
                {
                    "seat": seat,
                    "king_vp": at_court["vp"],
                    "lead_vp": prize["vp"] if prize and prize["seat"] == seat else 0,
                    "attends": at_fair is not None,
                    "fair_vp": at_fair["vp"] if at_fair else 0,
                    "fair_sum": fair_sum(fair["counts"], value, standing["count"], standing["vp"]).say(
                        self.lang
                    ),
                    "vp": (at_fair or at_court)["total"],
                }
            )
        taker = by_type["took"]["seat"] if "took" in by_type else None
        return {
            "round": opening["round"],
            "king_tile": {
                "seat": taker,
                "tile": opening["tile"],
                "prize": prize["vp"] if prize else None,
                "line": parts(
                    self._prize(prize) if prize else self._king_tile(opening["tile"], taker), self.lang
                ),
            },
            "rows": rows,
            "fair": {
                "town": fair["town"],
                "icons": fair_icons(fair["counts"]),
                "text": fair_text(self.pack, fair["counts"], value).say(self.lang),
            },
            "wheel": [place["action"] for place in next_round["wheel"]] if next_round else None,
        }

    def _prize(self, scored: Data) -> Message:
        who, vp = self._who(scored["seat"]), names.amount("vp", scored["vp"])
        return msg("The last round has no tile: {who} scores {vp} for leading.", who=who, vp=vp)

    def _king_tile(self, tile: str | None, taker: int | None) -> Message:
        if tile is None:
            return msg("There was none.")
        name = tile_name(self.pack, tile)
        if taker is None:
            return msg("Nobody takes the {tile}.", tile=name)
        return msg("{who} takes the {tile}.", who=self._who(taker), tile=name)
