"""A damaged stored game harms no other, and can still be exported and closed."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.player import Player
from tests.support.server import Table, answer, bearer

DAMAGE = {
    "an illegal move": "UPDATE journal SET data = 'hire 9' WHERE table_id = ? AND version = 3",
    "a lost move": "DELETE FROM journal WHERE table_id = ? AND version = 3",
    "stray bytes": "UPDATE journal SET data = CAST(x'ff00fe' AS TEXT) WHERE table_id = ? AND version = 3",
    "a broken notice": "UPDATE journal SET data = '{' WHERE table_id = ? AND version = 1",
    "broken seats": "UPDATE tables SET seats = '[{', summary = '7' WHERE id = ?",
    "a broken seed": "UPDATE tables SET setup = json_set(setup, '$.seed', 'seven') WHERE id = ?",
    "a broken set-up": "UPDATE tables SET setup = '{' WHERE id = ?",
    "the other rules": "UPDATE tables SET setup = json_set(setup, '$.rules', 1) WHERE id = ?",
    "a lost pack": "UPDATE tables SET pack = 'gone' WHERE id = ?",
}
NEWER = {
    "unknown rules": "UPDATE tables SET setup = json_set(setup, '$.rules', 99) WHERE id = ?",
    "an unknown option": "UPDATE tables SET setup = json_set(setup, '$.expansion', 1) WHERE id = ?",
}


def edit(tmp_path, statement, table):
    with closing(sqlite3.connect(tmp_path / "tiletum.db")) as database, database:
        database.execute(statement, [table.id])


@pytest.mark.parametrize("damage", DAMAGE | NEWER)
def test_a_damaged_game_is_contained(start_app, tmp_path, damage):
    before = start_app()
    table, other = (Table.create(before, seed=7, pack="standard") for _ in range(2))
    moves = []
    for _ in range(2):
        moves.append(table.get()["legal_moves"][0])
        table.play(moves[-1])
    edit(tmp_path, (DAMAGE | NEWER)[damage], table)

    client = start_app()
    table, other = table.through(client), other.through(client)
    for response in (
        client.get(table.path),
        table.fetch("events"),
        table.post("moves", version=3, move="end"),
    ):
        assert answer(response, 409)["code"] == ("newer" if damage in NEWER else "damaged")
    assert other.play(moves[0])["version"] == 2
    player = Player(client)
    assert len(player.games(tables=[{"id": each.id, "token": each.token} for each in (table, other)])) == 2
    assert player.profile()["played"] == 0

    assert table.record()["moves"][0] == moves[0]
    assert Table(client, table.id).fetch("record").status_code == 403
    assert answer(table.post("close"))["status"] == table.get()["status"] == "closed"
    assert Table(client, table.id).record()["moves"][0] == moves[0]


@pytest.mark.parametrize("options", [{"wrap_steps": 1}, {"pack": "standard", "even_start": True}])
def test_a_damaged_game_is_exported_under_its_own_rules_and_options(start_app, tmp_path, options):
    table = Table.create(start_app(), **options)
    table.play(table.get()["legal_moves"][0])
    whole = table.record()
    edit(tmp_path, DAMAGE["a broken notice"], table)
    table = table.through(start_app())
    assert table.fetch("events").status_code == 409
    del whole["seats"]
    assert table.record() == whole


def test_the_page_s_own_routes_cope_with_a_table_in_any_state(start_app, tmp_path):
    before, invited = start_app(), [{"name": "Uno"}, {"open": True}]
    waiting, never_started = Table.create(before, invited), Table.create(before, invited)
    closed, damaged, damaged_and_closed = (Table.create(before) for _ in range(3))
    for table in (never_started, closed, damaged_and_closed):
        answer(table.post("close"))
    with closing(sqlite3.connect(tmp_path / "tiletum.db")) as database, database:
        database.executemany(DAMAGE["broken seats"], [[damaged.id], [damaged_and_closed.id]])

    client = start_app()
    paths = "me components scene scene?at=9 lesson hint review group standings seats/0/reopen"
    for table in (waiting, never_started, closed, damaged, damaged_and_closed):
        for path in paths.split():
            for method in ("GET", "POST"):
                response = client.request(
                    method, f"/ui/tables/{table.id}/{path}", headers=bearer(table.token)
                )
                assert response.is_success or (response.is_client_error and response.json()["detail"])
