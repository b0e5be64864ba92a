import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import tiletum
from tests.support.files import SMALL_PACK
from tiletum.adapters.pettingzoo import env, raw_env

# PettingZoo's tests excuse these by name for its own board games, which observe in the same way.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]
TABLES = [{"players": 2}, {"players": 3}, {"players": 4}, {"players": 3, "pack": SMALL_PACK, "wrap_steps": 1}]


@pytest.mark.parametrize("table", TABLES, ids=["2", "3", "4", "another pack"])
def test_pettingzoo_accepts_it(table):
    api_test(env(**table), num_cycles=1000)
    seed_test(lambda: env(**table), num_cycles=500)


def test_pettingzoo_accepts_its_rendering(capsys):
    render_test(env)
    assert "Paris" in capsys.readouterr().out


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_follows_the_game_of_its_seed_with_masks_equal_to_the_legal_moves(players):
    table, game, rng = env(players), tiletum.Game(players, seed=9), random.Random(1)
    table.reset(seed=9)
    while not game.is_over:
        assert table.agent_selection == f"player_{game.to_move}"
        assert table.last()[1:4] == (0, False, False)
        for agent in table.agents:
            legal = [move.index for move in game.legal_moves()] if agent == table.agent_selection else []
            assert np.flatnonzero(table.observe(agent)["action_mask"]).tolist() == legal
        move = rng.choice(game.legal_moves())
        game.play(move)
        table.step(np.int64(move.index))

    results = {}
    for agent in table.agent_iter():
        _, reward, terminated, _, info = table.last()
        results[agent] = (reward, terminated, info["vp"])
        table.step(None)
    assert results == {
        f"player_{seat}": (1 if seat == game.winner else -1 / (players - 1), True, vp)
        for seat, vp in enumerate(game.scores)
    }


def test_unseeded_resets_give_new_games_that_follow_from_the_last_seed():
    def seeds(table):
        table.reset(seed=3)
        return [table.reset() or table.unwrapped.game.record()["seed"] for _ in range(3)]

    assert seeds(env()) == seeds(env())
    assert len({*seeds(env()), "3"}) == 4


def test_a_bad_action_is_explained_and_changes_nothing():
    table = raw_env()
    table.reset(seed=1)
    with pytest.raises(tiletum.IllegalMove, match="die"):
        table.step(table.game.pack.move("end").index)
    for action in (-1, len(table.game.pack.moves), None, 1.5):
        with pytest.raises(ValueError, match="An action is a whole number from 0 to"):
            table.step(action)
    assert table.game.moves == []


def test_the_usual_wrapper_can_turn_an_illegal_move_into_a_loss():
    table = TerminateIllegalWrapper(raw_env(2), illegal_reward=-1)
    table.reset(seed=1)
    mover = table.agent_selection
    table.last()
    table.step(table.unwrapped.game.pack.move("end").index)
    assert table.rewards[mover] == -1
    assert all(table.terminations.values())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_is_independent(duplicate):
    table = raw_env(2)
    table.reset(seed=1)
    twin = duplicate(table)
    assert np.array_equal(twin.last()[0]["observation"], table.last()[0]["observation"])
    twin.step(twin.game.legal_moves()[0].index)
    assert (table.game.move_count, twin.game.move_count) == (0, 1)


@pytest.mark.parametrize(
    ("options", "allowed"), [({"players": 5}, "2, 3 or 4"), ({"render_mode": "x"}, "ansi")]
)
def test_a_wrong_option_names_those_allowed(options, allowed):
    with pytest.raises(ValueError, match=allowed):
        env(**options)
