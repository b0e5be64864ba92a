import pytest

from tests.support.positions import position
from tiletum import Game

# 4 houses with Tiletum's, 3 pillars, 2 towns with both, 5 contracts, 4 crests, 2 cathedral tiles,
# 3 characters above the first floor, and 3 complete buildings (2, 4 and 6).
HOLDINGS = {
    "houses_in": ["paris", "lyon", "nantes"],
    "pillars_in": ["paris", "lyon", "rouen"],
    "contracts": ["w2", "w3", "w4", "i2", "i3"],
    "cathedrals": ["paris", "rouen"],
    "rooms": {
        1: [None, "host-vp", "host-any"],
        2: ["mason-vp", "mason-any"],
        4: ["notary-vp"],
        5: ["trader-vp"],
    },
    "crests": {1: "lion", 2: "eagle", 4: "lily", 6: "stag"},
    "warehouse": ["ship", "w5", "courtier-vp"],
}
SCORES = {
    "houses": 4 * 2,
    "pillars": 3 * 2,
    "house-and-pillar": 2 * 6,
    "contracts": 5 * 3,
    "crests": 4 * 3,
    "cathedrals": 2 * 4,
    "contract-and-crest": 4 * 6,
    "contract-and-cathedral": 2 * 5,
    "upper-characters": 3 * 3,
    "buildings": 3 * 5,
    "king": 3,
}


def gain_at_fair(counts, town="lyon", **player):
    game = position(round=2, last_turn=True, fair=(counts, town), **player)
    game.play("end")
    return game.scores[0] - 10


def test_all_eleven_fairs_are_tried():
    assert set(SCORES) == {tile["counts"] for tile in Game().pack.data["fairs"]["tiles"]}


@pytest.mark.parametrize(("counts", "vp"), SCORES.items())
def test_a_fair_scores_its_value_for_each_time_that_its_condition_is_met(counts, vp):
    assert gain_at_fair(counts, **HOLDINGS) == vp


@pytest.mark.parametrize(
    ("presence", "vp"),
    [
        ({}, 0),
        ({"architect": "lyon", "pillars_in": ["lyon"]}, 0),
        ({"merchant": "lyon"}, 3),
        ({"houses_in": ["lyon"]}, 3),
        ({"merchant": "lyon", "houses_in": ["lyon"]}, 3),
    ],
)
def test_a_player_takes_part_with_a_house_or_their_merchant_in_the_fair_town(presence, vp):
    assert gain_at_fair("contracts", contracts=["w2"], **presence) == vp


@pytest.mark.parametrize(("counts", "vp"), [("contract-and-crest", 6), ("contract-and-cathedral", 5)])
def test_pairs_are_the_smaller_of_the_two_counts_whichever_that_is(counts, vp):
    assert gain_at_fair(counts, **HOLDINGS | {"contracts": ["w2"]}) == vp


def test_the_king_fair_adds_the_vp_of_the_king_space_after_the_reset():
    assert gain_at_fair("king", merchant="lyon", king=4) == 4 + (3 + 4)
    assert gain_at_fair("king", merchant="lyon", king=-2) == -2 + (3 + 0)


def test_everyone_takes_part_in_the_first_fair_through_their_house_in_tiletum():
    game = position(players=3, last_turn=True, fair=("houses", "tiletum"), merchant="paris")
    game.play("end")
    assert list(game.scores) == [12, 12, 12]
