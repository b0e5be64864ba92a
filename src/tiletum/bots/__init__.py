"""Computer players. A bot is any object with a `choose(game)` method that returns a legal move."""

from typing import Final, Protocol

from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.errors import SetupError
from tiletum.formats.quoting import quoted
from tiletum.game import Game, checked_seed
from tiletum.text import Message, msg

__all__ = ["NAMES", "Bot", "create"]

NAMES: Final = ("random", "apprentice", "artisan", "journeyman", "master")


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
    from tiletum.bots.trained import own_weights, weights_for

    if name == "master" and own_weights(pack).is_file() and weights_for(pack).format == 1:
        return msg(
            "The master bot plays this pack with weights trained by an earlier release. "
            "It is likely to be stronger if you delete them, or run tiletum train again."
        )
    return None
