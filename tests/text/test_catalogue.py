"""Every message of the program and of the page has one translation in each language, with its values."""

from pathlib import Path

import pytest

from scripts import missing_words as words
from scripts.missing_words import Entry, Source
from tiletum.text import LANGUAGES, catalogue, plural

HERE = Path("here.po")


@pytest.fixture(scope="module")
def places():
    return words.used(words.SOURCE)


@pytest.fixture(scope="module", params=LANGUAGES[1:])
def entries(request):
    return words.translated(words.SOURCE, request.param)


def test_no_message_lacks_its_translation(places, entries):
    assert {path.suffix for paths in places.values() for path in paths} == {".py", ".js", ".toml"}
    assert words.missing(places, entries) == []


def test_no_translation_is_unused_or_at_odds_with_its_english_or_another_file(places, entries):
    assert list(words.faults(places, entries)) == []


def test_messages_are_found_inside_other_python_messages():
    code = 'msg("a {x}" " b", x=plural("c", "d", len(y), z=msg_in("e", "f")))'
    assert set(words.in_python(code)) == {Source("a {x} b"), Source("c", "d"), Source("f", context="e")}


def test_messages_are_found_inside_other_page_messages():
    code = """t("a {x}" +\n " b", {x: tn('c', "d", 2)}); `${tc("e", "f")}`; split("g"); y.t("h")\n// t("i")"""
    assert set(words.in_script(code)) == {Source("a {x} b"), Source("c", "d"), Source("f", context="e")}


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ([Entry(Source("Gone"), ("Ido",), HERE)], "unused"),
        ([Entry(Source("Round {n}"), ("Ronda {m}",), HERE)], "other figures"),
        ([Entry(Source("Round {n}"), (text,), HERE) for text in ("Ronda {n}", "Turno {n}")], "two transl"),
    ],
)
def test_a_faulty_entry_is_noticed(entries, fault):
    found = [text for _, text in words.faults({Source("Round {n}"): [HERE]}, entries)]
    assert found and all(text.startswith(fault) for text in found)


def test_a_language_with_three_plurals_gets_each_and_falls_back_on_english(tmp_path, monkeypatch):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "dice.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n < 5 ? 1 : 2);\\n"\n\n'
        'msgid "{n} die"\nmsgid_plural "{n} dice"\nmsgstr[0] "one"\nmsgstr[1] "few"\nmsgstr[2] "many"\n',
        encoding="utf-8",
    )
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    assert [plural("{n} die", "{n} dice", n).say("xx") for n in (1, 3, 5)] == ["one", "few", "many"]
    assert plural("{n} town", "{n} towns", 3).say("xx") == "3 towns"
