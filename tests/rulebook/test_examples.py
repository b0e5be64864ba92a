"""Each worked example is played on the engine, and gives the figures that the book prints, in their order."""

import re
from functools import partial

import pytest

from tests.support.edited_packs import edited
from tests.support.positions import ap, extras, legal, me, play, position, resources
from tiletum.engine.options import Options
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook import Rulebook
from tiletum.rulebook.markup import EXAMPLE, plain
from tiletum.text import LANGUAGES

EXAMPLES = {}


def example(play_it):
    EXAMPLES[play_it.__name__.replace("_", "-")] = play_it
    return play_it


def wheel_with(action, value):
    others = [
        each for each in ("architect", "merchant", "character", "contract", "king", "joker") if each != action
    ]
    return [*others[: value - 1], action, *others[value - 1 :]]


def die_value(game):
    return game.view()["turn"]["die"]["value"]


def gained(game, resource, *moves):
    before = me(game)["resources"][resource]
    play(game, *moves)
    return me(game)["resources"][resource] - before


def scored(game, *moves, seat=0):
    before = game.scores[seat]
    play(game, *moves)
    return game.scores[seat] - before


@example
def take_a_die(position):
    game = position(dice=["wool 3"], wheel=wheel_with("architect", 3))
    return 3, gained(game, "wool", "die wool 3"), ap(game)["architect"]


@example
def change_a_die(position):
    game = position(dice=["stone 4"], gold=10)
    paid = -gained(game, "gold", "die stone 4 as 2")
    return 2, 4, paid, die_value(game), resources(game)["stone"], ap(game)["merchant"]


@example
def round_the_corner(position):
    def price(value):
        return -gained(position(dice=[f"iron {value}"], gold=10), "gold", f"die iron {value} as 1")

    return 6, 1, price(6), 5, 1, price(5)


@example
def extra_action(position):
    game = position(dice=["wool 4"], wheel=wheel_with("merchant", 4), warehouse=["merchant-2"])
    play(game, "die wool 4")
    from_die = ap(game)["merchant"]
    play(game, "use merchant-2")
    ((_, from_helper, _, _),) = extras(game)
    assert not legal(game, "done")
    play(game, "merchant paris")
    ((_, lost, _, _),) = extras(game)
    play(game, "done")
    return from_die, from_helper, from_die + from_helper, lost, ap(game)["merchant"]


@example
def step_and_placement(position):
    game = position(ap={"character": 3}, warehouse=["trader-step-house"])
    play(game, "lodge trader-step-house 1 1")
    ((_, _, steps, houses),) = extras(game)
    play(game, "merchant paris", "house")
    assert not extras(game)
    return 3, 3 - ap(game)["character"], steps, houses, ap(game)["character"]


@example
def architect(position):
    game = position(dice=["wool 4"], wheel=wheel_with("architect", 4), town_tiles={"paris": "lion"})
    play(game, "die wool 4")
    points = ap(game)["architect"]
    play(game, "architect paris", "pillar", "take architect")
    return die_value(game), points, ap(game).get("architect", 0)


@example
def merchant(position):
    game = position(ap={"merchant": 4})
    play(game, "merchant paris", "merchant paris-bordeaux", "merchant bordeaux")
    spent = 4 - ap(game)["merchant"]
    play(game, "house")
    assert not ap(game)
    return 4, spent


@example
def character(position):
    game = position(ap={"character": 4}, character_offer=["trader-gold-3"])
    play(game, "hire trader-gold-3")
    left = ap(game)["character"]
    gold = gained(game, "gold", "lodge trader-gold-3 1 3")
    return 4, 4 - left, gold, left - ap(game).get("character", 0), 3


@example
def complete_a_building(position):
    game = position(
        dice=["wool 5"],
        wheel=wheel_with("character", 5),
        rooms={2: ["host-food-1", None]},
        crests={2: "lion"},
        warehouse=["host-food-2"],
        houses=0,
    )
    play(game, "die wool 5")
    points = ap(game)["character"]
    play(game, "lodge host-food-2 2 2")
    mine = me(game)
    rooms, marker = len(mine["buildings"][1]["rooms"]), mine["markers"]["character"]
    return rooms, die_value(game), points, mine["houses"], marker, ap(game)["character"]


@example
def trade(position):
    game = position(ap={"contract": 6}, food=6)
    play(game, "trade food iron", "choose iron", "trade food iron")
    return 6 - ap(game)["contract"], 6 - resources(game)["food"], resources(game)["iron"]


@example
def fulfil(position):
    game = position(warehouse=["s2-w2"], wool=9, stone=9, pillars=0)
    vp = scored(game, "fulfil s2-w2 stone") - game.pack.contract_space_vp[0]
    stone, wool = 9 - resources(game)["stone"], 9 - resources(game)["wool"]
    return stone, wool, stone, vp, me(game)["pillars"]


@example
def king_tie(position):
    game = position(dice=["wool 4"], wheel=wheel_with("king", 4), others={1: {"king": 3}})
    start = me(game)["king"]
    play(game, "die wool 4")
    assert game.view()["king_ranking"] == [1, 0]
    return me(game, 1)["king"], start, die_value(game), me(game)["king"] - start, me(game)["king"]


@example
def joker(position):
    game = position(dice=["wool 2"], wheel=wheel_with("joker", 2), markers={"architect": 1})
    play(game, "die wool 2", "choose architect")
    return die_value(game), me(game)["markers"]["architect"], ap(game)["architect"]


@example
def buy(position):
    game = position(wool=1, gold=10, warehouse=["w3"])
    bought = gained(game, "wool", "buy wool", "buy wool")
    held = resources(game)["wool"]
    play(game, "fulfil w3")
    return held - me(game)["resources"]["wool"], 1, bought, 10 - resources(game)["gold"]


@example
def crest(position):
    game = position(food=9, warehouse=["lion"])
    paid = -gained(game, "food", "crest lion 5")
    chosen = gained(game, "iron", "choose iron", "choose iron")
    assert me(game)["markers"] == {} and game.view()["turn"]["choice"] is None
    return 5, paid, chosen


@example
def cathedral(position):
    builder = {"pillars_in": ["wien"], "stone": 9}
    game = position(players=4, die="wool 1", cathedral_costs={"wien": (3, 4)}, **builder, others={1: builder})
    assert {"stone": 3, "vp": 4} in game.pack.data["map"]["cathedral_costs"]
    site = game.view()["towns"]["wien"]["cathedral"]
    first = scored(game, "cathedral wien")
    assert scored(game, "end", "cathedral wien", seat=1) == site["vp"] + site["tiles"][1]
    return 9 - resources(game)["stone"], site["vp"], site["tiles"][0], first, 9 - resources(game, 1)["stone"]


@example
def recolour(position):
    game = position(dice=["food 6"], warehouse=["recolour"])
    play(game, "use recolour", "choose stone", "die food 6")
    return die_value(game), resources(game)["stone"], me(game)["resources"]["food"]


@example
def corruption(position):
    game = position(die="wool 1", turn_order=[1, 0], king=1, corruption=[0, 2, 1])
    before = me(game)["king"], me(game, 1)["king"]
    play(game, "end")
    return *before, game.view()["corruption"][-1], me(game)["king"], me(game, 1)["king"]


@example
def king_phase(position):
    def after_the_phase(vp):
        pack = position().pack
        game = position(last_turn=True, vp=vp, king=pack.king_start, others={1: {"king": pack.king_end}})
        play(game, "end")
        return game

    game, rich = after_the_phase(1), after_the_phase(50)
    assert game.view()["turn_order"] == [1, 0]
    (pushed,) = game.view()["corruption"]  # the next round has begun
    assert me(game, 1)["king"] + pushed == game.pack.king_end
    return 1, rich.scores[0] - 50, game.scores[0], me(game)["king"] + pushed, game.scores[1] - 10


@example
def fair(position):
    owned = {"contracts": ["w2", "i2", "w3"], "crests": {1: "lion", 2: "eagle"}}
    held = ("contract-and-crest", "lyon")
    game = position(
        last_turn=True, fair=held, merchant="lyon", **owned, others={1: {"architect": "lyon", **owned}}
    )
    play(game, "end")
    counts = len(me(game)["contracts"]), len(owned["crests"])
    return game.view()["fairs"][0]["vp"], *counts, game.scores[0] - 10, game.scores[1] - 10


@example
def final_scoring(position):
    def score(**owned):
        game = position(round=4, last_turn=True, **owned, others={1: {"king": 1}})
        play(game, "end")
        assert game.is_over
        return game.scores[0] - 10

    on_map = {
        "houses_in": ["paris", "london", "lyon", "troyes"],
        "pillars_in": ["paris", "lyon", "koln", "milano"],
    }
    buildings = {"markers": {"king": 1, "merchant": 1, "architect": 2}}
    goods = {"gold": 3, "food": 3, "wool": 3, "iron": 2}
    return (
        *(len(on_map["houses_in"]) + 1, len(on_map["pillars_in"]), score(**on_map)),
        *(len(buildings["markers"]), score(**buildings)),
        *(sum(goods.values()), score(**goods)),
        score(**on_map, **buildings, **goods),
    )


def printed(book, lang):
    found = (each for chapter in book.chapters(lang) for each in EXAMPLE.finditer(chapter.markdown))
    return {each["id"]: each["text"] for each in found}


def assert_played_as_printed(name, book, **table):
    figures = list(EXAMPLES[name](partial(position, **table)))
    for lang in LANGUAGES:
        text = plain(printed(book, lang)[name]).replace("−", "-")
        assert [int(number) for number in re.findall(r"-?\d+", text)] == figures, text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_example_in_the_book_is_played_here(book, lang):
    assert set(printed(book, lang)) == set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_prints_the_engines_figures(book, name):
    assert_played_as_printed(name, book, pack=standard_pack())


def each_with(**changes):
    return lambda entries: [entry | changes for entry in entries]


OTHER_PACKS = {
    "standard": standard_pack,
    "base": base_pack,
    "short king track": lambda: edited({"king.first_space": -1, "king.vp": [-3, 0, 4, 9]}),
    "dearer crests": lambda: edited({"player_board.buildings": each_with(food=7)}),
    "no pillars to free": lambda: edited({"player_board.contract_spaces": each_with(pillar=False)}),
    "richer fairs": lambda: edited({"fairs.bonus": [1, 2, 3, 4], "scoring.buildings": [0, 1, 2, 3, 4, 5, 6]}),
    "other cathedral": lambda: edited({"map.towns.wien.cathedral": [3, 2, 1]}),
    "other tiles": lambda: edited(
        {
            "tiles.helpers.merchant-2.merchant": 5,
            "tiles.contracts.s2-w2.vp": 9,
            "tiles.contracts.w3.cost.wool": 4,
            "tiles.characters.trader-gold-3.reward.gold": 1,
            "tiles.characters.trader-step-house.reward.merchant_steps": 2,
        }
    ),
}


@pytest.mark.parametrize("other", OTHER_PACKS)
def test_another_table_is_shown_only_examples_that_hold_there(other):
    pack = OTHER_PACKS[other]()
    book = Rulebook(pack, Options(wrap_steps=1))
    assert printed(book, "en").keys() == printed(book, "es").keys() >= {"round-the-corner", "trade"}
    for name in printed(book, "en"):
        assert_played_as_printed(name, book, pack=pack, wrap_steps=1)
