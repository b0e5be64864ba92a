import random

import pytest

import tiletum


@pytest.fixture
def eventful_game():
    """Yields a game at each move. Picking by verb, and seldom `end`, fills the boards."""

    def positions(players, seed, pack=None, even_start=False):
        game, rng = tiletum.Game(players, seed, pack, 1 + seed % 2, even_start), random.Random(seed)
        yield game
        while not game.is_over:
            moves = [str(move) for move in game.legal_moves()]
            verbs = sorted({move.split()[0] for move in moves})
            [verb] = rng.choices(verbs, [1 if verb in ("end", "buy", "trade") else 20 for verb in verbs])
            game.play(rng.choice([move for move in moves if move.split()[0] == verb]))
            yield game

    return positions
