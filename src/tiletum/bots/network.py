"""The learned evaluation: a small network that gives the VP still to come, by source. NumPy plays it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from tiletum.bots.search.encoder import FeatureEncoder
from tiletum.bots.search.evaluators import NetworkEvaluator
from tiletum.engine.state import State
from tiletum.engine.terms import VP_SOURCES
from tiletum.game import Game

Array = NDArray[np.float32]
Rows = NDArray[np.uint8]

SOURCES = len(VP_SOURCES)


def new_encoder() -> FeatureEncoder:
    return FeatureEncoder(Game(seed=0).state)


INPUTS = new_encoder().inputs
ROW = new_encoder().size  # the inputs, and then what is left to spend in the turn
INPUT_NAMES = new_encoder().features.names[:INPUTS]
PLAYED_OUT = INPUT_NAMES.index("last turn played")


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
        inputs = np.minimum(rows, self.largest)[:, :INPUTS].astype(np.float32)
        vp = self._hidden(inputs) @ self.last[:, :SOURCES] + self.last_bias[:SOURCES] + inputs @ self.direct
        found: Array = vp * (rows[:, PLAYED_OUT, None] == 0)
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

    def forecaster(self) -> "Forecaster":
        return Forecaster(self)

    def _hidden(self, inputs: Array) -> Array:
        # The positions of a batch differ in few inputs, so all but the first are worked out from it.
        changes = inputs - inputs[0]
        [changed] = changes.any(axis=0).nonzero()
        hidden: Array = changes.take(changed, axis=1) @ self.first.take(changed, axis=0)
        hidden += inputs[0] @ self.first + self.first_bias
        hidden = np.maximum(hidden, 0, out=hidden) @ self.second
        hidden += self.second_bias
        return np.maximum(hidden, 0, out=hidden)


class Forecaster:
    """A network at work. Each thread needs its own."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.evaluator = network.evaluator()

    def prospects(self, states: Sequence[State]) -> Array:
        """The final VP to expect, by state, seat and source, if the turn being played ends there."""
        encode = self.evaluator.encoder.encode
        rows, sure = zip(
            *[encode(state, player) for state in states for player in state.players], strict=True
        )
        to_come = self.network.to_come(np.frombuffer(b"".join(rows), np.uint8).reshape(-1, ROW))
        to_come += np.array(sure, np.float32)
        return to_come.reshape(len(states), -1, SOURCES)

    @staticmethod
    def one_thread() -> AbstractContextManager[object]:
        """On batches this small, BLAS threads mostly wait for each other, above all on a busy machine."""
        limit: AbstractContextManager[object] = _blas().limit(limits=1)
        return limit


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
