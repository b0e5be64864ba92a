"""The four levels of bot."""

import logging
import random
from collections.abc import Callable
from typing import Any

from tiletum.bots.lookahead import Effort, compare, shortlist
from tiletum.bots.planner import Planner, playable
from tiletum.bots.search.node import Node
from tiletum.bots.weights import Weights, weights_of
from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.rules import legal_moves
from tiletum.engine.state import State
from tiletum.game import Game

APPRENTICE_WIDTH = 1
JOURNEYMAN_WIDTH = 250
MASTER = Effort(width=150, candidates=8, turns=24, reply_width=8)
UNTRAINED_MASTER = Effort(width=400, candidates=12, turns=48, reply_width=12)
# Just enough sense of place for the apprentice to walk its free steps somewhere useful.
MAP_WEIGHTS = {
    "cathedrals near the architect": [0.1, 0.1, 0.05],
    "plots near the merchant": [0.03, 0.03, 0.02],
    "distance to later fairs": [-0.05, -0.05, -0.05],
}


class Random:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def choose(self, game: Game) -> Move:
        return self.rng.choice(legal_moves(playable(game)))


class Apprentice(Planner):
    def __init__(self, seed: int) -> None:
        weights = weights_of("apprentice")
        self.plain = weights.evaluator()
        self.with_map = Weights(weights.unspent_values, weights.measures | MAP_WEIGHTS).evaluator()
        super().__init__(seed, self.plain, APPRENTICE_WIDTH, may_refresh=False)

    def choose(self, game: Game) -> Move:
        self.evaluator = self.with_map if game.pack.rules.extra_actions else self.plain
        return super().choose(game)


class Master(Planner):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, weights_of("journeyman").evaluator(), UNTRAINED_MASTER.width)
        self.pack: Pack | None = None
        self.effort = UNTRAINED_MASTER

    def choose(self, game: Game) -> Move:
        if game.pack != self.pack:
            self._load_evaluator(game.pack)
        return super().choose(game)

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"evaluator": None, "pack": None}  # a copy loads its own network

    def _load_evaluator(self, pack: Pack) -> None:
        from tiletum.bots.trained import UNTRAINED, best_evaluator  # only this level needs NumPy

        self.evaluator, learned = best_evaluator(pack)
        self.effort = MASTER if learned else UNTRAINED_MASTER
        self.width = self.effort.width
        self.pack = pack
        if not learned:
            logging.getLogger("tiletum.bots").warning("%s", UNTRAINED)

    def best_plan(self, state: State) -> Node:
        candidates = shortlist(state, self.evaluator, self.effort)
        if state.die_value or len(candidates) == 1:  # the die is what matters to the others
            return candidates[0].plan
        return compare(state, self.evaluator, self.effort, candidates, self.rng)[0].plan


LEVELS: dict[str, Callable[[int], Random | Planner]] = {
    "random": Random,
    "apprentice": Apprentice,
    "journeyman": lambda seed: Planner(seed, weights_of("journeyman").evaluator(), JOURNEYMAN_WIDTH),
    "master": Master,
}
