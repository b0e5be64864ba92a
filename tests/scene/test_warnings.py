import pytest

from tests.support.positions import position
from tiletum.scene.trial import imagined
from tiletum.scene.warnings import warning

DONE = {"die": "wool 1"}
LAST = {"round": 4, "last_turn": True}
ALL_TRADES_BUT_KING = {
    1: ["mason-vp", None, None],
    2: ["trader-vp", None],
    3: ["host-vp", None],
    4: ["notary-vp"],
    5: [None],
}
HIRING = {"ap": {"character": 1}, "character_offer": ["notary-gold", "courtier-gold", "mason-gold"]}


@pytest.mark.parametrize(
    ("setting", "move", "words"),
    [
        (DONE | {"ap": {"architect": 2, "contract": 1}}, "end", "lose 2 architect AP and 1 contract AP"),
        (DONE | {"wheel_tiles": {"architect": "lion"}}, "end", "take the lion crest for free"),
        (DONE | {"warehouse": ["w2"], "wool": 2}, "end", "fulfil the contract for 2 wool"),
        (DONE | {"warehouse": ["lion"], "food": 5}, "end", "You can still place the lion crest."),
        (DONE | {"pillars_in": ["paris"], "stone": 7}, "end", "build at the cathedral of Paris"),
        (LAST | {"warehouse": ["vp-4"]}, "end", "use the helper (4 VP)"),
        (LAST | {"warehouse": ["w2"], "wool": 1, "gold": 2}, "end", "fulfil the contract for 2 wool"),
        (HIRING | {"rooms": ALL_TRADES_BUT_KING}, "hire notary-gold", "No room can ever take"),
        ({"warehouse": ["lion"], "food": 5}, "crest lion 6", "no lodged character"),
        ({"warehouse": ["lion"], "food": 5, "houses": 0}, "crest lion 5", "no house in supply"),
        ({"warehouse": ["repeat"]}, "use repeat", "no lodged character"),
        ({"warehouse": ["king-2"], "king": 15}, "use king-2", "end of the king track"),
        ({"dice": ["wool 5"], "king": 15}, "die wool 5", "end of the king track"),
    ],
)
def test_a_wasteful_move_asks_first(setting, move, words):
    game = position(**setting)
    assert game.refusal(move) is None
    assert words in str(warning(imagined(game), [game.pack.move(move)]))


@pytest.mark.parametrize(
    ("setting", "move"),
    [
        (DONE, "end"),
        (DONE | {"gold": 9, "warehouse": ["vp-4", "w2"]}, "end"),  # both can wait for a later turn
        (DONE | {"wheel_tiles": {"architect": "lion"}, "crests": {1: "lion"}}, "end"),
        (HIRING | {"rooms": ALL_TRADES_BUT_KING}, "hire courtier-gold"),
        (HIRING | {"rooms": ALL_TRADES_BUT_KING}, "hire mason-gold"),
        ({"warehouse": ["lion"], "food": 5, "rooms": {4: ["mason-vp"]}}, "crest lion 6"),
        ({"warehouse": ["lion"], "food": 5}, "crest lion 5"),
        ({"dice": ["wool 5"], "king": 14}, "die wool 5"),
        ({"dice": ["wool 4"], "king": 15}, "die wool 4"),
    ],
)
def test_an_ordinary_move_does_not(setting, move):
    game = position(**setting)
    assert game.refusal(move) is None
    assert warning(imagined(game), [game.pack.move(move)]) is None


def test_a_second_change_of_the_dies_resource_asks_first():
    game = position(warehouse=["recolour", "recolour"])
    use = game.pack.move("use recolour")
    assert warning(imagined(game), [use]) is None
    game.play(use)
    game.play("choose iron")
    assert "only replace" in str(warning(imagined(game), [use]))
