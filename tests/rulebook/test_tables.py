"""The book of a table gives that table's rules, figures and options."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from tests.support.edited_packs import edited
from tiletum.engine.options import Options
from tiletum.engine.rule_sets import RULE_SETS
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook import Rulebook, prepare_search
from tiletum.rulebook.markup import DIFFERENCE, for_page, for_terminal, plain
from tiletum.text import LANGUAGES


def chapter(book, name, lang="en"):
    return plain(book.chapter(name, lang).markdown)


def answer(book, name, lang="en"):
    return next(each for each in book.answers(lang) if each.id == name)


def everything(book, lang="en"):
    return "\n".join(
        [*(plain(c.markdown) for c in book.chapters(lang)), *(a.text for a in book.answers(lang))]
    )


def test_figures_come_from_the_pack():
    book = Rulebook(edited({"player_board.warehouse": 5, "piles.contract_costs": [2, 3, 4, 5, 6]}))
    assert set(re.findall(r"(\d+) tiles", everything(book))) == {"5"}
    assert "| AP | 2 | 3 | 4 | 5 | 6 |" in chapter(book, "contract")
    assert "sitio para 5 losetas" in book.search("cuántas losetas caben en el almacén", "es")[0].text


@pytest.mark.parametrize(("steps", "gold", "from_five"), [(1, 2, 4), (2, 4, 6)])
def test_six_to_one_costs_what_the_table_agreed(steps, gold, from_five):
    book = Rulebook(standard_pack(), Options(wrap_steps=steps))
    assert f"so it costs {gold} gold" in chapter(book, "dice")
    assert f"6 and 1 costs {gold} gold" in chapter(book, "aid")
    assert f"6 and 1 costs {gold} gold" in answer(book, "change-die").text
    assert f"así que cuesta {gold} de oro" in answer(book, "six-to-one", "es").text
    assert f"5 to 1 costs {from_five} gold" in answer(book, "six-to-one").text


def test_the_even_start_is_on_off_or_not_offered(book):
    pack = edited({"scoring.even_start": [[0, 1], [0, 2, 3], [0, 4, 5, 6]]})
    even = Rulebook(pack, Options(even_start=True))
    assert "It is on in this game" in chapter(even, "setup")
    assert "0, 1; 0, 2, 3; 0, 4, 5, 6" in answer(even, "starting-vp").text
    assert "only if you choose it" in chapter(book, "setup")
    assert answer(book, "starting-vp").text == "Everybody starts on 10 victory points."
    assert "does not offer it" in answer(Rulebook(edited({"scoring.even_start": None})), "even-start").text


def test_fairs_are_the_packs_own():
    book = Rulebook(edited({"fairs.tiles": lambda tiles: tiles[:4], "fairs.bonus": [1, 2, 3, 4]}))
    for text in (chapter(book, "fairs"), answer(book, "fair-tiles").text):
        assert "3 VP for each fulfilled contract" in text and "cathedral" not in text
    assert answer(book, "fair-bonus").text.endswith("Here it is 1, 2, 3 and 4 for rounds 1 to 4.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_pack_with_as_little_as_possible_still_reads(lang):
    def bare(towns):
        return {
            key: {k: v for k, v in town.items() if k not in ("pillars", "cathedral")}
            for key, town in towns.items()
        }

    optional = ("scoring.even_start", "fairs.bonus", "king.source", "piles.bonus.from_3")
    least = {
        "start.resources": {},
        "scoring.buildings": [0] * 7,
        "king.first_space": 0,
        "king.vp": [0],
        "player_board.contract_spaces": [],
        "player_board.buildings": [{"rooms": 1, "food": 0, "reward": {}}] * 6,
        "map.towns": bare,
        "map.cathedral_costs": [],
    }
    book = Rulebook(edited(dict.fromkeys(optional) | least))
    assert (
        re.findall(
            r"\(\)|\| *\||\b(?:spaces?|in|Take|Toma|contrato|catedral en) (?:nothing|nada)\b",
            everything(book, lang),
        )
        == []
    )
    assert all(for_page(each.markdown, lang) for each in book.chapters(lang))


@pytest.mark.parametrize(
    "name",
    [
        "<img src=x onerror=alert(1)>",
        "*a* `b` [c](#dice) _d_ | &amp; \\",
        "{warehouse} <<steps:x>> :gold: :ruling:",
    ],
)
def test_text_from_a_pack_stays_text(name):
    def shown(page):
        return html.unescape(re.sub("<[^>]*>", "", page))

    book = Rulebook(edited({"name": name, "map.towns.tiletum.name": name, "map.towns.london.name": name}))
    usual = Rulebook(edited({"name": "x", "map.towns.tiletum.name": "x", "map.towns.london.name": "x"}))
    for topic in ("setup", "fairs", "cathedrals", "sources"):
        markdown = book.chapter(topic, "en").markdown
        page = for_page(markdown, "en")
        assert name in shown(page)
        assert re.findall("<[^>]*>", page) == re.findall(
            "<[^>]*>", for_page(usual.chapter(topic, "en").markdown, "en")
        )
        assert name in shown(MarkdownIt().render(for_terminal(markdown, "en")))
    assert name in answer(book, "fair-towns").text


def test_every_table_shares_one_index_and_its_own_towns_are_searchable():
    index = prepare_search()
    book = Rulebook(edited({"map.towns.london.name": {"en": "Ankh Morpork", "es": "Zarzuelópolis"}}))
    for town in ("Ankh Morpork", "Zarzuelópolis", "Köln", "Colonia", "Wien", "Viena"):
        assert book.search(f"is there a fair in {town}", "en")[0].id == "fair-towns"
        assert book.search(f"hay catedral en {town}", "es")[0].id == "cathedral-towns"
    assert prepare_search() is index


# Each switch of the rules: a chapter and an answer that it changes, and what they say under rules 2 and 1.
DIFFERENCES = {
    "wheel_tile_is_choice": ("tiles", "wheel-tile", "traight after taking", "any time between"),
    "extra_actions": ("extra-actions", "extra-action", "never add", "no extra actions"),
    "contracts_need_space": ("contract", "many-contracts", "is stuck there", "their own VP"),
    "marker_adds_at_once": ("buildings", "bonus-marker", "if it has that action", "already taken"),
    "last_king_pays_vp": ("king-phase", "king-tile", "the leader scores 4 VP", ""),
    "fair_pairs_across_towns": ("fairs", "fair-tiles", "pair of a house and a pillar", "town with both"),
    "fair_counts_stored_crests": ("fairs", "fair-tiles", "or in your warehouse", "crest on a building"),
    "fair_counts_full_buildings": ("fairs", "fair-tiles", "with no empty room", "each complete building"),
    "fair_precedes_reset": ("fairs", "fair-tiles", "before negative markers", "after negative markers"),
    "wheel_turns_down": ("clean-up", "wheel-turns", "at 1 moves to 6", "at 6 moves to 1"),
}


@pytest.fixture(scope="module")
def earlier():
    return Rulebook(base_pack())


def test_every_switch_of_the_rules_is_among_the_differences():
    switches = {name for name in dir(RULE_SETS[2]) if getattr(RULE_SETS[2], name) is True}
    assert switches == set(DIFFERENCES)


@pytest.mark.parametrize("switch", DIFFERENCES)
def test_each_rule_set_is_taught_its_own_rule(book, earlier, switch):
    topic, entry, published, before = DIFFERENCES[switch]
    for text in (chapter(book, topic), answer(book, entry).text):
        assert published in text
    for text in (chapter(earlier, topic), answer(earlier, entry).text):
        assert before in text and published not in text
    for lang in LANGUAGES:
        assert earlier.chapter(topic, lang).markdown.startswith(DIFFERENCE)
        assert DIFFERENCE not in book.chapter(topic, lang).markdown
    assert "the published game differs" in answer(earlier, entry).text


def test_the_earlier_rules_open_with_their_differences(book, earlier):
    assert [each.chapters("es")[0].id for each in (book, earlier)] == ["overview", "earlier-rules"]
    assert [each.id for each in earlier.answers("en")] == [each.id for each in book.answers("en")]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_earlier_rules_name_what_they_lack_only_to_say_so(earlier, lang):
    lacking = re.compile(
        r"extra action|road space|closed|placement|`done`|acci\w+ extra|de camino\b(?! en)|cerrada|colocaci"
    )
    chapters = [each for each in earlier.chapters(lang) if each.id not in ("earlier-rules", "sources")]
    lines = [line for each in chapters for line in each.markdown.splitlines() if not line.startswith("> ")]
    lines += [each.rule for each in earlier.answers(lang) if each.id != "earlier-rules"]
    assert [
        line for line in lines if lacking.search(line) and not re.search("(?i)this game|esta partida", line)
    ] == []
