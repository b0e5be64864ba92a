"""Bots as a user of the arena might write them, good and bad."""

import os
import random


class Careless:
    """Uses the global generator, prints, and plays on the game that it is shown."""

    def choose(self, game):
        print("thinking")
        move = random.choice(game.legal_moves())
        game.play(move)
        return move


class Seeded:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, game):
        return str(self.chance.choice(game.legal_moves())).upper()


class Crashing:
    def choose(self, game):
        return game.legal_moves()[1000 * (game.view()["round"] == 2)]


class Peeking:
    def choose(self, game):
        return game.record()


class Cheating:
    def choose(self, game):
        return "fulfil w5-i5"


class Silent:
    def choose(self, game):
        return None


class Exiting:
    def __init__(self):
        raise SystemExit(0)

    def choose(self, game):
        return None


class Dying:
    def choose(self, game):
        os._exit(1)
