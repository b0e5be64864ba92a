"""A move as the words on its button, for the position in which it would be played."""

from typing import Final

from tiletum.engine import terms, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.targets import tile_of, town_of
from tiletum.engine.terms import ACTIONS, RESOURCES
from tiletum.text import names
from tiletum.text.message import Message, msg, msg_in
from tiletum.text.tiles import tile_name

GROUPS: Final = {
    verb: heading
    for heading, members in [
        (msg_in("moves", "Dice"), [verbs.DIE, verbs.TAKE_WHEEL]),
        (msg_in("moves", "Architect"), [verbs.WALK_ARCHITECT, verbs.PILLAR, verbs.TAKE_ARCHITECT]),
        (msg_in("moves", "Merchant"), [verbs.WALK_MERCHANT, verbs.HOUSE, verbs.TAKE_MERCHANT]),
        (msg_in("moves", "Characters"), [verbs.HIRE, verbs.REFRESH, verbs.LODGE]),
        (msg_in("moves", "Contracts and trade"), [verbs.TAKE_CONTRACT, verbs.TRADE]),
        (msg_in("moves", "Tasks"), [verbs.BUY, verbs.FULFIL, verbs.CREST, verbs.USE, verbs.CATHEDRAL]),
        (msg_in("moves", "Turn"), [verbs.DONE, verbs.END]),
    ]
    for verb in members
}
SKIPS: Final = {
    terms.WHEEL_TILE: msg("Leave the wheel's tile"),
    terms.FREE_HOUSE: msg("Build no house"),
    terms.FREE_PILLAR: msg("Raise no pillar"),
    terms.JUMP_ARCHITECT: msg("Do not jump"),
    terms.JUMP_MERCHANT: msg("Do not jump"),
}


def move_group(move: Move) -> Message:
    return GROUPS.get(move.verb) or msg_in("moves", "Choice")


def label(state: State, move: Move) -> Message:
    """The move must be legal."""
    if (tile := tile_of(state, move)) is not None:
        return _with_tile(state, move, tile_name(state.pack, tile.id))
    if (town := town_of(state, move)) is not None:
        return _in_town(state, move, names.town(state.pack, state.pack.towns[town].id))
    match move.verb:
        case verbs.DIE if move.level == move.where:
            return msg("Take the {die}", die=names.die(RESOURCES[move.what], move.where))
        case verbs.DIE:
            die = names.die(RESOURCES[move.what], move.where)
            return msg("Take the {die} as a {value}", die=die, value=move.level)
        case verbs.REFRESH:
            return msg("Refresh the character offer")
        case verbs.TRADE:
            given, got = (names.amount(RESOURCES[kind], 1) for kind in (move.what, move.where))
            return msg("Trade {given} for {got}", given=given, got=got)
        case verbs.BUY:
            return msg("Buy {goods}", goods=names.amount(RESOURCES[move.what], 1))
        case verbs.CHOOSE_RESOURCE if state.choice == terms.RECOLOUR:
            return msg("Make the die pay {resource}", resource=names.resource(RESOURCES[move.what]))
        case verbs.CHOOSE_RESOURCE:
            return msg("Choose {goods}", goods=names.amount(RESOURCES[move.what], 1))
        case verbs.CHOOSE_ACTION:
            return msg("Choose the {action} action", action=names.action(ACTIONS[move.what]))
        case verbs.CHOOSE_BUILDING:
            return msg("Repeat the rewards of building {building}", building=move.what + 1)
        case verbs.SKIP if state.phase == terms.KING_PHASE:
            return msg("Leave the king's tile")
        case verbs.SKIP:
            return SKIPS[state.choice]
        case verbs.DONE if state.extra is not None:
            return msg("Finish the extra {action} action", action=names.action(ACTIONS[state.extra.action]))
        case verbs.END:
            return msg("End the turn")
    raise ValueError(f"no label for {move}")


def _with_tile(state: State, move: Move, tile: Message) -> Message:
    match move.verb:
        case verbs.TAKE_WHEEL:
            return msg("Take the {tile} from the wheel", tile=tile)
        case verbs.TAKE_ARCHITECT | verbs.TAKE_MERCHANT:
            return msg("Take the {tile} with the {piece}", tile=tile, piece=_piece(move))
        case verbs.TAKE_CONTRACT:
            return msg("Take the {tile} from place {place}", tile=tile, place=move.what + 1)
        case verbs.HIRE:
            return msg("Hire the {tile}", tile=tile)
        case verbs.LODGE:
            room = {"building": move.where + 1, "floor": move.level}
            return msg("Lodge the {tile} in building {building}, floor {floor}", tile=tile, **room)
        case verbs.FULFIL if state.pack.tiles[move.what].same:
            return msg(
                "Fulfil the {tile} with {resource}", tile=tile, resource=names.resource(RESOURCES[move.where])
            )
        case verbs.FULFIL:
            return msg("Fulfil the {tile}", tile=tile)
        case verbs.CREST:
            return msg("Place the {tile} on building {building}", tile=tile, building=move.where + 1)
        case verbs.USE:
            return msg("Use the {tile}", tile=tile)
        case verbs.TAKE_KING:
            return msg("Take the {tile} from the king", tile=tile)
    raise ValueError(f"no label for {move}")


def _in_town(state: State, move: Move, town: Message) -> Message:
    match move.verb, state.choice:
        case verbs.WALK_ARCHITECT | verbs.WALK_MERCHANT, _:
            return msg("Move the {piece} to {town}", piece=_piece(move), town=town)
        case (verbs.PILLAR, _) | (verbs.CHOOSE_TOWN, terms.FREE_PILLAR):
            return msg("Raise a pillar in {town}", town=town)
        case (verbs.HOUSE, _) | (verbs.CHOOSE_TOWN, terms.FREE_HOUSE):
            return msg("Build a house in {town}", town=town)
        case verbs.CATHEDRAL, _:
            return msg("Build at the cathedral of {town}", town=town)
    piece = "architect" if state.choice == terms.JUMP_ARCHITECT else "merchant"
    return msg("Jump with the {piece} to {town}", piece=names.action(piece), town=town)


def _piece(move: Move) -> Message:
    return names.action(ACTIONS[verbs.action_of(move.verb)])
