"""Real server processes, on each kind of database: crashes, races, outages and backups."""

import itertools
import json
import random
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx2
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import tiletum
from tests.support.server import PATIENCE, Server, Table, answer, bot_to_move, wait_until
from tiletum.cli import run

UNO, DOS, BOT = {"name": "Uno"}, {"name": "Dos"}, {"bot": "random"}


@contextmanager
def two_servers(folder, db):
    """Launched together, so that both find the database empty."""
    servers = [Server(folder, db=db), Server(folder, db=db)]
    with ExitStack() as running:
        for server in servers:
            running.callback(server.launch().stop)
        yield [server.start() for server in servers]


def receive_version(watcher, version):
    while (state := json.loads(watcher.recv(PATIENCE)))["version"] < version:
        pass
    return state


def moves_by_version(table):
    return [(event["version"], event["move"]) for event in table.events() if event["type"] == "move"]


class Player(threading.Thread):
    """Plays at random, table after table, until stopped or the server goes. Notes each move acknowledged."""

    def __init__(self, server, seats, acknowledged):
        super().__init__()
        self.server, self.seats, self.acknowledged = server, seats, acknowledged
        self.stopping, self.error = False, None

    def run(self):
        try:
            while not self.stopping:
                self.play_a_move()
        except httpx2.TransportError:
            pass
        except BaseException as error:
            self.error = error

    def play_a_move(self):
        table = next(reversed(self.acknowledged), None)
        if table is None or (state := table.get())["status"] == "over":
            self.acknowledged[self.server.create(self.seats, seed=len(self.acknowledged))] = []
        elif bot_to_move(state):
            table.wait(lambda state: self.stopping or not bot_to_move(state))
        else:
            move = random.Random(state["version"]).choice(state["legal_moves"])
            stored = answer(table.post("moves", version=state["version"], move=move))
            self.acknowledged[table].append((stored["version"], move))

    def count(self):
        assert self.error is None
        return sum(map(len, list(self.acknowledged.values())))

    def finish(self):
        self.stopping = True
        self.join()
        assert self.error is None


@pytest.mark.slow
def test_twenty_kills_lose_no_acknowledged_move_and_every_game_finishes(tmp_path, db):
    chance = random.Random(4)
    line_ups = [([UNO, DOS], {}), ([UNO, DOS, UNO, DOS], {}), ([UNO, BOT], {}), ([BOT, UNO, BOT], {})]
    with Server(tmp_path, db=db) as server:
        bots_alone = server.create([BOT, BOT])
        for kill in range(20):
            players = [Player(server, seats, acknowledged) for seats, acknowledged in line_ups]
            # Now and then, live long enough for bots to be killed in mid-turn rather than while starting.
            watched = players[2] if kill % 5 == 4 else players[0]
            goal = watched.count() + chance.randint(1, 8)
            for player in players:
                player.start()
            wait_until(lambda player=watched, goal=goal: player.count() >= goal, "some moves")
            server.kill()
            for player in players:
                player.finish()
            server.start()

        assert bots_alone.finish()["status"] == "over"
        for table, acknowledged in itertools.chain(*(tables.items() for _, tables in line_ups)):
            assert set(acknowledged) <= set(moves_by_version(table))
            state = table.finish()
            assert state["status"] == "over"
            assert tiletum.Game.from_record(table.record()).view() == state["view"]
    assert "ERROR" not in server.log


def test_of_twenty_moves_at_one_version_sent_to_two_processes_exactly_one_is_applied(tmp_path, db):
    with two_servers(tmp_path, db) as servers, ExitStack() as stack:
        table = servers[0].create(seed=7)
        sides = [table.through(server.http) for server in servers]
        watchers = [stack.enter_context(connect(side.live_url)) for side in sides]
        senders = stack.enter_context(ThreadPoolExecutor(20))
        together = threading.Barrier(20)

        def send(side, version, move):
            together.wait(PATIENCE)
            return side.post("moves", version=version, move=move)

        for _ in range(5):
            state = table.get()
            version, moves = state["version"], itertools.cycle(state["legal_moves"])
            responses = list(senders.map(send, sides * 10, itertools.repeat(version), moves))
            assert sorted(response.status_code for response in responses) == [200] + [409] * 19
            applied = next(response.json() for response in responses if response.is_success)
            assert applied["version"] == version + 1 == len(table.record()["moves"]) + 1
            assert [receive_version(watcher, version + 1) for watcher in watchers] == [applied, applied]


@pytest.mark.slow
def test_with_two_processes_each_bot_turn_is_stored_once(tmp_path, db):
    with two_servers(tmp_path, db) as servers:
        tables = [server.create([BOT, BOT], seed=7) for server in servers]
        with connect(tables[0].through(servers[1].http).live_url) as watcher:
            last = [table.finish() for table in tables]
            assert receive_version(watcher, last[0]["version"]) == last[0]
        # The same seed and the same bots: a turn lost or played twice would set the two apart.
        assert moves_by_version(tables[0]) == moves_by_version(tables[1])
        ends = [version for version, move in moves_by_version(tables[0]) if move == "end"]
        assert len(ends) == len(set(ends)) == 2 * 3 * 4


@pytest.mark.skipif(sys.platform == "win32", reason="stops the server with SIGTERM")
@pytest.mark.slow
def test_two_workers_serve_one_port_and_stop_cleanly(tmp_path, db):
    with Server(tmp_path, db=db, command=("serve", "--workers", "2")) as server:
        table = server.create([UNO, BOT])
        table.http = httpx2.Client(base_url=server.url, headers={"Connection": "close"}, timeout=PATIENCE)
        with connect(table.live_url) as watcher, table.http:
            last = table.finish()
            assert receive_version(watcher, last["version"]) == last
            family = psutil.Process(server.process.pid).children(recursive=True)
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as closed:
                watcher.recv(PATIENCE)
        assert closed.value.rcvd.code == 1012  # "service restart"
    wait_until(lambda: not any(map(is_alive, family)), "the workers to end")
    assert "Traceback" not in server.log


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_bots_play_on_when_their_process_dies_and_none_outlives_the_server(tmp_path):
    with Server(tmp_path) as server:
        parent = psutil.Process(server.process.pid)
        table = server.create([UNO, BOT], seed=7)
        while "end" not in (state := table.wait(lambda state: not bot_to_move(state)))["legal_moves"]:
            table.play(state["legal_moves"][0])
        table.play("end")
        table.wait(lambda state: not bot_to_move(state))
        family = parent.children(recursive=True)  # on Windows the parent is only a launcher
        thinkers = [child for child in family if "spawn_main" in " ".join(child.cmdline())]
        assert thinkers
        for thinker in thinkers:
            thinker.kill()
        assert table.finish()["status"] == "over"
        family = parent.children(recursive=True)
        parent.kill()
        wait_until(lambda: not any(map(is_alive, family)), "the orphans to end")


def test_while_postgres_is_down_moves_are_refused_and_then_play_and_watchers_recover(tmp_path, postgres):
    with two_servers(tmp_path, postgres.new_database()) as (near, far):
        table = near.create(seed=7)
        state = table.get()
        move = {"version": 1, "move": state["legal_moves"][0]}
        with connect(table.through(far.http).live_url) as watcher:
            assert receive_version(watcher, 1) == state
            postgres.stop()
            try:
                assert answer(table.post("moves", **move), 503)["code"] == "unavailable"
                assert near.http.get("/api/health").status_code == 503
            finally:
                postgres.start()
            assert table.get() == state
            assert answer(table.post("moves", **move)) == receive_version(watcher, 2)
            assert table.undo() == receive_version(watcher, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the file size of another process")
def test_on_a_full_disk_a_move_is_refused_and_not_applied_and_play_resumes(tmp_path):
    with Server(tmp_path) as server:
        table = server.create(seed=7)
        state = table.get()
        process = psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "tiletum.db-wal").stat().st_size, room[1]))
        assert table.post("moves", version=1, move=state["legal_moves"][0]).status_code == 503
        assert table.get() == state
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        assert table.play(state["legal_moves"][0])["version"] == 2


def test_a_watcher_that_reads_nothing_delays_nobody_and_later_catches_up(tmp_path):
    with Server(tmp_path, max_name_length=10**6) as server:
        # Long names make each update fill the buffers that a real slow link would take hours to.
        table = server.create([{"name": "x" * 200_000}, DOS], seed=7)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.settings["port"]))
        with connect(table.live_url, sock=narrow, max_queue=1) as slow, connect(table.live_url) as quick:
            state = table.get()
            for _ in range(60):
                state = answer(table.post("moves", version=state["version"], move=state["legal_moves"][0]))
                assert receive_version(quick, state["version"]) == state
            seen = [0]
            while seen[-1] < state["version"]:
                seen.append(json.loads(slow.recv(PATIENCE))["version"])
        assert len(seen) < 60  # what it had no room for was skipped, not queued


@pytest.mark.slow
def test_a_backup_taken_during_play_restores(tmp_path, db, request, capsys):
    backup, acknowledged = tmp_path / "backup.db", {}
    with Server(tmp_path, db=db) as server:
        player = Player(server, [UNO, DOS], acknowledged)
        player.start()
        try:
            wait_until(lambda: player.count() >= 10, "some moves")
            before = {table: list(moves) for table, moves in list(acknowledged.items())}
            assert run(["backup", str(backup), "--db", db]) == 0, capsys.readouterr().err
            count = player.count()
            wait_until(lambda: player.count() > count, "play to go on")
        finally:
            player.finish()

    is_postgres = db.startswith("postgresql")
    target = request.getfixturevalue("postgres").new_database() if is_postgres else str(tmp_path / "new.db")
    assert run(["backup", "--restore", str(backup), "--db", target]) == 0, capsys.readouterr().err
    assert run(["backup", "--restore", str(backup), "--db", target, "--lang", "en"]) == 1
    assert "already holds games" in capsys.readouterr().err
    with Server(tmp_path, db=target) as restored:
        for old, moves in before.items():
            table = Table(restored.http, old.id, old.token)
            assert moves_by_version(table)[: len(moves)] == moves
            assert table.finish()["status"] == "over"
