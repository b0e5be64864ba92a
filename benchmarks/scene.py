"""What it costs the server to prepare a position for the page, in each round of four-player games.

    python benchmarks/scene.py

CPU time for the mover's update after each move, with its previews, reasons, figures and log, as JSON.
"""

import gzip
import statistics
import time
from collections import defaultdict

from load_client import new_table, script

from tiletum.engine import COMPILED
from tiletum.tables.limits import Limits
from tiletum.tables.memory import MemoryStore
from tiletum.tables.requests import NewTable
from tiletum.tables.service import Tables
from tiletum.tables.updates import Cursor, Updates

GAMES = 5


def main() -> None:
    milliseconds: dict[int, list[float]] = defaultdict(list)
    sizes: dict[int, list[int]] = defaultdict(list)
    tables, updates = Tables(MemoryStore(), Limits()), Updates(1)
    for seed in range(GAMES):
        created = tables.create(NewTable(**new_table(4, seed, 0)))
        table, cursor = tables.get(created.id), Cursor("es")
        for click in script(4, seed):
            began, number = time.thread_time(), table.history.game.state.round
            text, cursor = updates.following(cursor, table, with_offers=True)
            milliseconds[number].append(1000 * (time.thread_time() - began))
            sizes[number].append(len(gzip.compress(text.encode(), 6)))
            table = tables.play(table.id, created.token, table.version, click.moves[:1], close_idle=True)
    print(f"engine {'compiled' if COMPILED else 'uncompiled'}")
    print("round  scenes  median ms  95th percentile ms  median kB gzipped")
    for number, times in milliseconds.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        size = statistics.median(sizes[number]) / 1000
        print(f"{number:5}  {len(times):6}  {median:9.1f}  {slow:18.1f}  {size:17.1f}")


if __name__ == "__main__":
    main()
