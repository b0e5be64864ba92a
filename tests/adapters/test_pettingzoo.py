import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import tiletum
from tests.support.files import SMALL_PACK, SMALL_PACK_2
from tiletum.adapters.pettingzoo import env, raw_env

# PettingZoo's tests excuse these by name for its own board games, which observe in the same way.
pytestmark = [
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably"),
    pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros"),
]
TABLES = {
    **{f"base {players}": {"players": players} for players in (2, 3, 4)},
    **{f"standard {players}": {"players": players, "pack": "standard"} for players in (2, 3, 4)},
    "another pack": {"players": 3, "pack": SMALL_PACK, "wrap_steps": 1},
    "another of format 2": {"players": 3, "pack": SMALL_PACK_2, "even_start": True},
}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_pettingzoo_accepts_it(table):
    api_test(env(**table), num_cycles=1000)
    seed_test(lambda: env(**table), num_cycles=500)


@pytest.mark.parametrize("pack", [None, "standard"])
def test_pettingzoo_accepts_its_rendering(pack, capsys):
    render_test(lambda render_mode: env(pack=pack, render_mode=render_mode))
    assert "Paris" in capsys.readouterr().out


def test_its_name_gives_the_version_of_its_pack():
    tables = [env(pack=pack) for pack in ("standard", SMALL_PACK_2, None, "base", SMALL_PACK)]
    assert [str(table) for table in tables] == ["tiletum_v1"] * 2 + ["tiletum_v0"] * 3


def test_an_even_start_lasts_through_resets():
    table = raw_env(3, SMALL_PACK_2, even_start=True)
    for seed in (1, None):
        table.reset(seed)
        assert sorted(table.game.scores) == [3, 5, 7]


def test_a_file_comes_before_the_built_in_pack_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "standard").write_bytes(SMALL_PACK.read_bytes())
    assert raw_env(pack="standard").game.pack.name == "Río Pequeño"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("pack", [None, "standard"])
def test_it_follows_the_game_of_its_seed_with_masks_equal_to_the_legal_moves(pack, players):
    table, game, rng = env(players, pack), tiletum.Game(players, 9, pack), random.Random(1)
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
    ("options", "allowed"),
    [({"players": 5}, "2, 3 or 4"), ({"render_mode": "x"}, "ansi"), ({"even_start": True}, "no figures")],
)
def test_a_wrong_option_names_those_allowed(options, allowed):
    with pytest.raises(ValueError, match=allowed):
        env(**options)
