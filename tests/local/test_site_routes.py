import json
import re
import subprocess
import sys
from importlib import import_module

import pytest

from tests.support.local_site import SAMPLES, Tab
from tiletum import Game
from tiletum.local.backup import FORMAT
from tiletum.local.site import ROUTERS
from tiletum.server.app import PRIVATE_ROUTES
from tiletum.server.routes import api

ONLY_HERE = {"POST /ui/me/backup", "POST /ui/open/backup"}
# These need another device, or are files of the site.
ONLY_ON_A_SERVER = r".*/(server|messages|qr|link|switch|push|seen|claims|reopen)\b.*"
TWO = ({"name": "Uno"}, {"name": "Dos"})


def routes_of(module, prefix=""):
    return {f"{method} {prefix}{each.path}" for each in module.router.routes for method in each.methods}


def test_it_has_each_of_the_page_s_routes_that_needs_no_other_device():
    here = {route for name in ROUTERS for route in import_module(f"tiletum.local.routes.{name}").route.routes}
    private = {route for module in PRIVATE_ROUTES for route in routes_of(module, "/ui")}
    assert here - private - routes_of(api) == ONLY_HERE
    assert [route for route in private - here if not re.fullmatch(ONLY_ON_A_SERVER, route)] == []


def test_a_game_goes_on_in_a_new_tab_where_its_bot_was_to_move():
    tab = Tab()
    table = tab.create({"bot": "apprentice"}, {"name": "Uno"}, seed=7)
    assert not tab.ask(f"GET /ui/tables/{table}/scene")["scene"]["play"]
    tab = Tab(tab.database)
    tab.sit(table)
    scene = tab.play(table)
    assert Game.from_record(tab.ask(f"GET /api/tables/{table}/record")).scores == scene["result"]["scores"]
    assert Tab(tab.database).ask(f"POST /api/tables/{table}/rematch", status=401)["code"] == "unauthorised"
    assert tab.ask(f"POST /api/tables/{table}/rematch")["id"] != table


def test_a_review_is_worked_out_a_turn_at_a_time_and_only_on_its_own_page():
    tab = Tab()
    table = tab.create(*TWO, seed=7)
    tab.play(table, 30)
    tab.ask(f"POST /ui/tables/{table}/review")
    assert tab.work() == 0
    pieces = tab.work(table)
    assert pieces == len(tab.ask(f"GET /ui/tables/{table}/review")["turns"]) > 1


def test_a_damaged_game_spoils_no_other_and_its_job_is_dropped():
    tab = Tab()
    damaged = tab.create({"bot": "apprentice"}, {"name": "Uno"}, seed=7)
    tab.database[f"~journal/{damaged}"] = "[["
    tab = Tab(tab.database)
    assert tab.work() == 1
    assert tab.ask(f"GET /ui/tables/{damaged}/scene", status=409)["code"] == "damaged"
    assert tab.play(tab.create(*TWO), 2)["moves"] >= 2


def test_an_invitation_is_refused():
    refusal = Tab().ask("POST /api/tables", {"seats": [{"name": "Uno"}, {"open": True}]}, 422, lang="es")
    assert "hace falta un servidor" in refusal["detail"]


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_the_sample_of_each_format_opens_whole_and_plays_on(format):
    """As a backup, and as the database that it was taken from. The samples never change."""
    raw = (SAMPLES / f"backup-{format}.json").read_bytes()
    expected = json.loads((SAMPLES / f"expected-{format}.json").read_bytes())
    restored, stored = Tab(), Tab({key: json.dumps(each) for key, each in json.loads(raw)["records"].items()})
    assert restored.ask("POST /ui/open/backup", raw) == {"games": 2, "settings": {"name": '"Uno"'}}
    for tab in (restored, stored):
        games, profile = tab.ask("POST /ui/me/games"), tab.ask("POST /ui/me/profile")
        assert all(kept.items() <= game.items() for kept, game in zip(expected["games"], games, strict=True))
        assert all(profile[key] == expected["profile"][key] for key in ("played", "ratings", "pad_games"))
        assert tab.ask("POST /ui/me/box")["name"] == "Mía"
        playing, finished = (game["id"] for game in games)
        assert tab.ask(f"GET /ui/tables/{finished}/review")["status"] == "done"
        tab.sit(playing)
        assert tab.play(playing, 3)["moves"] >= 15


def test_restoring_keeps_the_later_state_of_each_game():
    tab = Tab()
    table = tab.create(*TWO, seed=7)
    earlier = tab.backup()
    moves = tab.play(table, 5)["moves"]
    later = tab.backup()
    assert tab.ask("POST /ui/open/backup", earlier)["games"] == 0
    assert tab.backup() == later

    other = Tab()
    own = other.create(*TWO)
    for backup in (earlier, later):
        as_saved_by_an_editor = json.dumps(backup, indent=1).replace("\n", "\r\n").encode("utf-16")
        assert other.ask("POST /ui/open/backup", as_saved_by_an_editor)["games"] == 1
    assert {game["id"] for game in other.ask("POST /ui/me/games")} == {table, own}
    other.sit(table)
    assert other.play(table, 0)["moves"] == moves


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda backup, id: backup.pop("tiletum"), "not a backup"),
        (lambda backup, id: backup.update(format=FORMAT + 1), "newer Tiletum"),
        (lambda backup, id: backup["settings"].update(name="{"), "not a backup"),
        (lambda backup, id: backup["records"].pop(f"~journal/{id}"), 'damaged at "table/'),
        (lambda backup, id: backup["records"].pop(f"table/{id}"), 'damaged at "holding/'),
        (lambda backup, id: backup["records"][f"table/{id}"].update(updated="soon"), 'damaged at "table/'),
        (lambda backup, id: backup["records"].update({"other/x": 1}), 'damaged at "other/x"'),
    ],
)
def test_a_damaged_backup_changes_nothing(damage, words):
    tab, other = Tab(), Tab()
    table = tab.create(*TWO)
    damage(backup := tab.backup(), table)
    assert words in other.ask("POST /ui/open/backup", backup, 422)["detail"]
    assert other.database == {}


def test_opening_a_game_loads_no_slow_library():
    modules = "import sys, tiletum.local.site, tiletum.local.routes.play; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", modules], encoding="utf-8").split()
    assert "tiletum.tables.service" in loaded
    assert {"pydantic", "pydantic_core", "babel", "openskill", "tiletum.coach"}.isdisjoint(loaded)
