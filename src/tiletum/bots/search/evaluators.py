"""The two ways to put a value on positions: weighted measures, and the network."""

from collections.abc import Callable

from tiletum.bots.search.context import Projects, TurnContext
from tiletum.bots.search.encoder import FeatureEncoder
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.measures import measure, sure_vp
from tiletum.bots.search.node import Node
from tiletum.bots.search.unspent import unspent_value
from tiletum.engine.state import State


class Evaluator:
    """Gives each position of a turn its `value` and its `promise`."""

    def begin(self, context: TurnContext) -> None:
        raise NotImplementedError

    def evaluate(self, nodes: list[Node], context: TurnContext) -> None:
        raise NotImplementedError


class LinearEvaluator(Evaluator):
    def __init__(self, unspent_values: list[float], weights: list[list[float]]) -> None:
        # VP for an AP in each of the four actions, a resource to pick and a town to pick.
        self.unspent_values = unspent_values
        self.weights = weights  # by turns left, then by measure
        self.features = FeatureWriter(weights[0])

    def begin(self, context: TurnContext) -> None:
        self.features.weights = self.weights[context.turns_left]

    def evaluate(self, nodes: list[Node], context: TurnContext) -> None:
        features = self.features
        for node in nodes:
            state, player = node.state, node.state.player
            projects = Projects(state, player)
            features.clear()
            if context.turns_left > 0:
                measure(features, state, player, context, projects)
            node.value = float(sure_vp(state, player, context, projects)) + features.total
            node.promise = node.value + unspent_value(state, self.unspent_values)


class NetworkEvaluator(Evaluator):
    def __init__(
        self, encoder: FeatureEncoder, network: Callable[[bytearray], tuple[list[float], list[float]]]
    ) -> None:
        self.encoder = encoder
        self.network = network  # from rows to the VP of later turns, and those left to make in this one

    def begin(self, context: TurnContext) -> None:
        self.encoder.forget()

    def evaluate(self, nodes: list[Node], context: TurnContext) -> None:
        rows = bytearray()
        for node in nodes:
            state = node.state
            projects = Projects(state, state.player)
            node.value = float(sure_vp(state, state.player, context, projects))
            rows += self.encoder.write(state, state.player, context, projects)
        to_come, unspent = self.network(rows)
        for place in range(len(nodes)):
            node = nodes[place]
            if context.turns_left > 0:
                node.value += to_come[place]
            node.promise = node.value + unspent[place]


def measure_names(state: State) -> list[str]:
    probe, player = FeatureWriter(None), state.player
    measure(probe, state, player, TurnContext(state, player), Projects(state, player))
    return probe.names
