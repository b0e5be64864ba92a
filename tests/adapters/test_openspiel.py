import gc
import pickle
import random

import pytest

import tiletum
from tests.support import needs
from tests.support.files import SMALL_PACK, SMALL_PACK_2
from tiletum.adapters.bounds import longest_game

pyspiel = needs.library("pyspiel")
rl_environment = needs.library("open_spiel.python.rl_environment")
OUTCOMES = tiletum.adapters.openspiel.OUTCOMES

EITHER_PACK = pytest.mark.parametrize("pack", ["", "standard"], ids=["base", "standard"])


def load(**params):
    return pyspiel.load_game("python_tiletum", params)


def play_until(state, stop, seed=1):
    rng = random.Random(seed)
    while not stop(state):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def set_up(game, seed=1):
    return play_until(game.new_initial_state(), lambda state: not state.is_chance_node(), seed)


TABLES = {
    **{f"base {players}": {"players": players} for players in (2, 3, 4)},
    **{f"standard {players}": {"players": players, "pack": "standard"} for players in (2, 3, 4)},
    "another pack": {"pack": str(SMALL_PACK), "wrap_steps": 1},
    "another of format 2": {"pack": str(SMALL_PACK_2), "even_start": True},
}


@pytest.mark.parametrize("params", TABLES.values(), ids=TABLES)
def test_openspiel_accepts_it(params):
    pyspiel.random_sim_test(load(**params), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("players", [2, 3, 4])
@EITHER_PACK
def test_actions_are_the_legal_moves_and_the_winner_gets_one(pack, players):
    state, rng = set_up(load(players=players, pack=pack)), random.Random(2)
    while not state.is_terminal():
        if not state.is_chance_node():
            game = state.position()
            assert state.current_player() == game.to_move
            assert [state.action_to_string(a) for a in state.legal_actions()] == list(
                map(str, game.legal_moves())
            )
        state.apply_action(rng.choice(state.legal_actions()))
    assert state.returns()[state.position().winner] == 1
    assert sum(state.returns()) == pytest.approx(0)


@EITHER_PACK
def test_clones_do_not_share_future_dice(pack):
    state = set_up(load(pack=pack))
    while True:  # up to the chance node that opens round 2
        play_until(state, lambda now: now.is_chance_node())
        if state.child(0).position().view()["round"] == 2:
            break
        state.apply_action(0)
    wheels = [state.child(outcome).position().view()["wheel"] for outcome in range(OUTCOMES)]
    assert len({str([slot["dice"] for slot in wheel]) for wheel in wheels}) == OUTCOMES
    assert state.position().view()["round"] == 1


@EITHER_PACK
def test_nothing_is_revealed_without_a_chance_node(pack):
    state, rng = set_up(load(players=3, pack=pack)), random.Random(3)
    while not state.is_terminal():
        action, before = rng.choice(state.legal_actions()), state.clone()
        state.apply_action(action)
        if not before.is_chance_node() and not state.is_chance_node():
            elsewhere = before.position().redealt(action)
            elsewhere.play(before.action_to_string(action))
            assert elsewhere.view() == state.position().view()


def test_there_are_more_set_ups_than_outcomes():
    game = load()
    assert len({set_up(game, seed).observation_string(0) for seed in range(2 * OUTCOMES)}) == 2 * OUTCOMES


@pytest.mark.parametrize("length", [3, 60])
@EITHER_PACK
def test_a_pickled_state_goes_on_in_the_same_way(pack, length):
    state = play_until(
        load(players=3, pack=pack).new_initial_state(), lambda now: len(now.history()) == length
    )
    twin = pickle.loads(pickle.dumps(state))
    gc.collect()  # the states alone must keep their games alive
    ends = [play_until(each, lambda now: now.is_terminal()) for each in (state, twin)]
    assert ends[0].position().view() == ends[1].position().view()


def test_a_bad_action_is_explained_and_changes_nothing():
    game = load()
    with pytest.raises(ValueError, match="chance outcome is from 0 to 63"):
        game.new_initial_state().apply_action(OUTCOMES)
    state = set_up(game)
    before = state.serialize()
    with pytest.raises(tiletum.IllegalMove):
        state.apply_action(game.pack.move("end").index)
    assert state.serialize() == before


def test_an_even_start_is_a_parameter_that_the_game_s_name_keeps():
    game = pyspiel.load_game(str(load(players=3, pack="standard", even_start=True)))
    position = set_up(game).position()
    start, more = game.pack.start_vp, game.pack.even_start[1]
    assert [position.scores[seat] - start for seat in position.view()["turn_order"]] == more
    assert game.observer.version == 1
    with pytest.raises(ValueError, match="no figures for an even start"):
        load(even_start=True)


def test_a_wrong_number_of_players_names_those_allowed():
    with pytest.raises(ValueError, match="2, 3 or 4"):
        load(players=5)


@EITHER_PACK
def test_it_works_as_a_learning_environment(pack):
    env, rng = rl_environment.Environment("python_tiletum", players=2, pack=pack), random.Random(1)
    step = env.reset()
    while not step.last():
        seen = step.observations
        assert len(seen["info_state"][0]) == env.game.observer.size
        step = env.step([rng.choice(seen["legal_actions"][seen["current_player"]])])
    assert sorted(step.rewards) == [-1, 1]


def test_the_bound_on_length_grows_with_a_pack_that_gives_more_to_do(tmp_path):
    path = tmp_path / "rich.toml"
    path.write_text(SMALL_PACK.read_text("utf-8").replace("{ gold = 1, food", "{ gold = 999, food"), "utf-8")
    game = tiletum.Game(4, 1, tiletum.load_pack(path))
    while not game.is_over:
        moves = game.legal_moves()
        game.play("buy wool" if game.refusal("buy wool") is None else moves[0])
    assert longest_game(tiletum.Game().pack, 4) == 1500 < game.move_count <= longest_game(game.pack, 4)
