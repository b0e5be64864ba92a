import pytest

from tests.support.positions import ap, me, play, position, resources

OFFER = ["mason-gold", "host-vp", "notary-any", "trader-food", "host-king"]


def test_hiring_costs_one_ap_and_a_new_tile_takes_the_place_at_once():
    game = position(ap={"character": 3}, character_offer=OFFER, piles={"character": ["mason-vp"]})
    game.play("hire notary-any")
    assert (me(game)["warehouse"], ap(game)) == (["notary-any"], {"character": 2})
    assert game.view()["character_offer"] == ["mason-gold", "host-vp", "mason-vp", "trader-food", "host-king"]


def test_when_the_pile_is_empty_the_place_stays_empty():
    game = position(ap={"character": 1}, character_offer=OFFER, piles={"character": []})
    game.play("hire host-vp")
    assert game.view()["character_offer"] == ["mason-gold", None, "notary-any", "trader-food", "host-king"]


def test_a_refresh_shuffles_the_offer_back_into_the_pile_for_one_ap():
    game = position(ap={"character": 2}, character_offer=OFFER[:3], piles={"character": OFFER[3:]})
    game.play("refresh")
    assert (sorted(game.view()["character_offer"]), ap(game)) == (sorted(OFFER), {"character": 1})


@pytest.mark.parametrize("floor", [1, 2, 3])
def test_lodging_costs_the_floors_number_in_ap_and_gains_the_reward(floor):
    game = position(ap={"character": 4}, warehouse=["mason-gold"])
    game.play(f"lodge mason-gold 1 {floor}")
    assert (ap(game), resources(game), me(game)["warehouse"]) == ({"character": 4 - floor}, {"gold": 3}, [])
    assert me(game)["buildings"][0]["rooms"].index("mason-gold") == floor - 1


def test_a_building_holds_one_action_and_no_two_buildings_share_one():
    game = position(ap={"character": 3}, rooms={2: ["mason-vp", None]}, warehouse=["mason-gold", "host-gold"])
    places = [str(move) for move in game.legal_moves() if str(move).startswith("lodge")]
    assert [move for move in places if "mason" in move] == ["lodge mason-gold 2 2"]
    assert {move[-3:] for move in places if "host" in move} == {
        "1 1",
        "1 2",
        "1 3",
        "3 1",
        "3 2",
        "4 1",
        "5 1",
    }


def test_a_full_building_frees_its_house():
    game = position(ap={"character": 3}, warehouse=["mason-gold", "mason-food"])
    game.play("lodge mason-gold 2 2")
    assert me(game)["houses"] == 2
    game.play("lodge mason-food 2 1")
    assert (me(game)["houses"], me(game)["markers"]) == (3, {})


@pytest.mark.parametrize("order", [1, -1], ids=["crest last", "character last"])
def test_a_building_with_every_room_filled_and_a_crest_is_complete_whichever_came_last(order):
    game = position(
        ap={"character": 1}, food=2, rooms={1: [None, "host-vp", "host-any"]}, warehouse=["host-gold", "lion"]
    )
    first, last = ["lodge host-gold 1 1", "crest lion 1"][::order]
    game.play(first)
    assert me(game)["markers"] == {}
    game.play(last)
    assert (me(game)["markers"], me(game)["houses"]) == ({"character": 3}, 3)


@pytest.mark.parametrize(
    ("building", "others", "worth"), [(1, ["trader-vp", "trader-any"], 3), (2, ["trader-vp"], 2), (4, [], 1)]
)
def test_completing_a_building_gives_a_marker_worth_as_many_ap_as_it_has_rooms(building, others, worth):
    game = position(
        dice=["wool 2"],
        ap={"character": 1},
        rooms={building: [None, *others]},
        crests={building: "lion"},
        warehouse=["trader-gold"],
    )
    play(game, f"lodge trader-gold {building} 1", "die wool 2")
    assert (me(game)["markers"], ap(game)) == ({"merchant": worth}, {"merchant": 5 + worth})


def test_a_marker_adds_nothing_to_the_die_already_taken_or_to_rewards():
    game = position(dice=["wool 3"], crests={4: "lion"}, warehouse=["host-gold", "character-2", "joker-1"])
    play(game, "die wool 3", "lodge host-gold 4 1", "use character-2", "use joker-1", "choose character")
    assert (me(game)["markers"], ap(game)) == ({"character": 1}, {"character": 4 - 1 + 2 + 1})


def test_building_six_gives_no_house_and_no_marker():
    game = position(food=5, warehouse=["lion"])
    game.play("crest lion 6")
    assert (me(game)["houses"], me(game)["markers"]) == (2, {})
