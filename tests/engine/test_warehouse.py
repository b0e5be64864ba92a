import pytest

from tests.support.positions import legal, me, play, position

EVERY_AP = {"architect": 1, "merchant": 1, "character": 1, "contract": 1}
TAKING = {
    "take wheel": "ship",
    "take architect": "lily",
    "take merchant": "stag",
    "contract 1": "tower",
    "hire mason-gold": "mason-gold",
}
CRESTS = {move: tile for move, tile in TAKING.items() if move != "hire mason-gold"}


def among_tiles(**player):
    return position(
        die="wool 1",
        ap=EVERY_AP,
        wheel_tiles={"architect": "ship"},
        architect="paris",
        merchant="london",
        town_tiles={"paris": "lily", "london": "stag"},
        contract_offer=["tower"],
        character_offer=["mason-gold"],
        **player,
    )


@pytest.mark.parametrize(("move", "tile"), TAKING.items())
def test_every_tile_taken_goes_into_the_warehouse_and_needs_a_free_space(move, tile):
    game = among_tiles(warehouse=["w2", "w3", "w4"])
    game.play(move)
    assert sorted(me(game)["warehouse"]) == sorted(["w2", "w3", "w4", tile])
    assert not legal(among_tiles(warehouse=["w2", "w3", "w4", "w5"]), move)


@pytest.mark.parametrize(("move", "crest"), CRESTS.items())
def test_nobody_takes_a_crest_that_they_already_have(move, crest):
    assert not legal(among_tiles(warehouse=[crest]), move)
    assert not legal(among_tiles(crests={2: crest}), move)
    assert legal(among_tiles(others={1: {"warehouse": [crest]}}), move)


def test_a_tile_cannot_be_used_straight_from_the_board():
    assert not legal(position(die="wool 1", wheel_tiles={"architect": "gold-3"}), "use gold-3")


def test_using_a_tile_frees_its_space_and_leaves_its_twin():
    game = among_tiles(warehouse=["gold-3", "gold-3", "w2", "w3"])
    play(game, "use gold-3", "take wheel")
    assert sorted(me(game)["warehouse"]) == ["gold-3", "ship", "w2", "w3"]
