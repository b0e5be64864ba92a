"""What a network is asked and what is made of its answers, whichever code does the arithmetic."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from operator import add
from typing import TYPE_CHECKING, Protocol

from tiletum.bots.search.encoder import FeatureEncoder
from tiletum.bots.search.evaluators import NetworkEvaluator
from tiletum.engine.state import State
from tiletum.engine.terms import VP_SOURCES
from tiletum.game import Game

if TYPE_CHECKING:
    from threadpoolctl import ThreadpoolController

Prospects = list[list[float]]  # final VP, by seat and source

SOURCES = len(VP_SOURCES)


def new_encoder() -> FeatureEncoder:
    return FeatureEncoder(Game(seed=0).state)


INPUTS = new_encoder().inputs
ROW = new_encoder().size  # the inputs, and then what is left to spend in the turn
INPUT_NAMES = new_encoder().features.names[:INPUTS]
PLAYED_OUT = INPUT_NAMES.index("last turn played")


class Arithmetic(Protocol):
    def evaluator(self) -> NetworkEvaluator: ...

    def by_source(self, rows: bytes) -> list[list[float]]:
        """For each row, the VP by source that later turns would add to the sure ones."""


class Forecaster:
    """A network at work. Each thread needs its own."""

    def __init__(self, network: Arithmetic) -> None:
        self.network = network
        self.evaluator = network.evaluator()

    def prospects(self, states: Sequence[State]) -> list[Prospects]:
        """For each state, if the turn being played ends there."""
        encode = self.evaluator.encoder.encode
        encoded = [encode(state, player) for state in states for player in state.players]
        to_come = self.network.by_source(b"".join([row for row, _ in encoded]))
        finals: Prospects = [
            list(map(float, sure) if row[PLAYED_OUT] else map(add, sure, later))
            for (row, sure), later in zip(encoded, to_come, strict=True)
        ]
        seats = len(states[0].players)
        return [finals[first : first + seats] for first in range(0, len(finals), seats)]

    @staticmethod
    def one_thread() -> AbstractContextManager[object]:
        """On batches this small, BLAS threads mostly wait for each other, above all on a busy machine."""
        limit: AbstractContextManager[object]
        limit = nullcontext() if sys.platform == "emscripten" else _blas().limit(limits=1)
        return limit


@cache
def _blas() -> "ThreadpoolController":
    import numpy  # noqa: F401 (the controller sees only what is already loaded)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
