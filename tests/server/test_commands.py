"""A bare `tiletum`, and the faults of `serve` and `backup`."""

import http.server
import re
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

from tests.support.player import Player
from tests.support.server import PATIENCE, Server, answer, environment, wait_until
from tiletum.cli import run
from tiletum.server import addresses
from tiletum.server.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script and signals")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Stands in for the browser. Gives the nth address that it was asked to open."""
    browser, log = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{log}"\n')
    browser.chmod(0o755)
    log.touch()
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("LANGUAGE", "en")
    return lambda n: wait_until(lambda: log.read_text().split()[n - 1 : n], "the browser")[0]


@pytest.fixture
def taken_port():
    """A port that another web server holds."""

    class Quiet(http.server.BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Quiet) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        yield other.server_port
        other.shutdown()


def start_again(folder, port):
    command, env = [sys.executable, "-m", "tiletum"], environment(data_dir=folder, port=port)
    return subprocess.run(
        command, env=env, capture_output=True, text=True, timeout=PATIENCE, check=True
    ).stdout


def test_the_opened_key_reclaims_its_tables_after_a_restart_on_another_port(tmp_path, opened, taken_port):
    data = tmp_path / "data"
    with Server(data, command=()) as first:
        address, key = opened(1).split("/#key=")
        assert address == first.url and opened(1) in first.log
        first.http.headers["X-Owner-Key"] = key
        table = first.create(seed=7)
        state = table.play(table.get()["legal_moves"][0])
        assert first.http.get("/", headers={"Host": "other.example"}).status_code == 403
        assert answer(first.http.get("/ui/server"))["shared"] is False

        assert "already running" in start_again(data, first.settings["port"])
        assert opened(2) == opened(1)
        first.process.send_signal(signal.SIGINT)
        assert first.process.wait(PATIENCE) == 0
    assert "Traceback" not in first.log
    assert [(data / name).stat().st_mode & 0o077 for name in ("owner.key", "tiletum.db")] == [0, 0]
    assert not (data / "tiletum.db-wal").exists()  # all is in the one file

    (data / "port").unlink()
    with Server(data, command=(), port=taken_port) as second:
        assert second.settings["port"] != taken_port
        assert opened(3) == f"{second.url}/#key={key}"
        (game,) = (owner := Player(second.http)).games(keys=[key])
        reclaimed = owner.at(game["id"])
        assert reclaimed.get() == state
        assert reclaimed.undo()["version"] == 3

        assert "already running" in start_again(data, taken_port)  # it is found where it had to go
        assert opened(4) == opened(3)
        with Server(
            data, command=("--no-browser",), port=second.settings["port"], db=data / "other.db"
        ) as third:
            assert third.url != second.url
            assert Player(third.http).games(keys=[key]) == []


def test_faults_are_told_in_one_line(tmp_path, taken_port, capsys, monkeypatch):
    monkeypatch.setenv("TILETUM_DATA_DIR", str(tmp_path))
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, and longer than the header of one " * 9)
    serve = ["serve", "--port", "0"]
    for arguments, cause in [
        (["serve", "--port", str(taken_port)], f"Cannot listen on 127.0.0.1, port {taken_port}"),
        (["serve", "--port", "70000"], "--port: this must be at most 65535"),
        ([*serve, "--workers", "0"], "--workers: this must be at least 1"),
        ([*serve, "--public-url", "tiletum.example"], "--public-url: this must have the form"),
        ([*serve, "--db", "mysql://localhost/tiletum"], "postgresql://"),
        ([*serve, "--db", str(notes)], "file is not a database"),
        ([*serve, "--db", str(tmp_path)], "Cannot use the database"),
        ([*serve, "--db", f"postgresql://uno:hunter2@/tiletum?host={tmp_path}"], "postgresql://uno:***@"),
        (["backup", str(tmp_path / "backup.db")], "There is no Tiletum database"),
        (["backup", str(notes)], "already exists"),
        (["backup", str(tmp_path / "no" / "backup.db")], "Cannot write the backup"),
        (["backup", "--restore"], "Name the backup"),
        (["backup", "--restore", str(notes)], "file is not a database"),
    ]:
        assert run([*arguments, "--lang", "en"]) == 1, arguments
        told = capsys.readouterr().err
        assert cause in told and told.count("\n") == 1 and "hunter2" not in told
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]

    monkeypatch.setenv("TILETUM_MAX_SOCKETS", "many")
    assert run([*serve, "--lang", "es"]) == 1
    assert capsys.readouterr().err == "TILETUM_MAX_SOCKETS: debe ser un número entero.\n"


@pytest.mark.parametrize("page", ["hosting.md", "hosting.es.md"])
def test_the_manual_lists_every_setting_with_its_default(page):
    manual = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    rows = dict(re.findall(r"^\| `([A-Z_]+)` (.*)", manual, re.MULTILINE))
    assert rows.keys() == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if field.default and isinstance(field.default, int | float | str):
            assert f"| `{str(field.default).removesuffix('.0')}` |" in rows[name.upper()]


def test_invitations_get_an_address_that_friends_can_reach(start_app, monkeypatch):
    def interface(address):
        return [type("Address", (), {"family": socket.AF_INET, "address": address})]

    found = {"lo": "127.0.0.1", "bridge": "172.17.0.1", "down": "10.0.0.2", "wifi": "192.168.1.20"}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: interface(found[name]) for name in found})
    states = {name: type("State", (), {"isup": name != "down"}) for name in found}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses.for_friends("0.0.0.0", 80) == ["http://192.168.1.20:80/", "http://172.17.0.1:80/"]

    def about(seen_as, **settings):
        told = answer(start_app(**settings).get("/ui/server", headers={"Host": seen_as}))
        return told["shared"], told["address"] and re.sub(r":\d+$", "", told["address"])

    assert about("localhost") == (False, None)
    assert about("localhost", host="0.0.0.0") == (True, "http://192.168.1.20")
    assert about("proxy.example") == (True, None)
    assert about("localhost", public_url="https://tiletum.example/") == (True, "https://tiletum.example")
