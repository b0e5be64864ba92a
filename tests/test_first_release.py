"""With no pack named, programs get what the first release gave them. These values came from that release."""

import io
import json
import sys

from fastapi.testclient import TestClient

import tiletum
from tests.support.server import Table, answer
from tiletum.cli import run
from tiletum.server.app import create_app
from tiletum.server.settings import Settings


def test_the_example_of_its_readme():
    game = tiletum.Game(players=3, seed=7)
    bot = tiletum.bots.create("apprentice")
    while not game.is_over:
        game.play(bot.choose(game))
    assert (game.scores, game.winner, len(game.moves)) == ([113, 97, 150], 2, 208)


def test_its_seeded_http_example(tmp_path):
    with TestClient(create_app(Settings(data_dir=tmp_path))) as client:
        table = Table.create(client, [{"name": "Uno"}, {"name": "Dos"}], seed=7)
        state = answer(table.post("moves", version=1, move="die gold 2"))
        record = table.record()
    assert (state["version"], state["view"]["to_move"]) == (2, 0)
    assert state["legal_moves"] == [
        "take wheel",
        "merchant antwerpen",
        "merchant london",
        "merchant paris",
        "merchant reims",
        "buy food",
        "buy wool",
        "buy stone",
        "buy iron",
        "end",
    ]
    assert list(record) == ["format", "rules", "players", "seed", "wrap_steps", "seats", "moves", "pack"]
    assert (record["rules"], record["pack"]["name"]) == (1, "base")


def test_a_seeded_game_in_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n" * 600))
    assert run(["play", "Ana", "apprentice", "--seed", "11", "--save", str(tmp_path / "game.json")]) == 0
    game = tiletum.Game.from_record(json.loads((tmp_path / "game.json").read_text("utf-8")))
    assert (game.scores, len(game.moves)) == ([38, 144], 162)


def test_a_seeded_match(capfd):
    assert (
        run(["arena", "apprentice", "random", "--games", "2", "--seed", "3", "--workers", "1", "--json"]) == 0
    )
    out, err = capfd.readouterr()
    report = json.loads(out)
    assert list(report) == [
        "format",
        "games",
        "games_asked",
        "seeds",
        "seed",
        "pack",
        "wrap_steps",
        "vp",
        "bots",
        "starting_places",
    ]
    assert [bot["vp"]["mean"] for bot in report["bots"]] == [118.0, 23.5]
    assert (err.count("\n"), "--pack standard" in err) == (1, True)
