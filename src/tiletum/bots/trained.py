"""Finding the network that was trained for a pack."""

import copy
import json
import os
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.weights import DATA, weights_of
from tiletum.engine.components import Pack
from tiletum.formats.pack import BUILT_IN, built_in
from tiletum.text import msg

if TYPE_CHECKING:
    from tiletum.bots.network import Network

SHIPPED = DATA / "master.npz"
UNTRAINED = msg(
    "The master bot was not trained for this pack, so it searches deeper with the hand-made evaluation. "
    "tiletum train can train it."
)


@lru_cache(maxsize=8)
def fingerprint(pack: Pack) -> str:
    """A hash of all in a pack that bears on play. Names, drawing places and sources do not."""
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


def own_weights(pack: Pack) -> Path:
    return weights_folder() / f"{fingerprint(pack)[:16]}.npz"


def network_for(pack: Pack) -> "Network | None":
    """The user's own weights for this pack, or else the shipped ones if they fit it."""
    own = own_weights(pack)
    if own.is_file() and (network := _read(own, own.stat().st_mtime_ns)).fingerprint == fingerprint(pack):
        return network
    # They were trained on the base pack, and beat the hand-made evaluation on the standard one too.
    if any(fingerprint(pack) == fingerprint(built_in(name)) for name in BUILT_IN):
        return _read(SHIPPED, 0)
    return None


def best_evaluator(pack: Pack) -> tuple[Evaluator, bool]:
    """The best evaluation that there is for this pack, and whether it is a learned one."""
    network = network_for(pack)
    return (weights_of("journeyman").evaluator(), False) if network is None else (network.evaluator(), True)


@lru_cache(maxsize=4)
def _read(path: Path, modified: int) -> "Network":
    from tiletum.bots.network import read_network  # NumPy would slow every start of the server

    return read_network(path)
