"""The page's types are made from the server's, and fit what it really sends."""

import json
import shutil
import subprocess

import pytest

from scripts import page_types
from tests.support import needs
from tests.support.varied_games import EVERY_KIND, varied_game
from tiletum import Game
from tiletum.coach import hints
from tiletum.coach.lesson import script
from tiletum.coach.page import hint_data, lesson_data, review_data
from tiletum.coach.weighing import Weighing, turns
from tiletum.scene import shapes
from tiletum.scene.components import components
from tiletum.scene.figures import figures
from tiletum.scene.play import play
from tiletum.scene.result import result
from tiletum.scene.story import Narrator, entries
from tiletum.scene.trial import imagined

WEB = page_types.TARGET.parents[1]
PLAYERS = ["Ada", "Bea"]


def type_errors(folder):
    shutil.copy(WEB.parents[2] / "deno.json", folder)
    checked = subprocess.run(
        [needs.library("deno").find_deno_bin(), "check", "--quiet"],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )
    assert bool(checked.returncode) == bool(checked.stderr)
    return checked.stderr


def test_the_pages_types_are_current():
    made = page_types.module()
    assert page_types.TARGET.read_text(encoding="utf-8") == made, "run scripts/page_types.py"


@pytest.mark.slow
def test_a_key_renamed_in_python_fails_the_pages_type_check(monkeypatch, tmp_path):
    web = shutil.copytree(WEB, tmp_path / "src/tiletum/web")
    assert type_errors(tmp_path) == ""
    keys = shapes.Scene.__annotations__
    monkeypatch.setitem(keys, "sums", keys["figures"])
    monkeypatch.delitem(keys, "figures")
    (web / "lib/shapes.js").write_text(page_types.module(), encoding="utf-8")
    assert "Property 'figures' does not exist on type 'Scene'" in type_errors(tmp_path)


def test_a_type_that_json_cannot_carry_is_refused(monkeypatch):
    monkeypatch.setitem(shapes.Play.__annotations__, "tips", set[str])
    with pytest.raises(TypeError, match=r"no type for set\[str\]"):
        page_types.module()


@pytest.mark.slow
def test_what_is_really_sent_fits_the_pages_types(tmp_path):
    """mypy takes the engine's events and the words' tokens on trust, so here real ones are checked."""
    _, game = varied_game(1, {0, 1}, EVERY_KIND)
    narrator, replay = Narrator(game.pack, PLAYERS, "es"), Game.from_setup(game.setup)
    first = Game(2, script().seed, script().pack)
    sent = {
        "Components": [components(game.pack, 2, "es")],
        "Result": [result(game)],
        "LogEntry": [narrator.entry(each) for each in entries(game.events, 0, 0)],
        "Review": [review_data(game, [Weighing(0.0, [], 50.0) for _ in turns(game)], PLAYERS, "es")],
        "Lesson": [lesson_data(first, first.to_move, "es")],
        "RatedPlan": hint_data(first, hints.hint(first, hints.GLANCE), PLAYERS, "es"),
        "Play": [],
        "Figures": [],
        "View": [],
    }
    for number, move in enumerate(game.moves):
        if number % 25 == 0:
            sent["Play"].append(play(replay, "es"))
            sent["Figures"].append(figures(imagined(replay), PLAYERS, [], "es"))
            sent["View"].append(replay.view())
        replay.play(move)
    assert all(sent.values())
    folder = tmp_path / "src/tiletum/web"
    folder.mkdir(parents=True)
    shutil.copy(page_types.TARGET, folder)
    lines = [
        f'/** @type {{import("./shapes.js").{name}[]}} */\nexport const {name} = {json.dumps(data)};'
        for name, data in sent.items()
    ]
    (folder / "sent.js").write_text("\n".join(lines), encoding="utf-8")
    assert type_errors(tmp_path) == ""
    (folder / "sent.js").write_text(lines[0].replace('"icon"', '"picture"'), encoding="utf-8")
    assert "picture" in type_errors(tmp_path)
