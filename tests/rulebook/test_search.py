"""The search was tuned on these model-labelled questions, so they guard it and do not measure it."""

import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tiletum.rulebook import MAX_QUESTION, QuestionError
from tiletum.text import LANGUAGES

LINES = (Path(__file__).parent / "questions.tsv").read_text("utf-8").splitlines()
QUESTIONS = [line.split("\t") for line in LINES if not line.startswith("#")]


def first(book, question, lang="en"):
    return next((answer.id for answer in book.search(question, lang)), "-")


@pytest.mark.slow
@pytest.mark.parametrize(("on_topic", "least"), [(True, 0.96), (False, 0.9)])
def test_development_questions(book, on_topic, least):
    asked = [row for row in QUESTIONS if (row[1] != "-") == on_topic]
    missed = [question for lang, right, question in asked if first(book, question, lang) not in right.split()]
    assert len(missed) <= (1 - least) * len(asked), missed


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_entry_is_the_first_answer_to_its_own_title(book, lang):
    assert [each.id for each in book.answers(lang) if first(book, each.title, lang) != each.id] == []


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("¿ALMACÉN LLENO?", "warehouse-full"),
        ("almacen yeno", "warehouse-full"),
        (unicodedata.normalize("NFD", "almacén lleno"), "warehouse-full"),
        ("ｆｕｌｌ\u00a0ｓｔｏｒａｇｅ", "warehouse-full"),
        ("full warehuose", "warehouse-full"),
        ("full warehose", "warehouse-full"),
        ("split the jkoer", "split-joker"),
        ("six to one", "six-to-one"),
        ("6->1", "six-to-one"),
        ("de seis a uno", "six-to-one"),
        ("dos columnas", "two-pillars"),
        ("rechazar ficha", "decline-tile"),
        ("rechazar tile", "decline-tile"),
        ("rechazar token", "decline-tile"),
        ("I don’t want the tile", "decline-tile"),
        ('("joker" AND split*', "split-joker"),
    ],
)
def test_questions_as_people_type_them(book, question, answer):
    assert [first(book, question, lang) for lang in LANGUAGES] == [answer, answer]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("no me deja coger el contrato", "cannot-take-contract"),
        ("it won't let me take a contract", "cannot-take-contract"),
        ("can I take a die and not do the action", "skip-action"),
        ("¿puedo coger un dado y no hacer la acción?", "skip-action"),
        ("what do I do with stone", "resources"),
        ("¿qué hago con la piedra?", "resources"),
        ("the die I want is gone", "die-gone"),
        ("ya no está el dado que quería", "die-gone"),
    ],
)
def test_symptoms_and_what_ifs(book, question, answer):
    assert [first(book, question, lang) for lang in LANGUAGES] == [answer, answer]


def test_the_answer_is_in_the_readers_language_whatever_the_questions(book):
    assert book.search("quién diseñó el juego", "en")[0].title == "Who made the game?"
    assert book.search("who designed the game", "es")[0].title == "¿Quién creó el juego?"


@pytest.mark.parametrize("question", ["", "  \n", "¿?", '"*()-', "🎲"])
def test_a_question_with_no_words_gets_a_suggestion(book, question):
    with pytest.raises(QuestionError, match="Type a question"):
        book.search(question, "en")


def test_a_question_has_a_stated_limit(book):
    longest = ("full warehouse " * MAX_QUESTION)[:MAX_QUESTION]
    assert first(book, longest) == "warehouse-full"
    with pytest.raises(QuestionError, match=f"{MAX_QUESTION} characters"):
        book.search(longest + "x", "en")


@settings(derandomize=True, max_examples=50, deadline=None)
@given(
    st.lists(
        st.text(max_size=8) | st.sampled_from(["die", "rey", "OR", "NOT", '"', "²", "٣", "\x00", "\ud800"])
    )
)
def test_no_text_breaks_the_search(book, pieces):
    question = " ".join(["tile", *pieces])[:MAX_QUESTION]
    assert set(book.search(question, "es")) <= set(book.answers("es"))


def test_threads_get_the_same_answers(book):
    questions = [question for _, _, question in QUESTIONS[:40]]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda question: first(book, question), questions))
    assert together == [first(book, question) for question in questions]


def test_the_search_needs_no_numerical_library_or_database():
    program = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "sqlite3", "threadpoolctl"]))
from tiletum.engine.options import Options
from tiletum.formats.pack import standard_pack
from tiletum.rulebook.page import search_data
print(search_data(standard_pack(), Options(), "en", "full warehuose")[0]["id"])
"""
    assert subprocess.check_output([sys.executable, "-c", program], encoding="utf-8") == "warehouse-full\n"
