"""The bots of a match: ours by name, or anyone's as `module:Class`."""

import importlib
import inspect
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from tiletum import Game, bots
from tiletum.text import TiletumError, msg


class EntrantError(TiletumError):
    """A bot cannot be entered."""


class Guest:
    """Someone's own bot. It is shown redealt copies, so it can neither peek at the game nor change it."""

    def __init__(self, kind: type, seed: int) -> None:
        takes_seed = "seed" in inspect.signature(kind).parameters
        self._bot = kind(seed=seed) if takes_seed else kind()
        self._seed = seed

    def choose(self, game: Game) -> object:
        """Whatever it returns, which the arena has yet to check."""
        self._seed = (self._seed + 1) % 2**64
        return self._bot.choose(game.redealt(self._seed))


def is_guest(entry: str) -> bool:
    return ":" in entry


def checked(entry: str) -> str:
    """The entry in its standard spelling, once it is known to name a bot."""
    if is_guest(entry):
        with redirect_stdout(sys.stderr):  # what a module prints as it loads must not spoil our JSON
            _guest_class(entry)
        return entry
    name = entry.strip().lower()
    if name not in bots.NAMES:
        raise EntrantError(
            msg(
                "There is no bot “{name}”. Choose from {names}, or give your own as module:Class.",
                name=entry,
                names=", ".join(bots.NAMES),
            )
        )
    return name


def create(entry: str, seed: int) -> bots.Bot | Guest:
    return Guest(_guest_class(entry), seed) if is_guest(entry) else bots.create(entry, seed)


def labels(entries: Sequence[str]) -> list[str]:
    """A different name for each entry: a bot that is entered several times is numbered."""
    return [
        f"{entry} #{entries[: place + 1].count(entry)}" if entries.count(entry) > 1 else entry
        for place, entry in enumerate(entries)
    ]


def _guest_class(entry: str) -> type:
    module, _, name = entry.rpartition(":")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        kind = getattr(importlib.import_module(module), name, None)
    except (Exception, SystemExit) as error:
        raise EntrantError(
            msg("Cannot load {entry}: {cause}", entry=entry, cause=f"{type(error).__name__}: {error}")
        ) from error
    if not isinstance(kind, type):
        raise EntrantError(msg("The module {module} has no class “{name}”.", module=module, name=name))
    if not callable(getattr(kind, "choose", None)):
        raise EntrantError(msg("{entry} needs a method choose(game) that returns a move.", entry=entry))
    return kind
