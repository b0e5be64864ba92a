import copy
from itertools import islice

import pytest

from tests.engine.invariants import positions
from tests.support.positions import edited, position
from tiletum import Game
from tiletum.formats.pack import BUILT_IN, base_pack, pack_from_data
from tiletum.text.board import draw, whole
from tiletum.text.board.layout import length
from tiletum.text.board.position import Position


def row(text, start):
    return next(" ".join(line.split()) for line in text.splitlines() if line.startswith(start))


def test_printing_a_game_draws_the_position():
    game = position(
        dice=["wool 3", "wool 3", "iron 3"],
        wheel_tiles={"character": "w2-i1"},
        gold=7,
        iron=2,
        architect="lyon",
        pillars_in=["paris"],
        town_tiles={"paris": "lion"},
        cathedral_costs={"paris": (5, 8)},
        rooms={2: [None, "mason-vp"]},
        others={1: {"houses_in": ["paris"]}},
    )
    text = str(game)
    assert row(text, "[3]") == "[3] 4 AP character woolx2 iron 2 wool + 1 iron > 5 VP"
    assert row(text, "Paris") == "Paris lion crest 1 0_ 5 stone > 11 VP"
    assert row(text, ">0") == ">0 Seat 0 10 7 0 0 0 2 Lyon Tiletum"
    assert "_ # architect" in text
    assert text.encode("latin-1")  # so that it can be printed anywhere


def test_road_spaces_and_a_closed_cathedral_are_shown_with_the_towns_in_the_readers_language():
    game = position(pack="standard", merchant="paris-bordeaux", cathedral_costs={"koln": None})
    text = draw(game.view(), game.pack, "es")
    assert row(text, "Colonia").endswith(" cerrada")
    assert "Tiletum Burdeos + París" in " ".join(text.split())
    assert " +@0" in text
    towns = text.split("-- Ciudades")[1].split("-- Ferias")[0].splitlines()[2:]
    assert [line.split()[0] for line in towns if line[0] != " "][:4] == [
        "Amberes",
        "Arlés",
        "Brujas",
        "Burdeos",
    ]


def test_the_extra_action_in_play_is_shown_with_all_that_waits():
    game = position(pack="standard", die="wool 3", ap={"character": 3}, warehouse=["mason-both", "s2-w2"])
    game.play("lodge mason-both 4 1")
    text = str(game)
    assert row(text, "In play") == "In play 1 architect step"
    assert row(text, "Waiting") == "Waiting 1 merchant step; 2 character AP from the die"
    assert row(text, "Warehouse") == "Warehouse 1/4 s2-w2 2 wool + 2 of one kind > 5 VP"


def test_a_fairs_bonus_and_the_last_rounds_prize_for_the_king_are_shown():
    pack = edited("standard", "fairs.bonus", [1, 2, 3, 4])
    game = Game(2, 1, pack)
    vp = game.view()["fairs"][0]["vp"]
    assert row(str(game), "1  Tiletum").startswith(f"1 Tiletum {vp + 1} VP")
    assert f"(tile {vp} + round 1)" in " ".join(str(game).split())
    assert row(str(position(pack="standard", round=4)), "Tile ") == "Tile none; the leader scores 4 VP"
    assert row(str(position(pack="base", round=4, king_tile="lion")), "Tile ") == "Tile lion crest"


@pytest.mark.parametrize("pack", BUILT_IN)
@pytest.mark.parametrize("width", [40, 80, 120])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_board_fits_its_width_whatever_the_names(pack, width, lang):
    names = ["W" * 40, "山田太郎", "Zoë", "Zoë 2"]
    for game in islice(positions(Game(4, 1, pack), 1), 0, None, 60):
        assert max(map(length, whole(Position(game.view(), game.pack, lang, names), width))) <= width


@pytest.mark.parametrize("pack", BUILT_IN)
def test_the_map_is_a_picture_wherever_the_pieces_stand(pack):
    for game in islice(positions(Game(4, 2, pack), 2), 0, None, 10):
        assert "....." in str(game)


def test_towns_that_would_overlap_are_listed_with_their_roads_instead():
    data = copy.deepcopy(base_pack().data)
    for town in data["map"]["towns"].values():
        town["at"] = [50, 50]
    game = Game(2, 1, pack_from_data(data))
    assert row(draw(game.view(), game.pack), "Rouen") == "Rouen London, Nantes, Paris"
