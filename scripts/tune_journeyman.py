"""Tune journeyman's weights by self-play, on one pack. See docs/bots.md."""

import argparse
from pathlib import Path

from rich.progress import track

from tiletum.bots.weights import DATA, read_weights
from tiletum.formats.pack import find_pack
from tiletum.lab.training.tuning import halfway, tune
from tiletum.workers import workers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the JSON file to write after each step")
    parser.add_argument("--pack", default="standard")
    parser.add_argument("--start", type=Path, default=DATA / "journeyman-1.json", help="the first weights")
    parser.add_argument("--steps", type=int, default=80, help="of 400 games each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    start = read_weights(options.start)
    with workers(options.workers) as pool:
        steps = tune(find_pack(options.pack), start, options.steps, options.seed, pool)
        for weights in track(steps, "Tuning", options.steps):
            # A run overshoots: halfway to its end beats both its start and its end.
            options.output.write_text(halfway(start, weights).to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
