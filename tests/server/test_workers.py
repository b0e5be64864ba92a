"""Worker processes, and how bots' turns are shared out."""

import asyncio
import os
import time

import pytest

import tiletum
from tests.support.server import Table, bot_to_move
from tiletum.server.routes.schemas import NewTable
from tiletum.server.services import Services
from tiletum.server.settings import Settings
from tiletum.server.workers import Workers
from tiletum.tables import bot_turn
from tiletum.tables.errors import TooMany, Unavailable

UNO, BOT = {"name": "Uno"}, {"bot": "random"}


def test_jobs_are_bounded_a_dead_worker_is_replaced_and_stopping_waits_for_none():
    async def use(workers):
        first = await workers.run(os.getpid)
        with pytest.raises(Unavailable):
            await workers.run(os._exit, 1)
        assert await workers.run(os.getpid) not in (first, os.getpid())
        workers.background(workers.run(time.sleep, 10_000))
        await asyncio.sleep(0)
        with pytest.raises(TooMany, match="TILETUM_MAX_JOBS"):
            await workers.run(os.getpid)
        await workers.stop()

    asyncio.run(use(Workers(1, max_jobs=1)))


def test_a_turn_is_leased_to_one_process_at_a_time_and_people_come_first(db):
    services = Services(Settings(db=db))  # not running, so no bot moves
    tables, store = services.tables, services.tables.store
    with services.database:
        alone = tables.create(NewTable(seats=[BOT, BOT], seed=7)).id
        bot_first = tiletum.Game(2, seed=7).to_move == 0
        waited_on = tables.create(NewTable(seats=[BOT, UNO] if bot_first else [UNO, BOT], seed=7)).id
        tables.create(NewTable(seats=[UNO, BOT] if bot_first else [BOT, UNO], seed=7))
        assert [store.claim_bot_turns(1, 600, ()) for _ in range(3)] == [[waited_on], [alone], []]

        store.put_off_bot_turn(alone, 1, time.time() - 1)  # its process has died
        assert store.claim_bot_turns(5, 600, {alone}) == []
        assert store.claim_bot_turns(5, 600, ()) == [alone]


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
