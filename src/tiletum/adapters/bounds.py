"""Limits that no game of a pack can pass, which fixed-size arrays and OpenSpiel need.

Rewards chain, but each uses up a helper, a room, or a contract, crest or house space. A repeat gives
only characters' rewards, which are plain, and no reward gives a piece or a tile back.
"""

import math
from collections.abc import Iterable

from tiletum.engine.components import Pack
from tiletum.engine.dice import die_ap
from tiletum.engine.pieces import MOST_PLAYERS, Reward
from tiletum.engine.terms import (
    BOOST,
    CHARACTER_TILE,
    CONTRACT,
    CONTRACT_TILE,
    GOLD_PER_RESOURCE,
    HELPER_TILE,
    JOKER,
    JOKER_REWARD,
    KING,
    PASSES,
    PLAIN,
    REPEAT,
    REPEAT_ALL,
    ROUNDS,
)
from tiletum.formats.pack import base_pack

BASE_GAME_LENGTH = 1500
GOLD_MOVES = 1 / GOLD_PER_RESOURCE  # it can be spent on `buy`
TRADE_MOVES = 1 + GOLD_MOVES  # a trade or a resource of choice is a move, and may give a gold


def longest_line(pack: Pack) -> int:
    """At most so many extra actions are open at once."""

    def widest(rewards: Iterable[Reward]) -> int:
        return max((_extras_opened(pack, reward) for reward in rewards), default=0)

    houses = pack.start_houses + sum(printed.rooms > 0 for printed in pack.buildings)
    return (
        widest(_rewards(pack, HELPER_TILE))  # only one, since none is used during an extra action
        + _rooms(pack) * widest(_rewards(pack, CHARACTER_TILE))
        + len(pack.contract_space_vp) * widest(_rewards(pack, CONTRACT_TILE))
        + sum(_extras_opened(pack, printed.reward) for printed in pack.buildings)
        + houses * widest(_house_rewards(pack, MOST_PLAYERS))
    )


def longest_game(pack: Pack, players: int) -> int:
    """At most so many decisions."""
    if not pack.rules.extra_actions:
        return _longest_rules_1_game(pack, players)
    # The longest turn has a 1 that pays gold, and trades with its AP and the largest marker's.
    trades: int = die_ap(1) + max(printed.rooms for printed in pack.buildings)
    turn = 4 + GOLD_MOVES + TRADE_MOVES * (trades + 1)  # the 4: die, its tile, joker, end
    each_player = (
        ROUNDS * PASSES * turn
        + GOLD_MOVES * (int(pack.start_goods.gold) + max(pack.start_gold))
        + _rooms(pack) * _most_moves(pack, CHARACTER_TILE)
        + len(pack.contract_space_vp) * (1 + _most_moves(pack, CONTRACT_TILE))
        + sum(1 + _moves(pack, printed.reward) for printed in pack.buildings)
        + (int(pack.start_pillars) + sum(pack.contract_space_pillar))  # a cathedral for each pillar
    )
    shared = (
        ROUNDS  # the king's tile
        + sum(1 + _moves(pack, tile.reward) for tile in pack.bonus_piles[players] if tile.kind == HELPER_TILE)
        + sum(_moves(pack, reward) for reward in _house_rewards(pack, players))
        + (len(pack.contract_piles[players]) if pack.has_free_contract else 0)
    )
    return math.ceil(players * each_player + shared)


def _moves(pack: Pack, reward: Reward) -> float:
    """The most moves that a reward asks or pays for, leaving out the rewards of those moves."""
    dones = _extras_opened(pack, reward)
    if reward.special == PLAIN:
        single: int = sum(reward.ap[:CONTRACT]) + reward.total_steps + reward.total_placements
        return (
            dones
            + single
            + TRADE_MOVES * (reward.ap[CONTRACT] + int(reward.any))
            + GOLD_MOVES * int(reward.goods.gold)
        )
    if reward.special in (JOKER_REWARD, BOOST):
        return 1 + dones + TRADE_MOVES * int(reward.amount)
    if reward.special in (REPEAT, REPEAT_ALL):
        rooms: int = (
            _rooms(pack) if reward.special == REPEAT_ALL else max(printed.rooms for printed in pack.buildings)
        )
        return 1 + rooms * _most_moves(pack, CHARACTER_TILE)
    return 1  # the other effects are one choice


def _most_moves(pack: Pack, kind: int) -> float:
    return max((_moves(pack, reward) for reward in _rewards(pack, kind)), default=0)


def _extras_opened(pack: Pack, reward: Reward) -> int:
    if reward.special == JOKER_REWARD:
        return 1
    if reward.special == REPEAT:  # a building's characters all have one action
        by_action = ([tile.reward for tile in pack.tiles if tile.action == action] for action in range(JOKER))
        return max(map(_actions_among, by_action))
    return _actions_among(_rewards(pack, CHARACTER_TILE) if reward.special == REPEAT_ALL else [reward])


def _actions_among(rewards: list[Reward]) -> int:
    return sum(
        any(each.ap[at] + each.steps[at] + each.placements[at] for each in rewards) for at in range(KING)
    )


def _rewards(pack: Pack, kind: int) -> list[Reward]:
    return [tile.reward for tile in pack.tiles if tile.kind == kind]


def _house_rewards(pack: Pack, players: int) -> list[Reward]:
    return [reward for town in pack.towns for reward in town.house_spaces[players]]


def _rooms(pack: Pack) -> int:
    return sum(printed.rooms for printed in pack.buildings)


def _longest_rules_1_game(pack: Pack, players: int) -> int:
    """For any pack but the base one it is far above real games, but programs have sized arrays by it."""
    if pack == base_pack():
        return BASE_GAME_LENGTH
    spaces = _house_rewards(pack, players)
    rewards = [
        *spaces,
        *(tile.reward for tile in pack.tiles),
        *(printed.reward for printed in pack.buildings),
    ]
    # An AP or a resource of choice is a move, and what it gains may pay for one more.
    richest = 1 + 2 * max(each.goods.gold + each.total_ap + each.any + each.amount for each in rewards)
    tiles = sum(len(pile[players]) for pile in (pack.bonus_piles, pack.contract_piles, pack.character_piles))
    pieces = tiles + len(spaces) + sum(town.pillar_spaces[players] for town in pack.towns)
    own_turns = 12 * 30 + pack.start_goods.gold + max(pack.start_gold)  # a die alone gives under 30 moves
    # A piece is taken and used, and at worst repeats every room's reward.
    return players * own_turns + pieces * (2 + richest * max(1, _rooms(pack)))
