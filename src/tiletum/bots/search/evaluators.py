"""The two ways to put a value on positions: weighted measures, and the network."""

from collections.abc import Callable

from tiletum.bots.search.context import Projects, TurnContext
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.measures import measure, sure_vp
from tiletum.bots.search.network_features import player_features, shared_features
from tiletum.bots.search.node import Node
from tiletum.engine.dice import wheel_action
from tiletum.engine.native import i64
from tiletum.engine.state import State


class Evaluator:
    """Says what final score the player to move can expect if their turn ends at a position."""

    def __init__(self, unspent_values: list[float]) -> None:
        # VP for an AP in each of the four actions, a resource to pick and a town to pick.
        self.unspent_values = unspent_values

    def begin(self, context: TurnContext) -> None:
        raise NotImplementedError

    def evaluate(self, nodes: list[Node], context: TurnContext) -> None:
        raise NotImplementedError


class LinearEvaluator(Evaluator):
    def __init__(self, unspent_values: list[float], weights: list[list[float]]) -> None:
        super().__init__(unspent_values)
        self.weights = weights  # by turns left, then by measure
        self.features = FeatureWriter(weights[0], 0)

    def __reduce__(self) -> tuple[object, ...]:
        return LinearEvaluator, (self.unspent_values, self.weights)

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


class FeatureEncoder:
    """Turns positions into the network's input, a byte for each number."""

    def __init__(self, state: State) -> None:
        context, probe = TurnContext(state), FeatureWriter(None, 0)
        probe.names = []
        _write_player(probe, state, context, Projects(state, state.player))
        self.player = FeatureWriter(None, probe.place)
        probe.clear()
        shared_features(probe, state, context)
        self.shared = FeatureWriter(None, probe.place)
        self.size: i64 = len(self.player.row) + len(self.shared.row)

    def player_bytes(self, state: State, context: TurnContext, projects: Projects) -> bytes:
        self.player.clear()
        _write_player(self.player, state, context, projects)
        return bytes(self.player.row)

    def shared_bytes(self, state: State, context: TurnContext) -> bytes:
        self.shared.clear()
        shared_features(self.shared, state, context)
        return bytes(self.shared.row)

    def encode(self, state: State) -> tuple[bytes, int]:
        """The input for the player to move, and the sure VP to which the network's answer is added."""
        context, projects = TurnContext(state), Projects(state, state.player)
        row = self.player_bytes(state, context, projects) + self.shared_bytes(state, context)
        return row, sure_vp(state, state.player, context, projects)


def _write_player(features: FeatureWriter, state: State, context: TurnContext, projects: Projects) -> None:
    measure(features, state, state.player, context, projects)
    player_features(features, state, state.player, context, projects)


class NetworkEvaluator(Evaluator):
    def __init__(
        self,
        unspent_values: list[float],
        encoder: FeatureEncoder,
        network: Callable[[bytes, int], list[float]],
    ) -> None:
        super().__init__(unspent_values)
        self.encoder = encoder
        self.network = network
        self.shared_rows: dict[int, bytes] = {}

    def begin(self, context: TurnContext) -> None:
        self.shared_rows = {}

    def evaluate(self, nodes: list[Node], context: TurnContext) -> None:
        rows: list[bytes] = []
        for node in nodes:
            state = node.state
            projects = Projects(state, state.player)
            node.value = float(sure_vp(state, state.player, context, projects))
            if context.turns_left > 0:
                rows.append(self.encoder.player_bytes(state, context, projects))
                rows.append(self._shared_row(node, context))
        if len(rows) > 0:
            to_come = self.network(b"".join(rows), context.turns_left)
            for place in range(len(nodes)):
                nodes[place].value += to_come[place]

    def _shared_row(self, node: Node, context: TurnContext) -> bytes:
        state = node.state
        key: i64 = -1
        if state.die_value != 0:
            key = 2 * (node.branch + 1) + (1 if state.wheel_tiles[wheel_action(state)] is None else 0)
        row = self.shared_rows.get(key)
        if row is None:
            row = self.encoder.shared_bytes(state, context)
            self.shared_rows[key] = row
        return row


def measure_names(state: State) -> list[str]:
    names: list[str] = []
    probe = FeatureWriter(None, 0)
    probe.names = names
    measure(probe, state, state.player, TurnContext(state), Projects(state, state.player))
    return names
