"""A move's verb and operands as JSON data, so that nobody has to take its notation apart."""

from tiletum.engine import verbs
from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.terms import ACTIONS, RESOURCES

_ALONE = {
    verbs.TAKE_WHEEL: "take-wheel",
    verbs.PILLAR: "pillar",
    verbs.TAKE_ARCHITECT: "take-architect",
    verbs.HOUSE: "house",
    verbs.TAKE_MERCHANT: "take-merchant",
    verbs.REFRESH: "refresh",
    verbs.END: "end",
    verbs.TAKE_KING: "take-king",
    verbs.SKIP: "skip",
    verbs.DONE: "done",
}
_WITH_TOWN = {
    verbs.WALK_ARCHITECT: "architect",
    verbs.WALK_MERCHANT: "merchant",
    verbs.CATHEDRAL: "cathedral",
    verbs.CHOOSE_TOWN: "choose-town",
}


def described(pack: Pack, move: Move) -> dict[str, object]:
    """Tiles and towns go by their ids. Buildings, floors and places count from 1."""
    what, where = move.what, move.where
    if move.verb in _ALONE:
        return {"verb": _ALONE[move.verb]}
    if move.verb in _WITH_TOWN:
        return {"verb": _WITH_TOWN[move.verb], "town": pack.towns[what].id}
    match move.verb:
        case verbs.DIE:
            return {"verb": "die", "colour": RESOURCES[what], "rolled": where, "value": move.level}
        case verbs.HIRE:
            return {"verb": "hire", "tile": pack.tiles[what].id}
        case verbs.LODGE:
            return {"verb": "lodge", "tile": pack.tiles[what].id, "building": where + 1, "floor": move.level}
        case verbs.TAKE_CONTRACT:
            return {"verb": "contract", "place": what + 1}
        case verbs.TRADE:
            return {"verb": "trade", "given": RESOURCES[what], "got": RESOURCES[where]}
        case verbs.BUY:
            return {"verb": "buy", "resource": RESOURCES[what]}
        case verbs.FULFIL:
            tile = pack.tiles[what]
            return {"verb": "fulfil", "tile": tile.id, "resource": RESOURCES[where] if tile.same else None}
        case verbs.CREST:
            return {"verb": "crest", "tile": pack.tiles[what].id, "building": where + 1}
        case verbs.USE:
            return {"verb": "use", "tile": pack.tiles[what].id}
        case verbs.CHOOSE_RESOURCE:
            return {"verb": "choose-resource", "resource": RESOURCES[what]}
        case verbs.CHOOSE_ACTION:
            return {"verb": "choose-action", "action": ACTIONS[what]}
        case verbs.CHOOSE_BUILDING:
            return {"verb": "choose-building", "building": what + 1}
    raise ValueError(f"{move} has no known verb")
