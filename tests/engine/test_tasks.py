import pytest

from tests.support.positions import ap, legal, me, play, position, resources


def test_two_gold_buy_one_of_another_resource():
    game = position(gold=5)
    assert not legal(game, "buy gold")
    play(game, "buy stone", "buy food")
    assert resources(game) == {"gold": 1, "stone": 1, "food": 1}
    assert not legal(game, "buy wool")


def test_tasks_cost_no_ap_and_can_be_done_before_and_after_the_die():
    game = position(dice=["wool 1"], gold=4, warehouse=["w2"])
    play(game, "buy wool", "die wool 1", "fulfil w2", "buy iron")
    assert (game.scores[0], ap(game)) == (13, {"architect": 6})


@pytest.mark.parametrize(("building", "food"), [(1, 2), (2, 3), (3, 3), (4, 4), (5, 5), (6, 5)])
def test_any_crest_fits_any_building_for_that_buildings_food(building, food):
    game = position(food=6, warehouse=["stag"])
    game.play(f"crest stag {building}")
    assert (resources(game)["food"], me(game)["buildings"][building - 1]["crest"]) == (6 - food, "stag")


def test_a_crest_gains_its_buildings_reward():
    game = position(food=2, warehouse=["stag"])
    game.play("crest stag 1")
    assert resources(game) == {"gold": 3}


def test_a_cathedral_scores_its_cost_tile_and_its_top_tile_wherever_the_architect_is():
    game = position(
        die="wool 1",
        stone=5,
        pillars_in=["rouen"],
        cathedral_costs={"rouen": (4, 6)},
        others={1: {"stone": 4, "pillars_in": ["rouen"]}},
    )
    game.play("cathedral rouen")
    assert (game.scores[0], resources(game), me(game)["cathedrals"]) == (10 + 6 + 4, {"stone": 1}, ["rouen"])
    play(game, "end", "cathedral rouen")
    assert game.scores[1] == 10 + 6 + 2
    cathedral = game.view()["towns"]["rouen"]["cathedral"]
    assert (cathedral["stone"], cathedral["vp"], cathedral["tiles"]) == (4, 6, [1])


def test_each_player_builds_at_a_cathedral_only_once():
    game = position(stone=20, pillars_in=["rouen"])
    game.play("cathedral rouen")
    assert not legal(game, "cathedral rouen")
