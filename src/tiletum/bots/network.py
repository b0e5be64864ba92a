"""The learned evaluation: a small network that gives the VP still to come, by source. NumPy plays it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tiletum.bots.forecaster import INPUTS, PLAYED_OUT, ROW, SOURCES, Forecaster, new_encoder
from tiletum.bots.search.evaluators import NetworkEvaluator

Array = NDArray[np.float32]
Rows = NDArray[np.uint8]


@dataclass(frozen=True)
class Network:
    """Two hidden layers, and a `direct` line from the inputs to the VP.

    Its outputs are the VP to come from each source, and then the worth of each thing left to spend.
    """

    largest: Rows  # of each number in a row, in training: beyond that the network would only be guessing
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array
    direct: Array

    def to_come(self, rows: Rows) -> Array:
        """For each row, the VP by source that later turns will add to the sure ones."""
        found: Array = self._sources(rows) * (rows[:, PLAYED_OUT, None] == 0)
        return found

    def by_source(self, rows: bytes) -> list[list[float]]:
        found: list[list[float]] = self._sources(np.frombuffer(rows, np.uint8).reshape(-1, ROW)).tolist()
        return found

    def evaluator(self) -> NetworkEvaluator:
        # The search needs only the sum of the sources.
        direct, bias = self.direct.sum(axis=1), self.last_bias[SOURCES - 1 :].copy()
        last = np.ascontiguousarray(self.last[:, SOURCES - 1 :]).copy()
        last[:, 0], bias[0] = self.last[:, :SOURCES].sum(axis=1), self.last_bias[:SOURCES].sum()

        def values(data: bytearray) -> tuple[list[float], list[float]]:
            rows = np.minimum(np.frombuffer(data, np.uint8).reshape(-1, ROW), self.largest).astype(np.float32)
            inputs = rows[:, :INPUTS]
            outputs = self._hidden(inputs) @ last
            outputs += bias
            return (outputs[:, 0] + inputs @ direct).tolist(), np.vecdot(
                outputs[:, 1:], rows[:, INPUTS:]
            ).tolist()

        return NetworkEvaluator(new_encoder(), values)

    def forecaster(self) -> Forecaster:
        return Forecaster(self)

    def _sources(self, rows: Rows) -> Array:
        inputs = np.minimum(rows, self.largest)[:, :INPUTS].astype(np.float32)
        found: Array = self._hidden(inputs) @ self.last[:, :SOURCES] + self.last_bias[:SOURCES]
        found += inputs @ self.direct
        return found

    def _hidden(self, inputs: Array) -> Array:
        # The positions of a batch differ in few inputs, so all but the first are worked out from it.
        changes = inputs - inputs[0]
        [changed] = changes.any(axis=0).nonzero()
        hidden: Array = changes.take(changed, axis=1) @ self.first.take(changed, axis=0)
        hidden += inputs[0] @ self.first + self.first_bias
        hidden = np.maximum(hidden, 0, out=hidden) @ self.second
        hidden += self.second_bias
        return np.maximum(hidden, 0, out=hidden)
