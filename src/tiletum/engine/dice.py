"""Rolling the dice, taking one, and the tile at its action."""

from tiletum.engine import events, warehouse
from tiletum.engine.chance import RandomStream
from tiletum.engine.gains import ask, gain, gain_ap, pay
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.refusals import (
    CHANGE_NEEDS_GOLD,
    DIE_ALREADY_TAKEN,
    DIE_NOT_TAKEN,
    NO_SUCH_DIE,
    WHEEL_TILE_MISSED,
    Refusal,
)
from tiletum.engine.state import State, die_code
from tiletum.engine.terms import (
    FACES,
    GOLD,
    GOLD_PER_STEP,
    JOKER,
    JOKER_DIE,
    NONE,
    RESOURCE_KINDS,
    WHEEL_TILE,
)


def roll(state: State) -> None:
    stream = RandomStream(state.seed_label, "dice", state.round)
    players = len(state.players)
    bag = list(range(RESOURCE_KINDS)) * players
    colours = stream.drawn(bag, state.pack.dice_drawn[players])
    dice: list[int] = [die_code(colour, stream.below(FACES) + 1) for colour in colours]
    dice.sort()
    state.dice = dice


def change_cost(state: State, rolled: i64, value: i64) -> i64:
    direct = value - rolled if value > rolled else rolled - value
    around = FACES - 1 - direct + state.setup.options.wrap_steps
    return GOLD_PER_STEP * min(direct, around)


def change_refusal(state: State, rolled: i64, value: i64) -> Refusal | None:
    # Gold is paid first, so a gold die cannot fund its own change.
    return CHANGE_NEEDS_GOLD if change_cost(state, rolled, value) > state.player.gold else None


def die_refusal(state: State, colour: i64, rolled: i64, value: i64) -> Refusal | None:
    if state.die_value != 0:
        return DIE_ALREADY_TAKEN
    if _place_of(state, die_code(colour, rolled)) == NONE:
        return NO_SUCH_DIE
    return change_refusal(state, rolled, value)


def _place_of(state: State, wanted: i64) -> i64:
    place: i64 = 0
    for each in state.dice:
        die: i64 = each
        if die == wanted:
            return place
        place += 1
    return NONE


def take_die(state: State, colour: i64, rolled: i64, value: i64) -> None:
    dice = state.dice.copy()
    dice.pop(_place_of(state, die_code(colour, rolled)))
    state.dice = dice
    state.die_colour = colour
    state.die_value = value
    events.die(state, rolled)
    pay(state, GOLD, change_cost(state, rolled, value))
    gain(state, colour if state.recolour == NONE else state.recolour, value)
    action = wheel_action(state)
    if action != JOKER:
        begin_action(state, action)
    if state.pack.rules.wheel_tile_is_choice and _tile_refusal(state) is None:
        ask(state, WHEEL_TILE, 0)
    else:
        ask_for_joker(state)


def die_ap(value: i64) -> i64:
    return FACES + 1 - value


def ask_for_joker(state: State) -> None:
    if state.action == NONE:
        ask(state, JOKER_DIE, die_ap(state.die_value))


def begin_action(state: State, action: i64) -> None:
    state.action = action
    gain_ap(state, action, die_ap(state.die_value), state.player.marker(action))


def wheel_action(state: State) -> i64:
    return state.wheel[state.die_value - 1]


def wheel_tile_refusal(state: State) -> Refusal | None:
    """Why the tile cannot be taken while no choice is open."""
    if state.die_value == 0:
        return DIE_NOT_TAKEN
    return WHEEL_TILE_MISSED if state.pack.rules.wheel_tile_is_choice else _tile_refusal(state)


def _tile_refusal(state: State) -> Refusal | None:
    return warehouse.take_refusal(state, state.player, state.wheel_tiles[wheel_action(state)])


def take_wheel_tile(state: State) -> None:
    action = wheel_action(state)
    warehouse.store(state, state.wheel_tiles[action], "wheel", action)
    state.wheel_tiles = state.wheel_tiles.copy()
    state.wheel_tiles[action] = None


def list_moves(state: State, moves: list[Move]) -> None:
    table = state.pack.table
    if state.die_value != 0:
        if wheel_tile_refusal(state) is None:
            moves.append(table.take_wheel)
        return
    previous: i64 = NONE
    for each in state.dice:
        die: i64 = each
        if die != previous:
            for move in table.die[die]:
                if change_refusal(state, move.where, move.level) is None:
                    moves.append(move)
        previous = die
