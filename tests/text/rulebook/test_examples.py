"""Each worked example is played on the engine, and gives the figures that the book prints, in their order."""

import re

import pytest

from tests.support.positions import ap, me, play, position, resources
from tiletum.text import LANGUAGES
from tiletum.text.rulebook.markup import EXAMPLE, plain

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
def take_a_die():
    game = position(dice=["wool 3"], wheel=wheel_with("architect", 3))
    return 3, gained(game, "wool", "die wool 3"), ap(game)["architect"]


@example
def change_a_die():
    game = position(dice=["stone 4"], gold=10)
    paid = -gained(game, "gold", "die stone 4 as 2")
    return 2, 4, paid, die_value(game), resources(game)["stone"], ap(game)["merchant"]


@example
def round_the_corner():
    def price(value, **table):
        return -gained(position(dice=[f"iron {value}"], gold=10, **table), "gold", f"die iron {value} as 1")

    return 6, 1, price(6), 5, 1, price(5), price(6, wrap_steps=1), price(5, wrap_steps=1)


@example
def pool_points():
    game = position(dice=["wool 4"], wheel=wheel_with("merchant", 4), warehouse=["merchant-2"])
    play(game, "use merchant-2")
    from_helper = ap(game)["merchant"]
    play(game, "die wool 4")
    return from_helper, die_value(game), ap(game)["merchant"] - from_helper, ap(game)["merchant"]


@example
def architect():
    game = position(dice=["wool 4"], wheel=wheel_with("architect", 4), town_tiles={"paris": "lion"})
    play(game, "die wool 4")
    points = ap(game)["architect"]
    play(game, "architect paris", "pillar", "take architect")
    return die_value(game), points, ap(game).get("architect", 0), me(game)["pillars"]


@example
def merchant():
    game = position(ap={"merchant": 4})
    play(game, "merchant london", "merchant rouen", "merchant nantes")
    spent = 4 - ap(game)["merchant"]
    food = gained(game, "food", "house")
    assert not ap(game)
    return 4, spent, food


@example
def character():
    game = position(ap={"character": 4}, character_offer=["mason-gold"])
    play(game, "hire mason-gold")
    left = ap(game)["character"]
    gold = gained(game, "gold", "lodge mason-gold 1 3")
    return 4, 4 - left, gold, left - ap(game).get("character", 0), 3


@example
def complete_a_building():
    setting = {"dice": ["food 1", "food 1", "wool 5"], "wheel": wheel_with("merchant", 5)}
    game = position(
        **setting,
        ap={"character": 2},
        rooms={2: ["trader-vp", None]},
        crests={2: "lion"},
        warehouse=["trader-food"],
    )
    houses = me(game)["houses"]
    play(game, "lodge trader-food 2 2", "die food 1", "end", "die food 1", "end", "die wool 5")
    without = position(**setting)
    play(without, "die wool 5")
    mine = me(game)
    rooms, marker = len(mine["buildings"][1]["rooms"]), mine["markers"]["merchant"]
    return (
        rooms,
        houses,
        mine["houses"],
        marker,
        die_value(game),
        ap(game)["merchant"],
        ap(without)["merchant"],
    )


@example
def trade():
    game = position(ap={"contract": 6}, food=6)
    play(game, "trade food iron", "choose iron", "trade food iron")
    return 6 - ap(game)["contract"], 6 - resources(game)["food"], resources(game)["iron"]


@example
def fulfil():
    game = position(contracts=["w2", "i2"], warehouse=["w2-i2"], wool=9, iron=9, pillars=0)
    worth = game.pack.data["tiles"]["contracts"]["w2-i2"]["vp"]
    vp = scored(game, "fulfil w2-i2")
    return (
        9 - resources(game)["wool"],
        9 - resources(game)["iron"],
        worth,
        vp - worth,
        vp,
        me(game)["pillars"],
    )


@example
def king_tie():
    game = position(dice=["wool 4"], wheel=wheel_with("king", 4), others={1: {"king": 3}})
    start = me(game)["king"]
    play(game, "die wool 4")
    assert game.view()["king_ranking"] == [1, 0]
    return me(game, 1)["king"], start, die_value(game), me(game)["king"] - start, me(game)["king"]


@example
def joker():
    game = position(dice=["wool 2"], wheel=wheel_with("joker", 2), markers={"architect": 1})
    play(game, "die wool 2", "choose architect")
    return die_value(game), me(game)["markers"]["architect"], ap(game)["architect"]


@example
def buy():
    game = position(wool=1, gold=10, warehouse=["w3"])
    bought = gained(game, "wool", "buy wool", "buy wool")
    held = resources(game)["wool"]
    vp = scored(game, "fulfil w3")
    return held - me(game)["resources"]["wool"], 1, bought, 10 - resources(game)["gold"], vp


@example
def crest():
    game = position(food=9, warehouse=["lion"])
    paid = -gained(game, "food", "crest lion 1")
    assert me(game)["markers"] == {}
    return len(me(game)["buildings"][0]["rooms"]), paid, resources(game)["gold"]


@example
def cathedral():
    builder = {"pillars_in": ["paris"], "stone": 9}
    game = position(die="wool 1", cathedral_costs={"paris": (5, 8)}, **builder, others={1: builder})
    assert {"stone": 5, "vp": 8} in game.pack.data["map"]["cathedral_costs"]
    site = game.view()["towns"]["paris"]["cathedral"]
    first = scored(game, "cathedral paris")
    second = scored(game, "end", "cathedral paris", seat=1)
    assert resources(game) == resources(game, 1)
    return 9 - resources(game)["stone"], site["vp"], site["tiles"][0], first, site["tiles"][1], second


@example
def recolour():
    game = position(dice=["food 6"], warehouse=["recolour"])
    play(game, "use recolour", "choose stone", "die food 6")
    return die_value(game), resources(game)["stone"], me(game)["resources"]["food"]


@example
def corruption():
    game = position(die="wool 1", turn_order=[1, 0], king=1, corruption=[0, 2, 1])
    before = me(game)["king"], me(game, 1)["king"]
    play(game, "end")
    return *before, game.view()["corruption"][-1], me(game)["king"], me(game, 1)["king"]


@example
def king_phase():
    def after_the_phase(vp):
        game = position(last_turn=True, vp=vp, king=-4, others={1: {"king": 5}})
        play(game, "end")
        return game

    game, rich = after_the_phase(3), after_the_phase(50)
    assert game.view()["turn_order"] == [1, 0]
    (pushed,) = game.view()["corruption"]  # the next round has begun
    spaces = [me(game, seat)["king"] + pushed for seat in (0, 1)]
    return 3, -4, 50 - rich.scores[0], game.scores[0], *spaces, game.scores[1] - 10


@example
def fair():
    owned = {"contracts": ["w2", "i2", "w3"], "crests": {1: "lion", 2: "eagle"}}
    held = ("contract-and-crest", "lyon")
    game = position(
        last_turn=True, fair=held, merchant="lyon", **owned, others={1: {"architect": "lyon", **owned}}
    )
    play(game, "end")
    counts = len(me(game)["contracts"]), len(owned["crests"])
    return game.view()["fairs"][0]["vp"], *counts, game.scores[0] - 10, game.scores[1] - 10


@example
def final_scoring():
    def score(**owned):
        game = position(round=4, last_turn=True, **owned)
        play(game, "end")
        assert game.is_over
        return game.scores[0] - 10

    on_map = {
        "houses_in": ["paris", "london", "lyon", "troyes"],
        "pillars_in": ["paris", "lyon", "koln", "rouen"],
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
    return {name: text for chapter in book.chapters(lang) for name, text in EXAMPLE.findall(chapter.markdown)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_example_in_the_book_is_played_here(book, lang):
    assert set(printed(book, lang)) == set(EXAMPLES)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_prints_the_engines_figures(book, name):
    figures = list(EXAMPLES[name]())
    for lang in LANGUAGES:
        text = plain(printed(book, lang)[name]).replace("−", "-")
        assert [int(number) for number in re.findall(r"-?\d+", text)] == figures, text
