"""Migrations, databases of other releases, kept reviews, and the listener."""

import json
import queue
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.support.server import PATIENCE, Table, answer, wait_until
from tiletum.cli import run
from tiletum.server.store import backup, migrations, reviews
from tiletum.server.store.database import Database
from tiletum.server.store.listener import Listener
from tiletum.server.store.schema import metadata, packs

SAMPLES = Path(__file__).parent / "samples"


def sample_file(tmp_path, revision, *changes):
    sample = tmp_path / "sample.db"
    with closing(sqlite3.connect(sample)) as connection:
        connection.executescript(";".join([(SAMPLES / f"{revision}.sql").read_text("utf-8"), *changes]))
    return sample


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

    reclaimed = answer(client.post("/ui/games", json={"keys": [expected["key"]]}))
    assert {game["id"]: game["token"] for game in reclaimed} == {
        t["id"]: t["token"] for t in expected["tables"]
    }
    for kept in expected["tables"]:
        table = Table(client, kept["id"], kept["token"], kept["invite"])
        state = table.get()
        assert {key: state[key] for key in kept["state"]} == kept["state"]
        assert (state["view"] and [player["vp"] for player in state["view"]["players"]]) == kept["scores"]
        if state["status"] == "waiting":
            table.join("Dos")
        elif state["status"] == "playing":
            table.undo()
            assert table.finish()["status"] == "over"
        if state["view"]:
            assert table.record()["rules"] == state["rules"] == kept["state"].get("rules", 1)


def test_gathering_the_set_up_into_one_column_changes_nothing_else(tmp_path, db):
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
        row |= json.loads(row.pop("setup"))
    assert all(before.values())
    assert after == before


def test_stray_bytes_in_an_old_row_harm_only_that_table(start_app, tmp_path):
    damage = "UPDATE tables SET seed = x'ff00', players = CAST(x'fe' AS TEXT) WHERE status = 'playing'"
    client = start_app(db=str(sample_file(tmp_path, "0001", damage)))
    for kept in json.loads((SAMPLES / "0001.json").read_text("utf-8"))["tables"]:
        table = Table(client, kept["id"], kept["token"])
        damaged = kept["state"]["status"] == "playing"
        assert client.get(table.path).status_code == (409 if damaged else 200)
        if damaged:
            assert (table.record()["rules"], table.record()["wrap_steps"]) == (1, 1)


def test_one_process_computes_a_review_until_it_falls_silent(start_app, db, monkeypatch):
    client = start_app(db=db)
    table_id, kept = Table.create(client).id, client.app.state.services.reviews
    assert kept.get(table_id) is None
    assert [kept.claim(table_id, "a"), kept.claim(table_id, "a")] == [True, False]
    kept.save(table_id, "a", 0.5)
    assert kept.get(table_id) == ("a", 0.5, None, False)

    monkeypatch.setattr(reviews, "SILENCE", -1)
    assert kept.get(table_id).abandoned and kept.claim(table_id, "a")
    kept.save(table_id, "a", 1, {"turns": [1]})
    assert not kept.claim(table_id, "a")
    assert kept.get(table_id) == ("a", 1, {"turns": [1]}, False)

    assert kept.claim(table_id, "b")
    kept.save(table_id, "a", 1, "late")
    assert kept.get(table_id)[:3] == ("b", 0, None)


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
