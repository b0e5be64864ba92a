"""What it costs the server to prepare a position for the page, in each round of a four-player game.

    python benchmarks/scene.py

CPU time for the scene after each move, with its previews, reasons, figures and log, as JSON.
"""

import gzip
import json
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tiletum.engine import COMPILED
from tiletum.server.routes.scene import Cursor, live_scene
from tiletum.server.routes.schemas import NewSeat, NewTable
from tiletum.server.services import Services
from tiletum.server.settings import Settings


def main() -> None:
    rng = random.Random(1)
    milliseconds: dict[int, list[float]] = defaultdict(list)
    sizes: dict[int, list[int]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        tables = Services(Settings(data_dir=Path(folder), db=None)).tables
        created = tables.create(NewTable(seats=[NewSeat(name=name) for name in "ABCD"], seed=1), None)
        table, cursor = tables.get(created.id), Cursor()
        while table.to_move is not None:
            began = time.thread_time()
            scene = live_scene(table, cursor, "es")
            text = json.dumps(scene, separators=(",", ":"))
            milliseconds[scene["view"]["round"]].append(1000 * (time.thread_time() - began))
            sizes[scene["view"]["round"]].append(len(gzip.compress(text.encode(), 6)))
            cursor = Cursor(*map(int, scene["cursor"].split(".")))
            moves = [each["move"] for each in scene["play"]["all"] if each["move"] != "end"]
            table = tables.play(table.id, created.token, table.version, [rng.choice(moves or ["end"])])
    print(f"engine {'compiled' if COMPILED else 'uncompiled'}")
    print("round  scenes  median ms  95th percentile ms  median kB gzipped")
    for number, times in milliseconds.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        size = statistics.median(sizes[number]) / 1000
        print(f"{number:5}  {len(times):6}  {median:9.1f}  {slow:18.1f}  {size:17.1f}")


if __name__ == "__main__":
    main()
