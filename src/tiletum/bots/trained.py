"""Finding the weights to play a pack with."""

import copy
import json
import os
import sys
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from tiletum.bots.weights import DATA
from tiletum.engine.components import Pack

if TYPE_CHECKING:
    from tiletum.bots.network import Network
    from tiletum.bots.network_file import NetworkFile

SHIPPED = DATA / "master.npz"
EVERY_PACK = "every-pack"  # in place of a fingerprint


@lru_cache(maxsize=8)
def fingerprint(pack: Pack | None) -> str:
    """A hash of all in a pack that bears on play. Names, drawing places and sources do not."""
    if pack is None:
        return EVERY_PACK
    sections = {name: part for name, part in copy.deepcopy(pack.data).items() if isinstance(part, dict)}
    for section in sections.values():
        section.pop("source", None)
    for town in sections["map"]["towns"].values():
        town.pop("name", None)
        town.pop("at", None)
    return sha256(json.dumps(sections, sort_keys=True).encode()).hexdigest()


def weights_folder() -> Path:
    """Where `tiletum train` leaves the weights that it makes."""
    from platformdirs import user_data_path

    return Path(os.environ.get("TILETUM_WEIGHTS") or user_data_path("tiletum", appauthor=False) / "weights")


def own_weights(pack: Pack | None) -> Path:
    """Where the user's weights for that pack would be, or with None those for every pack."""
    return weights_folder() / f"{fingerprint(pack)[:16]}.npz"


def weights_for(pack: Pack | None) -> "NetworkFile":
    """The user's own for this pack, or else theirs for every pack, or else the shipped ones."""
    own = own_weights(pack)
    if own.is_file() and (found := _read(own, own.stat().st_mtime_ns)).fingerprint == fingerprint(pack):
        return found
    return _read(SHIPPED, 0) if pack is None else weights_for(None)


def network_for(pack: Pack, by_source: bool = False) -> "Network":
    """With `by_source`, never one of format 1, which cannot tell the sources of VP apart."""
    if sys.platform == "emscripten":  # a browser has no NumPy, and no weights of the user's
        from tiletum.bots.wasm_network import read_shipped

        return read_shipped(SHIPPED)
    found = weights_for(pack)
    return (weights_for(None) if by_source and found.format == 1 else found).network


@lru_cache(maxsize=4)
def _read(path: Path, modified: int) -> "NetworkFile":
    from tiletum.bots.network_file import read_network  # NumPy would slow every start of the server

    return read_network(path)
