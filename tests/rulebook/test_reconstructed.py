"""The ‡ is on every reconstructed value and on no other, in chapters and answers alike."""

import re

import pytest

from tests.support.edited_packs import edited
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook import Rulebook
from tiletum.rulebook.chapters import FOLDER
from tiletum.rulebook.markup import EXAMPLE, REBUILT, with_signs
from tiletum.text import LANGUAGES

# A box in which all that the comments of standard.toml call reconstructed turns out otherwise.
CORRECTIONS = {
    "king.first_space": lambda space: space - 1,
    "king.vp": lambda vp: [vp[0] - 1, *vp[:5], *vp[6:]],
    "king.corruption": [0, 1, 1, 1, 1, 2],
    "player_board.contract_spaces": lambda spaces: [space | {"vp": space["vp"] + 1} for space in spaces],
    "fairs.bonus": [0, 1, 2, 3],
    "map.fair_towns": lambda towns: towns[1:],
    "map.cathedral_costs": lambda tiles: [*tiles, {"stone": 9, "vp": 20}],
    "map.towns.london.tile": None,
    "piles.contract_costs": lambda costs: [cost + 1 for cost in costs],
    "piles.bonus.tiles": lambda tiles: tiles[1:],
}


def passages(book, lang):
    """Each answer, and each line of the chapters, but for the examples and where the marks are explained."""
    chapters = [each for each in book.chapters(lang) if each.id not in ("overview", "sources")]
    lines = [line for each in chapters for line in EXAMPLE.sub("", each.markdown).splitlines()]
    answers = [each.rule for each in book.answers(lang) if each.id != "official"]
    return {with_signs(line) for line in lines} | set(answers)


def numbered(passage):
    return re.findall(r"\d+|London|Londres", passage)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_what_would_change_with_the_real_values_is_exactly_what_is_marked(book, lang):
    ours, corrected = passages(book, lang), passages(Rulebook(edited(CORRECTIONS)), lang)
    marked = {each for each in ours if "‡" in each}
    changed = {each for each in ours if each.replace("‡", "") not in corrected}
    changed = {each for each in changed if numbered(each) not in map(numbered, corrected) or "‡" in each}
    heading = {each for each in changed if re.match(r"\| (Space|Casilla|Stone|Piedra) ?\|", each)}
    assert len(marked) > 20
    assert marked ^ changed <= heading
    assert [each for each in corrected if "‡" in each] == []


def test_no_figure_is_marked_by_hand():
    texts = [*FOLDER.glob("e[ns]/*.md"), *FOLDER.glob("faq/*.toml")]
    assert [path.name for path in texts if REBUILT in path.read_text("utf-8")] == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("sign", "†‡")
def test_an_answer_explains_the_marks_that_it_has(book, lang, sign):
    marked = [each.id for each in book.answers(lang) if sign in each.rule]
    assert marked and marked == [each.id for each in book.answers(lang) if f"\n{sign} " in each.text]


def rule(pack, name):
    return next(each.rule for each in Rulebook(pack).answers("en") if each.id == name)


def test_a_mark_stays_until_an_owner_changes_the_figure_or_its_source():
    assert "‡" in rule(edited({"player_board.warehouse": 5}), "fulfil")
    assert "‡" not in rule(edited({"player_board.source": "my box"}), "fulfil")


def test_the_crest_spaces_are_printed_in_standard_and_reconstructed_in_base():
    assert "(6, 6, 5, 4, 3 and 2 for" in rule(standard_pack(), "crest")
    assert "(2, 3, 3, 4, 5 and 5‡ for" in rule(base_pack(), "crest")
