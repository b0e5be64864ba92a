import pytest

from tests.support.positions import ap, legal, me, play, position, resources
from tiletum.engine.terms import RESOURCES


def answers(game):
    return {str(move).removeprefix("choose ") for move in game.legal_moves()}


def using(helper, **setting):
    game = position(warehouse=[helper], **setting)
    game.play(f"use {helper}")
    return game


def crowning(building, **setting):
    game = position(food=5, warehouse=["lion"], **setting)
    game.play(f"crest lion {building}")
    return game


def test_plain_effects_give_resources_vp_ap_or_king_spaces():
    assert resources(using("stone-2")) == {"stone": 2}
    assert using("vp-4").scores[0] == 14
    assert ap(using("contract-2")) == {"contract": 2}
    assert me(using("king-2"))["king"] == 2


def test_resources_of_choice_are_chosen_one_at_a_time_and_nothing_else_is_legal_meanwhile():
    game = using("any-2", die="wool 1", gold=4)
    for resource in ("gold", "iron"):
        assert (answers(game), game.view()["turn"]["choice"]) == (set(RESOURCES), "resource")
        game.play(f"choose {resource}")
    assert resources(game) == {"gold": 5, "iron": 1}
    assert legal(game, "end")


def test_a_joker_reward_gives_its_ap_in_one_action_and_is_not_the_dies_action():
    game = using("joker-2", die="wool 1")
    game.play("choose king")
    assert (me(game)["king"], game.view()["turn"]["action"]) == (2, "architect")


def test_a_boost_adds_to_the_dies_action_and_works_only_after_the_die():
    game = position(dice=["wool 6"], warehouse=["boost-3"])
    assert not legal(game, "use boost-3")
    play(game, "die wool 6", "choose merchant", "use boost-3")
    assert ap(game) == {"merchant": 4}


def test_a_boost_to_a_king_die_moves_the_marker():
    game = position(dice=["wool 5"], warehouse=["boost-3"])
    play(game, "die wool 5", "use boost-3")
    assert me(game)["king"] == 5


def test_a_recoloured_die_pays_the_resource_chosen_last():
    game = position(dice=["wool 4", "iron 4"], warehouse=["recolour", "recolour"])
    play(game, "use recolour", "choose food", "use recolour", "choose stone", "die wool 4")
    assert (resources(game), game.view()["turn"]["die"]["colour"]) == ({"stone": 4}, "wool")
    play(game, "end", "die iron 4")
    assert resources(game, seat=1) == {"iron": 4}


def test_a_recolour_works_only_before_the_die():
    assert not legal(position(die="wool 1", warehouse=["recolour"]), "use recolour")


def test_a_repeat_gains_the_rewards_of_one_buildings_characters_again():
    game = using("repeat", rooms={1: ["host-gold", None, "host-vp"], 4: ["mason-food"]})
    assert answers(game) == {"1", "4"}
    game.play("choose 1")
    assert (resources(game), game.scores[0]) == ({"gold": 3}, 14)


def test_a_choice_is_asked_even_if_it_has_one_answer():
    assert answers(using("repeat", rooms={4: ["mason-food"]})) == {"4"}


def test_a_repeat_with_nobody_lodged_is_spent_for_nothing():
    game = using("repeat")
    assert (me(game)["warehouse"], game.view()["turn"]["choice"]) == ([], None)


def test_repeating_all_gains_every_lodged_characters_reward():
    game = crowning(6, rooms={1: ["host-any", "host-king", None], 2: ["mason-any", "mason-merchant"]})
    play(game, *["choose iron"] * 4)
    assert (resources(game), ap(game), me(game)["king"]) == ({"iron": 4}, {"merchant": 2}, 1)
    assert game.view()["turn"]["choice"] is None


@pytest.mark.parametrize(("building", "piece"), [(3, "merchant"), (4, "architect")])
def test_a_jump_goes_to_any_other_town_or_is_skipped(building, piece):
    game = crowning(building)
    assert answers(game) == {"skip", *game.view()["towns"]} - {"tiletum"}
    skipped = game.copy()
    game.play("choose firenze")
    skipped.play("skip")
    assert (me(game)[piece], me(skipped)[piece]) == ("firenze", "tiletum")


def test_a_free_house_goes_wherever_a_house_is_allowed_and_gains_the_spaces_reward():
    game = crowning(5, houses_in=["paris"], others={1: {"houses_in": ["verona"]}})
    assert {"skip", "venezia"} <= answers(game)
    assert not {"tiletum", "paris", "verona", "reims"} & answers(game)
    game.play("choose venezia")
    assert (game.scores[0], me(game)["houses"], me(game)["merchant"]) == (15, 1, "tiletum")


def test_a_free_house_with_none_in_supply_is_still_paid_for():
    game = crowning(5, houses=0)
    assert (resources(game), game.view()["turn"]["choice"]) == ({}, None)
