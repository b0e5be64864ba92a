"""The components that came with rules 2."""

from functools import partial

import pytest

from tests.support import positions
from tests.support.positions import extras, legal, me, play, resources
from tiletum import Game

position = partial(positions.position, pack="standard")


def fulfilments(game):
    return [str(move) for move in game.legal_moves() if str(move).startswith("fulfil")]


def test_a_same_cost_is_paid_in_one_resource_which_may_be_gold():
    game = position(warehouse=["s3"], gold=3, stone=4, wool=2, iron=2)
    assert fulfilments(game) == ["fulfil s3 gold", "fulfil s3 stone"]
    game.play("fulfil s3 stone")
    assert (resources(game), me(game)["vp"]) == ({"gold": 3, "stone": 1, "wool": 2, "iron": 2}, 10 + 3)


def test_a_same_cost_may_be_paid_in_the_resource_also_asked_for():
    assert fulfilments(position(warehouse=["s2-w2"], wool=3)) == []
    game = position(warehouse=["s2-w2"], wool=4)
    game.play("fulfil s2-w2 wool")
    assert (resources(game), me(game)["vp"]) == ({}, 10 + 5)


def test_a_contract_gives_its_reward():
    game = position(warehouse=["i5", "w5"], iron=5, wool=5)
    play(game, "fulfil i5", "fulfil w5")
    assert (me(game)["king"], extras(game)) == (1, [("merchant", 0, 1, 0)])
    assert me(game)["vp"] == 10 + 7 + (7 + 1)


def test_a_road_space_is_a_step_on_the_way_with_nothing_to_do():
    game = position(ap={"merchant": 3}, merchant="paris")
    assert not legal(game, "merchant bordeaux")
    game.play("merchant paris-bordeaux")
    moves = {str(move) for move in game.legal_moves() if not str(move).startswith("die")}
    assert moves == {"merchant bordeaux", "merchant paris"}


def test_a_piece_can_jump_to_a_road_space():
    game = position(warehouse=["lion"], food=4)
    play(game, "crest lion 4", "choose arles-genova")
    assert me(game)["architect"] == "arles-genova"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_of_the_nine_cathedrals_is_closed(players):
    closed = set()
    for seed in range(12):
        towns = Game(players, seed, "standard").view()["towns"]
        (name,) = [name for name, town in towns.items() if town["closed"]]
        assert (towns[name]["cathedral"], towns[name]["free_pillars"]) == (None, 0)
        assert sum(town["cathedral"] is not None for town in towns.values()) == 8
        closed.add(name)
    assert len(closed) > 3


def test_the_second_buildings_crest_raises_a_pillar_at_any_open_cathedral():
    game = position(warehouse=["lion"], food=6, cathedral_costs={"wien": (3, 4), "paris": None})
    game.play("crest lion 2")
    assert [legal(game, f"choose {town}") for town in ("wien", "paris", "troyes")] == [True, False, False]
    assert legal(game, "skip")
    game.play("choose wien")
    assert game.view()["towns"]["wien"]["pillars"] == [0]
    assert (me(game)["pillars"], me(game)["architect"]) == (1, "tiletum")


def test_that_crest_is_paid_for_even_with_no_pillar_to_raise():
    game = position(warehouse=["lion"], food=6, pillars=0)
    game.play("crest lion 2")
    assert (game.view()["turn"]["choice"], resources(game)) == (None, {})


@pytest.mark.parametrize(("rooms", "gold"), [({2: ["trader-gold-2", "trader-gold-3"]}, 5), ({}, 0)])
def test_a_house_space_repeats_a_building_if_anyone_is_lodged(rooms, gold):
    game = position(ap={"merchant": 1}, merchant="arles", rooms=rooms)
    play(game, "house", *["choose 2"] * len(rooms))
    assert (me(game)["resources"]["gold"], game.view()["turn"]["choice"]) == (gold, None)
