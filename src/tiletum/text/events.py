"""The engine's events as sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from tiletum.engine.components import Pack
from tiletum.text import names
from tiletum.text.counts import counted, fair_sum
from tiletum.text.deeds import Events, deed, picks_resources
from tiletum.text.message import Message, msg, plural
from tiletum.text.tiles import tile_name

# What happens by itself. After one of these, no event belongs to a player's move until the next `move`.
PHASE_EVENTS: Final = frozenset(
    {"round", "corruption", "turn", "king_phase", "king_leader", "king_tile_lost", "turn_order"}
)
MOVE_SOURCES: Final = frozenset({"contracts", "cathedrals", "rewards"})
PHASE_SCORES: Final = frozenset({"king", "fairs", "map", "buildings", "resources"})


def sentence(pack: Pack, beat: Events, players: Sequence[str]) -> Message | None:
    first = beat[0]
    if first["type"] == "king_leader":
        who, vp = _who(players, first["seat"]), names.amount("vp", beat[1]["vp"])
        return msg("{who} leads the king track in the last round, and scores {vp}.", who=who, vp=vp)
    if first["type"] != "move":
        return _happening(pack, first, players)
    words = deed(pack, beat)
    return words and msg("{who} {deed}.", who=_who(players, first["seat"]), deed=words)


def beats(events: Events) -> list[list[Mapping[str, Any]]]:
    """Events in the runs that one sentence tells: a move and its outcome, a whole walk, a lone happening."""
    runs: list[list[Mapping[str, Any]]] = []
    for beat in _by_move(list(_with_scoring(events))):
        if runs and _goes_on(runs[-1], beat):
            runs[-1] += beat
        else:
            runs.append(beat)
    return runs


def _with_scoring(events: Events) -> Iterator[Mapping[str, Any]]:
    """A score is told with its counts, which are in the fair or the final scoring before it."""
    scoring = None
    for event in events:
        if event["type"] in ("fair", "final_scoring"):
            scoring = event
        yield {**event, "scoring": scoring} if event["type"] == "scored" else event


def _by_move(events: Events) -> Iterator[list[Mapping[str, Any]]]:
    beat: list[Mapping[str, Any]] = []
    for event in events:
        pays_leader = len(beat) == 1 and beat[0]["type"] == "king_leader"
        if beat and not pays_leader and (beat[0]["type"] != "move" or _begins_beat(event)):
            yield beat
            beat = []
        beat.append(event)
    if beat:
        yield beat


def _begins_beat(event: Mapping[str, Any]) -> bool:
    if event["type"] == "scored":
        return event["source"] not in MOVE_SOURCES
    return event["type"] == "move" or event["type"] in PHASE_EVENTS


def _goes_on(run: Events, beat: Events) -> bool:
    if _repeatable(beat) is None or _repeatable(run) != _repeatable(beat):
        return False
    passed = (event["from"] for event in run if event["type"] == "moved")
    return "to" not in beat[1] or beat[1]["to"] not in passed  # a walk that turns back is told as two


def _repeatable(beat: Events) -> str | None:
    """The kind of move, if several of its kind in a row read better as one."""
    verb: str | None = beat[0].get("verb")
    return verb if verb in ("architect", "merchant", "buy") or (verb and picks_resources(beat)) else None


def _who(players: Sequence[str], seat: int) -> Message:
    return names.player(players[seat], seat)


def _happening(pack: Pack, event: Mapping[str, Any], players: Sequence[str]) -> Message | None:
    match event:
        case {"type": "round", "round": 1}:
            return msg("The game begins.")
        case {"type": "round", "round": number}:
            return msg("The wheel turns and the dice are rolled for round {n}.", n=number)
        case {"type": "corruption", "value": 0}:
            return msg("No corruption: nobody falls back on the king track.")
        case {"type": "corruption", "value": value}:
            return plural(
                "Corruption: everyone falls back {n} space on the king track.",
                "Corruption: everyone falls back {n} spaces on the king track.",
                value,
            )
        case {"type": "king_tile_lost", "tile": tile}:
            return msg("The king's tile, the {tile}, leaves the game.", tile=tile_name(pack, tile))
        case {"type": "turn_order", "order": order}:
            return msg(
                "New turn order: {players}.", players=names.joined((_who(players, s) for s in order), ", ")
            )
        case {"type": "fair", "town": town, "standings": standings}:
            if any(standing["attends"] for standing in standings):
                return msg("The fair is held in {town}.", town=names.town(pack, town))
            return msg("Nobody attends the fair in {town}.", town=names.town(pack, town))
        case {"type": "scored", "seat": seat}:
            return _score(_who(players, seat), event)
        case {"type": "over", "winner": winner, "scores": scores}:
            return victory(_who(players, winner), scores[winner])
    return None


def victory(who: Message, vp: int) -> Message:
    return msg("{who} wins with {vp}.", who=who, vp=names.amount("vp", vp))


def _score(who: Message, event: Mapping[str, Any]) -> Message | None:
    source, vp = event["source"], names.amount("vp", abs(event["vp"]))
    if source not in PHASE_SCORES or (event["due"] == 0 and source != "fairs"):
        return None
    if source == "fairs":
        fair = event["scoring"]
        standing = fair["standings"][event["seat"]]
        how = fair_sum(fair["counts"], fair["vp"] + fair["bonus"], standing["count"], standing["vp"])
        if event["due"] < 0:
            return msg("{who} loses {vp} at the fair ({sum}).", who=who, vp=vp, sum=how)
        return msg("{who} scores {vp} at the fair ({sum}).", who=who, vp=vp, sum=how)
    if source != "king":
        return _final_score(who, vp, source, event["scoring"]["counts"][event["seat"]])
    if event["vp"] != event["due"]:
        return msg("{who} loses {vp} on the king track: a score stops at 0.", who=who, vp=vp)
    if event["vp"] < 0:
        return msg("{who} loses {vp} on the king track.", who=who, vp=vp)
    return msg("{who} scores {vp} on the king track.", who=who, vp=vp)


def _final_score(who: Message, vp: Message, source: str, counts: Mapping[str, int]) -> Message:
    if source == "map":
        houses, pillars = (counted(things, counts[things]) for things in ("houses", "pillars"))
        return msg(
            "{who} scores {vp} for {houses} × {pillars}.", who=who, vp=vp, houses=houses, pillars=pillars
        )
    if source == "buildings":
        return plural(
            "{who} scores {vp} for {n} complete building.",
            "{who} scores {vp} for {n} complete buildings.",
            counts[source],
            who=who,
            vp=vp,
        )
    return msg(
        "{who} scores {vp} for {resources} left.", who=who, vp=vp, resources=counted(source, counts[source])
    )
