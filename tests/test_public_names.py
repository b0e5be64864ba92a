"""What a release has offered works in every later one: add to these lists, but never take from them."""

import importlib
import inspect
import re
import subprocess
import sys
from operator import attrgetter

import pytest
from fastapi.testclient import TestClient

from tests.support import needs
from tests.support.server import Table
from tiletum import Game
from tiletum.cli import run
from tiletum.server.app import create_app
from tiletum.server.settings import Settings

# Each with the parameters that it begins with, or None if it is not called.
PYTHON = {
    "tiletum": {
        "Game": "players=2, seed=None, pack=None, wrap_steps=2, even_start=False",
        "Game.legal_moves": "self",
        "Game.play": "self, move",
        "Game.refusal": "self, move",
        "Game.undo": "self",
        "Game.copy": "self",
        "Game.redealt": "self, seed",
        "Game.view": "self",
        "Game.record": "self",
        "Game.from_record": "data",
        **dict.fromkeys(f"Game.{name}" for name in ("to_move", "is_over", "scores", "winner", "can_undo")),
        **dict.fromkeys(f"Game.{name}" for name in ("events", "players", "pack", "wrap_steps", "moves")),
        **dict.fromkeys(f"Game.{name}" for name in ("rules", "even_start")),
        "Move.index": None,
        "Pack": None,
        "load_pack": "path",
        "IllegalMove.say": "self, lang='en'",
        "PackError.say": "self, lang='en'",
        "RecordError.say": "self, lang='en'",
        "bots.create": "name, seed=0",
    },
    "tiletum.adapters.pettingzoo": {
        "env": "players=4, pack=None, wrap_steps=2, render_mode=None, even_start=False",
        "raw_env": None,
    },
    "tiletum.adapters.gymnasium": {"TiletumEnv.action_masks": "self"},
    "tiletum.adapters.openspiel": {},
}
FLAGS = {
    "start": "--port --db --no-browser",
    "play": "--bot --players --watch --new --seed --pack --wrap-steps --save --resume --even-start",
    "rules": "--read --json --pack --wrap-steps --even-start",
    "review": "--json --player --quick --play-from",
    "replay": "--json --log --board",
    "arena": "--games --seed --pack --wrap-steps --workers --cluster --json --csv --records --timing "
    "--even-start",
    "train": "--pack --generations --games --seed --folder --workers --cluster",
    "pack export": "--output",
    "pack check": "",
    "pack schema": "--output",
    "serve": "--host --port --db --workers --bot-workers --public-url --log-level --share",
    "prune": "--db --days --unfinished --yes",
    "backup": "--db --restore",
}
ROUTES = [
    "GET /api/health",
    "POST /api/tables",
    "GET /api/tables/{id}",
    "GET /api/tables/{id}/pack",
    "GET /api/tables/{id}/events",
    "GET /api/tables/{id}/record",
    "POST /api/tables/{id}/seats",
    "POST /api/tables/{id}/moves",
    "POST /api/tables/{id}/undo",
    "POST /api/tables/{id}/close",
    "POST /api/tables/{id}/seats/{seat}/resign",
    "POST /api/tables/{id}/seats/{seat}/bot",
    "POST /api/tables/{id}/seats/{seat}/reissue",
    "GET /api/tables/{id}/chat",
    "POST /api/tables/{id}/chat",
    "POST /api/tables/{id}/rematch",
    "POST /api/tables/{id}/overdue",
]
NEW_TABLE = "seats seed wrap_steps pack record hints guided even_start title turn_seconds"
TABLE = (
    "id version status seats wrap_steps hints guided invited view legal_moves can_undo rules even_start "
    "title turn_seconds rematch"
)
RECORD = "format rules players seed wrap_steps seats moves pack even_start"


@pytest.mark.parametrize("module", PYTHON)
def test_python_names(module):
    if module.endswith("openspiel"):
        needs.library("pyspiel")
    imported = importlib.import_module(module)
    for name, pinned in PYTHON[module].items():
        found = attrgetter(name)(imported)
        if pinned is not None:
            parameters = list(inspect.signature(found).parameters.values())
            plain = [str(each.replace(annotation=each.empty)) for each in parameters]
            count = len(pinned.split(", "))
            assert ", ".join(plain[:count]) == pinned, name
            assert all(each.default is not each.empty for each in parameters[count:]), name


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command, capsys):
    assert run([*command.split(), "--help", "--lang", "en"]) == 0
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) >= {"--lang", *FLAGS[command].split()}


def test_routes(tmp_path):
    with TestClient(create_app(Settings(data_dir=tmp_path))) as client:
        paths = client.get("/openapi.json").json()["paths"]
        assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == set(ROUTES)
        table = client.post("/api/tables", json={"seats": [{"name": "Uno"}, {"name": "Dos"}]}).json()["id"]
        with client.websocket_connect(f"/api/tables/{table}/live") as live:
            assert live.receive_json()["status"] == "playing"
        for page in ("/", "/rules", "/me", "/box", "/score", f"/t/{table}", f"/t/{table}/replay"):
            assert client.get(page).status_code == 200


def test_fields(tmp_path):
    with TestClient(create_app(Settings(data_dir=tmp_path))) as client:
        schemas = client.get("/openapi.json").json()["components"]["schemas"]
        table = Table.create(client, pack="standard")
        state, record = table.get(), table.record()
    view = state["view"]
    for found, pinned in [
        (schemas["NewTable"]["properties"], NEW_TABLE),
        (state, TABLE),
        (record, RECORD),
        (view, "rules"),
        (view["turn"], "extras"),
        (view["fairs"][0], "bonus"),
        (schemas["Extra"]["properties"], "action ap steps placements must_spend"),
    ]:
        assert found.keys() >= set(pinned.split())


def test_gymnasium_ids():
    importlib.import_module("tiletum.adapters.gymnasium")
    assert importlib.import_module("gymnasium").registry.keys() >= {"Tiletum-v0", "Tiletum-v1"}


def test_notations():
    pack = Game(pack="standard").pack
    for notation in ("done", "fulfil s3 stone", "take wheel", "skip", "merchant london-brugge"):
        assert str(pack.move(notation)) == notation


def test_a_first_game_loads_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import tiletum
game = tiletum.Game()
while not game.is_over:
    game.play(game.legal_moves()[0])
str(game), tiletum.Game.from_record(game.record()), game.events
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "tiletum\n"
