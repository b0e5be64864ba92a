"""What the three adapters agree on: packs, actions, rewards and rendering."""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.options import Setup
from tiletum.errors import SetupError
from tiletum.formats.files import FilePath
from tiletum.formats.pack import built_in, find_pack
from tiletum.formats.quoting import quoted
from tiletum.game import Game, checked_seed
from tiletum.text import TiletumError, msg
from tiletum.text.missing_library import missing_extra

RENDER_MODES = ["ansi", "human"]


class MissingExtra(TiletumError, ImportError):
    """A library that an adapter needs is not installed."""


@contextmanager
def rl_extra() -> Iterator[None]:
    """Around an adapter's imports, so that a missing library says how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(missing_extra(str(error.name).partition(".")[0], "rl")) from error


def chosen_pack(pack: Pack | FilePath | None, usual: str = "base") -> Pack:
    if pack is None:
        return built_in(usual)
    return pack if isinstance(pack, Pack) else find_pack(pack)


def dealt(setup: Setup, seed: int) -> Game:
    """A new game with the same players, pack and options."""
    return Game.from_setup(setup._replace(seed=checked_seed(seed)))


def move_for(pack: Pack, action: Any) -> Move:
    """The move with that number, which may be NumPy's."""
    try:
        index = operator.index(action)
    except TypeError:
        index = -1
    if not 0 <= index < len(pack.moves):
        raise SetupError(
            msg(
                "An action is a whole number from 0 to {most}, not {value}.",
                most=len(pack.moves) - 1,
                value=quoted(action),
            )
        )
    return pack.moves[index]


def returns(game: Game) -> list[float]:
    """By seat: 1 for the winner, with the losers sharing -1. All 0 until the end."""
    winner, players = game.winner, game.players
    if winner is None:
        return [0.0] * players
    return [1.0 if seat == winner else -1 / (players - 1) for seat in range(players)]


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise SetupError(msg('render_mode is "ansi", "human" or None, not {value}.', value=quoted(mode)))
    return mode


def rendered(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None
