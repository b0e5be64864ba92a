import json

import pytest

from tiletum.cli import run


@pytest.fixture
def rules(capsys):
    def rules(*arguments, lang="en", code=0):
        assert run(["rules", *arguments, "--lang", lang]) == code
        return capsys.readouterr()

    return rules


def test_a_question_needs_no_quotes_and_points_to_its_chapter(rules):
    out = rules("cuanto", "cuesta", "pasar", "de", "seis", "a", "uno", lang="es").out
    assert out.startswith("¿Puedo convertir un 6 en un 1?\n")
    assert "tiletum rules --read dice" in out


def test_json_is_titles_and_texts_best_first(rules):
    answers = json.loads(rules("who made the game", "--json").out)
    assert all(list(answer) == ["title", "text"] for answer in answers)
    assert "Simone Luciani" in answers[0]["text"]


def test_it_says_when_it_has_no_answer(rules):
    assert "no answer" in rules("how do I boil an egg").out
    assert json.loads(rules("how do I boil an egg", "--json").out) == []


@pytest.mark.parametrize(
    ("question", "line"),
    [("", "Type a"), ("?!", "Type a"), ("die " * 5000, "too long")],
    ids=["empty", "marks", "long"],
)
def test_a_bad_question_gets_a_helpful_line(rules, question, line):
    assert line in rules(question).out
    out, err = rules(question, "--json")
    assert json.loads(out) == []
    assert line in err


def test_with_no_question_it_lists_the_chapters(rules):
    out = rules(lang="es").out
    assert ["22", "king-phase", "La", "fase", "del", "Rey"] in [line.split() for line in out.splitlines()]


def test_a_chapter_reads_as_text_with_a_key_to_its_marks(rules):
    out = " ".join(rules("--read", "the", "king", "phase").out.split())
    assert "Example. You have 1 VP" in out
    assert out.endswith("‡ Reconstructed by us: your box may differ.")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_nothing_is_cut_short_in_80_columns(rules, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "80")
    assert "…" not in rules("--read", "all", lang=lang).out


def test_the_whole_book_is_the_chapters_and_then_the_faq(rules):
    chapters, faq, whole = (
        json.loads(rules(*how, "--json").out) for how in ([], ["--read", "faq"], ["--read", "all"])
    )
    assert chapters and faq and whole == chapters + faq


def test_an_unknown_chapter_is_named(rules):
    assert "no chapter “dragons”" in rules("--read", "dragons", code=1).err


def test_an_answer_marks_a_reconstructed_value_and_says_what_that_means(rules):
    question = "how much does a contract cost to take"
    for text in (rules(question).out, json.loads(rules(question, "--json").out)[0]["text"]):
        assert "‡ AP" in " ".join(text.split()) and "\n‡ Reconstructed by us" in text


def test_it_answers_for_the_standard_game_or_the_one_that_is_named(rules):
    def answer(*arguments):
        return json.loads(rules(*arguments, "--json").out)[0]["text"]

    assert "next lower" in answer("how does the wheel turn")
    assert "next higher" in answer("how does the wheel turn", "--pack", "base")
    assert "so it costs 2 gold" in answer("six to one", "--wrap-steps", "1")
    assert "It is on" in answer("even start", "--even-start")
    assert "nowhere.toml" in rules("dice", "--pack", "nowhere.toml", code=1).err
