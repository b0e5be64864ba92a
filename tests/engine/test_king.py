import pytest

from tests.support.positions import ap, legal, me, play, position


def spaces(game):
    return [player["king"] for player in game.view()["players"]]


def ranking(game):
    return game.view()["king_ranking"]


def test_king_ap_move_the_marker_at_once():
    game = position(dice=["wool 5"], markers={"king": 1})
    game.play("die wool 5")
    assert (me(game)["king"], ap(game)) == (3, {})


def test_a_marker_stops_at_the_end_of_the_track():
    game = position(king=14, warehouse=["king-2"])
    game.play("use king-2")
    assert me(game)["king"] == 15


def test_of_markers_on_one_space_the_lowest_in_the_stack_is_ahead():
    game = position(players=4, warehouse=["king-2"], others={1: {"king": 1}, 2: {"king": 2}, 3: {"king": 3}})
    game.play("use king-2")
    assert ranking(game) == [3, 2, 0, 1]


def test_ap_gained_at_the_end_of_the_track_do_not_change_the_ranking():
    game = position(king=15, warehouse=["king-2"], others={1: {"king": 15}})
    game.play("use king-2")
    assert ranking(game) == [0, 1]


@pytest.mark.parametrize(("token", "after"), [(0, [3, 0]), (1, [2, -1]), (2, [1, -2])])
def test_each_pass_starts_with_corruption_moving_every_marker_back_and_a_zero_moves_nothing(token, after):
    game = position(turn_order=[1, 0], die="wool 1", king=3, corruption=[0, token, 1])
    game.play("end")
    assert (game.view()["pass"], game.view()["corruption"], spaces(game)) == (2, [0, token], after)


def test_corruption_stops_at_the_start_of_the_track_and_keeps_the_ranking():
    game = position(turn_order=[1, 0], die="wool 1", king=-5, others={1: {"king": -4}}, corruption=[0, 2, 0])
    game.play("end")
    assert (spaces(game), ranking(game)) == ([-5, -5], [1, 0])


def test_the_first_in_the_ranking_may_take_the_tile_and_can_do_no_task():
    game = position(last_turn=True, king_tile="vp-4", others={1: {"king": 1, "gold": 4}})
    game.play("end")
    assert (game.view()["phase"], game.to_move) == ("king", 1)
    assert set(map(str, game.legal_moves())) == {"take king", "skip"}
    game.play("take king")
    assert (me(game, seat=1)["warehouse"], game.view()["round"]) == (["vp-4"], 2)


@pytest.mark.parametrize("warehouse", [["lion"], ["w2", "w3", "w4", "w5"]])
def test_a_tile_that_the_first_cannot_take_leaves_the_game_unasked(warehouse):
    game = position(last_turn=True, king=1, king_tile="lion", warehouse=warehouse, piles={"bonus": []})
    game.play("end")
    assert (game.view()["round"], game.view()["king_tile"]) == (2, None)


def test_a_skipped_tile_leaves_the_game():
    game = position(last_turn=True, king=1, king_tile="lion", piles={"bonus": []})
    play(game, "end", "skip")
    assert (game.view()["king_tile"], me(game)["warehouse"]) == (None, [])
    assert not legal(game, "take king")


def test_everyone_gains_or_loses_the_vp_of_their_space():
    game = position(players=3, last_turn=True, king=7, others={1: {"king": -3}})
    game.play("end")
    assert list(game.scores) == [17, 6, 10]


def test_a_score_never_falls_below_zero():
    game = position(last_turn=True, vp=3, king=-4)
    game.play("end")
    assert game.scores[0] == 0


def test_the_king_ranking_becomes_the_turn_order():
    game = position(players=3, last_turn=True, king=2, others={1: {"king": -1}, 2: {"king": 4}})
    game.play("end")
    assert (game.view()["turn_order"], game.to_move) == ([2, 0, 1], 2)


def test_markers_below_zero_return_to_zero_in_the_same_ranking_and_the_others_stay():
    game = position(players=3, last_turn=True, king=-3, others={1: {"king": -1}, 2: {"king": 4}})
    game.play("end")
    (next_token,) = game.view()["corruption"]
    assert ([space + next_token for space in spaces(game)], ranking(game)) == ([0, 0, 4], [2, 1, 0])
