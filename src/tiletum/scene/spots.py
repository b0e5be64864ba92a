"""Every thing on the table that the player to move can click, by the key that the page knows it by."""

from collections.abc import Iterator

from tiletum.engine import verbs
from tiletum.engine.actions.character import room_refusal
from tiletum.engine.costs import cost
from tiletum.engine.dice import wheel_action
from tiletum.engine.events import tile_id
from tiletum.engine.moves import Move
from tiletum.engine.pieces import Tile
from tiletum.engine.rules import legal_moves, refusal
from tiletum.engine.state import State
from tiletum.engine.terms import (
    ACTIONS,
    CHARACTER_TILE,
    CONTRACT_TILE,
    CREST_TILE,
    FACES,
    GOLD,
    HELPER_TILE,
    NONE,
    RESOURCES,
    WHEEL_TILE,
)
from tiletum.scene.offers import Offer, Spot, blocked, die_label, merged, offer, refused, spot
from tiletum.scene.shapes import OfferDetails, TooDear
from tiletum.scene.shortcuts import lacking
from tiletum.scene.towns import map_spots
from tiletum.scene.trial import reached
from tiletum.text import names
from tiletum.text.message import Message, msg

Spots = Iterator[tuple[str, Spot]]

NO_ROOM = blocked(msg("No room can take this character."), "buildings")
NO_CHARACTER = blocked(msg("Your warehouse holds no character for this room."), "buildings")
NO_CREST = blocked(msg("Your warehouse holds no crest."), "crests")
OTHER_DIE = [
    blocked(msg("This tile goes with a die taken as a {value}.", value=face + 1), "dice")
    for face in range(FACES)
]


def spots(state: State) -> dict[str, Spot]:
    """`state` must be `imagined`, and the game not over."""
    parts = (_wheel, map_spots, _offers, _player_board, _resources, _answers)
    return {key: found for part in parts for key, found in part(state)}


def _wheel(state: State) -> Spots:
    table = state.pack.table
    for die in dict.fromkeys(state.dice):
        colour, face = divmod(die, FACES)
        yield f"die:{face + 1}:{RESOURCES[colour]}", _die(state, table.die[die], face)
    for face, action in enumerate(state.wheel):
        if state.wheel_tiles[action] is None:
            continue
        if state.die_value and wheel_action(state) == action:
            yield f"wheel:{face + 1}", spot(state, table.take_wheel)
        else:
            yield f"wheel:{face + 1}", OTHER_DIE[face]
    if state.king_tile is not None:
        yield "king-tile", spot(state, table.take_king)


def _die(state: State, by_value: list[Move], face: int) -> Spot:
    as_rolled = by_value[face]
    if (why := refusal(state, as_rolled)) is not None:
        return refused(state, as_rolled, why)
    moves = (as_rolled, *by_value[:face], *by_value[face + 1 :])
    affordable = [move for move in moves if refusal(state, move) is None]
    too_dear: list[TooDear] = [
        {
            "value": move.level,
            "action": ACTIONS[state.wheel[move.level - 1]],
            "gold": cost(state, move).resources[GOLD],
        }
        for move in moves
        if move not in affordable
    ]
    return Spot([each for move in affordable for each in _takings(state, move)], too_dear=too_dear)


def _takings(state: State, die: Move) -> Iterator[Offer]:
    """Where the die asks about the wheel's tile, one offer answers each way."""
    action, table = state.wheel[die.level - 1], state.pack.table
    there: OfferDetails = {
        "value": die.level,
        "action": ACTIONS[action],
        "tile": tile_id(state.wheel_tiles[action]),
    }
    if reached(state, [die]).choice != WHEEL_TILE:
        yield offer(state, [die], **there)
        return
    for answer in (table.take_wheel, table.skip):
        there["takes_tile"] = answer is table.take_wheel
        yield offer(state, [die, answer], **there)._replace(label=die_label(state, die, answer))


def _offers(state: State) -> Spots:
    table = state.pack.table
    for place, tile in enumerate(state.contract_offer):
        if tile is not None:
            yield f"contract:{place + 1}", spot(state, table.contract[place])
    for place, tile in enumerate(state.character_offer):
        if tile is not None:
            yield f"character:{place + 1}", spot(state, table.hire[tile.rank])
    yield "refresh", spot(state, table.refresh)


def _player_board(state: State) -> Spots:
    """A character or a crest can be moved by clicking either the tile or its place."""
    player = state.player
    by_place: dict[str, list[Spot]] = {}
    for slot, tile in enumerate(player.warehouse):
        key, ways = f"warehouse:{slot}", []
        for move in _uses(state, tile):
            place = _place(move)
            way = spot(state, move, target=place) if place else spot(state, move, _payment(tile, move))
            ways.append(way)
            if place and tile not in player.warehouse[:slot]:
                offers = [each.with_details(target=key) for each in way.offers]
                by_place.setdefault(place, []).append(Spot(offers, way.reason))
        yield key, merged(ways) if ways else NO_ROOM
    for number, building in enumerate(player.buildings, 1):
        for floor, lodger in enumerate(building.rooms, 1):
            if lodger is None:
                yield (key := f"room:{number}:{floor}"), merged(by_place.get(key, [NO_CHARACTER]))
        if building.crest is None:
            yield (key := f"crest:{number}"), merged(by_place.get(key, [NO_CREST]))


def _uses(state: State, tile: Tile) -> list[Move]:
    """The moves that could spend this tile, given AP and resources. The cheapest comes first."""
    table, player = state.pack.table, state.player
    if tile.kind == CHARACTER_TILE:
        rooms = [m for m in table.lodge[tile.rank] if room_refusal(player, tile, m.where, m.level) is None]
        return sorted(rooms, key=lambda move: move.level)
    if tile.kind == CREST_TILE:
        spaces = table.crest[tile.rank]
        free = [move for move in spaces if player.buildings[move.where].crest is None]
        return sorted(free or spaces, key=lambda move: state.pack.buildings[move.where].food)
    if tile.kind == CONTRACT_TILE:
        return sorted(table.fulfil[tile.rank], key=lambda move: sum(lacking(state, move).values()))
    if tile.kind == HELPER_TILE:
        return [table.use[tile.rank]]
    raise ValueError(f"no use for {tile}")


def _payment(tile: Tile, move: Move) -> Message | None:
    """What tells a contract's ways to pay apart, if it has several."""
    return msg("Pay with {resource}", resource=names.resource(RESOURCES[move.where])) if tile.same else None


def _place(move: Move) -> str | None:
    if move.verb == verbs.LODGE:
        return f"room:{move.where + 1}:{move.level}"
    return f"crest:{move.where + 1}" if move.verb == verbs.CREST else None


def _resources(state: State) -> Spots:
    table = state.pack.table
    for wanted, name in enumerate(RESOURCES):
        trades = [move for moves in table.trade for move in moves if move.where == wanted]
        purchases = [move for move in table.buy if move.what == wanted]
        moves = purchases + trades
        legal = [move for move in moves if refusal(state, move) is None]
        yield f"resource:{name}", merged([spot(state, move) for move in legal or moves[:1]])


def _answers(state: State) -> Spots:
    """An open choice takes over the things that answer it. The map has seen to the towns."""
    if state.choice == NONE:
        return
    for move in legal_moves(state):
        if move.verb == verbs.CHOOSE_BUILDING:
            yield f"building:{move.what + 1}", spot(state, move)
        elif move.verb == verbs.CHOOSE_ACTION:
            yield f"action:{ACTIONS[move.what]}", spot(state, move)
        elif move.verb == verbs.CHOOSE_RESOURCE:
            yield f"resource:{RESOURCES[move.what]}", spot(state, move)
