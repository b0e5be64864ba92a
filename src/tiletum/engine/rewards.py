"""Rewards with a special effect."""

from tiletum.engine.actions.architect import space_refusal
from tiletum.engine.actions.merchant import plot_refusal
from tiletum.engine.gains import ask, gain_ap, gain_plain, has_lodgers, repeat
from tiletum.engine.pieces import Reward
from tiletum.engine.refusals import ONLY_AFTER_DIE, ONLY_BEFORE_DIE, Refusal
from tiletum.engine.state import Player, State
from tiletum.engine.terms import BOOST, FREE_HOUSE, FREE_PILLAR, PLAIN, RECOLOUR, REPEAT, REPEAT_ALL


def timing_refusal(state: State, reward: Reward) -> Refusal | None:
    if reward.special == BOOST and state.die_value == 0:
        return ONLY_AFTER_DIE
    if reward.special == RECOLOUR and state.die_value != 0:
        return ONLY_BEFORE_DIE
    return None


def does_nothing(state: State, player: Player, reward: Reward) -> bool:
    """A repeat with nobody lodged, or a house or pillar with no piece or no space. It is still paid for."""
    if reward.special == REPEAT or reward.special == REPEAT_ALL:
        return not has_lodgers(player)
    if reward.special == FREE_HOUSE:
        return all(plot_refusal(state, player, town.index) is not None for town in state.pack.towns)
    if reward.special == FREE_PILLAR:
        return all(space_refusal(state, player, town.index) is not None for town in state.pack.towns)
    return False


def gain_reward(state: State, player: Player, reward: Reward, from_helper: bool) -> None:
    if reward.special == PLAIN:
        gain_plain(state, reward, from_helper)
    elif reward.special == BOOST:
        gain_ap(state, state.action, reward.amount, 0)
    elif reward.special == REPEAT_ALL:
        repeat(state, player.buildings)
    elif not does_nothing(state, player, reward):
        state.choice_from_helper = from_helper
        ask(state, reward.special, reward.amount)
