import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.lab import guests
from tests.support import needs
from tiletum import Game
from tiletum.bots import NAMES
from tiletum.cli import run
from tiletum.formats.pack import built_in_text
from tiletum.formats.record import read_record

GUESTS = Path(guests.__file__)


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def arena(*arguments, code=0, lang="en"):
        usual = ["--seed", "7", "--pack", "standard", "--lang", lang]
        assert run(["arena", *usual, *map(str, arguments)]) == code
        return capfd.readouterr()

    return arena


def rows(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_results_do_not_depend_on_the_number_of_workers(arena):
    match = ("random", f"{GUESTS}:Careless", "--games", 12, "--json")
    alone = json.loads(arena(*match, "--workers", 1).out)
    assert alone["games"] == sum(bot["wins"] for bot in alone["bots"]) == 12
    assert json.loads(arena(*match, "--workers", 2).out) == alone


@pytest.mark.slow
def test_a_two_worker_dask_cluster_gives_the_same_results_as_the_local_run(arena):
    distributed = needs.library("distributed")
    match = ("apprentice", f"{GUESTS}:Seeded", "--games", 6, "--json")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        on_cluster = arena(*match, "--cluster", cluster.scheduler_address).out
    assert json.loads(on_cluster) == json.loads(arena(*match, "--workers", 1).out)


def test_an_even_start_reaches_every_game_and_the_report(arena):
    match = ("random", "random", "--games", 2, "--workers", 1, "--even-start")
    report = json.loads(arena(*match, "--json", "--records", "games").out)
    records = [read_record(path) for path in Path("games").iterdir()]
    assert (report["pack"], report["even_start"]) == ("standard", True)
    assert [(record["rules"], record["even_start"]) for record in records] == [(2, True)] * 2
    assert "Even start" in arena(*match).out
    assert "no figures for an even start" in arena(*match, "--pack", "base", code=1).err


def test_the_report_the_sheet_and_the_records_agree(arena, tmp_path):
    (tmp_path / "mine.toml").write_text(
        built_in_text("base").replace('name = "base"', 'name = "mine"'), "utf-8"
    )
    files = ("--csv", "games.csv", "--records", "games", "--pack", "mine.toml", "--wrap-steps", 1)
    report = json.loads(
        arena("random", "RANDOM", "--games", 5, "--workers", 1, "--json", "--timing", *files).out
    )
    sheet = rows("games.csv")
    games = [Game.from_record(read_record(path)) for path in sorted(Path("games").iterdir())]

    assert (report["games"], report["seeds"], report["pack"], len(sheet)) == (5, 3, "mine", 10)
    assert {(game.pack.name, game.wrap_steps) for game in games} == {("mine", 1)}
    assert [int(row["vp"]) for row in sheet] == [
        games[int(r["game"]) - 1].scores[int(r["seat"])] for r in sheet
    ]
    for table, column, key in (("bots", "bot", "name"), ("starting_places", "starting_place", "place")):
        for standing in report[table]:
            own = [row for row in sheet if row[column] == str(standing[key])]
            assert standing["wins"] == sum(int(row["won"]) for row in own)
            assert standing["margin"]["mean"] == sum(int(row["margin"]) for row in own) / 5
            assert standing["vp_by_source"]["fairs"] == sum(int(row["vp_fairs"]) for row in own) / 5
    assert [bot["name"] for bot in report["timing"]["bots"]] == ["random #1", "random #2"]


def test_the_tables_are_in_the_users_language(arena):
    out, err = arena("random", "random", "--games", 4, "--workers", 1, "--timing", lang="es")
    assert out.startswith("4 partidas con 2 sorteos a partir del n.º 7")
    assert "Turno más largo" in out
    assert err == ""


def test_a_bot_that_crashes_is_reported_with_the_record_that_shows_it(arena):
    _, err = arena("random", f"{GUESTS}:Crashing", "--workers", 1, code=1)
    game = Game.from_record(read_record("fault-7-1.json"))
    assert f"Crashing failed at move {game.move_count + 1} of game 1" in err
    assert (err.count("\n"), game.view()["round"], game.to_move) == (1, 2, 1)


def test_a_bot_that_kills_its_worker_is_reported(arena):
    assert "has died" in arena("random", f"{GUESTS}:Dying", "--workers", 1, code=1).err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("random", "2, 3 or 4"),
        ("random " * 5, "2, 3 or 4"),
        ("random mastre", ", ".join(NAMES)),
        ("random absent:Bot", "No module named 'absent'"),
        ("random json:Bot", "no class “Bot”"),
        ("random json:JSONDecoder", "choose(game)"),
        ("random random --csv absent/games.csv", "absent/games.csv"),
        ("random random --workers 2 --cluster 127.0.0.1:1", "not both"),
    ],
)
def test_a_wrong_command_line_names_the_cause(arena, line, cause):
    out, err = arena(*line.split(), code=1)
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT to a process group")
def test_ctrl_c_keeps_the_results_so_far(tmp_path):
    sheet = tmp_path / "games.csv"
    command = ["-m", "tiletum", "arena", "random", "random", "--games", "1000000", "--workers", "2"]
    with subprocess.Popen(
        [sys.executable, *command, "--pack", "standard", "--json", "--csv", sheet, "--lang", "en"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # background jobs ignore it
    ) as child:
        while child.poll() is None and not (sheet.exists() and rows(sheet)):
            time.sleep(0.02)
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate()
    games = json.loads(out)["games"]
    assert (child.returncode, len(rows(sheet))) == (130, 2 * games)
    assert err.startswith(f"Stopped after {games} game")
    assert err.count("\n") == 1
