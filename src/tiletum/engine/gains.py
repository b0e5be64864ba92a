"""Gaining and paying: resources, VP, AP and the plain effects of a reward."""

from tiletum.engine import events, king
from tiletum.engine.extras import open_extra
from tiletum.engine.native import i64
from tiletum.engine.pieces import Goods, Reward, added_up
from tiletum.engine.state import Building, Player, State
from tiletum.engine.terms import (
    ANY_RESOURCE,
    CONTRACT,
    FROM_REWARDS,
    JOKER,
    KING,
    NONE,
    REPEAT,
    RESOURCE_KINDS,
)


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
    """AP that open no extra action."""
    events.ap(state, action, amount + marker, marker)
    if action == KING:
        king.advance(state, amount + marker)
    else:
        state.add_ap(action, amount + marker)


def ask(state: State, cause: i64, amount: i64) -> None:
    state.choice = cause
    state.choice_amount = amount
    events.choice(state)


def gain_plain(state: State, reward: Reward, from_helper: bool) -> None:
    gain_goods(state, reward.goods, 1)
    if reward.vp != 0:
        score(state, state.player, FROM_REWARDS, reward.vp)
    if reward.gives_action:
        _gain_actions(state, reward, from_helper)
    if reward.any != 0:
        ask(state, ANY_RESOURCE, state.choice_amount + reward.any)  # a repeat's picks add up


def _gain_actions(state: State, reward: Reward, from_helper: bool) -> None:
    as_extras = state.pack.rules.extra_actions
    for action in range(JOKER):
        ap: i64 = reward.ap[action]
        if as_extras and action != KING:
            events.extra(state, "extra", action, ap, reward.steps[action], reward.placements[action])
        elif ap != 0:
            gain_ap(state, action, ap, 0)
    if as_extras:
        for action in range(CONTRACT, NONE, -1):  # each goes ahead of the last, so the architect's is in play
            ap = reward.ap[action]
            steps: i64 = reward.steps[action]
            placements: i64 = reward.placements[action]
            if ap + steps + placements > 0:
                open_extra(state, action, ap, steps, placements, from_helper)


def ask_to_repeat(state: State, player: Player) -> None:
    if has_lodgers(player):
        ask(state, REPEAT, 0)


def has_lodgers(player: Player) -> bool:
    for building in player.buildings:
        if building.lodgers > 0:
            return True
    return False


def repeat(state: State, buildings: list[Building]) -> None:
    rewards = [tile.reward for building in buildings for tile in building.rooms if tile is not None]
    # Adding them up matters only to extra actions. Older games keep their events as they were told.
    for reward in [added_up(rewards)] if state.pack.rules.extra_actions else rewards:
        gain_plain(state, reward, False)


def complete(state: State, number: i64, building: Building) -> None:
    """What follows when a building gets its last lodger or its crest, before that move's reward."""
    events.completed(state, number, building.action, building.lodgers)
    if state.pack.rules.marker_adds_at_once and building.action != NONE and building.action == state.action:
        gain_ap(state, building.action, 0, building.lodgers)
