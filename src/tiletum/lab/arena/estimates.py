"""Means and rates with 95% intervals, in constant memory.

The games of one seed share their tiles and dice, so they are not independent. The intervals treat the
seed, not the game, as the thing that was sampled (a cluster-robust variance).
"""

from math import exp, lgamma, pi, sqrt
from statistics import NormalDist
from typing import TypedDict

UPPER_TAIL = 0.975


class Estimate(TypedDict):
    mean: float
    low: float | None  # None when there are too few seeds to tell
    high: float | None


class Sample:
    """Whole numbers, one a game, added seed by seed. All sums are exact."""

    def __init__(self) -> None:
        self.games = 0
        self.total = 0
        self.seeds = 0
        self._seed: int | None = None
        self._seed_games = 0
        self._seed_total = 0
        # Over all seeds: total², total times games, and games².
        self._totals_squared = 0
        self._products = 0
        self._games_squared = 0

    def add(self, seed: int, value: int) -> None:
        if seed != self._seed:
            self.seeds += 1
            self._seed, self._seed_games, self._seed_total = seed, 0, 0
        self._count_seed(-1)
        self._seed_games += 1
        self._seed_total += value
        self._count_seed(+1)
        self.games += 1
        self.total += value

    def mean(self) -> Estimate:
        """The mean, with Student's interval."""
        mean = self.total / self.games
        if self.seeds < 2:
            return Estimate(mean=mean, low=None, high=None)
        reach = student_quantile(self.seeds - 1) * sqrt(self._variance_of_mean())
        return Estimate(mean=mean, low=mean - reach, high=mean + reach)

    def rate(self) -> Estimate:
        """The share of ones, with Wilson's interval for as many independent games as these are worth."""
        rate = self.total / self.games
        worth = self._independent_games(rate)
        spread = NormalDist().inv_cdf(UPPER_TAIL) ** 2 / worth
        centre = (rate + spread / 2) / (1 + spread)
        reach = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
        low = 0.0 if rate == 0 else centre - reach
        high = 1.0 if rate == 1 else centre + reach
        return Estimate(mean=rate, low=low, high=high)

    def _independent_games(self, rate: float) -> float:
        if self.seeds < 2 or rate in (0, 1):  # nothing shows how alike a seed's games are: assume the worst
            return self.seeds
        variance = self._variance_of_mean()
        worth = rate * (1 - rate) / variance if variance else self.games
        return min(max(worth, self.seeds), self.games)

    def _variance_of_mean(self) -> float:
        games, total = self.games, self.total
        residuals = (
            games**2 * self._totals_squared
            - 2 * games * total * self._products
            + total**2 * self._games_squared
        )
        return self.seeds * residuals / ((self.seeds - 1) * games**4)

    def _count_seed(self, sign: int) -> None:
        self._totals_squared += sign * self._seed_total**2
        self._products += sign * self._seed_total * self._seed_games
        self._games_squared += sign * self._seed_games**2


def student_quantile(freedom: int) -> float:
    """Student's t at `UPPER_TAIL`, by Newton's method. SciPy has it, but weighs 100 MB."""
    peak = exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(freedom * pi)
    t, step = NormalDist().inv_cdf(UPPER_TAIL), 1.0
    while step > 1e-9:
        x = t * t / (freedom + t * t)
        # The area from 0 to t is the density at t times this hypergeometric series.
        series, term, k = 0.0, t, 0
        while term > 1e-16:
            series, term, k = series + term, term * x * (freedom + k + 1) / (k + 3), k + 2
        step = (UPPER_TAIL - 0.5) / (peak * (1 - x) ** ((freedom + 1) / 2)) - series
        t += step
    return t
