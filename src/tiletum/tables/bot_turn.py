"""One turn of a bot. Worker processes import this, so it needs nothing of the server."""

import logging
import zlib

from tiletum import bots
from tiletum.game import Game

log = logging.getLogger(__name__)


def play_turn(name: str, game: Game) -> list[str]:
    # The seed comes from public moves alone, so the bot's choices tell nothing of the game's own.
    seed = zlib.crc32(" ".join(map(str, game.moves)).encode())
    try:
        return _moves(name, seed, game.copy())
    except Exception:
        log.exception("The bot %s failed, so this turn is played at random", name)
        return _moves("random", seed, game)


def _moves(name: str, seed: int, game: Game) -> list[str]:
    bot, seat = bots.create(name, seed), game.to_move
    moves: list[str] = []
    # A seat can have two turns in a row, and in the King phase play passes on with no `end`.
    while game.to_move == seat and moves[-1:] != ["end"]:
        move = bot.choose(game)
        game.play(move)
        moves.append(str(move))
    return moves
