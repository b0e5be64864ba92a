"""The course of a round: Preparation, the passes of the Action phase, King, Fair and Clean-up."""

from tiletum.engine import dice, events, king, scoring, warehouse
from tiletum.engine.actions import contract
from tiletum.engine.chance import RandomStream
from tiletum.engine.gains import score
from tiletum.engine.pieces import Tile
from tiletum.engine.piles import refill
from tiletum.engine.state import State
from tiletum.engine.terms import (
    ACTION_PHASE,
    FACES,
    FROM_BUILDINGS,
    FROM_FAIRS,
    FROM_KING,
    FROM_MAP,
    FROM_RESOURCES,
    KING_PHASE,
    NONE,
    OVER,
    PASSES,
    ROUNDS,
)


def begin_round(state: State) -> None:
    state.phase = ACTION_PHASE
    state.corruption = RandomStream(state.seed_label, "corruption", state.round).drawn(
        state.pack.corruption, PASSES
    )
    dice.roll(state)
    events.round_began(state)
    state.pass_number = 1
    _begin_pass(state)


def _begin_pass(state: State) -> None:
    king.corrupt(state)
    state.place = 0
    _begin_turn(state)


def _begin_turn(state: State) -> None:
    state.player = state.players[state.turn_order[state.place]]
    events.turn_began(state)


def end_turn(state: State) -> None:
    state.die_colour = NONE
    state.die_value = 0
    state.action = NONE
    state.recolour = NONE
    state.traded = False
    state.architect_ap = 0
    state.merchant_ap = 0
    state.character_ap = 0
    state.contract_ap = 0
    contract.slide_offer(state)
    if state.place + 1 < len(state.players):
        state.place += 1
        _begin_turn(state)
    elif state.pass_number < PASSES:
        state.pass_number += 1
        _begin_pass(state)
    else:
        _begin_king_phase(state)


def _begin_king_phase(state: State) -> None:
    state.phase = KING_PHASE
    state.player = state.players[state.king_ranking[0]]
    events.king_phase(state)
    score_king_leader(state)
    if warehouse.take_refusal(state, state.player, state.king_tile) is not None:
        end_round(state, False)


def score_king_leader(state: State) -> None:
    if state.round == ROUNDS and state.pack.rules.last_king_pays_vp:
        events.king_leader(state)
        score(state, state.players[state.king_ranking[0]], FROM_KING, state.pack.king_last_vp)


def end_round(state: State, take_king_tile: bool) -> None:
    if take_king_tile:
        warehouse.store(state, state.king_tile, "king", NONE)
    elif state.king_tile is not None:
        events.king_tile_lost(state, state.king_tile)
    state.king_tile = None
    score_king_track(state)
    _hold_fair(state)
    for player in state.players:  # this comes last, since a fair may pay the space held before it
        player.king = max(player.king, 0)
    if state.round == ROUNDS:
        score_final(state)
    else:
        state.round += 1
        refill_bonus_tiles(state)
        state.wheel = turned_wheel(state)
        begin_round(state)


def score_king_track(state: State) -> None:
    for seat in state.king_ranking:
        player = state.players[seat]
        score(state, player, FROM_KING, state.pack.king_space_vp(player.king))
    state.turn_order = state.king_ranking
    events.turn_order(state)


def _hold_fair(state: State) -> None:
    fair = state.fairs[state.round - 1]
    if state.events is not None:
        events.fair(state, fair, scoring.standings(state, fair))
    for seat in state.turn_order:
        player = state.players[seat]
        if scoring.attends(state, player, fair):
            score(state, player, FROM_FAIRS, scoring.fair_vp(state, player, fair))


def refill_bonus_tiles(state: State) -> None:
    """The wheel by rising die value, then the king track: the order shows when the pile runs out."""
    spaces: list[Tile | None] = [state.wheel_tiles[action] for action in state.wheel]
    has_king_tile = state.round < ROUNDS or not state.pack.rules.last_king_pays_vp
    if has_king_tile:
        spaces.append(state.king_tile)
    state.bonus_pile = refill(spaces, state.bonus_pile)
    state.wheel_tiles = state.wheel_tiles.copy()
    for face in range(FACES):
        state.wheel_tiles[state.wheel[face]] = spaces[face]
    state.king_tile = spaces[FACES] if has_king_tile else None


def turned_wheel(state: State) -> list[int]:
    """The actions by die value in the next round."""
    wheel = state.wheel
    return wheel[1:] + wheel[:1] if state.pack.rules.wheel_turns_down else wheel[-1:] + wheel[:-1]


def score_final(state: State) -> None:
    state.phase = OVER
    if state.events is not None:
        events.final_scoring(state, [scoring.final_counts(player) for player in state.players])
    for player in state.players:
        score(state, player, FROM_MAP, scoring.map_vp(player))
        score(state, player, FROM_BUILDINGS, scoring.buildings_vp(state, player))
        score(state, player, FROM_RESOURCES, scoring.resources_vp(player))
    events.over(state, scoring.leader(state))
