"""Tiles, moves, events and refusals as a player reads them."""

import copy
import json
import random
import re

import pytest

from tests.support.positions import edited, play, position
from tests.support.stories import event_lines
from tiletum import Game
from tiletum.engine import refusals
from tiletum.engine.components import Pack
from tiletum.engine.terms import CONDITIONS
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.text import LANGUAGES, msg, names, plural
from tiletum.text.fairs import fair_text
from tiletum.text.moves import label
from tiletum.text.refusals import SENTENCES
from tiletum.text.rich import parts
from tiletum.text.seats import seat_names
from tiletum.text.tiles import tile_name, tile_text

PLAYERS = ["Ana", "Bo", "Cy", "Di"]
ID_OR_GAP = re.compile(r"[a-z]\d|[a-z]-\d|(mason|trader|host|notary|courtier)-|[{}]|None")


def told(game, lang="en"):
    return [line.say(lang) for line in event_lines(game.pack, game.events, PLAYERS)]


@pytest.mark.parametrize(
    ("tile", "english", "spanish"),
    [
        ("w2-i1", "contract for 2 wool and 1 iron", "contrato de 2 de lana y 1 de hierro"),
        ("eagle", "eagle crest", "escudo del águila"),
        ("any-2", "helper (2 resources of choice)", "ayudante (2 recursos a elegir)"),
        ("host-king", "host (1 space on the king track)", "posadero (1 casilla en la pista del rey)"),
    ],
)
def test_a_tile_is_named_by_what_it_does(tile, english, spanish):
    assert [tile_name(base_pack(), tile).say(lang) for lang in LANGUAGES] == [english, spanish]


def test_tiles_read_the_same_whatever_the_order_of_the_packs_keys():
    pack, shuffled = base_pack(), Pack(json.loads(json.dumps(base_pack().data, sort_keys=True)))
    for tile in pack.tile_by_id:
        assert str(tile_name(shuffled, tile)) == str(tile_name(pack, tile))
        assert str(tile_text(shuffled, tile)) == str(tile_text(pack, tile))


def test_an_edited_packs_tiles_read_well():
    data = copy.deepcopy(base_pack().data)
    data["tiles"]["crests"].append("grey-wolf")
    data["tiles"]["helpers"] |= {"x": {"jump": "merchant"}, "y": {"vp": 1, "contract": 2, "gold": 3}}
    pack = Pack(data)
    assert tile_name(pack, "grey-wolf").say("es") == "escudo grey wolf"
    assert str(tile_text(pack, "x")) == "Use it once to gain a jump of your merchant to any town."
    assert str(tile_name(pack, "y")) == "helper (3 gold, 1 VP and 2 contract AP)"


def test_the_eleven_fairs_have_eleven_texts():
    assert len({fair_text(standard_pack(), counts, 3).say("es") for counts in CONDITIONS}) == 11
    assert str(fair_text(base_pack(), "crests", 3)) == "3 VP for each crest on a building"
    assert str(fair_text(standard_pack(), "crests", 3)) == "3 VP for each crest, placed or in your warehouse"


def test_towns_are_named_in_the_readers_language():
    def said(pack, town):
        return [names.town(pack, town).say(lang) for lang in LANGUAGES]

    assert said(standard_pack(), "koln") == said(base_pack(), "koln") == ["Köln", "Colonia"]
    assert said(standard_pack(), "london-brugge") == [
        "the road between Brugge and London",
        "la casilla de camino entre Brujas y Londres",
    ]
    odd = edited("standard", "map.towns.koln.name", {"en": "{es} <b>"})
    assert said(odd, "koln") == ["{es} <b>"] * 2
    assert parts(msg("Raise a pillar in {town}", town=names.town(odd, "koln")), "es")[1]["text"] == "{es} <b>"


def test_a_turn_of_rules_2_is_told():
    game = position(
        pack="standard", dice=["iron 2"], wheel_tiles={"merchant": "lion"}, warehouse=["s3", "w5"], wool=8
    )
    play(game, "die iron 2", "skip", "fulfil s3 wool", "fulfil w5", "done")
    assert told(game)[1:] == [
        "Ana leaves the wheel's tile.",
        "Ana fulfils the contract for 3 resources of one kind with wool: gains 3 VP; frees a pillar.",
        "Ana fulfils the contract for 5 wool: gains 8 VP and 1 step of the merchant; frees a pillar.",
        "Ana finishes the extra merchant action.",
    ]


def test_a_marker_that_adds_to_the_die_already_taken_says_so():
    game = position(pack="standard", die="wool 2", rooms={5: ["trader-gold-2"]}, warehouse=["lion"], food=3)
    game.play("crest lion 5")
    assert told(game)[0].endswith("+1 marker on the merchant action; it adds to this turn's die at once.")


def test_spanish_has_a_singular_for_one_and_a_plural_for_all_else():
    said = [plural("{n} resource", "{n} resources", n).say("es") for n in (0, 1, 2, 1_000_000)]
    assert said == ["0 recursos", "1 recurso", "2 recursos", "1000000 recursos"]


def test_every_refusal_of_the_engine_has_words():
    codes = {each.code for each in vars(refusals).values() if isinstance(each, refusals.Refusal)}
    assert codes - set(SENTENCES) == {"needs_resources", "choice_open"}


def test_a_refusal_gives_its_figures_in_both_languages():
    error = position(pillars_in=["paris"], cathedral_costs={"paris": (5, 8)}, stone=3).refusal(
        "cathedral paris"
    )
    assert error.say("en").endswith("needs 5 stone, you have 3.")
    assert error.say("es").endswith("Necesitas 5 de piedra y tienes 3.")


def test_a_turn_is_told_with_its_walks_and_purchases_joined():
    game = position(dice=["gold 3"], gold=3, warehouse=["w2"], fair=("houses", "lyon"))
    play(game, "die gold 3 as 2", "merchant paris", "merchant troyes", "house", "merchant reims")
    assert told(game) == [
        "Ana takes the gold 3 as a 2 for 2 gold: gains 2 gold and 5 merchant AP.",
        "Ana moves the merchant to Troyes via Paris.",
        "Ana builds a house in Troyes.",
        "Ana moves the merchant to Reims.",
    ]
    game = position(gold=4, warehouse=["w2"])
    play(game, "buy wool", "buy wool", "fulfil w2")
    assert told(game, "es") == [
        "Ana compra 2 de lana por 4 de oro.",
        "Ana cumple el contrato de 2 de lana: gana 3 PV; libera un pilar.",
    ]


def test_a_loss_that_stops_at_zero_says_so():
    game = position(last_turn=True, vp=3, king=-4)
    game.play("end")
    assert "Ana loses 3 VP on the king track: a score stops at 0." in told(game)


def test_names_and_braces_stay_text_and_tokens_keep_their_meaning():
    sentence = msg("{who} wins with {vp}.", who=names.player("{vp} <b>", 1), vp=names.amount("vp", 9))
    assert parts(sentence, "es") == [
        {"seat": 1, "text": "{vp} <b>"},
        " gana con ",
        {"icon": "vp", "n": 9, "text": "9 PV"},
        ".",
    ]


def test_bots_of_one_level_are_numbered():
    seats = [(None, "master"), ("Ana", "master"), (None, "apprentice"), (None, "master")]
    assert seat_names(seats, "es") == ["Maestro 1", "Ana (Maestro)", "Aprendiz", "Maestro 2"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whole_games_are_worded_without_ids_and_no_two_legal_moves_read_alike(lang):
    for seed in range(8):
        game, rng = Game(2 + seed % 3, seed, ("base", "standard")[seed % 2]), random.Random(seed)
        while not game.is_over:
            moves = game.legal_moves()
            labels = {label(game.state, move).say(lang) for move in moves}
            assert len(labels) == len(moves)
            refused = game.refusal(rng.choice(game.pack.moves))
            assert not ID_OR_GAP.search(" ".join(labels) + (refused.say(lang) if refused else ""))
            game.play(rng.choice([move for move in moves if str(move) != "end"] or moves))
        assert not ID_OR_GAP.search(" ".join(told(game, lang)))


@pytest.mark.parametrize("pack", ["base", "standard"])
def test_no_score_changes_without_a_sentence_that_shows_it(pack):
    game, rng = Game(3, 5, pack), random.Random(5)
    while not game.is_over:
        game.play(rng.choice([move for move in game.legal_moves() if str(move) != "end"] or ["end"]))
    scores = dict.fromkeys(PLAYERS[:3], 10)
    for line in told(game):
        if change := re.match(r"(\w+) (?:(loses)|scores|leads .* scores|.*: gains[^;]*?) (\d+) VP", line):
            scores[change[1]] += int(change[3]) * (-1 if change[2] else 1)
    assert list(scores.values()) == game.scores


def test_a_walk_that_turns_back_is_told_as_two():
    game = position(ap={"architect": 3})
    play(game, "architect paris", "architect rouen", "architect paris")
    assert told(game) == ["Ana moves the architect to Rouen via Paris.", "Ana moves the architect to Paris."]
