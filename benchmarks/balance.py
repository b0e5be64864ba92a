"""How fair a pack is among equal bots: wins by starting place, and the share of the dice at each action.

Every game has a seed of its own, since equal bots replay the same game when their seats are rotated.
Run it on a compiled install: see docs/balance.md.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import tiletum
from tiletum.engine.options import Options, Setup
from tiletum.engine.terms import ACTIONS
from tiletum.formats.pack import find_pack
from tiletum.lab.arena.estimates import Estimate, Sample
from tiletum.workers import stream, workers


class Result(NamedTuple):
    """Its lists go by place in the first turn order."""

    scores: list[int]
    starts: list[int]  # VP
    ranks: list[int]  # with the king, which breaks a tie
    dice: Counter[str]  # by the action on the wheel
    jokers: Counter[str]  # by the action chosen


def play(job: tuple[Setup, str]) -> Result:
    setup, level = job
    game = tiletum.Game.from_setup(setup)
    order, starts = game.view()["turn_order"], game.scores
    bots = [tiletum.bots.create(level, seat) for seat in range(setup.players)]
    while game.to_move is not None:
        game.play(bots[game.to_move].choose(game))
    ranking, events = game.view()["king_ranking"], game.events
    return Result(
        [game.scores[seat] for seat in order],
        [starts[seat] for seat in order],
        [ranking.index(seat) for seat in order],
        Counter(event["action"] for event in events if event["type"] == "die"),
        Counter(
            event["action"]
            for event in events
            if event["type"] == "move" and event.get("cause") == "joker-die"
        ),
    )


def winner(result: Result, with_head_start: bool) -> int:
    def merit(place: int) -> tuple[int, int]:
        return result.scores[place] - (0 if with_head_start else result.starts[place]), -result.ranks[place]

    return max(range(len(result.scores)), key=merit)


def sample(values: Sequence[int]) -> Sample:
    found = Sample()
    for game, value in enumerate(values):
        found.add(game, value)
    return found


def shown(estimate: Estimate, scale: int = 1) -> str:
    mean, low, high = (scale * (estimate[key] or 0) for key in ("mean", "low", "high"))
    return f"{mean:.1f} ({low:.1f} to {high:.1f})"


def report(results: Sequence[Result], even_start: bool) -> None:
    places = range(len(results[0].scores))
    print(f"{len(places)} players, {len(results)} games, starting with {results[0].starts} VP")
    for place in places:
        wins = [sample([winner(each, on) == place for each in results]).rate() for on in (True, False)]
        behind = sample([each.scores[0] - each.scores[place] for each in results]).mean()
        without = f"; without the head start {shown(wins[1], 100)}%" if even_start else ""
        print(
            f"  place {place + 1}: {shown(behind)} VP behind the first; wins {shown(wins[0], 100)}%{without}"
        )
    dice, jokers = (sum((getattr(each, key) for each in results), Counter()) for key in ("dice", "jokers"))
    for action in ACTIONS:
        share, chosen = dice[action] / dice.total(), (dice + jokers)[action] / dice.total()
        print(
            f"  {action}: {share:.1%} of the dice" + (f", {chosen:.1%} with jokers" if jokers[action] else "")
        )
    print(f"  mean score: {fmean(score for each in results for score in each.scores):.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", default="standard")
    parser.add_argument("--bot", default="journeyman")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=600, help="for each number of players")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--even-start", action="store_true")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    pack, options = find_pack(given.pack), Options(even_start=given.even_start)
    with workers(given.workers) as pool:
        for players in given.players:
            seeds = range(given.seed, given.seed + given.games)
            jobs = [(Setup(pack, players, seed, options), given.bot) for seed in seeds]
            report(list(stream(*pool, play, jobs)), given.even_start)


if __name__ == "__main__":
    main()
