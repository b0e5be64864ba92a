"""The server under load: a real `tiletum serve` on loopback, with pages that do all that real ones do.

1. The server's CPU time for a move with four pages open, and for a bare move through the public interface.
   The same games are played both ways in alternating stretches, so that the machine's noise falls on both.
2. Live tables, each with a page for every seat, get moves at a fixed rate, even if the server lags.
   A move's latency counts from when it was due.
"""

import argparse
import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

import psutil
from load_client import Table, new_table, opened, script
from sqlalchemy import Text, bindparam, insert, select

from tiletum.engine import COMPILED
from tiletum.server.store import schema
from tiletum.server.store.database import Database
from tiletum.server.store.sql import SqlStore
from tiletum.tables import tokens
from tiletum.tables.limits import Limits
from tiletum.tables.requests import NewTable
from tiletum.tables.service import Tables

GAMES = 20
STRETCHES = 4  # of a game


def store_finished_tables(address: str, count: int) -> None:
    """Copies of one finished game, each with its whole journal."""
    with Database(address) as database:
        database.migrate()
        store = SqlStore(database)
        model = Tables(store, Limits()).create(NewTable(**new_table(3, 0, len(script(3, 0))))).id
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
def serving(address: str, workers: int) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "tiletum", "serve", "--port=0", f"--db={address}", "--log-level=warning"]
    settings = {"TILETUM_HOST": "127.0.0.1", "TILETUM_WORKERS": str(workers)}
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
            if announced is None:
                sys.exit("The server did not start.")
            yield int(announced[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


def family(server: psutil.Process) -> list[psutil.Process]:
    return [server, *server.children(recursive=True)]


def cpu_ms(processes: list[psutil.Process]) -> float:
    return 1000 * sum(sum(each.cpu_times()[:2]) for each in processes)


async def move_costs(port: int, server: psutil.Process, games: int) -> dict[str, float]:
    spent, requests = [[0.0] * STRETCHES, [0.0] * STRETCHES], [[0] * STRETCHES, [0] * STRETCHES]
    for seed in range(games + 1):
        async with opened(port, 4, seed, 0, False) as bare, opened(port, 4, seed, 0, True) as watched:
            length = len(bare.clicks) // STRETCHES
            for stretch in range(STRETCHES):
                for kind, table in enumerate((bare, watched)):
                    cpu, version = cpu_ms([server]), table.version
                    for _ in range(length):
                        await table.move()
                        await table.shown()
                    if seed:  # the first game only warms the server up
                        spent[kind][stretch] += cpu_ms([server]) - cpu
                        requests[kind][stretch] += length if table.pages else table.version - version
    bare_ms, pages_ms = (sum(cpu) / sum(count) for cpu, count in zip(spent, requests, strict=True))
    first, *_, last = (cpu / count for cpu, count in zip(spent[1], requests[1], strict=True))
    return {
        "CPU ms for a bare move": bare_ms,
        "with four pages": pages_ms,
        "times as much": pages_ms / bare_ms,
        "last quarter of a game / first": last / first,
    }


async def live_tables(port: int, server: psutil.Process, options: argparse.Namespace) -> dict[str, float]:
    each = max(1, round(options.rate * options.seconds / options.tables))

    async def timed(table: Table, due: float) -> tuple[float, float]:
        await table.move()
        answered = time.perf_counter()
        await table.shown()
        return 1000 * (answered - due), 1000 * (time.perf_counter() - due)

    async with AsyncExitStack() as stack:
        tables = []
        for number in range(options.tables):
            seed = number % GAMES
            played = random.Random(number).randrange(len(script(options.pages, seed)) - each)  # at all stages
            tables.append(await stack.enter_async_context(opened(port, options.pages, seed, played, True)))
        processes = family(server)
        moves, start, cpu = [], time.perf_counter(), cpu_ms(processes)
        for number, table in enumerate(tables * each):
            due = start + number / options.rate
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(timed(table, due)))
        results = await asyncio.gather(*moves, return_exceptions=True)
        seconds, cpu = time.perf_counter() - start, cpu_ms(processes) - cpu
        answers, shown = zip(*(result for result in results if isinstance(result, tuple)), strict=True)
        return {
            "moves a second": len(answers) / seconds,
            "errors": len(results) - len(answers),
            "median ms": statistics.median(answers),
            "95th percentile ms": statistics.quantiles(answers, n=20)[-1],
            "95% on every page within ms": statistics.quantiles(shown, n=20)[-1],
            "CPU ms a move": cpu / len(answers),
            "MB": sum(each.memory_info().rss for each in processes) / 1e6,
        }


def report(figures: dict[str, float]) -> dict[str, float]:
    print(", ".join(f"{name} {round(figure, 2):g}" for name, figure in figures.items()), flush=True)
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--db", help="an empty PostgreSQL database, which is filled")
    parser.add_argument("--games", type=int, default=6, help="for the cost of a move")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--pages", type=int, default=3, help="at each table, one for each player")
    parser.add_argument("--rate", type=int, default=100, help="moves a second, in all")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--stored", type=int, default=20_000, help="finished tables in the database")
    options = parser.parse_args()

    print(f"Engine {'compiled' if COMPILED else 'not compiled'}, {'PostgreSQL' if options.db else 'SQLite'}")
    with tempfile.TemporaryDirectory() as folder:
        address = options.db or str(Path(folder) / "load.db")
        store_finished_tables(address, options.stored)
        with serving(address, 1) as (port, server):
            costs = report(asyncio.run(move_costs(port, server, options.games)))
        with serving(address, options.workers) as (port, server):
            live = report(asyncio.run(live_tables(port, server, options)))

    targets = {
        "times as much": 3,
        "last quarter of a game / first": 1.5,
        "errors": 0,
        "95th percentile ms": 100,
    }
    missed = [name for name, most in targets.items() if (costs | live)[name] > most]
    for name in missed:
        print(f"MISSED: {name} should be at most {targets[name]}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
