"""The learned evaluation: a small network that gives the VP still to come. NumPy plays it."""

import io
import zipfile
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from tiletum.bots.search.context import TURNS
from tiletum.bots.search.evaluators import FeatureEncoder, NetworkEvaluator
from tiletum.bots.weights import weights_of
from tiletum.game import Game
from tiletum.text import TiletumError, msg

Array = NDArray[np.float32]

FORMAT = 1  # rises with any change to the inputs or the layers
MAX_MEGABYTES = 8
HAND_SHARE = 0.35


class NetworkError(TiletumError):
    """A file of weights that cannot be used."""


@dataclass(frozen=True)
class Network:
    """Two hidden layers, and a `direct` line from the inputs to the output."""

    fingerprint: str  # of the pack that it was trained for
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array
    direct: Array
    hand_gap: Array  # by turns left: what journeyman's evaluation lacks to be an expected score

    def values(self, rows: NDArray[np.uint8]) -> Array:
        inputs = rows.astype(np.float32)
        hidden = inputs @ self.first
        hidden += self.first_bias
        hidden = np.maximum(hidden, 0, out=hidden) @ self.second
        hidden += self.second_bias
        output: Array = np.maximum(hidden, 0, out=hidden) @ self.last + inputs @ self.direct + self.last_bias
        return output

    def evaluator(self, alone: bool = False) -> NetworkEvaluator:
        """The network blended with journeyman's evaluation, or `alone`.

        The blend beats either: their errors differ, and only journeyman was tuned to outscore a rival.
        """
        by_turn, size, threads = hand_weights(), len(self.direct), _blas()
        # On batches this small, BLAS threads mostly wait for each other, above all on a busy machine.
        has_threads = any(pool["num_threads"] > 1 for pool in threads.info())

        def values(data: bytes, turns_left: int) -> list[float]:
            rows = np.frombuffer(data, np.uint8).reshape(-1, size)
            with threads.limit(limits=1) if has_threads else nullcontext():
                to_come = self.values(rows)
                if not alone:
                    by_hand = rows[:, : by_turn.shape[1]] @ by_turn[turns_left] + self.hand_gap[turns_left]
                    to_come += HAND_SHARE * (by_hand - to_come)
            found: list[float] = to_come.tolist()
            return found

        unspent_values = weights_of("hand-set" if alone else "journeyman").unspent_values
        return NetworkEvaluator(unspent_values, new_encoder(), values)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(file, format=FORMAT, allow_pickle=False, **vars(self))
        return file.getvalue()


@cache
def hand_weights() -> Array:
    """Journeyman's, by turns left. They weigh the first of the network's inputs."""
    return np.array(weights_of("journeyman").evaluator().weights, np.float32)


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def new_encoder() -> FeatureEncoder:
    return FeatureEncoder(Game(seed=0).state)


def read_network(path: Path) -> Network:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_MEGABYTES << 20:
                raise ValueError("too large")
        with np.load(path, allow_pickle=False) as file:
            fields = dict(file)
        if fields.pop("format") != FORMAT:
            raise NetworkError(msg("{path} holds weights for another release: train again.", path=path))
        fingerprint = str(fields.pop("fingerprint"))
        network = Network(fingerprint, **{name: array.astype(np.float32) for name, array in fields.items()})
        trial = network.values(np.ones((2, new_encoder().size), np.uint8))
        trial = trial[:, None] + network.hand_gap
        if trial.shape != (2, TURNS) or not np.isfinite(trial).all():
            raise ValueError("not a value for each position")
    except (OSError, ValueError, KeyError, TypeError, zipfile.BadZipFile) as error:
        raise NetworkError(msg("{path} is not a file of weights from tiletum train.", path=path)) from error
    return network
