"""Whether the coach's review finds a wasted turn planted in master's games, and how long it takes."""

import argparse
import random
import re
import time
from statistics import fmean

from tiletum import Game, bots
from tiletum.coach import weighing
from tiletum.workers import stream, workers

TURNS = 24


def waste_turn(game: Game, luck: random.Random) -> None:
    """Take any die as it lies, and do nothing with it."""
    game.play(luck.choice([move for move in game.legal_moves() if re.fullmatch(r"die \w+ \d", str(move))]))
    while game.refusal("end"):
        game.play(luck.choice(game.legal_moves()))
    game.play("end")


def trial(seed: int) -> tuple[int, float]:
    """The planted turn's place among the game's costliest, from 1, and the review's CPU seconds."""
    luck = random.Random(seed)
    game, bot, planted = Game(2, seed, "standard"), bots.create("master", seed), luck.randrange(TURNS)
    turns = 0
    while not game.is_over:
        if turns == planted and game.view()["phase"] == "action":
            waste_turn(game, luck)
        else:
            game.play(bot.choose(game))
        turns += str(game.moves[-1]) == "end"
    began = time.process_time()
    costs = [weighing.weigh(game, *span).cost for span in weighing.turns(game)]
    return sum(cost >= costs[planted] for cost in costs), time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9000)
    options = parser.parse_args()
    with workers() as pool:
        results = list(stream(*pool, trial, range(options.seed, options.seed + options.games)))
    places, seconds = zip(*results, strict=True)
    print(f"the planted turn's place in each game: {' '.join(map(str, places))}")
    print(f"among the three costliest: {sum(place <= 3 for place in places)} of {len(places)}")
    print(f"a review takes {fmean(seconds):.1f} s on average, and {max(seconds):.1f} s at most")


if __name__ == "__main__":
    main()
