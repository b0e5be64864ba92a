"""Rules 2 at the table: extra actions, the wheel's tile and contracts. Figures are worked out by hand."""

import pytest

from tests.support.gifts import having_used_gift
from tests.support.positions import extras, play, position
from tiletum.coach.plans import outcome, steps
from tiletum.scene.extras import closing
from tiletum.scene.offers import ending
from tiletum.scene.prompt import prompt, tips
from tiletum.scene.spots import spots
from tiletum.scene.trial import imagined
from tiletum.scene.warnings import warning

PARIS = {"cathedral_costs": {"paris": (3, 4)}}
FIVE_CONTRACTS = ["w2", "w3", "i2", "i3", "s1"]


def standard(*moves, **setting):
    game = position(pack="standard", **setting)
    play(game, *moves)
    return game


def lodging(tile, **setting):
    """The character die is taken, and lodging this tile takes 1 of its 2 AP."""
    warehouse = [tile, *setting.pop("warehouse", [])]
    return standard(die="wool 3", ap={"character": 2}, warehouse=warehouse, **setting)


def lodged(tile, **setting):
    game = lodging(tile, **setting)
    game.play(f"lodge {tile} 1 1")
    return game


def words(messages):
    return [str(each) for each in messages]


def test_a_die_is_offered_with_and_without_the_wheels_tile():
    game = standard(dice=["wool 6"], wheel_tiles={"joker": "lion"})
    taking, leaving = spots(game.state)["die:6:wool"].offers
    assert words(taking.moves + leaving.moves) == ["die wool 6", "take wheel", "die wool 6", "skip"]
    assert words([taking.label, leaving.label]) == [
        "Take the wool 6, with the lion crest",
        "Take the wool 6, without the lion crest",
    ]
    assert (
        words(taking.preview.gain) == words(leaving.preview.gain) == ["6 wool", "1 AP in an action of choice"]
    )
    assert (taking.warning, leaving.warning) == (None, None)


def test_an_errand_is_paid_with_a_step_and_a_placement():
    game = lodged("trader-step-house")
    (trip,) = spots(game.state)["house:paris"].offers
    assert words(trip.moves) == ["merchant paris", "house"]
    assert words(trip.preview.cost) == [
        "1 step of the merchant",
        "1 house to build where the merchant stands",
    ]
    assert str(prompt(game)) == "Extra merchant action: 1 step and 1 house."


def test_a_walk_goes_on_with_the_dies_ap_once_the_steps_are_used():
    game = standard("fulfil w5", die="wool 2", ap={"merchant": 2}, wool=5, warehouse=["w5"])
    (walk,) = spots(game.state)["town:paris-bordeaux"].offers
    assert words(walk.preview.cost) == ["1 merchant AP", "1 step of the merchant"]


@pytest.mark.parametrize(
    ("tile", "key", "reason"),
    [
        ("trader-step", "town:lyon", "That is 2 roads away, and this extra action has only 1 step of"),
        ("trader-step", "house:paris", "has only 1 step of the merchant, which cannot pay for that."),
        ("trader-step", "pillar:paris", "An extra merchant action is in play"),
        ("host-character-1", "town:paris", "An extra character action is in play"),
        ("trader-step", "cathedral:lyon", "The cathedral of Lyon is closed in this game."),
    ],
)
def test_what_an_extra_action_cannot_do_says_why(tile, key, reason):
    game = lodged(tile, cathedral_costs={"paris": (3, 4), "lyon": None})
    assert reason in str(spots(game.state)[key].reason.text)


def test_a_contract_of_one_kind_offers_each_way_to_pay_with_the_nearest_first():
    offers = spots(standard(gold=2, stone=3, wool=2, warehouse=["s3"]).state)["warehouse:0"].offers
    assert [(str(each.brief), words(each.preview.cost)) for each in offers] == [
        ("Pay with stone", ["3 stone"]),
        ("Pay with wool, buying 1 wool", ["2 gold", "2 wool"]),
    ]
    short = spots(standard(iron=2, warehouse=["s3"]).state)["warehouse:0"]
    assert str(short.reason.text) == "That needs 3 iron, you have 2."


@pytest.mark.parametrize(
    ("setting", "closed"),
    [
        ({}, True),  # Tiletum has no cathedral
        ({"gold": 9}, True),  # buying can wait
        ({"wool": 2, "warehouse": ["w2"]}, True),  # the pillar that it frees has nowhere to go
        ({"food": 2, "warehouse": ["lion"]}, True),  # it pays only for the crest space that gives VP
        ({"architect": "paris"}, False),
        ({"architect": "paris", "pillars": 0}, True),
        ({"architect": "paris", "pillars": 0, "gold": 4, "warehouse": ["w2"]}, False),  # this frees a pillar
        ({"food": 4, "warehouse": ["lion"]}, False),  # the architect can jump
        # The crest gives 2 resources, which pay for the contract, which frees a pillar.
        ({"architect": "paris", "pillars": 0, "food": 3, "warehouse": ["lion", "w2"]}, False),
    ],
)
def test_an_extra_action_closes_unasked_only_if_no_task_could_give_it_a_move(setting, closed):
    game = lodged("mason-pillar", **PARIS, **setting)
    assert words(closing(game.state)) == ["done"] * closed
    assert (warning(imagined(game), [game.pack.move("done")]) is None) == closed
    before = lodging("mason-pillar", **PARIS, **setting)
    lost = warning(imagined(before), [before.pack.move("lodge mason-pillar 1 1")])
    assert ("The free pillar would be lost" in str(lost)) == closed


def test_a_whole_chain_of_idle_extra_actions_closes_but_not_before_a_choice_is_answered():
    game = having_used_gift({"architect_pillar": 1, "merchant_house": 1, "any": 1})
    assert closing(game.state) == []
    game.play("choose wool")
    assert extras(game) == [("architect", 0, 0, 1), ("merchant", 0, 0, 1)]
    assert words(closing(game.state)) == ["done", "done"]


def test_a_step_that_leaves_its_placement_nowhere_to_go_asks_first():
    game = lodged("mason-step-pillar", **PARIS)
    assert warning(imagined(game), [game.pack.move("architect paris")]) is None
    assert "could reach no place for it" in str(warning(imagined(game), [game.pack.move("architect troyes")]))
    hopeless = lodged("mason-step-pillar", pillars=0, **PARIS)
    assert warning(imagined(hopeless), [hopeless.pack.move("architect troyes")]) is None  # asked on lodging


def test_a_placement_is_judged_for_itself_when_the_last_ap_of_another_extra_action_brings_it():
    game = lodged("host-character-1", warehouse=["mason-pillar"], houses=0)
    assert "The free pillar would be lost" in str(
        warning(imagined(game), [game.pack.move("lodge mason-pillar 2 1")])
    )


def test_ending_the_turn_closes_what_is_open_and_names_all_that_is_lost():
    (end,) = ending(lodged("mason-both").state).offers
    assert words(end.moves) == ["done", "done", "end"]
    assert str(end.warning) == (
        "You would lose 1 character AP, 1 step of the architect and 1 step of the merchant."
    )


def test_ending_the_turn_says_why_it_cannot():
    helped = standard("use merchant-2", die="wool 1", warehouse=["merchant-2"])
    assert "must be begun" in str(ending(helped.state).reason.text)
    early = standard("use merchant-2", "merchant paris", warehouse=["merchant-2"])
    assert str(ending(early.state).reason.text) == "You must take a die first."


@pytest.mark.parametrize("key", ["die:4:wool", "contract:1", "tile:paris"])
@pytest.mark.parametrize("stored", [[], ["w5"]])
def test_a_contract_that_could_never_be_fulfilled_asks_first_wherever_it_is_taken(key, stored):
    tiles = {"wheel_tiles": {"contract": "w7"}, "contract_offer": ["w7"], "town_tiles": {"paris": "w7"}}
    held = {"ap": {"contract": 1, "merchant": 2}, "contracts": FIVE_CONTRACTS, "warehouse": stored}
    offer = spots(standard(dice=["wool 4"], **tiles, **held).state)[key].offers[0]
    assert ("could never be fulfilled" in str(offer.warning)) == bool(stored)


@pytest.mark.parametrize(
    ("setting", "move", "said"),
    [
        ({"warehouse": ["lion"], "food": 6, "pillars": 0}, "crest lion 2", "you have no pillar in supply"),
        ({"warehouse": ["contract-2"]}, "use contract-2", "you could make no contract move"),
    ],
)
def test_a_reward_that_would_do_nothing_asks_first(setting, move, said):
    game = standard(**setting)
    assert said in str(warning(imagined(game), [game.pack.move(move)]))


def test_a_king_fair_that_would_be_a_loss_is_pointed_out():
    game = standard(pass_number=3, king=-5, ap={"merchant": 1}, fair=("king", "paris"))
    loss = -(3 + game.pack.king_space_vp(-5))
    (walk,) = spots(game.state)["town:paris"].offers
    assert words(walk.preview.notes) == [
        f"You would attend this round's fair, and lose {loss} VP there as things stand."
    ]
    assert words(outcome(game.state, walk.moves)) == [f"Would lose {loss} VP at this round's fair."]
    play(game, *walk.moves)
    assert f"would cost you {loss} VP" in str(tips(game)[0])


def told(game, *notations):
    moves = [game.pack.move(notation) for notation in notations]
    return [(str(step.label), words(step.moves)) for step in steps(game.state, moves)]


def test_a_die_and_its_tile_are_one_step():
    game = standard(dice=["wool 5"], wheel_tiles={"king": "lion"})
    assert told(game, "die wool 5", "take wheel", "end") == [
        ("Take the wool 5, with the lion crest", ["die wool 5", "take wheel"]),
        ("End the turn", ["end"]),
    ]


def test_a_done_that_the_table_plays_goes_unmentioned_with_the_step_that_causes_it():
    first, buy, end = told(
        lodging("mason-pillar", gold=2), "lodge mason-pillar 1 1", "buy wool", "done", "end"
    )
    assert first[1] == ["lodge mason-pillar 1 1", "done"]
    assert first[0].endswith("floor 1")
    assert (buy[1], end[1]) == (["buy wool"], ["end"])


def test_a_done_of_the_players_own_is_told_with_a_step_or_left_to_the_end_of_the_turn():
    game = lodged("trader-steps", character_offer=["mason-step"])
    assert told(game, "merchant paris", "done", "end") == [
        ("Move the merchant to Paris", ["merchant paris"]),
        ("End the turn", ["done", "end"]),
    ]
    assert told(game, "merchant paris", "done", "refresh")[0] == (
        "Move the merchant to Paris, then finish the extra action",
        ["merchant paris", "done"],
    )
    assert told(game, "done", "refresh") == [
        ("Finish the extra merchant action. Then: Refresh the character offer", ["done", "refresh"])
    ]
