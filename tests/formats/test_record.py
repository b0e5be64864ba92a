import json
import os
import random
import stat

import pytest

import tiletum
from tests.support.files import NOT_TEXT, SAMPLES, SAVES, SMALL_PACK
from tiletum.formats.pack import standard_pack
from tiletum.formats.record import (
    MAX_MOVES,
    RecordError,
    decode_record,
    encode_record,
    parse_record,
    read_record,
    write_record,
)

STORED = SAMPLES / "record-format-1.json"
TEXT = STORED.read_text(encoding="utf-8")


def refusal(read, source):
    with pytest.raises(RecordError) as caught:
        read(source)
    said = str(caught.value)
    assert said.isprintable()
    assert caught.value.say("es") != said
    return said


def test_the_stored_record_of_format_1_replays():
    data = read_record(STORED)
    game = tiletum.Game.from_record(data)
    assert (list(game.scores), game.winner) == ([60, 41, 26], 0)
    assert game.pack.digest == tiletum.load_pack(SMALL_PACK).digest
    assert [seat["name"] for seat in parse_record(data).seats] == ["Iñés", None, "Zoë"]


def test_a_record_is_written_as_it_was_read():
    assert encode_record(parse_record(read_record(STORED)).to_data()) == TEXT


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_record_reads_the_same_however_it_was_saved(save):
    assert parse_record(decode_record(save(TEXT))).to_data() == json.loads(TEXT)


def test_what_people_and_tools_rewrite_changes_nothing():
    data = json.loads(TEXT)
    rewritten = data | {
        "players": 3.0,
        "seed": int(data["seed"]),
        "moves": [f" {move.upper().replace(' ', '  ')}\t" for move in data["moves"]],
        "note": "a key of someone else's",
    }
    assert parse_record({key.title(): value for key, value in rewritten.items()}).to_data() == data


def test_changing_a_record_does_not_change_the_pack():
    game = tiletum.Game(seed=1)
    game.record()["pack"]["map"]["towns"].clear()
    assert len(game.record()["pack"]["map"]["towns"]) == 25


def test_a_record_cut_anywhere_says_so():
    raw = TEXT.encode()
    for length in random.Random(1).sample(range(1, len(raw) - 1), 400):
        assert "cut short" in refusal(decode_record, raw[:length])


NOT_RECORDS = {
    "empty": (b"", "is empty"),
    "a pack": (SMALL_PACK.read_bytes(), "not a Tiletum record"),
    "a list": (b"[1, 2]", "not a Tiletum record"),
    **{name: (raw, "not a Tiletum record") for name, raw in NOT_TEXT.items()},
    "rich text": (b"{\\rtf1 \\{\\}}", "not valid JSON: see line 1, column 2"),
    "copied from a chat": (f"```json\n{TEXT}```\n", "not a Tiletum record"),
    "a slip": (b'{\n"format": 1,\n"moves": ["end" "end"]}', "line 3, column 17"),
    "two records": (TEXT * 2, "not valid JSON"),
    "a key twice": (b'{"seed": "1", "Seed": "2"}', '"seed" twice'),
    "too large": (TEXT + " " * 5 * 2**20, "limit of 5 MB"),
    "too deep": ('{"moves": ' + "[" * 200_000, "nested too deeply"),
    "a long number": ('{"seed": ' + "9" * 5000 + "}", "far too long"),
}


@pytest.mark.parametrize(("raw", "cause"), NOT_RECORDS.values(), ids=NOT_RECORDS)
def test_what_is_not_a_record_gets_one_line_with_the_cause(raw, cause):
    assert cause in refusal(decode_record, raw)


BAD_FIELDS = [
    ("format", 2, "newer Tiletum"),
    ("rules", 3, "newer Tiletum"),
    ("rules", 2, "its pack has format 1"),
    ("pack", standard_pack().data, '"rules" is 1, but its pack has format 2'),
    ("even_start", True, "no figures for an even start"),
    ("even_start", "maybe", "allowed: true, false"),
    ("format", 0, "allowed: 1"),
    ("format", True, "allowed: 1"),
    ("players", 5, "allowed: 2, 3, 4"),
    ("wrap_steps", 3, "allowed: 1, 2"),
    ("seed", "-1", "from 0 to 18446744073709551615"),
    ("seed", 2**64, "from 0 to 18446744073709551615"),
    ("seed", 1.2e19, "whole number"),
    ("seed", "\x1b[2J", r"\x1b[2J"),
    ("moves", "end", "must be a list"),
    ("moves", ["end", 7], "Move 2 "),
    ("moves", ["end"] * (MAX_MOVES + 1), f"the limit is {MAX_MOVES}"),
    ("seats", [{}], "each of its 3 players"),
    ("seats", [{}, {}, {"name": 7}], '"name"'),
    ("pack", "base", "not a Tiletum pack"),
    ("pack", {"format": 1}, "Its first fault: name"),
]


@pytest.mark.parametrize(("key", "value", "cause"), BAD_FIELDS, ids=[key for key, _, _ in BAD_FIELDS])
def test_a_bad_field_is_named_with_what_it_allows(key, value, cause):
    assert cause in refusal(tiletum.Game.from_record, json.loads(TEXT) | {key: value})


@pytest.mark.parametrize("key", ["format", "rules", "players", "seed", "wrap_steps", "moves", "pack"])
def test_nothing_that_a_replay_needs_is_guessed(key):
    data = json.loads(TEXT)
    del data[key]
    assert refusal(parse_record, data) == f'The record has no "{key}".'


@pytest.mark.parametrize("move", ["end", "\x1b[2J\ud800", ""])
def test_an_illegal_move_is_named_by_its_number(move):
    with pytest.raises(RecordError, match=r"^Move 2 of the record") as caught:
        tiletum.Game.from_record(json.loads(TEXT) | {"moves": ["contract 1", move]})
    assert str(caught.value).isprintable()


def test_a_name_cannot_steer_a_terminal():
    seats = [{"name": "A\x1b[2J\n"}, {"bot": "Master"}, {"bot": "mine:Bot"}]
    read = parse_record(json.loads(TEXT) | {"seats": seats}).seats
    assert [seat["name"] or seat["bot"] for seat in read] == ["A [2J", "master", "mine:Bot"]


def test_a_failed_save_leaves_the_old_record_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    write_record(path, json.loads(TEXT))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RecordError, match="the disk is full"):
        write_record(path, tiletum.Game().record())
    assert path.read_text(encoding="utf-8") == TEXT
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links and permission bits")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_record(link, json.loads(TEXT))
    assert link.is_symlink()
    assert (real.read_text(encoding="utf-8"), stat.S_IMODE(real.stat().st_mode)) == (TEXT, 0o600)


def test_a_missing_file_or_folder_is_a_record_error(tmp_path):
    path = tmp_path / "nowhere" / "game.json"
    assert "no such file" in refusal(read_record, path)
    assert "no such file" in refusal(lambda place: write_record(place, {}), path)


@pytest.mark.parametrize(
    ("written", "on"), [(True, True), (" True", True), (1, True), (False, False), (None, False)]
)
def test_a_record_keeps_its_rules_and_its_even_start(written, on):
    data = tiletum.Game(2, 1, "standard").record() | {"even_start": written}
    game = tiletum.Game.from_record(data)
    assert (game.rules, game.even_start, game.record()["even_start"]) == (2, on, on)
