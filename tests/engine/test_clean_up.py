from tests.support.positions import me, position


def tiles_by_action(game):
    return {place["action"]: place["tile"] for place in game.view()["wheel"]}


def test_the_wheel_and_the_king_track_are_refilled_but_map_tiles_never_are():
    game = position(last_turn=True, wheel_tiles={"merchant": "vp-4"}, town_tiles={"paris": "vp-3"})
    game.play("end")
    view = game.view()
    assert all(tiles_by_action(game).values())
    assert view["king_tile"]
    assert tiles_by_action(game)["merchant"] == "vp-4"
    assert {name: town["tile"] for name, town in view["towns"].items() if town["tile"]} == {"paris": "vp-3"}


def test_when_the_bonus_pile_runs_out_the_other_spaces_stay_empty():
    game = position(last_turn=True, piles={"bonus": ["lion", "stag"]})
    game.play("end")
    assert sorted(filter(None, tiles_by_action(game).values())) == ["lion", "stag"]
    assert game.view()["king_tile"] is None


def test_the_wheel_turns_and_tiles_and_markers_stay_with_their_action():
    game = position(last_turn=True, wheel_tiles={"joker": "vp-4"}, markers={"king": 2})
    game.play("end")
    assert list(tiles_by_action(game)) == ["joker", "architect", "merchant", "character", "contract", "king"]
    assert (tiles_by_action(game)["joker"], me(game)["markers"]) == ("vp-4", {"king": 2})


def test_round_four_has_no_clean_up_and_final_scoring_follows_its_fair():
    game = position(round=4, last_turn=True, fair=("houses", "lyon"), merchant="lyon", gold=4)
    wheel = tiles_by_action(game)
    game.play("end")
    assert list(tiles_by_action(game).items()) == list(wheel.items())
    assert (game.is_over, game.scores[0]) == (True, 10 + 2 + 1)
