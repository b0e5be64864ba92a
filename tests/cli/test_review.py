import io
import json
import sys

import pytest

from tests.support.coaching import WASTED, with_wasted_turn
from tiletum import Game
from tiletum.cli import run
from tiletum.cli.terminal import saves
from tiletum.coach import hints, weighing
from tiletum.text.board.layout import length
from tiletum.text.prospects import chart

GAME = with_wasted_turn()
NAMES = ["Ana\x1b[2J", "[red]Luis"]


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TILETUM_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "60")

    def review(*options, game=GAME, code=0, lang="en"):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(game.record() | {"seats": [{"name": name} for name in NAMES]}))
        assert run(["review", str(path), "--quick", "--lang", lang, *options]) == code
        out, err = capsys.readouterr()
        return err if code else out

    return review


def test_json_has_each_turn_and_a_better_one_that_can_be_played(review):
    found = json.loads(review("--json"))
    assert found["finished"] is False and WASTED in found["costliest"]
    assert [move for turn in found["turns"] for move in turn["moves"]] == GAME.record()["moves"]
    wasted = found["turns"][WASTED]
    assert set(wasted) == {
        "seat",
        "round",
        "pass",
        "start",
        "moves",
        "cost",
        "better",
        "why",
        "reply",
        "prospects",
    }
    Game.from_record(GAME.record() | {"moves": GAME.record()["moves"][: wasted["start"]] + wasted["better"]})
    for turn in found["turns"]:
        assert sum(turn["why"].values()) == pytest.approx(turn["cost"], abs=0.1)
        moves = GAME.record()["moves"][: turn["start"]] + turn["moves"] + turn["reply"]
        assert turn["reply"] and Game.from_record(GAME.record() | {"moves": moves})
    others = json.loads(review("--json", "--player", str(2 - wasted["seat"])))["costliest"]
    assert all(found["turns"][place]["seat"] != wasted["seat"] for place in others)


@pytest.mark.parametrize(("lang", "title"), [("en", "No. 3: "), ("es", "N.º 3: ")])
def test_the_words_fit_the_terminal_and_names_stay_text(review, lang, title):
    out = review(lang=lang)
    assert title in out and "[red]Luis" in out and "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 60


def test_the_review_opens_with_a_habit_and_says_why_and_how_the_rival_answers(review):
    words = " ".join(review("--player", "1").replace("│", " ").split())
    told = ["The habit that cost most", "Ana", "Expected score", "it loses about", "best reply", "Better."]
    assert sorted(told, key=words.index) == told
    assert "finds no habit" not in words and "Luis:" not in words.partition("Expected score")[0]


def test_a_review_is_kept_and_a_damaged_one_is_done_again(review, tmp_path, monkeypatch):
    first = review("--json")
    with monkeypatch.context() as patch:
        patch.setattr(weighing, "weigh", None)
        assert review("--json") == first
    [kept] = (tmp_path / "reviews").iterdir()
    old = [turn[:3] for turn in json.loads(kept.read_bytes())["turns"]]
    kept.write_text(json.dumps({"format": 1, "turns": old}))
    whys = [[turn["why"] for turn in json.loads(each)["turns"]] for each in (review("--json"), first)]
    assert whys[0] == whys[1] and any(whys[0])
    kept.write_bytes(b"\xff{")
    assert review("--json") == first


def test_a_game_with_no_finished_turn_has_nothing_to_review(review):
    assert "No turn has been finished" in review(game=Game(2, seed=1))
    assert json.loads(review("--json", game=Game(2, seed=1)))["turns"] == []


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("--player 3", "no player 3"),
        ("--play-from 5", "no turn 5"),
        ("--play-from 1 --json", "cannot go with"),
    ],
)
def test_bad_options_are_named(review, options, fault):
    assert fault in review(*options.split(), code=1)


def test_play_from_starts_a_new_game_before_that_turn_where_a_hint_can_be_asked(review, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("hint\nquit\n"))
    monkeypatch.setattr(hints, "HINT", hints.GLANCE)
    words = " ".join(review("--play-from", "3").split())
    assert all(part in words for part in ("The coach's choice", "it loses about", "best reply"))
    assert saves.load(saves.latest())[0].moves == GAME.moves[: weighing.turns(GAME)[2][0]]


@pytest.mark.parametrize("turns", [1, 24, 48])
def test_the_chart_fits_a_narrow_terminal_and_puts_the_leader_on_top(turns):
    drawn = chart([[100, 120 + turn, 90, 90] for turn in range(turns)], ["Round 1"] * turns, 40)
    rows = ["".join(text for text, _ in row).partition("│")[2] for row in drawn]
    assert max(map(length, drawn)) <= 40
    assert set(rows[0].split()) <= {"2" * n for n in range(1, 48)} and "2" in rows[0] and "*" in rows[-2]
