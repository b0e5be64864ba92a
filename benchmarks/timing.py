"""Fair timing on a noisy machine: contestants take turns in short slices, and are compared slice by slice."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Mapping, Sequence

from scipy import stats

Work = Callable[[], int]  # does a little, and says how many units that was


def parse_options(about: str | None, parts: Sequence[str] = ()) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawTextHelpFormatter)
    if parts:
        parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)} (default: all)")
    parser.add_argument("--rounds", type=int, default=20, help="slices for each contestant (default: 20)")
    parser.add_argument("--slice", type=float, default=0.1, help="CPU seconds in a slice (default: 0.1)")
    options = parser.parse_args()
    if options.rounds < 2 or options.slice <= 0:
        parser.error("a margin needs at least 2 rounds, and a slice above 0")
    if parts and set(options.parts) - set(parts):
        parser.error(f"the parts are: {', '.join(parts)}")
    return options


def interleave(works: Mapping[str, Work], rounds: int, seconds: float) -> dict[str, list[float]]:
    """Each contestant's units a second of CPU time, in each of `rounds` slices."""
    for work in works.values():
        work()  # fills caches and finishes lazy imports
    rates: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            units, start = 0, time.process_time()
            while (spent := time.process_time() - start) < seconds:
                units += work()
            rates[name].append(units / spent)
    return rates


def estimate(samples: Sequence[float], digits: int = 0) -> str:
    """The geometric mean, which suits rates and ratios, with its 95% interval as a percentage."""
    logs = [math.log(sample) for sample in samples]
    margin = stats.t.ppf(0.975, len(logs) - 1) * statistics.stdev(logs) / math.sqrt(len(logs))
    return f"{statistics.geometric_mean(samples):,.{digits}f} ± {math.expm1(margin):.0%}"


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    return estimate([one / other for one, other in zip(ours, theirs, strict=True)], digits=1)


def report(
    title: str, rates: Mapping[str, Sequence[float]], comparison: str = "tiletum is faster by"
) -> None:
    """Print each rate, and how many times the first contestant's is of it."""
    ours = next(iter(rates.values()))
    print(f"\n{title:<38}{'a second':>20}{'µs each':>12}{comparison:>24}")
    for name, theirs in rates.items():
        each = 1e6 / statistics.geometric_mean(theirs)
        times = "" if theirs is ours else ratio(ours, theirs)
        print(f"  {name:<36}{estimate(theirs):>20}{each:>12,.2f}{times:>24}".rstrip(), flush=True)
