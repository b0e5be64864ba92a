"""The levels of bot."""

import random
from collections.abc import Callable

from tiletum.bots.planner import Planner, playable
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.weights import Weights, weights_of
from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.rules import legal_moves
from tiletum.game import Game

APPRENTICE_WIDTHS = {1: 1, 2: 6}  # by rules: programs on `base` keep the opponent that they had
FORESIGHT = 0.45  # the share of journeyman's regard for VP to come that artisan has
# What pays only in later rounds, to which artisan gives no thought.
BEYOND_THE_ROUND = {
    *("king VP later", "first with the king", "first with the king at the last", "king lead"),
    *("later fair VP secured", "later fair VP open", "later fairs' hopes", "houses at later fairs"),
    *("distance to later fairs", "jump left for later fairs"),
    *("crests placed", "complete buildings", "markers", "markers lacking a crest", "lodgers under a crest"),
    *("next building's VP", "building VP in reach", "building VP half done"),
    *("free house left", "lodgers to repeat", "contracts fulfilled"),
    *("houses in supply x pillars", "pillars in supply x houses"),
}


class Random:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def choose(self, game: Game) -> Move:
        return self.rng.choice(legal_moves(playable(game)))


class Apprentice(Planner):
    def choose(self, game: Game) -> Move:
        self.width = APPRENTICE_WIDTHS[game.rules]
        return super().choose(game)


class Artisan(Planner):
    """It searches its turn soundly and adds no noise: it errs by preferring VP now to VP later."""

    def new_evaluator(self, pack: Pack) -> Evaluator:
        weights = weights_of(self.level, pack.rules.number)
        near = {name: each for name, each in weights.measures.items() if name not in BEYOND_THE_ROUND}
        return Weights(weights.unspent_values, near).scaled(FORESIGHT).evaluator()


def _master(seed: int) -> Planner:
    from tiletum.bots.master import Master  # only this level needs the network

    return Master(seed)


LEVELS: dict[str, Callable[[int], Random | Planner]] = {
    "random": Random,
    "apprentice": lambda seed: Apprentice(seed, "apprentice", width=1, may_refresh=False),
    "artisan": lambda seed: Artisan(seed, "journeyman", width=20, may_refresh=False),
    "journeyman": lambda seed: Planner(seed, "journeyman", width=250),
    "master": _master,
}
