"""The matches of docs/bots.md, and the rating scale that follows from them.

Each seed is played with the seats rotated. `first-master` needs commit d204ea1 installed in an environment of
its own: give that one's Python as --first-python.
"""

import argparse
import json
import subprocess
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from other_packs import owners_box

from tiletum import Game, bots
from tiletum.bots.lookahead import Effort
from tiletum.bots.master import EFFORT, Master
from tiletum.engine.components import Pack
from tiletum.formats.pack import built_in
from tiletum.lab.arena.estimates import Estimate, Sample
from tiletum.workers import stream, workers


class Match(NamedTuple):
    bots: tuple[str, ...]
    pack: str
    seed: int
    games: int = 200


MATCHES = {
    "apprentice": Match(("apprentice", "random"), "standard", 1000),
    "artisan": Match(("artisan", "apprentice"), "standard", 1500, 400),
    "journeyman": Match(("journeyman", "artisan"), "standard", 2000, 400),
    "master": Match(("master", "journeyman"), "standard", 3000),
    "four": Match(("master", "journeyman", "journeyman", "journeyman"), "standard", 4000),
    "edited": Match(("master", "journeyman"), "edited", 5000),
    "first": Match(("master", "first-master"), "base", 6000),
    "tenfold": Match(("tenfold-master", "master"), "standard", 7000, 40),
}
LADDER = ("artisan", "journeyman", "master")  # each against the level below
APPRENTICE_RATING = 1000

# Run by the other Python: a line of the moves since its last one, and then its own.
FIRST_MASTER = """
import json, sys, tiletum
players, seed, own_seed = map(int, sys.argv[1:])
game, bot = tiletum.Game(players, seed), tiletum.bots.create("master", own_seed)
for line in sys.stdin:
    for move in json.loads(line):
        game.play(move)
    print(bot.choose(game), flush=True)
"""


class Result(NamedTuple):
    """Of the first bot in one game."""

    seed: int
    won: bool
    vp: int
    rivals_vp: float
    margin: int
    turn_seconds: list[float]


class Piped:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.asking, self.answers = process.stdin, process.stdout
        self.told = 0

    def choose(self, game: Game) -> str:
        print(json.dumps([str(move) for move in game.moves[self.told :]]), file=self.asking, flush=True)
        self.told = game.move_count
        return self.answers.readline()


def create(name: str, seed: int, game: Game, first_python: Path, stack: ExitStack) -> bots.Bot | Piped:
    if name == "first-master":
        command = [first_python, "-c", FIRST_MASTER, *map(str, (game.players, game.setup.seed, seed))]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        return Piped(stack.enter_context(process))
    if name == "tenfold-master":
        bot = Master(seed, Effort(10 * EFFORT.width, 2 * EFFORT.candidates, 8 * EFFORT.stage))  # a stage more
        bot.positions *= 10
        return bot
    return bots.create(name, seed)


def play(match: Match, pack: Pack, first_python: Path, number: int) -> Result:
    players = len(match.bots)
    seed, seat = match.seed + number // players, number % players
    game, seconds = Game(players, seed, pack), [0.0]
    with ExitStack() as stack:
        seated = [
            create(match.bots[(each - seat) % players], 10 * number + each, game, first_python, stack)
            for each in range(players)
        ]
        while (mover := game.to_move) is not None:
            began = time.process_time()
            game.play(seated[mover].choose(game))
            if mover == seat:
                seconds[-1] += time.process_time() - began
                seconds += [0.0] * (str(game.moves[-1]) == "end")
    vp, rivals = game.scores[seat], game.scores[:seat] + game.scores[seat + 1 :]
    return Result(seed, game.winner == seat, vp, sum(rivals) / len(rivals), vp - max(rivals), seconds[:-1])


def said(estimate: Estimate, scale: float = 1) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*(scale * estimate[key] for key in ("mean", "low", "high")))


def report(name: str, results: list[Result]) -> None:
    wins, margin = Sample(), Sample()
    for result in results:
        wins.add(result.seed, int(result.won))
        margin.add(result.seed, result.margin)
    vp, rivals = (np.mean([getattr(result, key) for result in results]) for key in ("vp", "rivals_vp"))
    seconds = [each for result in results for each in result.turn_seconds]
    print(
        f"{name}: {len(results)} games, wins % {said(wins.rate(), 100)}, margin {said(margin.mean())}, "
        f"VP {vp:.0f} against {rivals:.0f}, turn {np.mean(seconds):.3f} s, longest {max(seconds):.2f} s",
        flush=True,
    )


def report_ratings(ladder: list[list[Result]]) -> None:
    """Elo's scale, on which 400 points are odds of ten to one. The intervals come from resampling seeds."""
    rng, ratings = np.random.default_rng(0), np.full(10_001, float(APPRENTICE_RATING))
    for level, results in zip(LADDER, ladder, strict=True):
        by_seed = np.reshape([result.won for result in results], (-1, 2)).mean(axis=1)
        rates = np.array([by_seed, *rng.choice(by_seed, (10_000, len(by_seed)))]).mean(axis=1)
        ratings += 400 * np.log10(rates / (1 - rates))
        print(
            "{}: {:.0f} ({:.0f} to {:.0f})".format(
                level, ratings[0], *np.percentile(ratings[1:], [2.5, 97.5])
            )
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="+", choices=MATCHES)
    parser.add_argument("--first-python", type=Path)
    parser.add_argument("--games", type=int, help="in each match, if not as many as usual")
    options = parser.parse_args()
    if "first" in options.matches and not options.first_python:
        parser.error("the match `first` needs --first-python")
    results = {}
    with workers() as pool:
        for name in options.matches:
            match = MATCHES[name]
            pack = owners_box() if match.pack == "edited" else built_in(match.pack)
            results[name] = list(
                stream(
                    *pool,
                    partial(play, match, pack, options.first_python),
                    range(options.games or match.games),
                )
            )
            report(name, results[name])
    if set(LADDER) <= set(results):
        report_ratings([results[name] for name in LADDER])


if __name__ == "__main__":
    main()
