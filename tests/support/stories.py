"""Records for the tests of the log, the summaries and the replay."""

import random
from functools import cache

from tiletum import Game
from tiletum.text.events import beats, sentence

# Markup, emoji, right-to-left text and a long name must all stay text and break no layout.
AWKWARD_SEATS = [{"name": name} for name in ("Ana", "Bartolomé de las Casas", "<b>Cy</b>🙂", "محمد")]


@cache
def _finished(players, seed, pack):
    game, rng = Game(players, seed, pack), random.Random(seed)
    while not game.is_over:
        game.play(rng.choice([move for move in game.legal_moves() if str(move) != "end"] or ["end"]))
    return game


def played(players, seed, moves=None, pack=None):
    """A game of random moves that spends all it can: to its end, or stopped after so many moves."""
    record = _finished(players, seed, pack).record()
    return Game.from_record(record | {"moves": record["moves"][:moves]})


def event_lines(pack, events, players):
    """A sentence for each thing worth telling, in the events of any whole moves."""
    return [line for beat in beats(events) if (line := sentence(pack, beat, players)) is not None]
