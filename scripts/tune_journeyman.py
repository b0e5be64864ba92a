"""Tune journeyman's weights by self-play, starting from the hand-set ones. See docs/bots.md."""

import argparse
from pathlib import Path

from rich.progress import track

from tiletum.bots.weights import weights_of
from tiletum.lab.training.tuning import tune
from tiletum.workers import workers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the JSON file to write after each step")
    parser.add_argument("--steps", type=int, default=120, help="of 400 games each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    with workers(options.workers) as pool:
        steps = tune(weights_of("hand-set"), options.steps, options.seed, pool)
        for weights in track(steps, "Tuning", options.steps):
            options.output.write_text(weights.to_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
