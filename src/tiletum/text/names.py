"""The names of the game's things, and amounts of them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from tiletum.text.message import Message, msg, msg_in, plural
from tiletum.text.rich import Token, Translated, verbatim

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

RESOURCES: Final = {
    "gold": msg("gold"),
    "food": msg("food"),
    "wool": msg("wool"),
    "stone": msg("stone"),
    "iron": msg("iron"),
}
ACTIONS: Final = {
    "architect": msg("architect"),
    "merchant": msg("merchant"),
    "character": msg("character"),
    "contract": msg("contract"),
    "king": msg("king"),
    "joker": msg("joker"),
}
# What an extra action holds besides AP, by the keys of a pack's rewards.
STEPS: Final = {"architect": "architect_steps", "merchant": "merchant_steps"}
PLACEMENTS: Final = {"architect": "architect_pillar", "merchant": "merchant_house"}
AMOUNTS: Final = (
    *RESOURCES,
    "same",
    "any",
    "vp",
    *ACTIONS,
    *STEPS.values(),
    *PLACEMENTS.values(),
    "boost",
    "ap",
)
# A format 1 pack gives one name for a town, so those of the base pack are translated here.
KNOWN_TOWNS: Final = {
    name.text: name
    for name in (
        msg_in("town", "Antwerpen"),
        msg_in("town", "Bordeaux"),
        msg_in("town", "Firenze"),
        msg_in("town", "Frankfurt"),
        msg_in("town", "Genova"),
        msg_in("town", "Genève"),
        msg_in("town", "Köln"),
        msg_in("town", "London"),
        msg_in("town", "Marseille"),
        msg_in("town", "Milano"),
        msg_in("town", "München"),
        msg_in("town", "Nürnberg"),
        msg_in("town", "Orléans"),
        msg_in("town", "Paris"),
        msg_in("town", "Rouen"),
        msg_in("town", "Strasbourg"),
        msg_in("town", "Venezia"),
        msg_in("town", "Zürich"),
    )
}
PHASES: Final = {
    "preparation": msg_in("phase", "Preparation"),
    "action": msg_in("phase", "Action"),
    "king": msg_in("phase", "King"),
    "fair": msg_in("phase", "Fair"),
    "clean-up": msg_in("phase", "Clean-up"),
    "over": msg_in("phase", "Game over"),
}
VP_SOURCES: Final = {
    "start": msg_in("VP from", "Starting VP"),
    "contracts": msg_in("VP from", "Contracts"),
    "cathedrals": msg_in("VP from", "Cathedrals"),
    "rewards": msg_in("VP from", "Rewards"),
    "king": msg_in("VP from", "King track"),
    "fairs": msg_in("VP from", "Fairs"),
    "map": msg_in("VP from", "Houses × pillars"),
    "buildings": msg_in("VP from", "Complete buildings"),
    "resources": msg_in("VP from", "Resources left"),
}


def vp_source(name: str) -> Message:
    return VP_SOURCES[name]


def resource(name: str) -> Message:
    return RESOURCES[name]


def action(name: str) -> Message:
    return ACTIONS[name]


def phase(name: str) -> Message:
    return PHASES[name]


@lru_cache(1024)
def town(pack: "Pack", town_id: str) -> Token:
    """A town's name or, for a road space, words that can follow "to"."""
    place = pack.town_by_id[town_id]
    if place.is_road_space:
        ends = listed(town(pack, end.id) for end in pack.road_ends(place))
        return Token(msg("the road between {towns}", towns=ends), town=town_id)
    name = pack.data["map"]["towns"][town_id]["name"]
    if not isinstance(name, str):
        return Token(verbatim(Translated(name)), town=town_id)
    return Token(KNOWN_TOWNS.get(name) or verbatim(name), town=town_id)


@lru_cache(1024)
def player(name: str, seat: int) -> Token:
    return Token(verbatim(name), seat=seat)


@lru_cache(64)
def die(colour: str, value: int) -> Token:
    words = msg_in("die", "{resource} {value}", resource=resource(colour), value=value)
    return Token(words, die=colour, value=value)


@lru_cache(1024)
def amount(kind: str, n: int) -> Token:
    """So many of a resource, of VP, of an action's AP, or of any other of AMOUNTS."""
    return Token(_amount(kind, n), icon=kind.replace("_", "-"), n=n)


def _amount(kind: str, n: int) -> Message:
    if kind in RESOURCES:
        return msg_in("amount", "{n} {resource}", n=n, resource=resource(kind))
    match kind:
        case "vp":
            return msg("{n} VP", n=n)
        case "ap":
            return msg("{n} AP", n=n)
        case "any":
            return plural("{n} resource of choice", "{n} resources of choice", n)
        case "same":
            return plural("{n} resource of any kind", "{n} resources of one kind", n)
        case "architect_steps":
            return plural("{n} step of the architect", "{n} steps of the architect", n)
        case "merchant_steps":
            return plural("{n} step of the merchant", "{n} steps of the merchant", n)
        case "architect_pillar":
            return plural(
                "{n} pillar to raise where the architect stands",
                "{n} pillars to raise where the architect stands",
                n,
            )
        case "merchant_house":
            return plural(
                "{n} house to build where the merchant stands",
                "{n} houses to build where the merchant stands",
                n,
            )
        case "king":
            return plural("{n} space on the king track", "{n} spaces on the king track", n)
        case "joker":
            return msg("{n} AP in an action of choice", n=n)
        case "boost":
            return msg("{n} more AP for this turn's die", n=n)
    return msg("{n} {action} AP", n=n, action=action(kind))


def amounts(counts: Mapping[str, int]) -> list[Token]:
    """Always in the same order, since databases and JSON tools reorder a pack's keys."""
    return [amount(kind, counts[kind]) for kind in filter(counts.get, AMOUNTS)]


def extra_counts(action: str, ap: int, steps: int, placements: int) -> dict[str, int]:
    """What an extra action holds, by the keys of AMOUNTS."""
    if action not in STEPS:
        return {action: ap}
    return {action: ap, STEPS[action]: steps, PLACEMENTS[action]: placements}


def listed(items: Iterable[Message]) -> Message:
    """As in "a, b and c"."""
    all_items = list(items)
    if len(all_items) < 2:
        return all_items[0] if all_items else msg("nothing")
    return msg("{others} and {last}", others=joined(all_items[:-1], ", "), last=all_items[-1])


def alternatives(items: Iterable[Message]) -> Message:
    """As in "a, b or c"."""
    *others, last = items
    return msg("{others} or {last}", others=joined(others, ", "), last=last) if others else last


def joined(items: Iterable[Message], between: str = " ") -> Message:
    values = {f"item{place}": item for place, item in enumerate(items)}
    return Message(between.join(f"{{{name}}}" for name in values), values)
