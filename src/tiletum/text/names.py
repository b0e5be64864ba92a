"""The names of the game's things, and amounts of them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Final

from tiletum.text.message import Message, msg, msg_in, plural
from tiletum.text.rich import Token, verbatim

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
AMOUNTS: Final = (*RESOURCES, "any", "vp", *ACTIONS, "boost", "ap")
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


def town(pack: "Pack", town_id: str) -> Token:
    return Token(verbatim(pack.data["map"]["towns"][town_id]["name"]), town=town_id)


def player(name: str, seat: int) -> Token:
    return Token(verbatim(name), seat=seat)


def die(colour: str, value: int) -> Token:
    words = msg_in("die", "{resource} {value}", resource=resource(colour), value=value)
    return Token(words, die=colour, value=value)


def amount(kind: str, n: int) -> Token:
    """So many of a resource, of VP, of resources of choice, or of AP in an action."""
    return Token(_amount(kind, n), icon=kind, n=n)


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
        case "king":
            return plural("{n} space on the king track", "{n} spaces on the king track", n)
        case "joker":
            return msg("{n} AP in an action of choice", n=n)
        case "boost":
            return msg("{n} more AP for this turn's die", n=n)
    return msg("{n} {action} AP", n=n, action=action(kind))


def amounts(counts: Mapping[str, int]) -> list[Token]:
    """Always in the same order, since databases and JSON tools reorder a pack's keys."""
    return [amount(kind, counts[kind]) for kind in AMOUNTS if counts.get(kind)]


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
    figures = {f"item{place}": item for place, item in enumerate(items)}
    return Message(between.join(f"{{{name}}}" for name in figures), figures)
