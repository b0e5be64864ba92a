"""Rewards with a special effect."""

from tiletum.engine.actions.merchant import plot_refusal
from tiletum.engine.gains import ask, gain_ap, gain_plain
from tiletum.engine.pieces import Reward
from tiletum.engine.refusals import ONLY_AFTER_DIE, ONLY_BEFORE_DIE, Refusal
from tiletum.engine.state import Building, Player, State
from tiletum.engine.terms import BOOST, FREE_HOUSE, PLAIN, RECOLOUR, REPEAT, REPEAT_ALL


def timing_refusal(state: State, reward: Reward) -> Refusal | None:
    if reward.special == BOOST and state.die_value == 0:
        return ONLY_AFTER_DIE
    if reward.special == RECOLOUR and state.die_value != 0:
        return ONLY_BEFORE_DIE
    return None


def does_nothing(state: State, player: Player, reward: Reward) -> bool:
    """A repeat with nobody lodged, or a house with no piece or no plot. Such a reward is still paid for."""
    if reward.special == REPEAT or reward.special == REPEAT_ALL:
        return all(building.lodgers == 0 for building in player.buildings)
    if reward.special == FREE_HOUSE:
        return all(plot_refusal(state, player, town.index) is not None for town in state.pack.towns)
    return False


def gain_reward(state: State, player: Player, reward: Reward) -> None:
    if reward.special == PLAIN:
        gain_plain(state, reward)
    elif reward.special == BOOST:
        gain_ap(state, state.action, reward.amount, 0)
    elif reward.special == REPEAT_ALL:
        for building in player.buildings:
            repeat(state, building)
    elif not does_nothing(state, player, reward):
        ask(state, reward.special, reward.amount)


def repeat(state: State, building: Building) -> None:
    for tile in building.rooms:
        if tile is not None:
            gain_plain(state, tile.reward)
