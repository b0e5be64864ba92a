"""The strongest level: the learned evaluation, and a look ahead."""

from tiletum.bots.forecaster import Forecaster
from tiletum.bots.lookahead import Effort, Lookahead
from tiletum.bots.planner import Planner
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.trained import network_for
from tiletum.engine.components import Pack
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.game import Game

EFFORT = Effort(width=150, candidates=8, stage=160)


class Master(Planner):
    def __init__(self, seed: int, effort: Effort = EFFORT) -> None:
        super().__init__(seed, "master", effort.width)
        self.effort = effort

    def choose(self, game: Game) -> Move:
        with Forecaster.one_thread():
            return super().choose(game)

    def new_evaluator(self, pack: Pack) -> Evaluator:
        return network_for(pack).evaluator()

    def best_plan(self, state: State) -> Node:
        forecaster = network_for(state.pack).forecaster()
        return Lookahead(forecaster, self.effort, self.rng, self.budget).best(state).plan
