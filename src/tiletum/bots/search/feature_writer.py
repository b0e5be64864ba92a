"""Where the measures of a position are written down."""

from typing import Final, final

from tiletum.engine.native import i64

LARGEST: Final = 255


@final
class FeatureWriter:
    """Takes measures in a fixed order. With `weights` it adds them up.

    Without, it learns their names and where each section starts, and then can keep them in a `row`.
    """

    def __init__(self, weights: list[float] | None) -> None:
        self.weights = weights
        self.total = 0.0
        self.row = bytearray()
        self.place: i64 = 0
        self.keeping = False
        self.names: list[str] = []
        self.starts: list[int] = []
        self.sections: i64 = 0  # begun so far

    def clear(self) -> None:
        self.total = 0.0
        self.place = 0
        self.sections = 0

    def keep_a_row(self) -> None:
        self.keeping = True
        self.row = bytearray(len(self.names))

    def section(self, changed: bool) -> bool:
        """Go to the next section of the row. Unless it has `changed`, what it holds is still right."""
        if not self.keeping:
            self.starts.append(len(self.names))
        elif changed:
            self.place = self.starts[self.sections]
        self.sections += 1
        return changed

    def put(self, name: str, measure: i64) -> None:
        """A measure counts from 0 to 255, so that it fits a byte."""
        if self.keeping:
            self.row[self.place] = min(measure, LARGEST) if measure > 0 else 0
        elif self.weights is None:
            self.names.append(name)
        elif measure > 0:
            self.total += self.weights[self.place] * float(min(measure, LARGEST))
        self.place += 1

    def flag(self, name: str, holds: bool) -> None:
        self.put(name, 1 if holds else 0)
