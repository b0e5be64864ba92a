import copy
from itertools import islice

import pytest

from tests.engine.invariants import positions
from tests.support.positions import position
from tiletum import Game
from tiletum.formats.pack import base_pack, pack_from_data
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


@pytest.mark.parametrize("width", [40, 80, 120])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_board_fits_its_width_whatever_the_names(width, lang):
    names = ["W" * 40, "山田太郎", "Zoë", "Zoë 2"]
    for game in islice(positions(Game(4, 1), 1), 0, None, 60):
        assert max(map(length, whole(Position(game.view(), game.pack, lang, names), width))) <= width


def test_the_map_is_a_picture_wherever_the_pieces_stand():
    for game in islice(positions(Game(4, 2), 2), 0, None, 10):
        assert "....." in str(game)


def test_towns_that_would_overlap_are_listed_with_their_roads_instead():
    data = copy.deepcopy(base_pack().data)
    for town in data["map"]["towns"].values():
        town["at"] = [50, 50]
    game = Game(2, 1, pack_from_data(data))
    assert row(draw(game.view(), game.pack), "Rouen") == "Rouen London, Nantes, Paris"
