"""Where the measures of a position are written down."""

from typing import Final

from tiletum.engine.native import i64

LARGEST: Final = 255


class FeatureWriter:
    """Takes measures in a fixed order. With `weights` it adds them up; without, it keeps them in `row`."""

    def __init__(self, weights: list[float] | None, size: i64) -> None:
        self.weights = weights
        self.total = 0.0
        self.row: list[int] = [0] * size
        self.place: i64 = 0
        self.names: list[str] | None = None  # a list, to learn the order

    def clear(self) -> None:
        self.total = 0.0
        self.place = 0

    def put(self, name: str, measure: i64) -> None:
        """A measure counts from 0 to 255, so that it fits a byte."""
        weights = self.weights
        if weights is not None:
            if measure > 0:
                self.total += weights[self.place] * float(min(measure, LARGEST))
        elif self.names is None:
            self.row[self.place] = min(measure, LARGEST) if measure > 0 else 0
        else:
            self.names.append(name)
        self.place += 1

    def flag(self, name: str, holds: bool) -> None:
        self.put(name, 1 if holds else 0)
