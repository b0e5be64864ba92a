"""A pack's file: as people save and type it, and when it is not a pack at all."""

import copy
import json
import pickle
import re
import subprocess
import sys
import tomllib

import pytest

from tests.support.files import NOT_TEXT, SAVES, SMALL_PACK, SMALL_PACK_2
from tiletum.formats import pack as packs
from tiletum.formats.files import decode
from tiletum.formats.pack import (
    BUILT_IN,
    base_pack,
    built_in,
    built_in_text,
    load_pack,
    pack_from_data,
    read_pack,
)
from tiletum.formats.pack_check import clean_pack
from tiletum.formats.pack_faults import PackError
from tiletum.text import TiletumError, msg

BASE = built_in_text("base")


def refusal(raw):
    with pytest.raises(PackError) as caught:
        read_pack(raw)
    assert caught.value.say("es") != caught.value.say("en")
    return str(caught.value)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_pack_passes_the_checker_unchanged(name):
    assert clean_pack(built_in(name).data) == tomllib.loads(built_in_text(name))


def test_the_stored_pack_of_format_1_loads():
    pack = load_pack(SMALL_PACK)
    assert pack.name == "Río Pequeño"
    assert pack.data == tomllib.loads(SMALL_PACK.read_text(encoding="utf-8"))


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_pack_reads_the_same_however_it_was_saved(save):
    for name in BUILT_IN:
        assert read_pack(save(built_in_text(name))) is built_in(name)
    for path in (SMALL_PACK, SMALL_PACK_2):
        assert read_pack(save(path.read_text(encoding="utf-8"))).digest == load_pack(path).digest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("comment", ["=-*" * 300, "«Ñ»" * 50], ids=["signs", "accents"])
def test_an_ornate_comment_does_not_hide_the_encoding(comment, encoding):
    assert read_pack(f"#{comment}\n{BASE}".encode(encoding)) is base_pack()


@pytest.mark.parametrize("text", ["€5", "¿qué?", "José×2", "ÀÉÎ"])
def test_utf_8_is_never_taken_for_windows_1252(text):
    for whole in (text, f'name = "{text}"\n'):
        assert decode(whole.encode(), 1, TiletumError, msg("no text")) == whole


def test_a_file_that_is_only_partly_utf_8_is_read_as_windows_1252():
    towns = read_pack(BASE.encode().replace("Köln".encode(), b"K\xf6ln")).data["map"]["towns"]
    assert (towns["koln"]["name"], towns["nurnberg"]["name"]) == ("Köln", "NÃ¼rnberg")


TYPINGS = {
    "capitals": lambda text: "\n".join(
        re.sub(r"\w+ =", lambda key: key[0].upper(), line) if line.startswith("name") else line.upper()
        for line in text.splitlines()
    ),
    "True": lambda text: text.replace("true", "True").replace("false", "False"),
    "curly quotes": lambda text: re.sub(r'"([^"\n]*)"', r"“\1”", text),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "minus signs": lambda text: text.replace("= -", "= \u2212"),
    "full-width letters": lambda text: text.replace('"lion"', '"ｌｉｏｎ"'),
    "padded names": lambda text: text.replace('"Paris"', '"\u00a0Paris\\t"'),
    "padded ids": lambda text: text.replace('"lion"', '" lion "'),
    "decimal points": lambda text: text.replace("vp = 3 ", "vp = 3.0 "),
    "zero amounts": lambda text: text.replace("{ gold = 3 }", "{ gold = 3, any = 0 }"),
}


@pytest.mark.parametrize("retype", TYPINGS.values(), ids=TYPINGS)
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_pack_reads_the_same_however_it_was_typed(name, retype):
    text = built_in_text(name)
    assert retype(text) != text
    assert read_pack(retype(text)) is built_in(name)


def test_a_zero_amount_in_a_contract_s_reward_is_no_reward():
    text = SMALL_PACK_2.read_text(encoding="utf-8").replace("reward = { any = 1 }", "reward = { any = 0 }")
    assert read_pack(text).data["tiles"]["contracts"]["muro"]["reward"] == {}


def test_an_accented_id_needs_no_quotes():
    towns = read_pack(BASE.replace("koln", "Köln")).data["map"]["towns"]
    assert towns["köln"]["name"] == "Köln"


def test_forgiving_a_slip_leaves_names_alone():
    text = BASE.replace("true", "True").replace('"Paris"', '"“True” – Paris"')
    assert read_pack(text).data["map"]["towns"]["paris"]["name"] == "“True” – Paris"


NOT_PACKS = {
    "empty": (b" \n", "is empty"),
    **{name: (raw, "not a Tiletum pack") for name, raw in NOT_TEXT.items()},
    "copied from a chat": (f"```toml\n{BASE}```\n", "Line 1, column 1 is not valid TOML"),
    "rich text": (b"{\\rtf1 format = 1}", "not a Tiletum pack"),
    "a record": (b'{"format": 1}', "not a Tiletum pack"),
    "other TOML": (b'[project]\nname = "x"', "not a Tiletum pack"),
    "newer": (BASE.replace("format = 1", "format = 3\nnew = 1"), "newer Tiletum"),
    "too large": (BASE + "#" * 2**20, "limit of 1 MB"),
    "deep lists": ("format = " + "[" * 100_000, "nested too deeply"),
    "deep and closed": ("format = " + "[" * 20 + "]" * 20, "nested too deeply"),
    "deep keys": ("format = 1\n" + "a." * 400_000 + "a = 1", "nested too deeply"),
    "deep quoted keys": ("format = 1\n[" + '"=".' * 200_000 + "a]", "nested too deeply"),
    "many values": ("format = [" + "1," * 100_001 + "]", "limit of 100000 values"),
    "long number": ("format = " + "9" * 5000, "far too long"),
    "cut short": (BASE[: BASE.index('"nurnberg"')], "is not valid TOML"),
    "unclosed quotes": ('format = "' + '\\"' * 200_000 + "\n", "quotation mark"),
}


@pytest.mark.parametrize(("raw", "cause"), NOT_PACKS.values(), ids=NOT_PACKS)
def test_what_is_not_a_pack_gets_one_line_with_the_cause(raw, cause):
    said = refusal(raw)
    assert cause in said
    assert "\n" not in said


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[map.towns.paris]", "[map.towns.rouen] ", "given twice"),
        ("[map.towns.paris]", "[map.towns.le mans]", "with a space"),
        ('name = "Paris"', 'name = "Paris', "quotation mark"),
        ('name = "Paris"', "name = Paris", "quotation mark"),
        ("at = [30, 35]", "at = [30 35]", "comma"),
    ],
)
def test_a_slip_of_syntax_is_shown_with_its_line(old, new, cause):
    said = refusal(BASE.replace(old, new))
    assert said.startswith(f"Line {BASE.splitlines().index(old) + 1}, column")
    assert cause in said
    assert said.endswith(new.strip())


def test_a_missing_file_or_a_folder_is_a_pack_error(tmp_path):
    with pytest.raises(PackError, match=r"lost\.toml: there is no such file"):
        load_pack(tmp_path / "lost.toml")
    with pytest.raises(PackError, match="Cannot read"):
        load_pack(tmp_path)


def test_an_error_crosses_between_processes():
    with pytest.raises(PackError) as caught:
        read_pack(BASE.replace("warehouse = 4", "warehouse = 0"))
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (str(twin), twin.faults[0].place) == (str(caught.value), "player_board.warehouse")


def test_the_order_of_keys_changes_nothing():
    pack = load_pack(SMALL_PACK)
    assert pack_from_data(json.loads(json.dumps(pack.data, sort_keys=True))).digest == pack.digest


def test_a_pack_shares_nothing_with_the_data_it_came_from():
    data = copy.deepcopy(base_pack().data) | {"name": "mine"}
    pack = pack_from_data(data)
    data["scoring"]["start"] = 0
    assert pack.data["scoring"]["start"] == 10
    assert pack_from_data(data).data["scoring"]["start"] == 0


def test_only_the_last_used_packs_are_kept():
    small = load_pack(SMALL_PACK).data
    first = pack_from_data(small | {"name": "first"})
    assert pack_from_data(small | {"name": "first"}) is first
    for number in range(packs.KEPT_PACKS):
        pack_from_data(small | {"name": str(number)})
    assert pack_from_data(small | {"name": "first"}) is not first


def test_replaying_a_game_of_the_base_pack_does_not_load_the_checker():
    script = (
        "import sys, tiletum as t; t.Game.from_record(t.Game().record()); print('pydantic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
