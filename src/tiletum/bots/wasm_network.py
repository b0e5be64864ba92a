"""The network in a browser, which has no NumPy. The site's build compiles `layers` from C."""

import zipfile
from functools import cache
from pathlib import Path

from tiletum.bots import layers  # type: ignore[attr-defined]
from tiletum.bots.forecaster import Forecaster, new_encoder
from tiletum.bots.search.evaluators import NetworkEvaluator

ARRAYS = ("largest", "first", "first_bias", "second", "second_bias", "last", "last_bias", "direct")


class WasmNetwork:
    def __init__(self, arrays: tuple[bytes, ...]) -> None:
        self.arrays = arrays

    def by_source(self, rows: bytes) -> list[list[float]]:
        found: list[list[float]] = layers.by_source(self.arrays, rows)
        return found

    def evaluator(self) -> NetworkEvaluator:
        def values(rows: bytearray) -> tuple[list[float], list[float]]:
            later, unspent = zip(*layers.values(self.arrays, rows), strict=True)
            return list(later), list(unspent)

        return NetworkEvaluator(new_encoder(), values)

    def forecaster(self) -> Forecaster:
        return Forecaster(self)


@cache
def read_shipped(path: Path) -> WasmNetwork:
    """It checks nothing, so it is not for a user's weights."""
    with zipfile.ZipFile(path) as archive:
        files = [archive.read(f"{name}.npy") for name in ARRAYS]
    # In an .npy file, bytes 8 and 9 give the length of the header that follows them.
    return WasmNetwork(tuple(file[10 + int.from_bytes(file[8:10], "little") :] for file in files))
