"""Tuning the hand-made evaluation by self-play, with simultaneous perturbation (SPSA).

Two bots whose weights are nudged in opposite random directions play a seed from both seats, and the weights
move toward the winner's in proportion to the margin.
"""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.weights import Weights, names
from tiletum.engine.components import Pack
from tiletum.game import Game
from tiletum.workers import stream

Vector = NDArray[np.float64]

FIRST_SEED = 1 << 39  # tuning never sees the small seeds on which bots are measured
WIDTH = 5
JOBS = 8  # in each step
PAIRS_PER_JOB = 25
NUDGE = 0.35  # of a measure's largest weight
RATES = (1.2e-3, 2e-4)


def shifted(start: Weights, shift: Vector) -> Weights:
    """`shift` has one number for each unspent value, and two for each measure: its level and its tilt."""
    unspent_values = np.array(start.unspent_values) * np.exp(NUDGE * shift[: len(start.unspent_values)])
    knots = np.array([start.measures.get(name, [0.0] * 3) for name in names()])
    level, tilt = shift[len(start.unspent_values) :].reshape(2, -1, 1)
    scale = NUDGE * (np.abs(knots) + np.abs(knots).max(axis=1, keepdims=True).clip(0.2)) / 2
    knots += scale * (level + tilt * np.array([0.8, 0.0, -0.8]))
    return Weights(unspent_values.tolist(), dict(zip(names(), knots.tolist(), strict=True)))


def halfway(one: Weights, other: Weights) -> Weights:
    measures = {
        name: np.mean([one.measures[name], other.measures[name]], axis=0).tolist() for name in names()
    }
    return Weights(np.mean([one.unspent_values, other.unspent_values], axis=0).tolist(), measures)


def tune(pack: Pack, start: Weights, steps: int, seed: int, pool: tuple[Executor, int]) -> Iterator[Weights]:
    """The weights after each step: a moving average, since single steps are noisy."""
    shift = np.zeros(len(start.unspent_values) + 2 * len(names()))
    average = shift.copy()
    for step in range(steps):
        first = FIRST_SEED + (seed * steps + step) * JOBS * PAIRS_PER_JOB
        seeds = range(first, first + JOBS * PAIRS_PER_JOB)
        jobs = [seeds[job::JOBS] for job in range(JOBS)]
        rate = RATES[0] + (RATES[1] - RATES[0]) * step / steps
        shift = shift + rate * sum(stream(*pool, partial(_gradient, pack, start, shift), jobs))
        average += (shift - average) * min(8 / steps, 1)
        yield shifted(start, average)


def _gradient(pack: Pack, start: Weights, shift: Vector, seeds: range) -> Vector:
    gradient = np.zeros_like(shift)
    for seed in seeds:
        nudge = np.random.default_rng(seed).choice([-1.0, 1.0], len(gradient))
        up, down = (shifted(start, shift + sign * nudge).evaluator() for sign in (1, -1))
        gradient += nudge * (_margin(pack, seed, [up, down]) - _margin(pack, seed, [down, up])) / 2
    return gradient


def _margin(pack: Pack, seed: int, evaluators: list[Evaluator]) -> int:
    game = Game(len(evaluators), seed, pack)
    while (seat := game.to_move) is not None:
        evaluator, budget = evaluators[seat], Budget()
        play_plan(game.state, search(game.state, evaluator, WIDTH, budget)[0], evaluator, WIDTH, budget)
        finish_turn(game.state, evaluator)
    return game.scores[0] - game.scores[1]
