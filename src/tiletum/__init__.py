"""An unofficial digital edition of the board game Tiletum.

>>> import tiletum
>>> game = tiletum.Game(players=3, seed=7, pack="standard")
>>> while not game.is_over:
...     game.play(game.legal_moves()[0])
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.errors import IllegalMove
from tiletum.formats.pack import load_pack
from tiletum.formats.pack_faults import PackError
from tiletum.formats.record import RecordError
from tiletum.game import Game

__all__ = ["Game", "IllegalMove", "Move", "Pack", "PackError", "RecordError", "adapters", "bots", "load_pack"]

if TYPE_CHECKING:
    from tiletum import adapters, bots
else:

    def __getattr__(name: str) -> ModuleType:
        if name in ("adapters", "bots"):  # loaded on first use, to keep `import tiletum` quick
            return import_module(f"tiletum.{name}")
        raise AttributeError(f"module 'tiletum' has no attribute {name!r}")
