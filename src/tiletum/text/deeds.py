"""What a player did with a move and what came of it, as words that follow the player's name."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tiletum.engine.components import Pack
from tiletum.text import names
from tiletum.text.message import Message, msg
from tiletum.text.rich import Token
from tiletum.text.tiles import tile_name

Events = Sequence[Mapping[str, Any]]


def deed(pack: Pack, events: Events) -> Message | None:
    """`events` are those of one move, or of a run of like moves. An `end` is no news."""
    verb = events[0]["verb"]
    if verb == "end":
        return None
    if verb in ("buy", "trade"):
        return _exchange(verb, events)
    if picks_resources(events):
        return msg("chooses {goods}", goods=_goods(events, "gained"))
    what = _what(pack, events)
    outcomes = list(_outcomes(events))
    return msg("{deed}: {outcome}", deed=what, outcome=names.joined(outcomes, "; ")) if outcomes else what


def picks_resources(events: Events) -> bool:
    return events[0].get("cause") in ("reward", "trade")


def gains(events: Events) -> Counter[str]:
    """Resources, VP, AP, steps and placements, by the keys of `names.AMOUNTS`."""
    gained = totals(events, "gained")
    for event in events:
        if event["type"] == "scored":
            gained["vp"] += event["vp"]
        elif event["type"] == "ap" and event["action"] != "king":
            gained[event["action"]] += event["amount"]
        elif event["type"] == "extra":
            gained.update(
                names.extra_counts(event["action"], event["ap"], event["steps"], event["placements"])
            )
        elif event["type"] == "king":
            gained["king"] += event["to"] - event["from"]
    return gained


def totals(events: Events, kind: str) -> Counter[str]:
    """The resources `gained`, or those `paid`."""
    counts: Counter[str] = Counter()
    for event in events:
        if event["type"] == kind:
            counts[event["resource"]] += event["amount"]
    return counts


def freed(piece: str) -> Token:
    return Token(msg("a house") if piece == "house" else msg("a pillar"), icon=piece, n=1)


def _goods(events: Events, kind: str) -> Message:
    return names.listed(names.amounts(totals(events, kind)))


def _exchange(verb: str, events: Events) -> Message:
    given, got = _goods(events, "paid"), _goods(events, "gained")
    if verb == "buy":
        return msg("buys {got} for {given}", got=got, given=given)
    return msg("trades {given} for {got}", given=given, got=got)


def _what(pack: Pack, events: Events) -> Message:
    first = events[1] if len(events) > 1 else events[0]
    match first["type"]:
        case "die":
            die = names.die(first["colour"], first["rolled"])
            if first["rolled"] == first["value"]:
                return msg("takes the {die}", die=die)
            cost = _goods(events, "paid")
            return msg("takes the {die} as a {value} for {cost}", die=die, value=first["value"], cost=cost)
        case "moved":
            return _journey(pack, [event for event in events if event["type"] == "moved"])
        case "built":
            return _building(first["piece"], names.town(pack, first["town"]), events)
        case "recoloured":
            return msg("makes the die pay {resource}", resource=names.resource(first["resource"]))
        case "took" | "lodged" | "crest" | "fulfilled" | "used":
            return _with_tile(pack, first, events)
        case "extra_closed":
            return msg("finishes the extra {action} action", action=names.action(first["action"]))
    match events[0]:
        case {"verb": "refresh"}:
            return msg("refreshes the character offer")
        case {"verb": "skip", "cause": "wheel-tile"}:
            return msg("leaves the wheel's tile")
        case {"verb": "skip"}:
            return msg("passes up the chance")
        case {"verb": "choose-action", "action": action}:
            return msg("chooses the {action} action", action=names.action(action))
        case {"verb": "choose-building", "building": building}:
            return msg("repeats the rewards of building {building}", building=building)
    raise ValueError(f"no words for {events[0]['move']}")


def _journey(pack: Pack, steps: Events) -> Message:
    *passed, last = (step["to"] for step in steps)
    way = [names.town(pack, id) for id in passed if not pack.town_by_id[id].is_road_space]
    town = names.town(pack, last)
    piece = names.action(steps[0]["piece"])
    if steps[0]["jump"]:
        return msg("jumps with the {piece} to {town}", piece=piece, town=town)
    if way:
        return msg("moves the {piece} to {town} via {way}", piece=piece, town=town, way=names.listed(way))
    return msg("moves the {piece} to {town}", piece=piece, town=town)


def _building(piece: str, town: Message, events: Events) -> Message:
    if piece == "house":
        return msg("builds a house in {town}", town=town)
    if piece == "pillar":
        return msg("raises a pillar in {town}", town=town)
    return msg("builds at the cathedral of {town} for {cost}", town=town, cost=_goods(events, "paid"))


def _with_tile(pack: Pack, event: Mapping[str, Any], events: Events) -> Message:
    tile = tile_name(pack, event["tile"])
    match event["type"], event.get("from"):
        case "lodged", _:
            room = {"building": event["building"], "floor": event["floor"]}
            return msg("lodges the {tile} in building {building}, floor {floor}", tile=tile, **room)
        case "crest", _:
            where = {"building": event["building"], "cost": _goods(events, "paid")}
            return msg("places the {tile} on building {building} for {cost}", tile=tile, **where)
        case "fulfilled", _ if resource := events[0]["resource"]:
            return msg("fulfils the {tile} with {resource}", tile=tile, resource=names.resource(resource))
        case "fulfilled", _:
            return msg("fulfils the {tile}", tile=tile)
        case "used", _:
            return msg("uses the {tile}", tile=tile)
        case _, "character_offer":
            return msg("hires the {tile}", tile=tile)
        case _, "contract_offer":
            return msg("takes the {tile} from the offer", tile=tile)
        case _, "wheel":
            return msg("takes the {tile} from the wheel", tile=tile)
        case _, "town":
            return msg("takes the {tile} in {town}", tile=tile, town=names.town(pack, event["at"]))
        case _, "king":
            return msg("takes the {tile} from the king", tile=tile)
    raise ValueError(f"no words for {event}")


def _outcomes(events: Events) -> Iterator[Message]:
    if gained := names.amounts(gains(events)):
        yield msg("gains {goods}", goods=names.listed(gained))
    for event in events:
        match event:
            case {"type": "ap", "marker": marker, "amount": amount} if marker == amount:
                yield msg("it adds to this turn's die at once")
            case {"type": "ap", "marker": marker} if marker:
                yield msg("the bonus marker added {n}", n=marker)
            case {"type": "king", "from": origin, "to": space} if origin == space:
                yield msg("is already at the end of the king track")
            case {"type": "unlocked", "piece": piece}:
                yield msg("frees {piece}", piece=freed(piece))
            case {"type": "completed", "action": None}:
                yield msg("completes the building")
            case {"type": "completed", "action": action, "marker": marker}:
                earned = {"n": marker, "action": names.action(action)}
                yield msg("completes the building and puts a +{n} marker on the {action} action", **earned)
