import copy
import json
import random
import re
import tomllib
from functools import reduce
from operator import getitem

import pytest

from tests.support.table_page import legal
from tiletum import Game, PackError
from tiletum.box.differences import differences
from tiletum.box.editor import Edit, SentDraft, edited, opened, playable
from tiletum.engine.options import Options
from tiletum.formats.pack import built_in_text, pack_from_data, read_pack, standard_pack
from tiletum.formats.pack_writer import pack_text
from tiletum.rulebook.placeholders import values
from tiletum.rulebook.reconstructed import reconstructed
from tiletum.text import TiletumError

TYPED = ["0", "1", "2", "7", "12", "-3", "−1", "1000", "", " ", "2.5", "abc", "９", "9" * 30]
NAMES = ["Gent", "", "  ", "king", "3", "lion", "Köln", "<b>{n}</b>", "a\x07b", '"#\\', "ب", "🎲", "W" * 80]


def after(*edits, editor=None, lang="en"):
    editor = editor or edited(None, None, 4, lang)
    for id, value in edits:
        sent = SentDraft(**json.loads(json.dumps(editor["draft"])))
        editor = edited(sent, Edit(id=id, value=value), 4, lang)
    return editor


def within(item):
    yield item
    for each in item.get("items", []):
        yield from within(each)


def items(editor):
    pages = [page for step in editor["steps"] for page in step["pages"]]
    return [editor["name"], *(item for page in pages for item in within(page["fields"]))]


def faults(editor):
    return {item["id"]: item["faults"] for item in items(editor) if "faults" in item}


def any_edit(editor, page, chance):
    """Anything that the page can send from this page of the form."""
    edits = [] if page["checked"] is None else [(f"check:{page['id']}", not page["checked"])]
    for item in [editor["name"], *within(page["fields"])]:
        menu = [entry["value"] for entry in editor["menus"].get(item.get("menu"), [])]
        given = {
            "number": TYPED,
            "text": NAMES,
            "new": [name for name in NAMES if name.strip()],
            "count": [0, 1, 30],
            "choice": menu,
            "switch": [True, False],
            "place": [[0, 0], [100, 37], [30, 26]],
            "button": [None],
        }.get(item["kind"])
        edits += [(item["id"], chance.choice(given))] if given else []
        edits += [(item["remove"], None)] if "remove" in item else []
    reshaping = [edit for edit in edits if ":" in edit[0]]
    return chance.choice(reshaping if reshaping and chance.random() < 0.6 else edits)


def edit_at_random(chance, count):
    editor, step = after(), 0
    for number in range(count):
        if number % 5 == 0:  # several in a row on one step, as it takes to empty a list or cut a town off
            step = chance.randrange(len(editor["steps"]))
        edit = any_edit(editor, chance.choice(editor["steps"][step]["pages"]), chance)
        editor = after(edit, editor=editor)
        pack = editor["draft"]["pack"]
        try:
            pack_from_data(pack)
            found = set()
        except PackError as error:
            found = {str(fault).removeprefix(f"{fault.place}: ") for fault in error.faults}
            found = {re.sub('.*whole number.*, not "".', "This number is missing.", each) for each in found}
        assert {fault for each in faults(editor).values() for fault in each} == found, edit
        assert editor["is_playable"] == (not found)
    assert opened(pack_text(pack, "es").encode())["draft"]["pack"] == pack
    if editor["is_playable"]:
        game = Game(chance.randint(2, 4), 1, playable(SentDraft(pack=pack)))
        while not game.is_over:
            game.play(chance.choice(legal(game)))


@pytest.mark.parametrize("seed", range(100, 103))
def test_any_edits_give_a_valid_pack_or_the_checker_s_faults_at_fields(seed):
    edit_at_random(random.Random(seed), 15)


@pytest.mark.fuzz
@pytest.mark.parametrize("seed", range(4))
def test_long_runs_of_edits_do_too(seed):
    edit_at_random(random.Random(seed), 60)


def test_it_starts_from_the_standard_pack_and_walks_through_what_is_reconstructed():
    editor = after(lang="es")
    assert editor["draft"]["pack"] == standard_pack().data | {"name": "Mi caja"}
    assert editor["differences"] == []
    to_check = [step["id"] for step in editor["steps"] if step["pages"][0]["checked"] is False]
    assert " ".join(to_check) == "fairs king offer contracts cathedrals towns roads counts doubtful"


@pytest.mark.parametrize(
    ("edits", "field", "words"),
    [
        ([("king.space.2", "abc")], "king.space.2", 'from -999 to 999, not "abc"'),
        ([("fairs.bonus.0", "")], "fairs.bonus.0", "This number is missing."),
        ([("dice.drawn.0", "5")], "dice.drawn.0", "from 6 to 10 dice"),
        ([("road:london:london-brugge", False)], "london", "No roads lead here"),
        ([("map.towns.troyes.pillars:add", None)], "map.towns.troyes.cathedral", "its cathedral tiles"),
        ([("map.cathedral_costs.0:remove", None)], "costs", "Each cathedral needs a cost tile"),
        ([("map.towns.paris.name.en", "")], "map.towns.paris.name.en", "text of 1 to 60"),
    ],
)
def test_an_unfinished_pack_is_kept_and_says_what_it_lacks(edits, field, words):
    editor = after(*edits)
    assert words in faults(editor)[field][0]
    assert any(
        words in fault for step in editor["steps"] for page in step["pages"] for fault in page["faults"]
    )
    with pytest.raises(PackError):
        playable(SentDraft(**editor["draft"]))


def test_removing_a_thing_removes_what_names_it():
    editor = after(("map.towns.troyes:drop", None), ("tile:lion:remove", None), ("space:london-brugge", None))
    pack = playable(SentDraft(**editor["draft"]))
    assert not any(name in json.dumps(pack.data) for name in ("troyes", '"lion"', "london-brugge"))
    assert pack.town_by_id["london"].roads == [pack.town_by_id["brugge"].index]


def test_a_special_effect_takes_the_place_of_a_plain_reward_and_the_other_way_round():
    def reward(*added):
        editor = after(*(("tiles.helpers.gold-3:add", each) for each in added))
        return editor["draft"]["pack"]["tiles"]["helpers"]["gold-3"]

    assert reward("wool") == {"gold": 3, "wool": 1}
    assert reward("jump merchant") == {"jump": "merchant"}
    assert reward("jump merchant", "vp") == {"vp": 1}


def test_a_lower_king_space_leaves_the_others_as_they_were():
    editor = after(("king:lower", None), ("king.space.15:remove", None))
    assert [(each["what"], each["standard"], each["here"]) for each in editor["differences"]] == [
        ("The VP of each space · Space 15", "15", "—"),
        ("The VP of each space · Space −6", "—", "-8"),
    ]


@pytest.mark.parametrize("edit", [("king.space.99", "1"), ("map.start", "atlantis"), ("name", 3)])
def test_an_edit_that_no_field_takes_is_refused(edit):
    with pytest.raises(TiletumError, match="no field"):
        after(edit)


def test_a_checked_section_is_no_longer_marked_as_ours_and_stays_checked_in_the_file():
    def marked(editor):
        pack = playable(SentDraft(**editor["draft"]))
        return "king_vp" in reconstructed(pack, values(pack, Options(), "en"), "en")

    editor = after(("check:king", True), ("check:towns/paris", True))
    assert not marked(editor)
    assert opened(pack_text(editor["draft"]["pack"], "en").encode())["draft"]["checked"] == ["king"]
    assert marked(after(("check:king", False), editor=editor))


@pytest.mark.parametrize(
    ("lang", "comment"), [("en", "# The VP of each space"), ("es", "# Los PV de cada casilla")]
)
def test_the_file_has_comments_and_reads_back_the_same(lang, comment):
    text = pack_text(standard_pack().data, lang)
    assert comment in text
    assert tomllib.loads(text) == standard_pack().data
    assert read_pack(text.replace("\n", "\r\n").encode("utf-16")) == standard_pack()


def test_a_first_edition_file_is_moved_up():
    found = opened(built_in_text("base").encode())
    assert found["was_older"]
    assert playable(SentDraft(**found["draft"])).rules.number == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Tiletum pack"),
        (b'{"format": 1, "moves": []}', "not a Tiletum pack"),
        (b"", "empty"),
        (b"format = 2\n", "This key is missing"),
        (built_in_text("standard").replace('"paris", "troyes"', '"pairs", "troyes"').encode(), "Line 1"),
        (built_in_text("standard").replace("corruption =", "coruption =").encode(), "Did you mean"),
        (built_in_text("standard").replace("last_vp = 4", "last_vp = 1979-05-27").encode(), "last_vp"),
        (built_in_text("standard").replace('"gold-3", ', '"gold-3", ' * 20_000).encode(), "100 kB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_the_form_cannot_show_is_refused_with_the_reason(content, words):
    with pytest.raises(PackError, match=words):
        opened(content)


def leaves(data, path=()):
    if not isinstance(data, dict | list):
        return [(path, data)]
    entries = data.items() if isinstance(data, dict) else enumerate(data)
    return [leaf for key, value in entries for leaf in leaves(value, (*path, key))]


def test_every_kind_of_figure_is_told_as_a_difference():
    by_kind = {
        (*path[:2], *(key for key in path[3:] if isinstance(key, str))): (path, value)
        for path, value in leaves(standard_pack().data)
        if type(value) is int and path != ("format",)
    }
    assert len(by_kind) > 50
    for path, value in by_kind.values():
        other = value - 1 if value > 2 else value + 1
        data = copy.deepcopy(standard_pack().data)
        reduce(getitem, path[:-1], data)[path[-1]] = other
        assert differences(pack_from_data(data), "en"), path
