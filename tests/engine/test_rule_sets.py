"""Each difference between the rule sets: the same components and position, played under both."""

import pytest

from tests.support.positions import ap, edited, extras, finish_round, legal, me, play, position, resources
from tiletum import Game, Pack
from tiletum.engine.terms import ACTIONS
from tiletum.formats.pack import standard_pack

SIX = ["s1", "w2", "i2", "w3", "i3", "w1-i1"]
FAIR = "tiletum"  # everyone has a house there


def both(**things):
    """The position under rules 1, and under rules 2."""
    return [position(pack=Pack(standard_pack().data | {"format": rules}), **things) for rules in (1, 2)]


def fair_vp(game):
    game.play("end")
    return me(game)["vp_by_source"]["fairs"]


def test_a_packs_format_picks_the_rules():
    games = [Game(pack="base"), Game(), Game(pack="standard")]
    assert [(game.rules, game.view()["rules"], game.record()["rules"]) for game in games] == [
        (1, 1, 1),
        (1, 1, 1),
        (2, 2, 2),
    ]


def test_the_wheels_tile_is_a_choice_that_comes_once():
    old, new = both(dice=["wool 2"], wheel_tiles={"merchant": "lion"})
    play(old, "die wool 2", "merchant paris", "take wheel")
    assert me(old)["warehouse"] == ["lion"]

    new.play("die wool 2")
    assert (resources(new), ap(new), new.view()["turn"]["choice"]) == ({"wool": 2}, {"merchant": 5}, "tile")
    assert list(map(str, new.legal_moves())) == ["take wheel", "skip"]
    new.play("skip")
    assert not legal(new, "take wheel")
    assert new.view()["wheel"][1]["tile"] == "lion"


def test_room_made_after_the_die_is_too_late_for_the_wheels_tile():
    games = both(dice=["wool 2"], wheel_tiles={"merchant": "lion"}, warehouse=["gold-3", "w7", "w9", "i9"])
    for game in games:
        play(game, "die wool 2", "use gold-3")
    assert [legal(game, "take wheel") for game in games] == [True, False]


def test_a_king_die_moves_before_the_wheels_tile_and_a_joker_chooses_after_it():
    tiles = {"king": "lion", "joker": "stag"}
    _, king = both(dice=["wool 5"], wheel_tiles=tiles)
    king.play("die wool 5")
    assert (me(king)["king"], king.view()["turn"]["choice"]) == (2, "tile")
    _, joker = both(dice=["wool 6"], wheel_tiles=tiles)
    play(joker, "die wool 6", "take wheel")
    assert (ap(joker), joker.view()["turn"]["choice"]) == ({}, "action")
    joker.play("choose merchant")
    assert (ap(joker), extras(joker)) == ({"merchant": 1}, [])


def test_a_rewards_ap_stand_apart_from_the_dies():
    old, new = both(die="wool 3", ap={"character": 1}, warehouse=["character-2", "host-food-1"])
    play(old, "use character-2")
    play(new, "use character-2")
    assert (ap(old), extras(old)) == ({"character": 3}, [])
    assert (ap(new), extras(new)) == ({"character": 1}, [("character", 2, 0, 0)])
    assert [legal(game, "lodge host-food-1 1 3") for game in (old, new)] == [True, False]
    assert [legal(game, "end") for game in (old, new)] == [True, False]
    assert old.pack.move("done") is None


def test_with_every_contract_space_filled_no_contract_is_taken_or_fulfilled():
    old, new = both(
        die="wool 4",
        ap={"contract": 3, "merchant": 1},
        contracts=SIX,
        warehouse=["w9"],
        wool=9,
        contract_offer=["i9", "lion"],
        merchant="paris",
        town_tiles={"paris": "i7"},
    )
    for move in ("contract 1", "take merchant", "fulfil w9"):
        assert (legal(old, move), legal(new, move)) == (True, False)
    assert legal(new, "contract 2")  # a crest
    old.play("fulfil w9")
    assert me(old)["vp"] == 10 + 17


def test_a_new_marker_adds_to_the_die_already_taken():
    games = both(
        die="wool 2", rooms={2: ["trader-gold-2", "trader-gold-3"]}, warehouse=["lion"], food=6, pillars=0
    )
    for game in games:
        game.play("crest lion 2")
    assert [ap(game) for game in games] == [{}, {"merchant": 2}]


def test_a_new_king_marker_moves_the_king_die_on_at_once():
    games = both(die="wool 5", rooms={5: ["courtier-vp-2"]}, warehouse=["lion"], food=3)
    for game in games:
        game.play("crest lion 5")
    assert [me(game)["king"] for game in games] == [0, 1]


def test_the_last_king_phase_pays_its_leader_and_has_no_tile():
    old, new = both(round=3, last_turn=True, king=15)
    play(old, "end")
    play(new, "end")
    assert (old.view()["king_tile"] is None, new.view()["king_tile"] is None) == (False, True)

    games = both(round=4, last_turn=True, king=15)
    for game in games:
        game.play("end")
    assert [[me(game, seat)["vp_by_source"]["king"] for seat in (0, 1)] for game in games] == [
        [15, 0],
        [15 + 4, 0],
    ]


@pytest.mark.parametrize(
    ("counts", "things", "under_1", "under_2"),
    [
        # Three houses and two pillars, of which only those in Paris stand together.
        ("house-and-pillar", {"houses_in": ["paris", "troyes"], "pillars_in": ["paris", "lyon"]}, 6, 12),
        ("crests", {"crests": {1: "lion"}, "warehouse": ["stag", "ship"]}, 3, 9),
        ("contract-and-crest", {"contracts": SIX[:2], "crests": {1: "lion"}, "warehouse": ["stag"]}, 6, 12),
        # Building 4 is complete, 5 is only full, and 6 has no room to fill.
        ("buildings", {"rooms": {4: ["host-food-1"], 5: ["mason-step"]}, "crests": {4: "lion"}}, 5, 15),
        ("king", {"king": -2}, 3, 3 - 2),
        ("king", {"king": -5, "vp": 30}, 3, 3 - 8),
        ("king", {"king": -5, "vp": 10}, 3, -2),  # 2 VP are left after the track, and a score stops at 0
    ],
)
def test_what_a_fair_counts(counts, things, under_1, under_2):
    costs = {"paris": (3, 4), "lyon": (3, 4)}
    games = both(last_turn=True, fair=(counts, FAIR), cathedral_costs=costs, **things)
    assert [fair_vp(game) for game in games] == [under_1, under_2]


def test_the_wheel_turns_the_other_way():
    games = both(last_turn=True, wheel_tiles={"architect": "lion"})
    for game in games:
        game.play("end")
    old, new = ([place["action"] for place in game.view()["wheel"]] for game in games)
    assert old == ["joker", *ACTIONS[:5]]
    assert new == [*ACTIONS[1:], "architect"]
    assert games[1].view()["wheel"][5]["tile"] == "lion"


def test_a_rounds_bonus_is_added_to_the_fairs_value_before_counting():
    pack = edited("standard", "fairs.bonus", [1, 2, 3, 4])
    game = position(pack=pack, round=2, last_turn=True, fair=("houses", FAIR), houses_in=["paris"])
    assert [fair["bonus"] for fair in game.view()["fairs"]] == [1, 2, 3, 4]
    assert fair_vp(game) == (2 + 2) * 2


@pytest.mark.parametrize(("players", "vp"), [(2, [10, 11]), (3, [10, 12, 13]), (4, [10, 14, 15, 16])])
def test_an_even_start_adds_vp_by_place_and_changes_nothing_else(players, vp):
    pack = edited("standard", "scoring.even_start", [[0, 1], [0, 2, 3], [0, 4, 5, 6]])
    even, plain = (Game(players, 3, pack, even_start=on) for on in (True, False))
    order = even.view()["turn_order"]
    assert [even.scores[seat] for seat in order] == vp
    assert [me(even, seat)["vp_by_source"]["start"] for seat in order] == vp
    assert plain.scores == [10] * players
    finish_round(even)
    finish_round(plain)
    assert even.view()["wheel"] == plain.view()["wheel"]
    assert Game.from_record(even.record()).scores == even.scores


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"even_start": True}, '"base" has no figures for an even start'),
        ({"pack": "standard", "even_start": "no"}, "true or false"),
        ({"pack": "standart"}, '"standard", "base" or'),
    ],
)
def test_a_set_up_that_does_not_exist_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**arguments)
