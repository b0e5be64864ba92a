import pytest

from tests.support.positions import ap, legal, me, play, position, resources

OFFER = ["w3", "i3", "eagle", "i4", "w2-i2"]
FULFILLED = ["w2", "i2", "w4", "w5", "i5", "w3-i3", "w4-i4"]


@pytest.mark.parametrize(("place", "cost"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 4)])
def test_a_contract_costs_the_ap_of_its_place(place, cost):
    game = position(ap={"contract": 5}, contract_offer=OFFER)
    game.play(f"contract {place}")
    assert (me(game)["warehouse"], ap(game)) == ([OFFER[place - 1]], {"contract": 5 - cost})


def test_the_offer_slides_and_refills_only_when_the_turn_ends():
    game = position(die="wool 4", ap={"contract": 3}, contract_offer=OFFER, piles={"contract": ["w5"]})
    play(game, "contract 1", "contract 3")
    assert game.view()["contract_offer"] == [None, "i3", None, "i4", "w2-i2"]
    game.play("end")
    assert game.view()["contract_offer"] == ["i3", "i4", "w2-i2", "w5", None]


def test_only_the_first_trade_of_a_turn_also_gives_a_resource_of_choice():
    game = position(ap={"contract": 3}, wool=2)
    play(game, "trade wool iron", "choose stone", "trade wool gold")
    assert (resources(game), ap(game)) == ({"iron": 1, "stone": 1, "gold": 1}, {"contract": 1})
    assert game.view()["turn"]["choice"] is None
    assert not legal(game, "trade iron iron")


def test_the_next_player_has_a_first_trade_too():
    game = position(die="wool 4", dice=["iron 4"], ap={"contract": 1}, wool=1)
    play(game, "trade wool iron", "choose stone", "end", "die iron 4", "trade iron food")
    assert game.view()["turn"]["choice"] == "resource"


@pytest.mark.parametrize(
    ("earlier", "space_vp", "pillars"), [(0, 0, 3), (1, 1, 3), (4, 4, 3), (5, 5, 2), (6, 0, 2), (7, 0, 2)]
)
def test_fulfilling_scores_the_contract_and_its_space_and_frees_that_spaces_pillar(
    earlier, space_vp, pillars
):
    game = position(wool=3, iron=2, warehouse=["w2-i2"], contracts=FULFILLED[:earlier])
    game.play("fulfil w2-i2")
    assert (game.scores[0], me(game)["pillars"], resources(game)) == (10 + 7 + space_vp, pillars, {"wool": 1})
    assert (me(game)["warehouse"], me(game)["contracts"]) == ([], [*FULFILLED[:earlier], "w2-i2"])
