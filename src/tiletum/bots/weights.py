"""The weights of the hand-made evaluation: read from JSON, and spread over the turns of a game."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tiletum.bots.search.context import TURNS
from tiletum.bots.search.evaluators import LinearEvaluator, measure_names
from tiletum.game import Game

DATA = Path(__file__).parent / "data"
KNOTS = (TURNS - 1, 4, 1)  # turns left at which a measure's three weights hold


@dataclass(frozen=True)
class Weights:
    unspent_values: list[float]  # see `LinearEvaluator`; "hopes" in the files
    measures: dict[str, list[float]]  # VP for one of each, early, midway and late; a missing one counts 0

    def evaluator(self) -> LinearEvaluator:
        knots = [self.measures.get(name, [0.0, 0.0, 0.0]) for name in names()]
        return LinearEvaluator(
            self.unspent_values, [[_between(each, left) for each in knots] for left in range(TURNS)]
        )

    def scaled(self, factor: float) -> "Weights":
        measures = {name: [factor * weight for weight in each] for name, each in self.measures.items()}
        return Weights([factor * value for value in self.unspent_values], measures)

    def to_json(self) -> str:
        rows = [f"    {json.dumps(name)}: {_rounded(each)}" for name, each in self.measures.items()]
        body = ",\n".join(rows)
        return f'{{\n  "hopes": {_rounded(self.unspent_values)},\n  "measures": {{\n{body}\n  }}\n}}\n'


@cache
def weights_of(level: str, rules: int) -> Weights:
    return read_weights(DATA / f"{level}-{rules}.json")


def read_weights(path: Path) -> Weights:
    data = json.loads(path.read_text(encoding="utf-8"))
    measures = {name: [float(weight) for weight in each] for name, each in data["measures"].items()}
    return Weights([float(value) for value in data["hopes"]], measures)


@cache
def names() -> list[str]:
    return measure_names(Game(seed=0).state)


def _between(knots: list[float], left: int) -> float:
    early, midway, late = knots
    if left >= KNOTS[1]:
        return midway + (early - midway) * (left - KNOTS[1]) / (KNOTS[0] - KNOTS[1])
    return late + (midway - late) * (left - KNOTS[2]) / (KNOTS[1] - KNOTS[2])


def _rounded(numbers: list[float]) -> str:
    return json.dumps([round(number, 3) for number in numbers])
