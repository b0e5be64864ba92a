"""Computer players. A bot is any object with a `choose(game)` method that returns a legal move."""

from typing import Final, Protocol

from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.errors import SetupError
from tiletum.formats.quoting import quoted
from tiletum.game import Game, checked_seed
from tiletum.text import Message, msg

__all__ = ["NAMES", "Bot", "create"]

NAMES: Final = ("random", "apprentice", "journeyman", "master")


class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """A legal move. The game is left unchanged."""


def create(name: str, seed: int = 0) -> Bot:
    """The bot of that level. The same seed and the same calls give the same choices."""
    from tiletum.bots.levels import LEVELS

    level = LEVELS.get(name.strip().lower()) if isinstance(name, str) else None
    if level is None:
        raise SetupError(
            msg("There is no bot {name}. The bots are: {names}.", name=quoted(name), names=", ".join(NAMES))
        )
    return level(checked_seed(seed))


def notice(name: str, pack: Pack) -> Message | None:
    """What a player should be told when this bot sits down to this pack."""
    if name != "master":
        return None
    from tiletum.bots.trained import UNTRAINED, network_for

    return UNTRAINED if network_for(pack) is None else None
