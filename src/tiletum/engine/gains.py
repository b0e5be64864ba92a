"""Gaining and paying: resources, VP, AP and the plain effects of a reward."""

from tiletum.engine import events
from tiletum.engine.actions import king
from tiletum.engine.native import i64
from tiletum.engine.pieces import Goods, Reward
from tiletum.engine.state import Player, State
from tiletum.engine.terms import ANY_RESOURCE, FROM_REWARDS, JOKER, KING, RESOURCE_KINDS


def gain(state: State, resource: i64, amount: i64) -> None:
    state.player.add(resource, amount)
    events.resource(state, resource, amount)


def pay(state: State, resource: i64, amount: i64) -> None:
    gain(state, resource, -amount)


def gain_goods(state: State, goods: Goods, sign: i64) -> None:
    if goods.total != 0:
        for resource in range(RESOURCE_KINDS):
            amount: i64 = goods.amounts[resource]
            gain(state, resource, sign * amount)


def score(state: State, player: Player, source: i64, vp: i64) -> None:
    change = max(vp, -player.vp)  # a score never falls below 0
    if change != 0:
        player.vp += change
        player.vp_by_source = player.vp_by_source.copy()
        player.vp_by_source[source] += change
    events.scored(state, player, source, vp, change)


def gain_ap(state: State, action: i64, amount: i64, marker: i64) -> None:
    events.ap(state, action, amount + marker, marker)
    if action == KING:
        king.advance(state, amount + marker)
    else:
        state.add_ap(action, amount + marker)


def ask(state: State, cause: i64, amount: i64) -> None:
    state.choice = cause
    state.choice_amount = amount
    events.choice(state)


def gain_plain(state: State, reward: Reward) -> None:
    gain_goods(state, reward.goods, 1)
    if reward.vp != 0:
        score(state, state.player, FROM_REWARDS, reward.vp)
    if reward.total_ap != 0:
        for action in range(JOKER):
            amount: i64 = reward.ap[action]
            if amount != 0:
                gain_ap(state, action, amount, 0)
    if reward.any != 0:
        # Repeating several characters can ask more than once: the picks add up.
        ask(state, ANY_RESOURCE, state.choice_amount + reward.any)
