import pytest

from tests.support.positions import position

ROOMS = {
    1: ["host-vp", "host-any", "host-gold"],
    2: ["mason-vp", "mason-any"],
    3: ["trader-vp", "trader-any"],
    4: ["notary-vp"],
    5: ["courtier-vp"],
}
CRESTS = {6: "lion", 5: "eagle", 4: "lily", 3: "tower", 2: "ship", 1: "stag"}


def finished(**setting):
    game = position(round=4, last_turn=True, **setting)
    game.play("end")
    return game


def test_houses_on_the_map_multiply_pillars_on_the_map():
    game = finished(houses_in=["paris", "lyon", "nantes"], pillars_in=["rouen", "koln", "paris"])
    assert list(game.scores) == [10 + 4 * 3, 10 + 1 * 0]


@pytest.mark.parametrize(("complete", "vp"), list(enumerate([0, 0, 0, 5, 10, 20, 30])))
def test_complete_buildings_score_0_0_0_5_10_20_or_30(complete, vp):
    assert finished(rooms=ROOMS, crests=dict(list(CRESTS.items())[:complete])).scores[0] == 10 + vp


def test_a_crest_on_a_building_with_an_empty_room_does_not_complete_it():
    assert finished(rooms=ROOMS | {1: ["host-vp", None, "host-gold"]}, crests=CRESTS).scores[0] == 10 + 20


@pytest.mark.parametrize(("gold", "vp"), [(2, 2), (3, 3), (40, 12)])
def test_every_full_four_resources_score_one_vp_all_kinds_together(gold, vp):
    assert finished(gold=gold, food=3, wool=3, stone=2, iron=1).scores[0] == 10 + vp


def test_warehouse_tiles_score_nothing():
    assert finished(warehouse=["vp-4", "w5-i5", "lion", "mason-vp"]).scores[0] == 10


def test_most_vp_wins():
    game = position(players=3, round=4, last_turn=True, king=1, others={2: {"vp": 12}})
    assert game.winner is None
    game.play("end")
    assert (list(game.scores), game.winner) == ([11, 10, 12], 2)


def test_a_tie_goes_to_the_tied_player_who_is_first_in_the_king_ranking():
    game = finished(players=3, vp=20, others={1: {"vp": 1, "king": 5}, 2: {"vp": 18, "king": 2}})
    assert (list(game.scores), game.winner) == ([20, 6, 20], 2)
