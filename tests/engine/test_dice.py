import pytest

from tests.support.positions import ap, legal, me, play, position, resources


def test_a_die_changes_by_one_for_two_gold_as_often_as_wished():
    game = position(dice=["wool 1"], gold=7)
    assert [legal(game, f"die wool 1 as {value}") for value in (2, 3, 4)] == [True, True, True]
    game.play("die wool 1 as 4")
    assert resources(game) == {"gold": 1, "wool": 4}


def test_a_change_that_costs_more_gold_than_is_held_is_not_allowed():
    assert not legal(position(dice=["wool 1"], gold=5), "die wool 1 as 4")


def test_a_gold_die_cannot_pay_for_its_own_change():
    assert not legal(position(dice=["gold 4"], gold=1), "die gold 4 as 5")


def test_a_changed_die_counts_wholly_as_its_new_value():
    game = position(dice=["wool 3"], gold=2, wheel_tiles={"merchant": "vp-3", "character": "vp-4"})
    play(game, "die wool 3 as 2", "take wheel")
    assert game.view()["turn"]["die"] == {"colour": "wool", "value": 2}
    assert (resources(game), ap(game), me(game)["warehouse"]) == ({"wool": 2}, {"merchant": 5}, ["vp-3"])


def test_a_six_can_become_a_one_for_four_gold():
    game = position(dice=["iron 6"], gold=4)
    game.play("die iron 6 as 1")
    assert (resources(game), ap(game)) == ({"iron": 1}, {"architect": 6})
    assert not legal(position(dice=["iron 6"], gold=3), "die iron 6 as 1")


@pytest.mark.parametrize(
    ("rolled", "wanted", "by_default", "with_one_step"),
    [(1, 6, 4, 2), (6, 1, 4, 2), (5, 1, 6, 4), (6, 2, 6, 4), (2, 5, 6, 6), (4, 1, 6, 6), (4, 2, 4, 4)],
)
def test_the_cheaper_way_round_is_what_is_paid(rolled, wanted, by_default, with_one_step):
    for wrap_steps, price in ((2, by_default), (1, with_one_step)):
        game = position(dice=[f"wool {rolled}"], gold=10, wrap_steps=wrap_steps)
        game.play(f"die wool {rolled} as {wanted}")
        assert resources(game)["gold"] == 10 - price


@pytest.mark.parametrize("colour", ["gold", "food", "wool", "stone", "iron"])
def test_a_die_gives_as_many_resources_of_its_colour_as_its_value(colour):
    game = position(dice=[f"{colour} 4"])
    game.play(f"die {colour} 4")
    assert resources(game) == {colour: 4}


@pytest.mark.parametrize(
    ("value", "points"),
    [(1, {"architect": 6}), (2, {"merchant": 5}), (3, {"character": 4}), (4, {"contract": 3})],
)
def test_a_low_die_gives_few_resources_and_many_ap_and_a_high_one_the_reverse(value, points):
    game = position(dice=[f"food {value}"])
    game.play(f"die food {value}")
    assert (resources(game), ap(game)) == ({"food": value}, points)


def test_a_die_gains_the_players_own_bonus_marker_on_its_action():
    game = position(
        dice=["food 2"], markers={"merchant": 2, "architect": 3}, others={1: {"markers": {"merchant": 1}}}
    )
    game.play("die food 2")
    assert ap(game) == {"merchant": 7}


def test_a_turn_takes_exactly_one_die_off_the_wheel():
    game = position(dice=["wool 3", "wool 3", "iron 1"])
    assert not legal(game, "end")
    game.play("die wool 3")
    assert [place["dice"] for place in game.view()["wheel"]] == [["iron"], [], ["wool"], [], [], []]
    assert not legal(game, "die iron 1")
    assert legal(game, "end")


def test_the_wheels_tile_is_free_from_the_die_until_the_turn_ends():
    game = position(dice=["wool 1"], wheel_tiles={"architect": "lion"})
    assert not legal(game, "take wheel")
    play(game, "die wool 1", "architect paris", "take wheel")
    assert (me(game)["warehouse"], ap(game)) == (["lion"], {"architect": 5})
    assert game.view()["wheel"][0]["tile"] is None


def test_taking_a_bonus_tile_is_always_optional():
    game = position(dice=["wool 1", "iron 1"], wheel_tiles={"architect": "lion"})
    play(game, "die wool 1", "end")
    assert (me(game)["warehouse"], game.view()["wheel"][0]["tile"]) == ([], "lion")


def test_ap_are_held_by_action_add_up_and_can_be_spent_before_the_die():
    game = position(dice=["wool 1"], warehouse=["architect-2", "merchant-2"])
    play(game, "use architect-2", "architect paris", "use merchant-2", "die wool 1")
    assert ap(game) == {"architect": 7, "merchant": 2}


def test_ap_left_over_are_lost():
    game = position(dice=["wool 1", "iron 1"])
    play(game, "die wool 1", "end")
    assert (game.to_move, ap(game)) == (1, {})


def test_a_joker_gives_all_its_ap_to_one_other_action_and_they_cannot_be_split():
    game = position(
        dice=["wool 2"], wheel=["king", "joker", "architect", "merchant", "character", "contract"]
    )
    game.play("die wool 2")
    answers = {"architect", "merchant", "character", "contract", "king"}
    assert set(map(str, game.legal_moves())) == {f"choose {action}" for action in answers}
    game.play("choose merchant")
    assert ap(game) == {"merchant": 5}
    assert not legal(game, "choose architect")


def test_a_joker_counts_the_marker_of_the_chosen_action_and_offers_its_own_tile():
    game = position(
        dice=["wool 6"], markers={"contract": 2}, wheel_tiles={"joker": "vp-3", "contract": "vp-4"}
    )
    play(game, "die wool 6", "choose contract", "take wheel")
    assert (ap(game), me(game)["warehouse"]) == ({"contract": 3}, ["vp-3"])
    assert game.view()["turn"]["action"] == "contract"
