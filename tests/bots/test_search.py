import json
import random

import pytest

from tests.support.positions import edited, position
from tiletum import Game
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.trained import network_for
from tiletum.bots.weights import DATA, names, read_weights, weights_of
from tiletum.formats.pack import base_pack

STANDARD = {"pack": "standard", "cathedral_costs": {"paris": (3, 4), "wien": (3, 4)}}


def positions(players, seed, pack):
    game, rng = Game(players, seed, pack), random.Random(seed)
    while not game.is_over:
        if game.view()["phase"] == "action":
            yield game
        game.play(rng.choice(game.legal_moves()))


@pytest.mark.parametrize("budget", [100_000, 0])
@pytest.mark.parametrize(("players", "pack"), [(2, "base"), (4, "base"), (2, "standard"), (4, "standard")])
def test_every_plan_is_legal_and_ends_the_turn(players, pack, budget):
    evaluator = weights_of("journeyman", 2).evaluator()
    for game in positions(players, 11, pack):
        plans = search(game.state, evaluator, 2, Budget(budget))
        assert plans
        assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)
        for plan in plans:
            trial = game.copy()
            for move in [*plan.moves(), "end"]:
                trial.play(move)


@pytest.mark.parametrize(
    "pack", [base_pack(), edited("standard", "king.last_vp", 0)], ids=["base", "standard"]
)
@pytest.mark.slow
def test_the_last_turn_is_valued_at_exactly_the_final_score(pack):
    """But for the king's VP to his leader, whom a later player may overtake."""
    evaluator = network_for(pack).evaluator()
    for seed in range(4):
        game = Game(3, seed, pack)
        expected = {}
        while (seat := game.to_move) is not None:
            plan = search(game.state, evaluator, 2, Budget())[0]
            expected[seat] = play_plan(game.state, plan, evaluator, 2, Budget()).value
            finish_turn(game.state, evaluator)
        assert [expected[seat] for seat in range(3)] == pytest.approx(game.scores, abs=0.1)


def best_score_by_brute_force(game):
    """Over every order of every move that reveals nothing."""
    seat, best, seen, waiting = game.to_move, 0, set(), [game]
    while waiting:
        game = waiting.pop()
        for move in game.legal_moves():
            after = game.copy()
            after.play(move)
            if str(move) == "end":
                if not after.is_over:
                    after.play("skip")
                best = max(best, after.scores[seat])
            elif (key := json.dumps(after.view())) not in seen:
                seen.add(key)
                waiting.append(after)
    return best


@pytest.mark.parametrize(
    "things",
    [
        {"ap": {"architect": 3}, "stone": 5, "gold": 2, "cathedral_costs": {"paris": (6, 10)}},
        {"ap": {"merchant": 2}, "food": 5, "warehouse": ["lion"], "town_tiles": {"reims": "vp-4"}},
        {"ap": {"contract": 2}, "food": 1, "wool": 1, "warehouse": ["w3", "king-2"]},
        # Steps and placements, a `same` cost, and a helper's action between the die's own AP.
        {**STANDARD, "ap": {"character": 1}, "stone": 3, "warehouse": ["mason-step-pillar"]},
        {**STANDARD, "ap": {"character": 1}, "warehouse": ["trader-step-house"], "merchant": "verona"},
        {**STANDARD, "stone": 5, "food": 3, "gold": 2, "wool": 2, "warehouse": ["s5", "s3-w3"]},
        {**STANDARD, "ap": {"architect": 1}, "stone": 3, "wool": 5, "warehouse": ["joker-1", "w5"]},
        {**STANDARD, "food": 6, "stone": 3, "warehouse": ["lion"]},
    ],
)
def test_the_search_finds_the_best_last_turn_that_brute_force_does(things):
    game = position(round=4, last_turn=True, **things)
    best = search(game.state, weights_of("journeyman", 2).evaluator(), 100, Budget())[0]
    assert best.value == pytest.approx(best_score_by_brute_force(game), abs=0.1)


@pytest.mark.parametrize("path", sorted(DATA.glob("*.json")), ids=lambda path: path.stem)
def test_the_stored_weights_name_only_real_measures(path):
    assert set(read_weights(path).measures) <= set(names())
