"""The server under load: a real `tiletum serve` on loopback.

1. Live tables, each watched by several sockets, get moves at a fixed rate, even if the server lags.
   A move's latency counts from when it was due. This runs with few stored tables, and again with many.
2. Whole games are sent one request at a time, the first moves of one alternating with the last moves of
   another, so that the machine's noise falls on both alike.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from sqlalchemy import Text, bindparam, insert, select
from websockets.asyncio.client import ClientConnection, connect

import tiletum
from tiletum.engine import COMPILED
from tiletum.server.routes.schemas import NewTable
from tiletum.server.settings import Settings
from tiletum.server.store import schema
from tiletum.server.store.database import Database
from tiletum.server.store.tables import TableStore
from tiletum.tables import tokens
from tiletum.tables.service import Tables

PACK = "standard"
PLAYERS = 3
SEATS = [{"name": f"Player {seat}"} for seat in range(PLAYERS)]
GAMES = 20
ENDS = 30  # how many moves count as a game's first, and as its last
PATIENCE = 30


@cache
def script(seed: int) -> list[str]:
    """The moves of one random game."""
    game, chance = tiletum.Game(PLAYERS, seed, PACK), random.Random(seed)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return [str(move) for move in game.moves]


def new_table(seed: int, played: int) -> dict[str, Any]:
    record = tiletum.Game(PLAYERS, seed, PACK).record()
    return {"seats": SEATS, "record": record | {"moves": script(seed)[:played]}}


def store_finished_tables(address: str, count: int) -> None:
    """Copies of one finished game, each with its whole journal."""
    with Database(address) as database:
        database.migrate()
        store = TableStore(database)
        model = Tables(store, Settings()).create(NewTable(**new_table(0, len(script(0))))).id
        row, journal = store.row(model), schema.journal
        assert row is not None
        ids = sorted(tokens.new_table_id() for _ in range(count - 1))
        columns = [column.name for column in journal.c]
        with database.engine.begin() as connection:
            connection.execute(insert(schema.tables), [row._replace(id=each)._asdict() for each in ids])
            entries = select(bindparam("copy", type_=Text), *list(journal.c)[1:]).where(
                journal.c.table_id == model
            )
            connection.execute(
                insert(journal).from_select(columns, entries), [{"copy": each} for each in ids]
            )


@contextmanager
def serving(address: str) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "tiletum", "serve", "--port=0", f"--db={address}", "--log-level=warning"]
    settings = {"TILETUM_HOST": "127.0.0.1", "TILETUM_WORKERS": "1"}
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
            if announced is None:
                sys.exit("The server did not start.")
            yield int(announced[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


@dataclass
class Player:
    """One table's own connection. Bare HTTP, since a full client would cost more than the server."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    moves: list[str]
    id: str = ""
    token: str = ""
    version: int = 1
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def post(self, path: str, data: object) -> bytes:
        body = json.dumps(data).encode()
        self.writer.write(
            f"POST /api/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n"
            f"Content-Type: application/json\r\nAccept-Encoding: {'gzip' if self.id else 'identity'}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        async with asyncio.timeout(PATIENCE):
            head = await self.reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"content-length: (\d+)", head)
            answer = await self.reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 20"):
            raise ConnectionError(head.partition(b"\r\n")[0].decode())
        return answer

    async def move(self) -> None:
        async with self.busy:
            await self.post(f"tables/{self.id}/moves", {"version": self.version, "move": self.moves.pop(0)})
            self.version += 1


@asynccontextmanager
async def seated(port: int, seed: int, played: int) -> AsyncIterator[Player]:
    player = Player(*await asyncio.open_connection("127.0.0.1", port), script(seed)[played:])
    try:
        created = json.loads(await player.post("tables", new_table(seed, played)))
        player.id, player.token = created["id"], created["token"]
        yield player
    finally:
        player.writer.close()


async def watch(socket: ClientConnection, last_version: int) -> None:
    while f'"version":{last_version},' not in str(await socket.recv())[:60]:
        pass


async def live_tables(port: int, server: psutil.Process, options: argparse.Namespace) -> dict[str, float]:
    each = max(1, round(options.rate * options.seconds / options.tables))
    async with AsyncExitStack() as stack:
        players, watchers = [], []
        for number in range(options.tables):
            seed = number % GAMES
            played = random.Random(number).randrange(len(script(seed)) - each)  # at all stages of a game
            players.append(await stack.enter_async_context(seated(port, seed, played)))
            for _ in range(options.sockets):
                url = f"ws://127.0.0.1:{port}/api/tables/{players[-1].id}/live"
                socket = await stack.enter_async_context(connect(url, proxy=None))
                watchers.append(asyncio.create_task(watch(socket, 1 + each)))

        async def timed(player: Player, due: float) -> float:
            await player.move()
            return time.perf_counter() - due

        moves, start, cpu = [], time.perf_counter(), sum(server.cpu_times()[:2])
        for number, player in enumerate(players * each):
            due = start + number / options.rate
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(timed(player, due)))
        results = await asyncio.gather(*moves, return_exceptions=True)
        seconds, cpu = time.perf_counter() - start, sum(server.cpu_times()[:2]) - cpu
        done, behind = await asyncio.wait(watchers, timeout=PATIENCE)
        latencies = [result for result in results if isinstance(result, float)]
        return {
            "moves a second": len(latencies) / seconds,
            "errors": len(results)
            - len(latencies)
            + len(behind)
            + sum(bool(task.exception()) for task in done),
            "median ms": 1000 * statistics.median(latencies),
            "95th percentile ms": 1000 * statistics.quantiles(latencies, n=20)[-1],
            "server CPU ms a move": 1000 * cpu / len(latencies),
            "server MB": server.memory_info().rss / 1e6,
        }


async def first_and_last_moves(port: int) -> tuple[float, float]:
    costs: tuple[list[float], list[float]] = ([], [])
    for seed in range(5):
        async with seated(port, seed, 0) as early, seated(port, seed, 0) as late:
            while len(late.moves) > ENDS:
                await late.move()
            while late.moves:
                for player, taken in zip((early, late), costs, strict=True):
                    start = time.perf_counter()
                    await player.move()
                    taken.append(1000 * (time.perf_counter() - start))
    return statistics.median(costs[0]), statistics.median(costs[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--db", help="an empty PostgreSQL database, which is filled")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--sockets", type=int, default=3)
    parser.add_argument("--rate", type=int, default=100, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--stored", type=int, nargs=2, default=(2_000, 20_000))
    options = parser.parse_args()

    print(f"Engine {'compiled' if COMPILED else 'not compiled'}, {'PostgreSQL' if options.db else 'SQLite'}")
    runs, stored = [], 0
    with tempfile.TemporaryDirectory() as folder:
        address = options.db or str(Path(folder) / "load.db")
        for wanted in options.stored:
            store_finished_tables(address, wanted - stored)
            stored = wanted
            with serving(address) as (port, server):
                runs.append(asyncio.run(live_tables(port, server, options)))
            print(
                f"{stored} stored tables:",
                ", ".join(f"{name} {round(n, 1):g}" for name, n in runs[-1].items()),
            )
        with serving(address) as (port, _):
            first, last = asyncio.run(first_and_last_moves(port))
    print(f"Median move: {first:.2f} ms among a game's first {ENDS}, {last:.2f} ms among its last")

    def worst(name: str) -> float:
        return max(run[name] for run in runs)

    targets = [
        ("errors", worst("errors"), 0),
        ("95th percentile, ms", worst("95th percentile ms"), 100),
        ("server memory, MB", worst("server MB"), 400),
        ("last moves / first moves", last / first, 1.5),
        ("median latency, many stored / few", runs[1]["median ms"] / runs[0]["median ms"], 1.5),
    ]
    for name, figure, most in targets:
        print(f"{name:35} {figure:7.2f}   at most {most:<4} {'ok' if figure <= most else 'MISSED'}")
    return any(figure > most for _, figure, most in targets)


if __name__ == "__main__":
    sys.exit(main())
