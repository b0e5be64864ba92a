"""Every message of the program and of the page has one Spanish translation, with the same figures."""

from pathlib import Path

import pytest

from scripts import missing_words as words
from scripts.missing_words import Entry, Source

HERE = Path("here.po")


@pytest.fixture(scope="module")
def places():
    return words.used(words.SOURCE)


@pytest.fixture(scope="module")
def spanish():
    return words.translated(words.SOURCE, "es")


def test_no_message_lacks_its_spanish(places, spanish):
    assert {path.suffix for paths in places.values() for path in paths} == {".py", ".js", ".toml"}
    assert words.missing(places, spanish) == []


def test_no_translation_is_unused_or_at_odds_with_its_english_or_another_file(places, spanish):
    assert list(words.faults(places, spanish)) == []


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
