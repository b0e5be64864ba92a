"""Training libraries copy and pickle whatever they are handed. tests/install runs these compiled too."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

import tiletum
from tests.support import needs
from tiletum.adapters import pettingzoo
from tiletum.adapters.gymnasium import TiletumEnv

pytestmark = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["deepcopy", "pickle"]
)


def steps(env, count):
    """Takes the first legal action each time."""
    for _ in range(count):
        observation, *_ = env.step(env.unwrapped.action_masks().argmax())
    return observation.tolist(), env.unwrapped.game.moves


@pytest.mark.filterwarnings("ignore:.*Tiletum-v0 is out of date")
@pytest.mark.parametrize("name", ["Tiletum-v0", "Tiletum-v1"])
def test_a_copied_gymnasium_environment_goes_on_in_the_same_way(duplicate, name):
    env = duplicate(gymnasium.make(name, players=3, opponents=["random", "apprentice"]))  # before any reset
    env.reset(seed=1)
    _, before = steps(env, 5)
    twin = duplicate(env)
    ahead = steps(twin, 20)
    assert env.unwrapped.game.moves == before
    assert steps(env, 20) == ahead
    assert np.array_equal(env.reset()[0], twin.reset()[0])


@pytest.mark.parametrize("level", tiletum.bots.NAMES)
def test_a_bot_copied_in_mid_turn_finishes_it_in_the_same_way(duplicate, level, eventful_game):
    def finish_turn(game, bot):
        seat = game.to_move
        while game.to_move == seat:
            game.play(bot.choose(game))
        return game.moves

    # With a die taken and two AP left, a plan is cheap to make and has more than one move.
    game = next(game for game in eventful_game(2, 1, "standard") if game.state.architect_ap == 2)
    bot = tiletum.bots.create(level, 3)
    game.play(bot.choose(game))
    assert game.state.die_value
    duplicate(TiletumEnv(opponents=bot))
    assert finish_turn(*duplicate((game, bot))) == finish_turn(game, bot)


def test_a_copied_pettingzoo_environment_keeps_its_wrapper_and_its_seeds(duplicate):
    env = duplicate(pettingzoo.env(2, "standard"))
    env.reset(seed=1)
    twin = duplicate(env)
    twin.step(twin.last()[0]["action_mask"].argmax())
    assert (env.unwrapped.game.move_count, twin.unwrapped.game.move_count) == (0, 1)
    env.reset()
    twin.reset()
    assert np.array_equal(env.last()[0]["observation"], twin.last()[0]["observation"])


def test_openspiel_s_game_state_and_observer_can_be_copied(duplicate):
    pyspiel = needs.library("pyspiel")
    game = pyspiel.load_game(
        tiletum.adapters.openspiel.GAME_TYPE.short_name, {"players": 3, "pack": "standard"}
    )
    states = [game.new_initial_state(), duplicate(game).new_initial_state()]
    for _ in range(30):
        for state in states:
            state.apply_action(state.legal_actions()[0])
    first, twin = states[0], duplicate(states[1])
    assert twin.observation_tensor(0) == first.observation_tensor(0)
    assert twin.action_to_string(twin.legal_actions()[0]) == first.action_to_string(first.legal_actions()[0])

    observer = duplicate(game.make_py_observer())
    observer.set_from(twin, 0)
    assert observer.dict["round"].tolist() == [1, 0, 0, 0]
