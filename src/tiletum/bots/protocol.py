"""What every bot offers."""

from typing import Protocol

from tiletum.engine.moves import Move
from tiletum.game import Game


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """A legal move. The game is left unchanged."""
