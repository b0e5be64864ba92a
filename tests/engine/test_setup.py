from collections import Counter

import pytest

from tests.support.positions import finish_round, pass_turn
from tiletum import Game
from tiletum.engine.terms import ACTIONS, RESOURCES

TABLE_SIZES = pytest.mark.parametrize("players", [2, 3, 4])


def set_ups(players, count=60):
    return [Game(players, seed).view() for seed in range(count)]


@TABLE_SIZES
def test_two_to_four_players_play_four_rounds_of_three_passes(players):
    game = Game(players, seed=3)
    turns = []
    while not game.is_over:
        view = game.view()
        if view["phase"] == "king":
            game.play("skip")
            continue
        turns.append((view["round"], view["pass"], view["turn_order"].index(game.to_move)))
        pass_turn(game)
    assert turns == [(r, p, place) for r in (1, 2, 3, 4) for p in (1, 2, 3) for place in range(players)]
    assert (game.to_move, game.legal_moves(), game.view()["phase"]) == (None, [], "over")


def test_a_dies_colour_is_one_of_the_five_resources():
    colours = {die for view in set_ups(2) for place in view["wheel"] for die in place["dice"]}
    assert colours == {"gold", "food", "wool", "stone", "iron"}


def test_the_six_actions_go_on_the_wheel_in_random_order():
    wheels = [view["wheel"] for view in set_ups(2)]
    for wheel in wheels:
        assert [place["value"] for place in wheel] == [1, 2, 3, 4, 5, 6]
        assert sorted(place["action"] for place in wheel) == sorted(ACTIONS)
    assert {wheel[0]["action"] for wheel in wheels} == set(ACTIONS)


@pytest.mark.parametrize(("players", "map_tiles"), [(2, 15), (3, 20), (4, 24)])
def test_a_bonus_tile_lies_at_each_action_by_the_king_track_and_on_each_map_space(players, map_tiles):
    game = Game(players, seed=1)
    view = game.view()
    on_map = [town["tile"] for town in view["towns"].values() if town["tile"]]
    laid = [*(place["tile"] for place in view["wheel"]), view["king_tile"], *on_map]
    pile = game.pack.data["piles"]["bonus"]
    assert len(on_map) == map_tiles
    assert not Counter(laid) - Counter(pile["tiles"] + pile["from_3"] + pile["from_4"])


def test_each_offer_has_five_tiles_of_its_own_shuffled_pile():
    piles = Game().pack.data["piles"]
    views = set_ups(2)
    for offer, pile in (("contract_offer", "contract"), ("character_offer", "character")):
        for view in views:
            assert len(view[offer]) == 5
            assert not Counter(view[offer]) - Counter(piles[pile]["tiles"])
        assert len({tuple(view[offer]) for view in views}) == len(views)


def test_each_cathedral_gets_a_random_cost_tile_and_its_own_tiles_highest_on_top():
    views = set_ups(4)
    for view in views:
        cathedrals = [town["cathedral"] for town in view["towns"].values() if town["cathedral"]]
        assert sorted(each["stone"] for each in cathedrals) == [3, 3, 4, 4, 5, 5, 6, 6, 7]
        assert all(each["vp"] == 2 * each["stone"] - 2 for each in cathedrals)
        assert view["towns"]["milano"]["cathedral"]["tiles"] == [8, 7, 5]
    assert {view["towns"]["paris"]["cathedral"]["stone"] for view in views} == {3, 4, 5, 6, 7}


def test_a_cathedral_with_no_pillar_space_in_play_is_out_of_the_game():
    assert Game(2, seed=1).view()["towns"]["london"]["cathedral"] is None
    assert Game(3, seed=1).view()["towns"]["london"]["cathedral"]["tiles"] == [3, 2]


def test_four_fair_tiles_are_drawn_and_three_towns_for_rounds_two_to_four():
    fair_towns = Game().pack.data["map"]["fair_towns"]
    all_fairs = [view["fairs"] for view in set_ups(2)]
    for fairs in all_fairs:
        assert (
            len(fairs)
            == len({fair["counts"] for fair in fairs})
            == len({fair["town"] for fair in fairs})
            == 4
        )
        assert fairs[0]["town"] == "tiletum"
    assert {fair["town"] for fairs in all_fairs for fair in fairs[1:]} == set(fair_towns)
    assert len({fair["counts"] for fairs in all_fairs for fair in fairs}) == 11


def test_three_of_the_shuffled_corruption_tokens_are_laid_face_down():
    seen = set()
    for seed in range(30):
        game = Game(2, seed)
        shown = []
        for _ in range(3):
            shown.append(game.view()["corruption"])
            pass_turn(game)
            if len(shown) < 3:
                pass_turn(game)
        assert [len(tokens) for tokens in shown] == [1, 2, 3]
        assert not Counter(shown[2]) - Counter([0, 0, 1, 1, 2, 2])
        seen.add(tuple(shown[2]))
    assert len(seen) > 10


def test_the_first_player_is_chosen_at_random_and_the_others_follow_by_seat():
    assert {tuple(view["turn_order"]) for view in set_ups(3)} == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_each_player_gets_one_of_each_good_and_1_3_5_or_6_gold_by_turn_order():
    view = Game(4, seed=2).view()
    for seat, gold in zip(view["turn_order"], (1, 3, 5, 6), strict=True):
        assert view["players"][seat]["resources"] == {
            "gold": gold,
            "food": 1,
            "wool": 1,
            "stone": 1,
            "iron": 1,
        }


def test_everyone_starts_in_tiletum_with_ten_vp_two_houses_and_two_pillars():
    view = Game(4, seed=2).view()
    assert sorted(view["towns"]["tiletum"]["houses"]) == [0, 1, 2, 3]
    for player in view["players"]:
        assert (player["architect"], player["merchant"]) == ("tiletum", "tiletum")
        assert (player["vp"], player["houses"], player["pillars"], player["warehouse"]) == (10, 2, 2, [])
        assert [len(building["rooms"]) for building in player["buildings"]] == [3, 2, 2, 1, 1, 0]


def test_the_king_markers_start_on_zero_with_the_first_player_ahead():
    for view in set_ups(3, count=10):
        assert view["king_ranking"] == view["turn_order"]
        assert [player["king"] for player in view["players"]] == [-view["corruption"][0]] * 3


@TABLE_SIZES
def test_the_bag_holds_one_die_of_each_colour_for_each_player(players):
    most = Counter()
    for view in set_ups(players):
        most |= Counter(die for place in view["wheel"] for die in place["dice"])
    assert most == dict.fromkeys(RESOURCES, players)


@pytest.mark.parametrize(("players", "dice"), [(2, 8), (3, 11), (4, 14)])
def test_each_round_draws_8_11_or_14_dice_from_the_full_bag(players, dice):
    game = Game(players, seed=5)
    for _ in range(4):
        assert sum(len(place["dice"]) for place in game.view()["wheel"]) == dice
        finish_round(game)
