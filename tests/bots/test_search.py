import random

import pytest

from tiletum import Game
from tiletum.bots.search.beam import search
from tiletum.bots.search.judges import Eye
from tiletum.bots.search.playout import follow, pass_on
from tiletum.bots.trained import best_judge
from tiletum.bots.weights import names, weights_of
from tiletum.engine import rules
from tiletum.formats.pack import base_pack


def positions(players, seed):
    game, luck = Game(players, seed), random.Random(seed)
    while not game.is_over:
        if game.view()["phase"] == "action":
            yield game
        game.play(luck.choice(game.legal_moves()))


@pytest.mark.parametrize("players", [2, 4])
def test_every_plan_is_legal_and_ends_the_turn(players):
    judge = weights_of("journeyman").judge()
    for game in positions(players, 11):
        plans = search(game.state, judge, 2)
        assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)
        for plan in plans:
            trial = game.copy()
            for move in [*plan.moves(), "end"]:
                trial.play(move)


def test_the_last_turn_is_valued_at_exactly_the_final_score():
    judge, _ = best_judge(base_pack())
    for seed in range(4):
        game = Game(3, seed)
        expected = {}
        while (seat := game.to_move) is not None:
            expected[seat] = follow(game.state, search(game.state, judge, 2)[0], judge, 2)
            pass_on(game.state, judge)
        assert [expected[seat] for seat in range(3)] == pytest.approx(game.scores, abs=0.1)


def test_a_wide_search_matches_trying_every_move_of_a_last_turn():
    def best_by_brute_force(state, seen):
        row, sure = eye.see(state)
        player = state.player
        key = (row, sure, tuple(player.warehouse), player.architect, player.merchant, state.choice)
        key += (state.choice_amount, state.traded, *(state.ap(action) for action in range(4)))
        if key not in seen:
            seen[key] = 0
            for move in rules.legal_moves(state):
                if str(move) == "end":
                    seen[key] = max(seen[key], sure)
                elif str(move) != "refresh":
                    child = state.fork()
                    child.character_pile = []
                    rules.apply(child, move)
                    seen[key] = max(seen[key], best_by_brute_force(child, seen))
        return seen[key]

    judge, eye, tried = weights_of("journeyman").judge(), Eye(Game().state), 0
    for seed in range(8):
        state = Game(2, seed).state
        for _ in range(23):
            follow(state, search(state, judge, 2)[0], judge, 2)
            pass_on(state, judge)
        rules.apply(state, min(rules.legal_moves(state), key=lambda move: (move.verb, -move.level)))
        if state.player.gold < 6 and state.die_value >= 5:  # or brute force would take minutes
            tried += 1
            assert search(state, judge, 100)[0].value == pytest.approx(
                best_by_brute_force(state, {}), abs=0.1
            )
    assert tried >= 3


@pytest.mark.parametrize("level", ["apprentice", "hand-set", "journeyman"])
def test_the_stored_weights_name_only_real_measures(level):
    assert set(weights_of(level).measures) <= set(names())
