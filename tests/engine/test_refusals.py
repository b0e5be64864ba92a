import json

import pytest

from tests.support.positions import play, position
from tiletum import Game, IllegalMove
from tiletum.engine import refusals

WALKING = {"ap": {"architect": 1, "merchant": 1}}
LODGING = {"ap": {"character": 3}, "rooms": {2: ["mason-vp", None]}}
STANDARD = {"pack": "standard"}
AT_A_TILE = {**STANDARD, "dice": ["wool 1"], "wheel_tiles": {"architect": "lion"}}
HELPED = {**STANDARD, **WALKING, "die": "wool 1", "warehouse": ["merchant-2", "gold-3"]}


def short(**needs_and_has):
    return {"short": [{"resource": name, "needs": n, "has": has} for name, (n, has) in needs_and_has.items()]}


# code, position, the moves of which the last is refused, and figures that the refusal must carry
CASES = [
    ("game_over", {"round": 4, "last_turn": True}, "end; end", {}),
    ("king_choice_open", {"last_turn": True, "king_tile": "lion", "gold": 2}, "end; buy wool", {}),
    ("not_king_phase", {"king_tile": "lion"}, "take king", {}),
    ("choice_open", {"dice": ["wool 6"]}, "die wool 6; end", {"cause": "joker-die"}),
    ("choice_open", {"warehouse": ["any-2"]}, "use any-2; skip", {"cause": "reward"}),
    ("no_choice", {}, "choose wool", {}),
    ("die_already_taken", {"die": "wool 1", "dice": ["iron 2"]}, "die iron 2", {}),
    ("die_not_taken", {}, "end", {}),
    ("no_such_die", {"dice": ["wool 3"]}, "die wool 4", {"resource": "wool", "rolled": 4}),
    (
        "change_needs_gold",
        {"dice": ["wool 5"], "gold": 5},
        "die wool 5 as 1",
        {"rolled": 5, "value": 1, "needs": 6, "has": 5},
    ),
    ("needs_ap", {"ap": {"merchant": 2}}, "architect paris", {"action": "architect", "needs": 1, "has": 0}),
    (
        "needs_ap",
        {"ap": {"contract": 2}, "contract_offer": ["w2", "w3", "w4", "w5"]},
        "contract 4",
        {"action": "contract", "needs": 3, "has": 2},
    ),
    (
        "needs_ap",
        {"ap": {"character": 2}, "warehouse": ["host-vp"]},
        "lodge host-vp 1 3",
        {"action": "character", "needs": 3, "has": 2},
    ),
    ("no_tile_there", {"die": "wool 1"}, "take wheel", {}),
    ("no_tile_there", {"ap": {"contract": 4}}, "contract 2", {}),
    (
        "warehouse_full",
        {"die": "wool 1", "wheel_tiles": {"architect": "lion"}, "warehouse": ["w2", "w3", "w4", "w5"]},
        "take wheel",
        {"spaces": 4},
    ),
    (
        "crest_already_owned",
        {"die": "wool 1", "wheel_tiles": {"architect": "lion"}, "crests": {3: "lion"}},
        "take wheel",
        {"tile": "lion"},
    ),
    ("not_in_warehouse", {"wool": 2}, "fulfil w2", {"tile": "w2"}),
    ("no_road", WALKING, "merchant lyon", {"origin": "tiletum", "town": "lyon"}),
    (
        "already_there",
        {"food": 3, "warehouse": ["lion"]},
        "crest lion 3; choose tiletum",
        {"town": "tiletum"},
    ),
    ("no_pillar_in_supply", {**WALKING, "architect": "paris", "pillars": 0}, "pillar", {}),
    ("no_cathedral", {**WALKING, "architect": "troyes"}, "pillar", {"town": "troyes"}),
    ("no_cathedral", {**WALKING, "architect": "london"}, "pillar", {"town": "london"}),
    (
        "one_pillar_per_cathedral",
        {**WALKING, "architect": "paris", "pillars_in": ["paris"]},
        "pillar",
        {"town": "paris"},
    ),
    (
        "no_pillar_space",
        {**WALKING, "architect": "koln", "others": {1: {"pillars_in": ["koln"]}}},
        "pillar",
        {"town": "koln"},
    ),
    ("no_house_in_supply", {**WALKING, "merchant": "paris", "houses": 0}, "house", {}),
    ("one_house_per_town", WALKING, "house", {"town": "tiletum"}),
    ("no_house_space", {**WALKING, "merchant": "reims"}, "house", {"town": "reims"}),
    ("not_on_offer", {**LODGING, "character_offer": ["host-vp"]}, "hire host-any", {"tile": "host-any"}),
    ("offer_empty", LODGING, "refresh", {}),
    (
        "room_taken",
        {**LODGING, "warehouse": ["mason-any"]},
        "lodge mason-any 2 1",
        {"building": 2, "floor": 1},
    ),
    (
        "building_of_other_action",
        {**LODGING, "warehouse": ["host-vp"]},
        "lodge host-vp 2 2",
        {"building": 2, "action": "architect"},
    ),
    (
        "action_in_other_building",
        {**LODGING, "warehouse": ["mason-any"]},
        "lodge mason-any 1 1",
        {"other": 2, "action": "architect"},
    ),
    ("nothing_to_trade", {"ap": {"contract": 1}}, "trade wool iron", {"resource": "wool"}),
    ("needs_resources", {"gold": 1}, "buy stone", short(gold=(2, 1))),
    ("needs_resources", {"wool": 1, "warehouse": ["w3-i2"]}, "fulfil w3-i2", short(wool=(3, 1), iron=(2, 0))),
    ("needs_resources", {"wool": 3, "warehouse": ["w3-i2"]}, "fulfil w3-i2", short(iron=(2, 0))),
    ("needs_resources", {"food": 3, "warehouse": ["lion"]}, "crest lion 4", short(food=(4, 3))),
    (
        "needs_resources",
        {"stone": 3, "pillars_in": ["lyon"], "cathedral_costs": {"lyon": (5, 8)}},
        "cathedral lyon",
        short(stone=(5, 3)),
    ),
    (
        "building_has_crest",
        {"food": 5, "warehouse": ["lion"], "crests": {2: "stag"}},
        "crest lion 2",
        {"building": 2},
    ),
    ("no_pillar_there", {"stone": 9, "architect": "lyon"}, "cathedral lyon", {"town": "lyon"}),
    (
        "cathedral_already_built",
        {"stone": 9, "pillars_in": ["lyon"], "cathedrals": ["lyon"]},
        "cathedral lyon",
        {"town": "lyon"},
    ),
    (
        "no_cathedral_tile",
        {
            "players": 3,
            "stone": 9,
            "pillars_in": ["firenze"],
            "others": {1: {"cathedrals": ["firenze"]}, 2: {"cathedrals": ["firenze"]}},
        },
        "cathedral firenze",
        {"town": "firenze"},
    ),
    ("only_after_die", {"warehouse": ["boost-2"]}, "use boost-2", {"tile": "boost-2"}),
    ("only_before_die", {"die": "wool 1", "warehouse": ["recolour"]}, "use recolour", {"tile": "recolour"}),
    ("nobody_lodged", {**LODGING, "warehouse": ["repeat"]}, "use repeat; choose 1", {"building": 1}),
    ("choice_open", AT_A_TILE, "die wool 1; end", {"cause": "wheel-tile"}),
    ("wheel_tile_missed", AT_A_TILE, "die wool 1; skip; take wheel", {"tile": "lion"}),
    ("extra_open", HELPED, "use merchant-2; architect paris", {"action": "merchant"}),
    ("extra_open", HELPED, "use merchant-2; use gold-3", {"action": "merchant"}),
    ("extra_open", HELPED, "use merchant-2; end", {"action": "merchant"}),
    ("extra_not_begun", HELPED, "use merchant-2; done", {"action": "merchant"}),
    ("no_extra", HELPED, "done", {}),
    (
        "no_contract_space",
        {**STANDARD, "contracts": ["s1"] * 6, "warehouse": ["w2"], "wool": 2},
        "fulfil w2",
        {"tile": "w2"},
    ),
    (
        "needs_resources",
        {**STANDARD, "wool": 3, "warehouse": ["s2-w2"]},
        "fulfil s2-w2 wool",
        short(wool=(4, 3)),
    ),
    ("road_space", {**STANDARD, **WALKING, "merchant": "paris-bordeaux"}, "house", {}),
    ("road_space", {**STANDARD, **WALKING, "architect": "paris-bordeaux"}, "pillar", {}),
    (
        "cathedral_closed",
        {**STANDARD, **WALKING, "architect": "paris", "cathedral_costs": {"paris": None}},
        "pillar",
        {"town": "paris"},
    ),
]


def refused(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value


def test_every_refusal_has_a_case():
    codes = {each.code for each in vars(refusals).values() if isinstance(each, refusals.Refusal)}
    assert {case[0] for case in CASES} == codes


@pytest.mark.parametrize(("code", "setting", "moves", "figures"), CASES, ids=[case[0] for case in CASES])
def test_a_refusal_names_its_rule_with_the_figures_in_both_languages(code, setting, moves, figures):
    game = position(**setting)
    *before, move = moves.split("; ")
    play(game, *before)
    error = refused(game, move)
    assert error.code == code
    assert {name: error.figures.get(name) for name in figures} == figures
    assert json.loads(json.dumps(error.figures)) == error.figures
    assert str(error) == error.say("en") != error.say("es")


def test_a_refusal_says_what_is_needed_and_what_is_held():
    game = position(stone=3, pillars_in=["lyon"], cathedral_costs={"lyon": (5, 8)})
    assert "needs 5 stone, you have 3" in str(refused(game, "cathedral lyon")).lower()


def test_a_misspelt_move_suggests_the_nearest_legal_one():
    error = refused(position(**WALKING), "arquitect pariss")
    assert (error.code, error.figures["nearest"]) == ("unknown_move", "architect paris")
    assert "architect paris" in str(error)


@pytest.mark.parametrize(
    "text",
    ["", "die wool 3 as 3", "die wool 7", "buy gold", "x" * 10**6, "\x1b[2J", None, 3],
    ids=lambda text: repr(text)[:20],
)
def test_what_is_no_move_is_refused_in_a_short_printable_line(text):
    error = refused(Game(seed=1), text)
    assert error.code == "unknown_move"
    assert len(str(error)) < 300
    assert str(error).isprintable()


def test_notation_is_read_in_any_letter_case_and_spacing():
    game = position(dice=["wool 3"], gold=2)
    game.play("  DIE\tWool   3 As 4 \r\n")
    assert [str(move) for move in game.moves] == ["die wool 3 as 4"]
