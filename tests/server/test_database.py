"""Migrations, databases of other releases, kept reviews, and the listener."""

import json
import queue
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from tests.support.player import Player
from tests.support.sample_databases import SAMPLES, sample_file
from tests.support.server import PATIENCE, Table, answer, wait_until
from tiletum.cli import run
from tiletum.server.store import backup, migrations
from tiletum.server.store.database import Database
from tiletum.server.store.listener import Listener
from tiletum.server.store.schema import metadata, packs


def all_rows(address):
    with Database(str(address)) as database, database.read() as connection:
        keys = {
            "packs": "digest",
            "tables": "id",
            "journal": "table_id, version, step",
            "reviews": "table_id",
        }
        return {
            name: [
                dict(row)
                for row in connection.execute(text(f"SELECT * FROM {name} ORDER BY {key}")).mappings()
            ]
            for name, key in keys.items()
        }


def test_the_migrations_build_the_schema_however_many_start_at_once(db):
    together = threading.Barrier(4)

    def start(_):
        with Database(db) as database:
            together.wait(PATIENCE)
            database.migrate()

    with ThreadPoolExecutor(4) as starters:
        list(starters.map(start, range(4)))
    with Database(db) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert migrations.revision_of(connection) == migrations.NEWEST


def test_sqlite_is_logged_ahead_and_fully_synchronous(client):
    with client.app.state.services.database.read() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2


def test_writes_that_share_a_commit_do_not_share_a_fault(tmp_path):
    def keep(digest):
        return lambda connection: connection.execute(packs.insert().values(digest=digest, data=""))

    with Database(str(tmp_path / "tiletum.db")) as database, ThreadPoolExecutor(4) as senders:
        database.migrate()
        holding, queued = threading.Event(), database._group_commit._waiting
        senders.submit(database.write, lambda _: (holding.set(), wait_until(lambda: len(queued) == 3)))
        holding.wait(PATIENCE)
        writes = [senders.submit(database.write, keep(digest)) for digest in ("a", None, "b")]
        assert [write.exception() is None for write in writes] == [True, False, True]
        with database.read() as connection:
            assert sorted(connection.scalars(packs.select())) == ["a", "b"]


def test_a_database_from_a_newer_release_is_refused_untouched(db, capsys):
    with Database(db) as database:
        with database.engine.begin() as connection:
            connection.execute(text("CREATE TABLE alembic_version (version_num TEXT)"))
            connection.execute(text("INSERT INTO alembic_version VALUES ('9999')"))
        before = database.file and database.file.read_bytes()
        for workers in ("1", "2"):
            assert run(["serve", "--port", "0", "--db", db, "--workers", workers, "--lang", "en"]) == 1
            assert "newer release" in capsys.readouterr().err
        assert before == (database.file and database.file.read_bytes())
        with database.read() as connection:
            assert database.engine.dialect.get_table_names(connection) == ["alembic_version"]


@pytest.mark.parametrize("revision", migrations.REVISIONS)
def test_the_sample_database_of_each_revision_opens_and_plays_on(start_app, tmp_path, db, revision):
    """A new migration needs a new sample, from `make_sample.py`. The old ones never change."""
    sample = sample_file(tmp_path, revision)
    if db.startswith("postgresql"):
        assert run(["backup", "--restore", str(sample), "--db", db]) == 0
    else:
        shutil.copy(sample, db)
    client, expected = start_app(db=db), json.loads((SAMPLES / f"{revision}.json").read_text("utf-8"))

    owner = Player(client)
    reclaimed = {game["id"]: owner.at(game["id"]).token for game in owner.games(keys=[expected["key"]])}
    assert all(kept["token"] in reclaimed[kept["id"]].split(".") for kept in expected["tables"])
    if "player" in expected:
        profile = Player(client, expected["player"]).profile()
        assert all(
            profile[key] == expected["profile"][key] for key in ("played", "best", "records", "ratings")
        )
        assert profile["pad_games"] == expected["profile"].get("pad_games", [])
        assert answer(Player(client, expected["player"]).post("box")) == expected.get("box")
    for kept in expected["tables"]:
        table = Table(client, kept["id"], kept["token"], kept["invite"])
        state = table.get()
        assert {key: state[key] for key in kept["state"]} == kept["state"]
        assert (state["view"] and [player["vp"] for player in state["view"]["players"]]) == kept["scores"]
        assert answer(table.fetch("chat")) == kept.get("chat", [])
        if state["status"] == "waiting":
            table.join("Dos")
        elif state["status"] == "playing":
            table.undo()
            assert table.finish()["status"] == "over"
        if state["view"]:
            assert table.record()["rules"] == state["rules"] == kept["state"].get("rules", 1)


def test_the_upgrade_from_the_first_release_loses_nothing(tmp_path, db):
    sample = sample_file(
        tmp_path,
        "0001",
        "INSERT INTO reviews SELECT id, 'a', 1, '[]', 0 FROM tables WHERE status = 'over'",
        "UPDATE tables SET seed = '\"seven', players = -1, rules = 99 WHERE status = 'closed'",
    )
    with Database(db) as database, Database(str(sample)) as source:
        database.migrate("0001")
        with source.read() as old, database.engine.begin() as new:
            backup._copy_rows(old, new)
        before = all_rows(db)
        assert run(["backup", str(tmp_path / "before.db"), "--db", db]) == 0
        database.migrate()
        assert run(["backup", str(tmp_path / "after.db"), "--db", db]) == 0
    after = all_rows(db)
    for name in ("before", "after"):
        restored = str(tmp_path / f"restored-{name}.db")
        assert run(["backup", "--restore", str(tmp_path / f"{name}.db"), "--db", restored]) == 0
        assert all_rows(restored) == after

    for row in after["tables"]:
        row |= json.loads(row.pop("setup")) | {"standing": row.pop("summary")}
    assert {row.pop("at") for row in after["journal"]} == {None}
    added = after["tables"][0].keys() - before["tables"][0].keys()
    for row in after["tables"]:
        new = {name: row.pop(name) for name in added}
        assert not any(
            new[name] for name in ("practice", "title", "turn_seconds", "rated", "rematch", "chat")
        )
    replaced_by_jobs = {"bot_due", "bots_only"}, {"edition", "progress", "updated"}
    for name, gone in zip(("tables", "reviews"), replaced_by_jobs, strict=True):
        before[name] = [{key: row[key] for key in row.keys() - gone} for row in before[name]]
    assert all(before.values())
    assert {name: rows for name, rows in after.items() if rows} == before


def test_stray_bytes_in_an_old_row_harm_only_that_table(start_app, tmp_path):
    damage = "UPDATE tables SET seed = x'ff00', players = CAST(x'fe' AS TEXT) WHERE status = 'playing'"
    client = start_app(db=str(sample_file(tmp_path, "0001", damage)))
    for kept in json.loads((SAMPLES / "0001.json").read_text("utf-8"))["tables"]:
        table = Table(client, kept["id"], kept["token"])
        damaged = kept["state"]["status"] == "playing"
        assert client.get(table.path).status_code == (409 if damaged else 200)
        if damaged:
            assert (table.record()["rules"], table.record()["wrap_steps"]) == (1, 1)


def test_a_bot_s_turn_that_was_due_before_the_upgrade_is_played(start_app, tmp_path):
    [kept] = [
        each
        for each in json.loads((SAMPLES / "0001.json").read_text("utf-8"))["tables"]
        if each["state"]["status"] == "playing"
    ]
    bots = json.dumps([{"colour": colour, "bot": "random"} for colour in ("red", "blue", "green")])
    change = f"UPDATE tables SET seats = '{bots}', bots_only = 1, bot_due = 5 WHERE id = '{kept['id']}'"
    table = Table(start_app(db=str(sample_file(tmp_path, "0001", change))), kept["id"])
    table.wait(lambda state: state["version"] > kept["state"]["version"])


def test_a_journal_row_says_when_it_was_written(client):
    before = time.time()
    table = Table.create(client)
    table.play(table.get()["legal_moves"][0])
    with client.app.state.services.database.read() as connection:
        started, moved = connection.scalars(text("SELECT at FROM journal ORDER BY version"))
    assert before <= started <= moved <= time.time()


def test_a_read_only_database_is_called_that(start_app, db):
    client = start_app(db=db)
    table, engine = Table.create(client), client.app.state.services.database.engine
    is_file = engine.dialect.name == "sqlite"
    statement = "PRAGMA query_only = ON" if is_file else "SET TRANSACTION READ ONLY"
    event.listen(engine, "begin", lambda connection: connection.connection.execute(statement))
    move = table.post("moves", version=1, move=table.get()["legal_moves"][0])
    assert "database is read-only" in answer(move, 503)["detail"]


def test_too_old_a_sqlite_is_refused_at_the_start(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert run(["serve", "--port", "0", "--db", str(tmp_path / "tiletum.db"), "--lang", "en"]) == 1
    assert "SQLite 3.34.1, and Tiletum needs 3.35 or later" in capsys.readouterr().err


def test_postgres_announces_changes_and_the_listener_returns_after_a_restart(start_app, postgres):
    client, heard = start_app(db=postgres.new_database()), queue.Queue()
    listener = Listener(client.app.state.services.database, heard.put)
    listener.start()
    try:
        for _ in range(2):
            assert heard.get(timeout=PATIENCE) is None  # it is listening, and may have missed something
            assert Table.create(client).id == heard.get(timeout=PATIENCE)
            postgres.stop()
            postgres.start()
    finally:
        listener.stop()
