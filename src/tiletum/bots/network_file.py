"""Files of weights: NumPy arrays, with no pickle."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tiletum.bots.forecaster import INPUT_NAMES, INPUTS, ROW, SOURCES
from tiletum.bots.network import Array, Network
from tiletum.bots.search.context import TURNS
from tiletum.bots.search.unspent import fixed_worths
from tiletum.bots.weights import weights_of
from tiletum.engine.terms import FROM_REWARDS
from tiletum.text import TiletumError, msg

FORMAT = 2  # rises with any change to the inputs or the outputs
MAX_MEGABYTES = 8

HAND_SHARE = 0.35  # format 1 is played in a blend with journeyman's evaluation
SWITCH = 4096.0  # more VP than that evaluation ever gives


class NetworkError(TiletumError):
    """A file of weights that cannot be used."""


@dataclass(frozen=True)
class NetworkFile:
    network: Network
    fingerprint: str  # of the pack that it was trained for
    format: int = FORMAT

    def to_bytes(self) -> bytes:
        file, arrays = io.BytesIO(), vars(self.network)
        np.savez_compressed(file, format=FORMAT, fingerprint=self.fingerprint, allow_pickle=False, **arrays)
        return file.getvalue()


def read_network(path: Path) -> NetworkFile:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_MEGABYTES << 20:
                raise ValueError("too large")
        with np.load(path, allow_pickle=False) as file:
            fields = dict(file)
        version, fingerprint = int(fields.pop("format")), str(fields.pop("fingerprint"))
        if version > FORMAT:
            raise NetworkError(msg("{path} holds weights for another release: train again.", path=path))
        arrays = {name: array.astype(np.float32) for name, array in fields.items()}
        if version == 1:
            arrays = _from_format_1(arrays)
        network = Network(arrays.pop("largest").astype(np.uint8), **arrays)
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise ValueError("not numbers")
        network.evaluator().network(bytearray(2 * ROW))  # these fail unless the shapes fit
        network.to_come(np.zeros((2, ROW), np.uint8))
    except (OSError, ValueError, LookupError, TypeError, zipfile.BadZipFile) as error:
        raise NetworkError(msg("{path} is not a file of weights from tiletum train.", path=path)) from error
    return NetworkFile(network, fingerprint, version)


def _from_format_1(old: dict[str, Array]) -> dict[str, Array]:
    """The same values, in today's layout. It read the first of today's inputs, and knew no sources.

    Journeyman's weights differ by turn, so each turn gets a hidden unit that its own flag switches on.
    """
    by_hand = weights_of("journeyman", 1)
    known, (units, second_units) = INPUT_NAMES.index("spaces to build on"), old["second"].shape
    flags = INPUT_NAMES.index("turns left") - 1  # plus the turns left, from 1
    first = np.zeros((INPUTS, units + TURNS), np.float32)
    first_bias = np.concatenate([old["first_bias"], np.full(TURNS, -SWITCH, np.float32)])
    first[:known, :units] = old["first"]
    for left, weights in list(enumerate(by_hand.evaluator().weights))[1:]:
        first[: len(weights), units + left] = weights
        first[flags + left, units + left] = 2 * SWITCH + old["hand_gap"][left]
    direct = np.zeros((INPUTS, SOURCES), np.float32)
    direct[:known, FROM_REWARDS] = (1 - HAND_SHARE) * old["direct"]
    for layer in (first, direct):
        layer[INPUT_NAMES.index("yet to begin")] = layer[flags + TURNS - 1]

    second = np.pad(old["second"], ((0, TURNS), (0, 1)))
    second[units:, second_units] = 1
    last = np.zeros((second_units + 1, SOURCES + ROW - INPUTS), np.float32)
    last[:, FROM_REWARDS] = [*(1 - HAND_SHARE) * old["last"], HAND_SHARE]
    last_bias = np.array([0.0] * SOURCES + fixed_worths(by_hand.unspent_values), np.float32)
    last_bias[FROM_REWARDS] = (1 - HAND_SHARE) * old["last_bias"] - HAND_SHARE * SWITCH
    return {
        "largest": np.full(ROW, 255, np.float32),
        "first": first,
        "first_bias": first_bias,
        "second": second,
        "second_bias": np.pad(old["second_bias"], (0, 1)),
        "last": last,
        "last_bias": last_bias,
        "direct": direct,
    }
