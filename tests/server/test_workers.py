"""Worker processes, and how bots' turns are shared out."""

import asyncio
import operator
import os
import threading
import time

import psutil
import pytest

import tiletum
from tests.support.server import Table, bot_to_move
from tiletum.server.store.database import Database
from tiletum.server.store.sql import SqlStore
from tiletum.server.workers import Workers
from tiletum.tables import bot_turn, jobs
from tiletum.tables.errors import TooMany, Unavailable
from tiletum.tables.limits import Limits
from tiletum.tables.memory import MemoryStore
from tiletum.tables.requests import NewTable
from tiletum.tables.service import Tables
from tiletum.tables.store import BOT_TURN

UNO, BOT = {"name": "Uno"}, {"bot": "random"}


def test_jobs_are_bounded_a_dead_worker_is_replaced_and_stopping_waits_for_none():
    async def use(workers):
        first = await workers.run(os.getpid)
        with pytest.raises(Unavailable):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) not in (first, os.getpid())
        endless = asyncio.create_task(workers.run(time.sleep, 10_000))
        await asyncio.sleep(0)
        with pytest.raises(TooMany, match="TILETUM_MAX_JOBS"):
            await workers.run(os.getpid)
        workers.stop()
        await asyncio.wait([endless])
        assert endless.cancelled() or isinstance(endless.exception(), Unavailable)
        with pytest.raises(Unavailable):
            await workers.run(os.getpid)

    asyncio.run(use(Workers(1, max_jobs=1)))


@pytest.fixture(params=["memory", "sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
        return
    is_file = request.param == "sqlite"
    address = str(tmp_path / "tiletum.db") if is_file else request.getfixturevalue("postgres").new_database()
    with Database(address) as database:
        database.migrate()
        yield SqlStore(database)


def test_a_turn_is_leased_to_one_process_at_a_time_and_people_come_first(store):
    def claim():
        return store.claim_jobs(BOT_TURN, 1, time.time() + 600)

    tables = Tables(store, Limits())
    alone = tables.create(NewTable(seats=[BOT, BOT], seed=7)).id
    bot_first = tiletum.Game(2, seed=7).to_move == 0
    waited_on = tables.create(NewTable(seats=[BOT, UNO] if bot_first else [UNO, BOT], seed=7)).id
    tables.create(NewTable(seats=[UNO, BOT] if bot_first else [BOT, UNO], seed=7))
    [first], [second], none = claim(), claim(), claim()
    assert (first.key, second.key, none) == (f"{waited_on}:1", f"{alone}:1", [])

    store.lease_job(second, time.time() - 1)  # its process has died
    assert claim() == [second]


def test_a_job_that_runs_twice_plays_one_turn(store):
    tables = Tables(store, Limits())
    table_id = tables.create(NewTable(seats=[BOT, BOT], seed=7)).id
    [job] = store.claim_jobs(BOT_TURN, 1, time.time() + 600)

    def overtaken(function, *arguments):
        jobs.do(job, tables, operator.call)
        return function(*arguments)

    for runner in (overtaken, operator.call):
        jobs.do(job, tables, runner)
        assert tables.get(table_id).moves.count("end") == 1
        assert [store.count_jobs(BOT_TURN, f"{table_id}:{version}") for version in (1, 2)] == [0, 1]


def test_a_bot_finishes_the_turn_that_a_player_resigned_in(client):
    table = Table.create(client, seed=7)
    seat = table.play(table.get()["legal_moves"][0])["view"]["to_move"]
    table.post(f"seats/{seat}/resign")
    state = table.wait(lambda state: not bot_to_move(state))
    assert (state["seats"][seat]["bot"], state["view"]["to_move"], state["version"]) == (
        "apprentice",
        1 - seat,
        4,
    )
    assert state["can_undo"] is False


def test_a_bot_that_fails_cannot_block_its_table(monkeypatch, caplog):
    create, game = tiletum.bots.create, tiletum.Game(2, seed=7)
    monkeypatch.setattr(
        tiletum.bots, "create", lambda name, seed: create(name, seed) if name == "random" else None
    )
    assert bot_turn.play_turn("master", game)[-1] == "end"
    assert "The bot master failed" in caplog.text


def test_a_bot_s_seed_owes_nothing_to_the_game_s(monkeypatch):
    create, seeds = tiletum.bots.create, []
    monkeypatch.setattr(tiletum.bots, "create", lambda name, seed: seeds.append(seed) or create(name, seed))
    for seed in (1, 2):
        bot_turn.play_turn("random", tiletum.Game(2, seed=seed))
    assert seeds[0] == seeds[1]


def test_cancelling_a_call_ends_its_process_and_no_other():
    async def use(workers):
        both = set(await asyncio.gather(workers.run(os.getpid), workers.run(os.getpid)))
        endless = asyncio.create_task(workers.run(time.sleep, 10_000))
        await asyncio.sleep(0)
        other = await workers.run(os.getpid)
        endless.cancel()
        await asyncio.wait([endless])
        assert [pid for pid in both if psutil.pid_exists(pid)] == [other] == [await workers.run(os.getpid)]
        workers.stop()

    asyncio.run(use(Workers(2, max_jobs=2)))


def test_closing_a_table_stops_its_bot_s_thinking(client, monkeypatch):
    workers, thinking = client.app.state.services.bots._workers, threading.Semaphore(0)
    run = workers.run

    def endlessly(*_):
        thinking.release()
        return run(time.sleep, 10_000)

    with monkeypatch.context() as patch:
        patch.setattr(workers, "run", endlessly)
        stuck = [Table.create(client, seats=[BOT, BOT]) for _ in range(workers.processes)]
        assert all(thinking.acquire(timeout=60) for _ in stuck)
    waiting = Table.create(client, seats=[BOT, BOT])
    for table in stuck:
        table.post("close")
    waiting.wait(lambda state: state["version"] > 1)
    assert [table.get()["version"] for table in stuck] == [2] * len(stuck)
    waiting.post("close")
