import json
from pathlib import Path

import pytest

from tests.support.coaching import with_wasted_turn
from tests.support.gifts import die_for, gift_game
from tests.support.positions import play, position
from tiletum import Game
from tiletum.coach import hints
from tiletum.coach.review import costliest, from_kept, to_kept, to_weigh
from tiletum.coach.verdicts import judged
from tiletum.coach.weighing import Weighing, turns, weigh, weigh_turn
from tiletum.engine.terms import PASSES

FIRST, SAMPLE = (
    json.loads((Path(__file__).parent / "samples" / f"review-format-{number}.json").read_text("utf-8"))
    for number in (1, 2)
)
GAME = Game(2, seed=7, pack="base")
for move in SAMPLE["moves"]:
    GAME.play(move)


def test_a_review_kept_in_the_first_format_opens_whole_and_its_costs_want_their_reasons():
    weighings, kept = from_kept(FIRST["review"], GAME), FIRST["review"]["turns"]
    assert [list(each) for each in weighings] == [[*turn, {}, []] for turn in kept]
    assert to_weigh(weighings, 5) == [*(place for place, turn in enumerate(kept) if turn[0]), 4]
    assert from_kept(to_kept(weighings), GAME) == weighings


def test_a_review_kept_in_the_second_format_opens_whole():
    weighings = from_kept(SAMPLE["review"], GAME)
    assert to_kept(weighings) == SAMPLE["review"]
    assert to_weigh(weighings, 4) == [] and all(each.reply for each in weighings)


def test_a_turn_with_the_wheels_tile_and_an_extra_action_is_weighed_and_kept():
    game = gift_game({"merchant_steps": 2})
    play(game, die_for(game, "character"), "take wheel", "use gift", "merchant paris", "done", "end")
    assert turns(game) == [(0, 6)]
    weighing = weigh(game, 0, 6, hints.GLANCE)
    assert weighing.cost > 0 and weighing.better
    assert from_kept(json.loads(json.dumps(to_kept([weighing]))), game) == [weighing]


def test_a_turn_is_weighed_as_it_ended_even_with_ap_to_spare_for_a_refresh():
    last = {"round": 4, "pass_number": PASSES, "turn_order": [1, 0], "character_offer": ["trader-gold-2"]}
    game = position(pack="standard", dice=["gold 3"], warehouse=["s3-w3"], stone=3, wool=3, **last)
    start = game.state.copy()
    play(game, "die gold 3", "end")  # a character die, and the contract unpaid
    assert weigh_turn(start, list(game.moves), hints.GLANCE).why["contracts"] > 5


@pytest.mark.parametrize(
    "damage",
    [
        None,
        [1.0, [], 2.0],
        *([1.0, better, 2.0, {}, []] for better in (["no such move"], ["house"], [7])),
        *([1.0, [], 2.0, why, []] for why in ({"luck": 1.0}, {"king": "1"}, [])),
        [1.0, [], 2.0, {}, ["house"]],
    ],
)
def test_a_damaged_turn_is_dropped_with_those_after_it(damage):
    kept = SAMPLE["review"]["turns"]
    assert len(from_kept({"format": 2, "turns": [kept[0], damage, kept[2]]}, GAME)) == 1


@pytest.mark.parametrize("data", [None, [], {"format": 3, "turns": SAMPLE["review"]["turns"]}])
def test_what_is_no_review_is_read_as_nothing_done(data):
    assert from_kept(data, GAME) == []


def test_the_three_costliest_are_of_one_seat_or_of_all_and_never_a_sound_turn():
    game = with_wasted_turn(6)
    verdicts = judged(game, [Weighing(cost, ["end"], 100.0) for cost in [3, 9, 0.2, 5, 4, 0]])
    assert costliest(verdicts) == [1, 3, 4]
    assert costliest(verdicts, verdicts[0].seat) == [4, 0]


def test_prospects_fall_at_the_blunder_and_not_at_the_reply():
    """The blunder's own value is no lower than the turn's before it, since the dice had been kind."""
    told = [(0.0, 100.0), (0.0, 100.0), (20.0, 100.0), (0.0, 110.0)]
    verdicts = judged(with_wasted_turn(), [Weighing(cost, [], value) for cost, value in told])
    seat = verdicts[2].seat
    assert [each.prospects[seat] - each.prospects[1 - seat] for each in verdicts] == [0, 20, -10, -10]


def test_what_a_turn_hands_the_rival_raises_their_line_and_is_not_counted_twice():
    sound, gift = Weighing(0.0, [], 100.0), Weighing(20.0, [], 95.0, {"king": 5.0, "rivals": 15.0})
    verdicts = judged(with_wasted_turn(), [sound, sound, gift, Weighing(0.0, [], 115.0)])
    seat = verdicts[2].seat
    assert [(each.prospects[seat], each.prospects[1 - seat]) for each in verdicts[1:3]] == [
        (100, 100),
        (95, 115),
    ]
