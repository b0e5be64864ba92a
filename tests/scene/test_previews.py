"""A preview says what the engine then does. Figures are worked out from the base pack by hand."""

from tests.support.positions import position
from tiletum.scene.preview import preview
from tiletum.scene.prompt import prompt, tips
from tiletum.scene.trial import imagined


def previewed(game, *moves):
    found = preview(imagined(game), [game.pack.move(move) for move in moves])
    return [[str(each) for each in part] for part in (found.cost, found.gain, found.notes)]


def test_a_changed_die_shows_its_price_resources_ap_marker_and_tile():
    game = position(dice=["gold 4"], gold=4, markers={"merchant": 2}, wheel_tiles={"merchant": "stag"})
    assert previewed(game, "die gold 4 as 2") == [
        ["4 gold"],
        ["2 gold", "7 merchant AP"],
        ["Includes +2 from your bonus marker.", "You may also take the stag crest."],
    ]


def test_a_recoloured_die_shows_the_resource_that_it_will_pay():
    game = position(dice=["gold 3"], warehouse=["recolour"])
    game.play("use recolour")
    game.play("choose iron")
    assert previewed(game, "die gold 3")[1] == ["3 iron", "4 character AP"]
    assert str(prompt(game)) == "Take a die: it will pay iron."


def test_a_king_die_shows_the_spaces_really_gained_and_the_new_rank():
    game = position(dice=["wool 5"], king=14, others={1: {"king": 15}})
    _, gain, notes = previewed(game, "die wool 5")
    assert gain == ["5 wool", "1 space on the king track"]
    assert notes == ["You reach a space of the king track worth 15 VP, and rank 2 of 2."]


def test_a_joker_die_names_the_markers_that_could_count():
    game = position(dice=["wool 6"], markers={"king": 1})
    _, gain, notes = previewed(game, "die wool 6")
    assert gain == ["6 wool", "1 AP in an action of choice"]
    assert notes == ["Your bonus marker adds +1 if you choose the king action."]


def test_a_die_says_when_its_tile_could_not_be_taken():
    game = position(dice=["wool 1"], wheel_tiles={"architect": "lion"}, crests={6: "lion"})
    assert "could not take it" in previewed(game, "die wool 1")[2][0]


def test_a_contract_shows_its_total_with_the_contract_space_and_its_pillar():
    game = position(wool=2, iron=2, warehouse=["w2-i2"], contracts=["w2", "w3"])
    assert previewed(game, "fulfil w2-i2")[:2] == [["2 wool", "2 iron"], ["9 VP", "a pillar"]]


def test_a_crest_shows_its_food_its_reward_and_the_marker():
    game = position(food=3, warehouse=["lion"], rooms={2: ["mason-vp", "mason-gold"]})
    assert previewed(game, "crest lion 2") == [
        ["3 food"],
        ["2 resources of choice"],
        ["Completes the building: +2 AP on every later architect die."],
    ]


def test_repeated_resources_of_choice_add_up():
    game = position(food=5, warehouse=["lion"], rooms={4: ["mason-any"], 5: ["host-any"]})
    assert previewed(game, "crest lion 6")[1] == ["4 resources of choice"]


def test_a_house_shows_what_it_adds_at_the_end():
    game = position(
        ap={"merchant": 1}, merchant="venezia", pillars_in=["paris", "lyon"], fair=("crests", "lyon")
    )
    assert previewed(game, "house") == [
        ["1 merchant AP"],
        ["5 VP"],
        ["Adds 2 VP to your houses times pillars at the end."],
    ]


def test_walking_in_and_out_of_the_fair_town_is_pointed_out():
    game = position(ap={"merchant": 2}, fair=("houses", "paris"))
    assert previewed(game, "merchant paris")[2] == [
        "You would attend this round's fair, worth 2 VP to you so far."
    ]
    game.play("merchant paris")
    assert previewed(game, "merchant rouen")[2] == [
        "You would miss this round's fair, worth 2 VP to you so far."
    ]


def test_a_preview_leaves_the_game_as_it_was():
    game = position(ap={"character": 1}, character_offer=["mason-vp"])
    before = game.view()
    assert previewed(game, "hire mason-vp")[0] == ["1 character AP"]
    assert game.view() == before


def test_a_helper_that_works_only_before_the_die_is_pointed_out_then_and_not_after():
    game = position(dice=["wool 1"], warehouse=["recolour"])
    assert "before the die" in str(tips(game)[0])
    game.play("die wool 1")
    assert tips(game) == []
    assert str(prompt(game)) == "Spend 6 architect AP, or end your turn."


def test_the_last_pass_reminds_of_a_fair_that_would_be_missed():
    assert tips(position(pass_number=2, fair=("houses", "paris"))) == []
    (tip,) = tips(position(pass_number=3, fair=("houses", "paris")))
    assert str(tip) == "Last chance to reach the fair in Paris, worth 2 VP to you."
