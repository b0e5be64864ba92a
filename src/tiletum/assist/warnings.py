"""Legal moves that a player would probably regret, and why."""

from collections.abc import Iterator

from tiletum.assist.shortcuts import with_purchases
from tiletum.assist.trial import imagined, tried
from tiletum.engine import verbs
from tiletum.engine.actions.character import room_refusal
from tiletum.engine.figures import tile_of
from tiletum.engine.moves import Move
from tiletum.engine.pieces import Reward, Tile
from tiletum.engine.rewards import does_nothing
from tiletum.engine.rules import legal_moves
from tiletum.engine.state import State
from tiletum.engine.terms import (
    ACTIONS,
    CHARACTER_TILE,
    CREST_TILE,
    FREE_HOUSE,
    KING,
    NONE,
    PASSES,
    RECOLOUR,
    ROUNDS,
)
from tiletum.game import Game
from tiletum.text import names
from tiletum.text.message import Message, msg
from tiletum.text.tiles import tile_name

SPENDING = (verbs.LODGE, verbs.FULFIL, verbs.CREST, verbs.USE)


def warning(game: Game, move: Move) -> Message | None:
    """What to ask before this legal move, if anything."""
    return misgiving(imagined(game), move)


def misgiving(state: State, move: Move) -> Message | None:
    if move.verb == verbs.END:
        left = list(_left_over(state))
        return names.joined(left) if left else None
    tile = tile_of(state, move)
    if tile is not None and move.verb not in SPENDING:
        return _dead_weight(state, tile)
    if move.verb == verbs.CREST:
        return _wasted(state, state.pack.plans[move.where].reward)
    if tile is not None and move.verb == verbs.USE:
        return _wasted(state, tile.reward) or _beyond_the_track(state, move)
    if move.verb in (verbs.DIE, verbs.CHOOSE_ACTION):
        return _beyond_the_track(state, move)
    return None


def is_last_turn(state: State) -> bool:
    return state.round == ROUNDS and state.pass_number == PASSES


def _left_over(state: State) -> Iterator[Message]:
    if held := names.amounts(ap_held(state)):
        yield msg("You would lose {ap}.", ap=names.listed(held))
    legal = legal_moves(state)
    # Keeping a helper, or gold, for a later turn is ordinary play, until there is no later turn.
    if is_last_turn(state):
        legal += [task for task in _tasks(state) if task not in legal and with_purchases(state, task)]
    chances: dict[str, Message] = {}
    for move in legal:
        if (chance := _chance(state, move)) is not None:
            chances[str(chance)] = chance
    if chances:
        yield msg("You can still {chances}.", chances=names.alternatives(chances.values()))


def ap_held(state: State) -> dict[str, int]:
    return {ACTIONS[action]: state.ap(action) for action in range(KING)}


def _tasks(state: State) -> Iterator[Move]:
    table = state.pack.table
    yield from (move for moves in table.fulfil for move in moves)
    yield from (move for move in table.cathedral if move is not None)
    yield from (move for moves in table.crest for move in moves)


def _chance(state: State, move: Move) -> Message | None:
    if move.verb == verbs.CATHEDRAL:
        town = names.town(state.pack, state.pack.towns[move.what].id)
        return msg("build at the cathedral of {town}", town=town)
    tile = tile_of(state, move)
    if tile is None:
        return None
    name = tile_name(state.pack, tile.id)
    match move.verb:
        case verbs.TAKE_WHEEL if _dead_weight(state, tile) is None:
            return msg("take the {tile} for free", tile=name)
        case verbs.FULFIL:
            return msg("fulfil the {tile}", tile=name)
        case verbs.CREST:
            return msg("place the {tile}", tile=name)
        case verbs.USE if is_last_turn(state):
            return msg("use the {tile}", tile=name)
    return None


def _dead_weight(state: State, tile: Tile) -> Message | None:
    player = state.player
    if tile.kind == CHARACTER_TILE and not any(
        room_refusal(player, tile, number, floor) is None
        for number, plan in enumerate(state.pack.plans)
        for floor in range(1, int(plan.rooms) + 1)
    ):
        return msg("No room can ever take this character: it would fill a warehouse space for good.")
    if tile.kind == CREST_TILE and all(building.crest is not None for building in player.buildings):
        return msg("All your buildings have a crest: this one would fill a warehouse space for good.")
    return None


def _wasted(state: State, reward: Reward) -> Message | None:
    if reward.special == RECOLOUR and state.recolour != NONE:
        return msg("This would only replace the resource that you have already chosen for the die.")
    if not does_nothing(state, state.player, reward):
        return None
    if reward.special != FREE_HOUSE:
        return msg("The reward would do nothing: you have no lodged character.")
    if state.player.houses_in_supply == 0:
        return msg("The reward would do nothing: you have no house in supply.")
    return msg("The reward would do nothing: no town has room for your house.")


def _beyond_the_track(state: State, move: Move) -> Message | None:
    if state.player.king < state.pack.king_end:
        return None
    _, events = tried(state, [move])
    if any(event["type"] == "king" for event in events):
        return msg("You are at the end of the king track: these AP would be lost.")
    return None
