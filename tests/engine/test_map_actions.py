import pytest

from tests.support.positions import ap, legal, me, play, position, resources


@pytest.mark.parametrize("piece", ["architect", "merchant"])
def test_a_piece_moves_along_one_road_for_one_ap_and_is_never_blocked(piece):
    game = position(ap={piece: 2}, others={1: {"architect": "paris", "merchant": "paris"}})
    walks = {str(move) for move in game.legal_moves() if str(move).startswith(piece)}
    assert walks == {f"{piece} {town}" for town in ("london", "antwerpen", "paris", "reims")}
    play(game, f"{piece} paris", f"{piece} troyes")
    assert (me(game)[piece], ap(game)) == ("troyes", {})
    assert not legal(game, f"{piece} paris")


@pytest.mark.parametrize("piece", ["architect", "merchant"])
def test_a_piece_takes_the_tile_of_its_town_for_one_ap(piece):
    game = position(ap={piece: 3}, town_tiles={"paris": "vp-3"}, **{piece: "paris"})
    game.play(f"take {piece}")
    assert (me(game)["warehouse"], ap(game)) == (["vp-3"], {piece: 2})
    assert game.view()["towns"]["paris"]["tile"] is None


def test_a_pillar_goes_from_supply_to_the_architects_town_for_one_ap():
    game = position(ap={"architect": 2}, architect="paris", others={1: {"pillars_in": ["paris"]}})
    game.play("pillar")
    assert (me(game)["pillars"], ap(game)) == (1, {"architect": 1})
    assert game.view()["towns"]["paris"]["pillars"] == [1, 0]


def test_a_player_never_has_two_pillars_at_one_cathedral():
    game = position(ap={"architect": 2}, architect="paris")
    game.play("pillar")
    assert not legal(game, "pillar")


@pytest.mark.parametrize(("players", "free"), [(2, False), (3, True)])
def test_spaces_for_more_players_are_left_out(players, free):
    game = position(
        players=players,
        ap={"architect": 1, "merchant": 1},
        architect="koln",
        merchant="antwerpen",
        others={1: {"pillars_in": ["koln"], "houses_in": ["antwerpen"]}},
    )
    assert (legal(game, "pillar"), legal(game, "house")) == (free, free)


def test_a_house_takes_the_first_free_space_and_gains_its_reward():
    first = position(players=3, ap={"merchant": 1}, merchant="verona")
    second = position(players=3, ap={"merchant": 1}, merchant="verona", others={2: {"houses_in": ["verona"]}})
    first.play("house")
    second.play("house")
    assert (first.scores[0], second.scores[0]) == (13, 11)
    assert (me(second)["houses"], ap(second)) == (1, {})
    assert second.view()["towns"]["verona"]["houses"] == [2, 0]


def test_a_house_space_can_open_a_choice():
    game = position(ap={"merchant": 1}, merchant="zurich")
    play(game, "house", "choose iron")
    assert resources(game) == {"iron": 1}


def test_a_player_never_has_two_houses_in_one_town():
    assert not legal(position(players=4, ap={"merchant": 1}, merchant="paris", houses_in=["paris"]), "house")
    assert not legal(position(ap={"merchant": 1}), "house")
