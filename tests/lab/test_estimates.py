import random

import pytest
from scipy import stats

from tiletum.lab.arena.estimates import Sample, student_quantile


def sample(*seeds):
    made = Sample()
    for seed, values in enumerate(seeds):
        for value in values:
            made.add(seed, value)
    return made


def bounds(estimate):
    return estimate["low"], estimate["high"]


def test_a_mean_has_students_interval_over_the_seeds():
    seeds = [(10, 20), (30, 34), (5, 9), (50, 20)]
    expected = stats.ttest_1samp([15, 32, 7, 35], 0).confidence_interval()
    assert bounds(sample(*seeds).mean()) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("freedom", [1, 2, 3, 10, 99, 5000, 1_000_000])
def test_students_quantile_is_scipys(freedom):
    assert student_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-7)


def test_one_seed_gives_a_mean_but_no_interval():
    assert sample((10, 20)).mean() == {"mean": 15, "low": None, "high": None}


def test_playing_each_seed_again_to_the_same_end_adds_no_certainty():
    wins = [1] * 7 + [0] * 13
    expected = stats.binomtest(7, 20).proportion_ci(method="wilson")
    assert bounds(sample(*([won] * 4 for won in wins)).rate()) == pytest.approx(tuple(expected))


def test_a_clean_sweep_still_leaves_room_for_doubt():
    expected = stats.binomtest(10, 10).proportion_ci(method="wilson")
    assert bounds(sample(*[(1, 1)] * 10).rate()) == pytest.approx(tuple(expected))


def test_the_intervals_hold_the_truth_95_times_in_100_when_a_seeds_games_are_alike():
    chance = random.Random(1)
    held = {"mean": 0, "rate": 0}
    for _ in range(1000):
        lucks = [chance.choice((0.05, 0.75)) for _ in range(40)]
        wins = sample(*([int(chance.random() < luck) for _ in range(4)] for luck in lucks))
        for kind in held:
            low, high = bounds(getattr(wins, kind)())
            held[kind] += low <= 0.4 <= high
    assert all(930 <= count <= 975 for count in held.values()), held
