"""The game for PettingZoo, Gymnasium and OpenSpiel. They need the `rl` extra; see docs/research.md."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name in ("gymnasium", "openspiel", "pettingzoo"):  # each loads its library, so only on first use
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
