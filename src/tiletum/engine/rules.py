"""The three questions about a move: which are legal, why this one is not, and what it does."""

from tiletum.engine import choices, dice, events, extras, phases, tasks, verbs
from tiletum.engine.actions import architect, character, contract, merchant, roads
from tiletum.engine.moves import Move
from tiletum.engine.refusals import (
    DIE_NOT_TAKEN,
    EXTRA_NOT_BEGUN,
    EXTRA_OPEN,
    GAME_OVER,
    KING_CHOICE_OPEN,
    NO_CHOICE,
    NO_EXTRA,
    NOT_KING_PHASE,
    Refusal,
)
from tiletum.engine.state import Extra, State
from tiletum.engine.terms import ACTION_PHASE, ARCHITECT, CHARACTER, CONTRACT, KING_PHASE, MERCHANT, NONE


def legal_moves(state: State) -> list[Move]:
    """By rising index, each once."""
    table, player, extra = state.pack.table, state.player, state.extra
    if state.phase != ACTION_PHASE:
        return [table.take_king, table.skip] if state.phase == KING_PHASE else []
    if state.choice != NONE:
        return choices.answers(state, player)
    if extra is not None:
        moves = extra_moves(state, extra)
        tasks.list_moves(state, player, moves)
        if done_refusal(state) is None:
            moves.append(table.done)
        return moves
    moves = []
    dice.list_moves(state, moves)
    if state.architect_ap > 0:
        architect.list_moves(state, player, moves)
    if state.merchant_ap > 0:
        merchant.list_moves(state, player, moves)
    if state.character_ap > 0:
        character.list_moves(state, player, moves)
    if state.contract_ap > 0 or state.pack.has_free_contract:
        contract.list_moves(state, player, moves)
    tasks.list_moves(state, player, moves)
    if state.die_value != 0:
        moves.append(table.end)
    return moves


def extra_moves(state: State, extra: Extra) -> list[Move]:
    """Those that the extra action in play can pay for."""
    moves: list[Move] = []
    if extra.action == ARCHITECT:
        architect.list_moves(state, state.player, moves)
    elif extra.action == MERCHANT:
        merchant.list_moves(state, state.player, moves)
    elif extra.action == CHARACTER:
        character.list_moves(state, state.player, moves)
    elif extra.action == CONTRACT:
        contract.list_moves(state, state.player, moves)
    else:
        raise ValueError(f"action {extra.action} is never an extra one")
    return moves


def done_refusal(state: State) -> Refusal | None:
    extra = state.extra
    if extra is None:
        return NO_EXTRA
    return EXTRA_NOT_BEGUN if extra.must_spend and len(extra_moves(state, extra)) > 0 else None


def _must_wait(move: Move, extra: Extra) -> bool:
    verb = move.verb
    if verb == verbs.DIE or verb == verbs.TAKE_WHEEL or verb == verbs.END:
        return True
    action = verbs.action_of(verb)
    return action != NONE and action != extra.action


def refusal(state: State, move: Move) -> Refusal | None:
    verb, player, tiles, extra = move.verb, state.player, state.pack.tiles, state.extra
    if state.phase == KING_PHASE:
        return None if verb == verbs.TAKE_KING or verb == verbs.SKIP else KING_CHOICE_OPEN
    if state.phase != ACTION_PHASE:
        return GAME_OVER
    if state.choice != NONE:
        return choices.answer_refusal(state, player, move)
    if extra is not None and _must_wait(move, extra):
        return EXTRA_OPEN
    if verb == verbs.DIE:
        return dice.die_refusal(state, move.what, move.where, move.level)
    if verb == verbs.END:
        return DIE_NOT_TAKEN if state.die_value == 0 else None
    if verb == verbs.TAKE_WHEEL:
        return dice.wheel_tile_refusal(state)
    if verb == verbs.WALK_ARCHITECT:
        return roads.walk_refusal(state, ARCHITECT, player.architect, move.what)
    if verb == verbs.PILLAR:
        return architect.pillar_refusal(state, player)
    if verb == verbs.TAKE_ARCHITECT:
        return roads.tile_refusal(state, ARCHITECT, player.architect)
    if verb == verbs.WALK_MERCHANT:
        return roads.walk_refusal(state, MERCHANT, player.merchant, move.what)
    if verb == verbs.HOUSE:
        return merchant.house_refusal(state, player)
    if verb == verbs.TAKE_MERCHANT:
        return roads.tile_refusal(state, MERCHANT, player.merchant)
    if verb == verbs.HIRE:
        return character.hire_refusal(state, player, tiles[move.what])
    if verb == verbs.REFRESH:
        return character.refresh_refusal(state)
    if verb == verbs.LODGE:
        return character.lodge_refusal(state, player, tiles[move.what], move.where, move.level)
    if verb == verbs.TAKE_CONTRACT:
        return contract.take_refusal(state, player, move.what)
    if verb == verbs.TRADE:
        return contract.trade_refusal(state, player, move.what)
    if verb == verbs.BUY:
        return tasks.buy_refusal(player)
    if verb == verbs.FULFIL:
        return tasks.fulfil_refusal(state, player, tiles[move.what], move.where)
    if verb == verbs.CREST:
        return tasks.crest_refusal(state, player, tiles[move.what], move.where)
    if verb == verbs.USE:
        return tasks.use_refusal(state, player, tiles[move.what])
    if verb == verbs.CATHEDRAL:
        return tasks.cathedral_refusal(state, player, move.what)
    if verb == verbs.DONE:
        return done_refusal(state)
    if verb == verbs.TAKE_KING:
        return NOT_KING_PHASE
    if verb == verbs.SKIP or verbs.CHOOSE_RESOURCE <= verb <= verbs.CHOOSE_TOWN:
        return NO_CHOICE
    raise ValueError(f"no rule covers {move}")


def apply(state: State, move: Move) -> None:
    """Play a move that is known to be legal."""
    verb, player, tiles = move.verb, state.player, state.pack.tiles
    events.move(state, move)
    if state.phase == KING_PHASE:
        phases.end_round(state, verb == verbs.TAKE_KING)
    elif state.choice != NONE:
        choices.answer(state, player, move)
    elif verb == verbs.DIE:
        dice.take_die(state, move.what, move.where, move.level)
    elif verb == verbs.END:
        phases.end_turn(state)
    elif verb == verbs.TAKE_WHEEL:
        dice.take_wheel_tile(state)
    elif verb == verbs.WALK_ARCHITECT:
        architect.walk(state, move.what)
    elif verb == verbs.PILLAR:
        architect.raise_pillar(state, player)
    elif verb == verbs.TAKE_ARCHITECT:
        architect.take_tile(state)
    elif verb == verbs.WALK_MERCHANT:
        merchant.walk(state, move.what)
    elif verb == verbs.HOUSE:
        merchant.build_house(state, player)
    elif verb == verbs.TAKE_MERCHANT:
        merchant.take_tile(state)
    elif verb == verbs.HIRE:
        character.hire(state, tiles[move.what])
    elif verb == verbs.REFRESH:
        character.refresh(state)
    elif verb == verbs.LODGE:
        character.lodge(state, player, tiles[move.what], move.where, move.level)
    elif verb == verbs.TAKE_CONTRACT:
        contract.take(state, move.what)
    elif verb == verbs.TRADE:
        contract.trade(state, move.what, move.where)
    elif verb == verbs.BUY:
        tasks.buy(state, move.what)
    elif verb == verbs.FULFIL:
        tasks.fulfil(state, player, tiles[move.what], move.where)
    elif verb == verbs.CREST:
        tasks.place_crest(state, player, tiles[move.what], move.where)
    elif verb == verbs.USE:
        tasks.use(state, player, tiles[move.what])
    elif verb == verbs.CATHEDRAL:
        tasks.build_cathedral(state, player, move.what)
    elif verb == verbs.DONE:
        extras.close_extra(state)
    else:
        raise ValueError(f"no rule plays {move} here")


def can_be_undone(state: State, move: Move) -> bool:
    """False for the moves that reveal something or pass play on."""
    verb = move.verb
    return state.phase == ACTION_PHASE and verb != verbs.HIRE and verb != verbs.REFRESH and verb != verbs.END
