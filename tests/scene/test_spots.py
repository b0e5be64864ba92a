"""What the things on the table offer, and the reasons of those that offer nothing."""

import random

import pytest

from tests.support.positions import me, play, position
from tiletum import Game
from tiletum.scene.spots import spots
from tiletum.scene.trial import imagined
from tiletum.text.names import PLACEMENTS, STEPS, extra_counts


def at(game, key):
    return spots(imagined(game))[key]


def moves(offer):
    return [str(move) for move in offer.moves]


def test_a_die_offers_every_affordable_value_with_its_own_first():
    offers = at(position(dice=["wool 6"], gold=4), "die:6:wool").offers
    prices = [(each.details["value"], [str(cost) for cost in each.preview.cost]) for each in offers]
    assert prices == [(6, []), (1, ["4 gold"]), (4, ["4 gold"]), (5, ["2 gold"])]


def test_a_far_town_offers_the_shortest_walk_with_its_path_and_cost():
    (walk,) = at(position(ap={"architect": 3}), "town:bourges").offers
    assert walk.details["piece"] == "architect"
    assert walk.details["path"] == ["tiletum", "paris", "orleans", "bourges"]
    assert moves(walk) == ["architect paris", "architect orleans", "architect bourges"]
    assert [str(walk.label), *map(str, walk.preview.cost)] == [
        "Move the architect to Bourges",
        "3 architect AP",
    ]


def test_a_town_offers_either_piece_when_both_can_go():
    offers = at(position(ap={"architect": 1, "merchant": 2}), "town:paris").offers
    assert [moves(each) for each in offers] == [["merchant paris"], ["architect paris"]]


def test_a_far_house_space_offers_to_walk_there_and_build():
    (trip,) = at(position(ap={"merchant": 2}), "house:paris").offers
    assert moves(trip) == ["merchant paris", "house"]
    assert str(trip.label) == "Move the merchant to Paris and build a house"


def test_a_task_offers_to_buy_what_is_missing():
    game = position(gold=7, wool=1, iron=0, warehouse=["w2-i2"])
    (shortcut,) = at(game, "warehouse:0").offers
    assert str(shortcut.label) == "Fulfil the contract for 2 wool and 2 iron, buying 1 wool and 2 iron"
    assert [str(each) for each in shortcut.preview.cost] == ["6 gold", "1 wool"]
    assert [str(each) for each in shortcut.preview.gain] == ["7 VP", "a pillar"]
    play(game, *shortcut.moves)
    assert (me(game)["vp"], me(game)["resources"]["gold"]) == (17, 1)


def test_crests_and_cathedrals_can_be_bought_for_too():
    game = position(
        gold=2, food=1, stone=4, warehouse=["lion"], pillars_in=["paris"], cathedral_costs={"paris": (5, 8)}
    )
    assert moves(at(game, "crest:1").offers[0]) == ["buy food", "crest lion 1"]
    assert moves(at(game, "cathedral:paris").offers[0]) == ["buy stone", "cathedral paris"]


def test_a_tile_and_its_room_point_at_each_other():
    game = position(ap={"character": 1}, warehouse=["mason-vp"], rooms={2: [None, "mason-gold"]})
    assert [each.details for each in at(game, "warehouse:0").offers] == [{"target": "room:2:1"}]
    assert [each.details for each in at(game, "room:2:1").offers] == [{"target": "warehouse:0"}]


def test_a_jump_lights_every_other_town():
    game = position(food=3, warehouse=["lion"])
    game.play("crest lion 3")
    assert at(game, "town:venezia").offers[0].details == {"piece": "merchant"}
    assert str(at(game, "town:tiletum").reason.text) == "That piece is already there."


def test_only_moves_that_reveal_something_are_final():
    game = position(ap={"character": 1, "contract": 1}, character_offer=["mason-vp"], contract_offer=["w2"])
    finals = [at(game, key).offers[0].final for key in ("character:1", "refresh", "contract:1")]
    assert finals == [True, True, False]


@pytest.mark.parametrize(
    ("setting", "key", "words", "rule"),
    [
        ({"ap": {"architect": 2}}, "town:bourges", "That needs 3 architect AP, you have 2.", "action-points"),
        ({"ap": {"merchant": 1}}, "house:paris", "That needs 2 merchant AP, you have 1.", "action-points"),
        ({"houses_in": ["venezia"]}, "house:venezia", "You already have a house in Venezia.", "merchant"),
        ({"ap": {"merchant": 1}}, "town:tiletum", "Your merchant is already here.", "merchant"),
        ({}, "town:paris", "Travelling needs architect AP or merchant AP, you have none.", "action-points"),
        (
            {"pillars_in": ["paris"], "cathedral_costs": {"paris": (5, 8)}, "stone": 3, "gold": 3},
            "cathedral:paris",
            "That needs 5 stone, you have 3.",
            "tasks",
        ),
        ({"warehouse": ["lion"], "food": 1}, "warehouse:0", "That needs 2 food, you have 1.", "tasks"),
        (
            {"warehouse": ["boost-2"]},
            "warehouse:0",
            "That works only after you have taken the die.",
            "helpers",
        ),
        (
            {"die": "wool 1", "dice": ["gold 2"]},
            "die:2:gold",
            "You have already taken this turn's die.",
            "dice",
        ),
    ],
)
def test_a_thing_that_cannot_be_used_says_why(setting, key, words, rule):
    found = at(position(**setting), key)
    assert (list(found.offers), str(found.reason.text), found.reason.rule) == ([], words, rule)


@pytest.mark.parametrize("pack", ["standard", "base"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_legal_move_is_on_some_thing_and_every_offer_plays_as_previewed(players, pack):
    game, rng = Game(players, seed=players, pack=pack), random.Random(players)
    while not game.is_over:
        found = spots(imagined(game)).values()
        assert all(bool(spot.offers) != bool(spot.reason) for spot in found)
        offers = [offer for spot in found for offer in spot.offers]
        single = {str(each.moves[0]) for each in offers if len(each.moves) == 1 or "value" in each.details}
        assert single == set(map(str, game.legal_moves())) - {"end", "skip", "done"}
        for offer in offers:
            check(game, offer)
        sensible = [
            each for each in offers if not str(each.moves[-1]).startswith(("buy", "trade", "refresh"))
        ]
        play(game, *(rng.choice(sensible).moves if sensible else game.legal_moves()[-1:]))


def check(game, offer):
    after = game.copy()
    for move in offer.moves[:-1]:
        after.play(move)
        assert after.can_undo, "the server stores a shortcut only if no move but its last is final"
    after.play(offer.moves[-1])
    assert after.can_undo != offer.final
    if str(offer.moves[0]) != "take king":
        promised = holdings(game)
        for sign, amounts in ((-1, offer.preview.cost), (1, offer.preview.gain)):
            for amount in amounts:
                if amount.data["icon"] in promised:
                    promised[amount.data["icon"]] += sign * amount.data["n"]
        assert holdings(after) == promised, offer.label


def holdings(game):
    player = game.state.player
    held = {name: getattr(player, name) for name in ("gold", "food", "wool", "stone", "iron", "vp", "king")}
    turn = game.view()["turn"]
    held |= turn["ap"] | dict.fromkeys([*STEPS.values(), *PLACEMENTS.values()], 0)
    for extra in turn["extras"]:
        for kind, n in extra_counts(
            extra["action"], extra["ap"], extra["steps"], extra["placements"]
        ).items():
            held[kind] += n
    return {kind.replace("_", "-"): n for kind, n in held.items()}
