"""The two ways to put a value on positions: weighted measures, and the network."""

from collections.abc import Callable

from tiletum.bots.search.details import own_details, table_details
from tiletum.bots.search.measures import measure, sure_vp
from tiletum.bots.search.node import Node
from tiletum.bots.search.outlook import Outlook, Projects
from tiletum.bots.search.sheet import Sheet
from tiletum.engine.dice import wheel_action
from tiletum.engine.native import i64
from tiletum.engine.state import State


class Judge:
    """Says what final score the player to move can expect if their turn ends at a position."""

    def __init__(self, hopes: list[float]) -> None:
        self.hopes = hopes  # VP for an AP in each of the four actions, a resource to pick, a town to pick

    def begin(self, outlook: Outlook) -> None:
        raise NotImplementedError

    def rate(self, nodes: list[Node], outlook: Outlook) -> None:
        raise NotImplementedError


class HandJudge(Judge):
    def __init__(self, hopes: list[float], weights: list[list[float]]) -> None:
        super().__init__(hopes)
        self.weights = weights  # by turns left, then by measure
        self.sheet = Sheet(weights[0], 0)

    def begin(self, outlook: Outlook) -> None:
        self.sheet.weights = self.weights[outlook.turns_left]

    def rate(self, nodes: list[Node], outlook: Outlook) -> None:
        sheet = self.sheet
        for node in nodes:
            state, player = node.state, node.state.player
            projects = Projects(state, player)
            sheet.clear()
            if outlook.turns_left > 0:
                measure(sheet, state, player, outlook, projects)
            node.value = float(sure_vp(state, player, outlook, projects)) + sheet.total


class Eye:
    """Turns positions into the network's input, a byte for each number."""

    def __init__(self, state: State) -> None:
        outlook, probe = Outlook(state), Sheet(None, 0)
        probe.names = []
        _write_own(probe, state, outlook, Projects(state, state.player))
        self.own = Sheet(None, probe.place)
        probe.clear()
        table_details(probe, state, outlook)
        self.table = Sheet(None, probe.place)
        self.size: i64 = len(self.own.row) + len(self.table.row)

    def own_bytes(self, state: State, outlook: Outlook, projects: Projects) -> bytes:
        self.own.clear()
        _write_own(self.own, state, outlook, projects)
        return bytes(self.own.row)

    def table_bytes(self, state: State, outlook: Outlook) -> bytes:
        self.table.clear()
        table_details(self.table, state, outlook)
        return bytes(self.table.row)

    def see(self, state: State) -> tuple[bytes, int]:
        """The input for the player to move, and the sure VP to which the network's answer is added."""
        outlook, projects = Outlook(state), Projects(state, state.player)
        row = self.own_bytes(state, outlook, projects) + self.table_bytes(state, outlook)
        return row, sure_vp(state, state.player, outlook, projects)


def _write_own(sheet: Sheet, state: State, outlook: Outlook, projects: Projects) -> None:
    measure(sheet, state, state.player, outlook, projects)
    own_details(sheet, state, state.player, outlook, projects)


class NetworkJudge(Judge):
    def __init__(self, hopes: list[float], eye: Eye, network: Callable[[bytes, int], list[float]]) -> None:
        super().__init__(hopes)
        self.eye = eye
        self.network = network
        self.tables: dict[int, bytes] = {}

    def begin(self, outlook: Outlook) -> None:
        self.tables = {}

    def rate(self, nodes: list[Node], outlook: Outlook) -> None:
        rows: list[bytes] = []
        for node in nodes:
            state = node.state
            projects = Projects(state, state.player)
            node.value = float(sure_vp(state, state.player, outlook, projects))
            if outlook.turns_left > 0:
                rows.append(self.eye.own_bytes(state, outlook, projects))
                rows.append(self._table(node, outlook))
        if len(rows) > 0:
            to_come = self.network(b"".join(rows), outlook.turns_left)
            for place in range(len(nodes)):
                nodes[place].value += to_come[place]

    def _table(self, node: Node, outlook: Outlook) -> bytes:
        state = node.state
        key: i64 = -1
        if state.die_value != 0:
            key = 2 * (node.branch + 1) + (1 if state.wheel_tiles[wheel_action(state)] is None else 0)
        row = self.tables.get(key)
        if row is None:
            row = self.eye.table_bytes(state, outlook)
            self.tables[key] = row
        return row


def measure_names(state: State) -> list[str]:
    names: list[str] = []
    probe = Sheet(None, 0)
    probe.names = names
    measure(probe, state, state.player, Outlook(state), Projects(state, state.player))
    return names
