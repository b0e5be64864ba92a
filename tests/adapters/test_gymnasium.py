import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tiletum
from tests.support.files import SMALL_PACK, SMALL_PACK_2
from tiletum.adapters.gymnasium import TiletumEnv

NAME = "tiletum.adapters.gymnasium:Tiletum-{}"


OUT_OF_DATE = "ignore:.*Tiletum-v0 is out of date"  # Gymnasium says so of any id that has a later version


@pytest.mark.filterwarnings("error", OUT_OF_DATE)
@pytest.mark.parametrize("version", ["v0", "v1"])
@pytest.mark.parametrize(
    "table",
    [
        {"players": 2},
        {"players": 3, "opponents": "random"},
        {"players": 4, "opponents": "random"},
        {"pack": SMALL_PACK, "opponents": "random"},
        {"pack": SMALL_PACK_2, "opponents": "random", "even_start": True},
    ],
    ids=["2", "3", "4", "another pack", "another of format 2"],
)
def test_gymnasium_accepts_it(version, table):
    check_env(gymnasium.make(NAME.format(version), **table).unwrapped)


@pytest.mark.filterwarnings(OUT_OF_DATE)
@pytest.mark.parametrize(
    ("version", "table", "pack", "observed"),
    [
        ("v0", {}, "base", "v0"),
        ("v1", {}, "standard", "v1"),
        ("v1", {"pack": None}, "standard", "v1"),
        ("v0", {"pack": "standard"}, "standard", "v1"),
        ("v1", {"pack": "base"}, "base", "v0"),
    ],
)
def test_the_id_picks_the_usual_pack_and_the_pack_picks_the_observation(version, table, pack, observed):
    env = gymnasium.make(NAME.format(version), **table)
    assert (env.unwrapped.game.pack.name, env.metadata["name"]) == (pack, f"tiletum_{observed}")


def test_an_even_start_lasts_through_resets():
    env = TiletumEnv(2, "random", SMALL_PACK_2, even_start=True)
    env.reset(seed=1)
    assert sorted(player["vp_by_source"]["start"] for player in env.game.view()["players"]) == [3, 4]


def play(env, seed):
    """The rewards of an episode of random legal moves."""
    rng, rewards, terminated = random.Random(seed), [], False
    observation, info = env.reset(seed=seed)
    while not terminated:
        legal = [move.index for move in env.game.legal_moves()]
        assert env.game.to_move == 0
        assert observation in env.observation_space
        assert (
            np.flatnonzero(env.action_masks()).tolist()
            == np.flatnonzero(info["action_mask"]).tolist()
            == legal
        )
        observation, reward, terminated, truncated, info = env.step(rng.choice(legal))
        assert not truncated
        rewards.append(reward)
    assert info["vp"] == env.game.scores[0]
    return rewards


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("pack", [None, "standard"])
def test_an_episode_is_a_whole_game_rewarded_at_its_end(pack, players):
    env, wins = TiletumEnv(players, "random", pack), set()
    for seed in range(8):
        *before, last = play(env, seed)
        assert env.game.is_over
        assert not any(before)
        assert last == (1 if env.game.winner == 0 else -1 / (players - 1))
        wins.add(env.game.winner == 0)
    assert wins == {True, False}


def test_a_seed_fixes_the_game_and_the_bots():
    env = TiletumEnv(3, "random")
    play(env, 4)
    first = env.game.record()
    play(env, 4)
    assert env.game.record() == first
    assert first["seed"] == "4"


def test_each_seat_may_have_its_own_bot():
    class FirstMove:
        def __init__(self):
            self.seats = set()

        def choose(self, game):
            self.seats.add(game.to_move)
            return game.legal_moves()[0]

    mine = FirstMove()
    play(TiletumEnv(3, ["random", mine]), 1)
    assert mine.seats == {2}


def test_an_illegal_move_loses_and_says_why():
    env = TiletumEnv(2, "random")
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(env.game.pack.move("end").index)
    assert (reward, terminated, info["illegal_move"]) == (-1, True, str(env.game.refusal("end")))


def test_wrong_opponents_are_refused_at_once():
    with pytest.raises(ValueError, match=tiletum.bots.NAMES[-1]):
        TiletumEnv(2, "grandmaster")
    with pytest.raises(ValueError, match="a list of 2, not of 1"):
        TiletumEnv(3, ["random"])
