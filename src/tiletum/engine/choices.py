"""Open choices: while there is one, its answers are the only legal moves."""

from tiletum.engine import events
from tiletum.engine.actions import architect, merchant
from tiletum.engine.dice import ask_for_joker, begin_action, take_wheel_tile
from tiletum.engine.gains import gain, gain_plain, repeat
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Reward
from tiletum.engine.refusals import ALREADY_THERE, CHOICE_OPEN, NOBODY_LODGED, Refusal
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    ACTIONS,
    ANY_RESOURCE,
    FIRST_TRADE,
    FREE_HOUSE,
    FREE_PILLAR,
    JOKER_DIE,
    JOKER_REWARD,
    JUMP_ARCHITECT,
    JUMP_MERCHANT,
    NONE,
    RECOLOUR,
    REPEAT,
    WHEEL_TILE,
)
from tiletum.engine.verbs import (
    CHOOSE_ACTION,
    CHOOSE_BUILDING,
    CHOOSE_RESOURCE,
    CHOOSE_TOWN,
    SKIP,
    TAKE_WHEEL,
)


def answering_verb(cause: i64) -> i64:
    if cause == WHEEL_TILE:
        return TAKE_WHEEL
    if cause == ANY_RESOURCE or cause == FIRST_TRADE or cause == RECOLOUR:
        return CHOOSE_RESOURCE
    if cause == JOKER_DIE or cause == JOKER_REWARD:
        return CHOOSE_ACTION
    if cause == REPEAT:
        return CHOOSE_BUILDING
    if cause == JUMP_ARCHITECT or cause == JUMP_MERCHANT or cause == FREE_HOUSE or cause == FREE_PILLAR:
        return CHOOSE_TOWN
    raise ValueError(f"cause {cause} asks nothing")


def answer_refusal(state: State, player: Player, move: Move) -> Refusal | None:
    cause = state.choice
    verb = answering_verb(cause)
    if move.verb != verb:
        return None if move.verb == SKIP and (verb == CHOOSE_TOWN or verb == TAKE_WHEEL) else CHOICE_OPEN
    if cause == REPEAT and player.buildings[move.what].lodgers == 0:
        return NOBODY_LODGED
    if cause == JUMP_ARCHITECT and move.what == player.architect:
        return ALREADY_THERE
    if cause == JUMP_MERCHANT and move.what == player.merchant:
        return ALREADY_THERE
    if cause == FREE_PILLAR:
        return architect.space_refusal(state, player, move.what)
    return merchant.plot_refusal(state, player, move.what) if cause == FREE_HOUSE else None


def answer(state: State, player: Player, move: Move) -> None:
    cause, amount, from_helper = state.choice, state.choice_amount, state.choice_from_helper
    # The choice closes first, because its answer may open another.
    state.choice = NONE
    state.choice_amount = 0
    state.choice_from_helper = False
    if cause == WHEEL_TILE:
        if move.verb == TAKE_WHEEL:
            take_wheel_tile(state)
        ask_for_joker(state)
    elif move.verb == SKIP:
        return
    elif cause == ANY_RESOURCE or cause == FIRST_TRADE:
        gain(state, move.what, 1)
        if amount > 1:
            state.choice = cause
            state.choice_amount = amount - 1
    elif cause == JOKER_DIE:
        begin_action(state, move.what)
    elif cause == JOKER_REWARD:
        gain_plain(state, Reward({ACTIONS[move.what]: amount}), from_helper)
    elif cause == RECOLOUR:
        state.recolour = move.what
        events.recoloured(state)
    elif cause == REPEAT:
        repeat(state, [player.buildings[move.what]])
    elif cause == JUMP_ARCHITECT:
        architect.go(state, move.what, True)
    elif cause == JUMP_MERCHANT:
        merchant.go(state, move.what, True)
    elif cause == FREE_HOUSE:
        merchant.place_house(state, player, move.what)
    elif cause == FREE_PILLAR:
        architect.place_pillar(state, player, move.what)
    else:
        raise ValueError(f"cause {cause} asks nothing")


def answers(state: State, player: Player) -> list[Move]:
    table = state.pack.table
    verb = answering_verb(state.choice)
    if verb == TAKE_WHEEL:
        return [table.take_wheel, table.skip]
    if verb == CHOOSE_RESOURCE:
        return table.choose_resource.copy()
    if verb == CHOOSE_ACTION:
        return table.choose_action.copy()
    candidates = table.choose_building if verb == CHOOSE_BUILDING else [*table.choose_town, table.skip]
    return [move for move in candidates if answer_refusal(state, player, move) is None]
