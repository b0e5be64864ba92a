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


def turn_of(game: Game) -> tuple[int | None, ...]:
    """It stays the same through one turn, or one choice in the King phase. A seat can have two in a row."""
    state = game.state
    return state.round, state.pass_number, state.phase, game.to_move


def _moves(name: str, seed: int, game: Game) -> list[str]:
    bot, turn = bots.create(name, seed), turn_of(game)
    moves: list[str] = []
    while turn_of(game) == turn:
        move = bot.choose(game)
        game.play(move)
        moves.append(str(move))
    return moves
