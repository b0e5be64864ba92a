"""A beam search over one whole turn, with transpositions merged."""

from typing import Final

from tiletum.bots.search.budget import Budget, position_cost
from tiletum.bots.search.context import TurnContext
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.search.steps import cash_in, closing_steps, steps
from tiletum.engine.native import i64
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTIONS, NONE

POSITIONS_PER_WIDTH: Final = 2000  # a bound for packs whose turns run far longer than ours
LAYER_SHARE: Final = 8  # a layer gets this part of the positions left, so a long turn narrows as it goes
STEP_COST: Final = 0.001  # so that of equally good turns the shortest is played


def search(
    state: State, evaluator: Evaluator, width: i64, budget: Budget, layers: list[list[Node]] | None = None
) -> list[Node]:
    """Ways to finish the turn, best first: the best for each die or, once that is taken, each next step.

    The search reads nothing hidden. A character hired in it leaves a gap in the offer. It leaves half the
    budget for the rest of the turn. `layers` collects the positions tried, the most promising first.
    """
    context = TurnContext(state, state.player)
    evaluator.begin(context)
    root = Node(state.fork(), None, 0, NONE)
    root.state.character_pile = NO_TILES
    cash_in(root)
    best: dict[int, Node] = {}
    seen: set[int] = set()
    layer = [root]
    depth: i64 = 0
    cost = position_cost(state.pack)
    floor = budget.left - min(budget.left // 2, width * POSITIONS_PER_WIDTH * cost)
    while len(layer) > 0:
        evaluator.evaluate(layer, context)
        for node in layer:
            node.value -= STEP_COST * float(depth)
            if node.can_end():
                rival = best.get(node.branch)
                if rival is None or node.value > rival.value:
                    best[node.branch] = node
        layer.sort(key=_by_promise)
        if layers is not None:
            layers.append(layer)
        first, room = layer[0], (budget.left - floor) // (LAYER_SHARE * cost)
        tried = _steps_from(_narrowed(layer, width), context, room)
        layer = _unseen(tried, seen, state.die_value != 0)
        # There is no room to go on, or each way on was met before, and dropped.
        if len(layer) == 0 and (len(best) == 0 or room <= 0) and not first.can_end():
            layer = closing_steps(first)
        budget.left -= max(len(tried), len(layer)) * cost
        depth += 1
    return sorted(best.values(), key=_by_value)


def _steps_from(beam: list[Node], context: TurnContext, room: i64) -> list[Node]:
    tried: list[Node] = []
    for node in beam:
        if len(tried) < room:
            tried += steps(node, context.paths)
    return tried


def _unseen(tried: list[Node], seen: set[int], branch_by_step: bool) -> list[Node]:
    layer: list[Node] = []
    for node in tried:
        size = len(seen)
        seen.add(node.key())
        if len(seen) > size:
            if node.branch == NONE and branch_by_step:
                node.branch = size
            layer.append(node)
    return layer


def _by_value(node: Node) -> float:
    return -node.value


def _by_promise(node: Node) -> float:
    return -node.promise


def _narrowed(layer: list[Node], width: i64) -> list[Node]:
    """The most promising, with a share kept for other actions and for what is done before the die."""
    beam: list[Node] = []
    taken = [0] * len(ACTIONS)
    share = width if _of_one_action(layer) else (2 * width + 4) // 5
    room = width
    room_before_die = 1 + width // 12
    for node in layer:
        action = node.state.action
        if action == NONE:
            if room_before_die > 0:
                room_before_die -= 1
                beam.append(node)
        elif room > 0 and taken[action] < share:
            taken[action] += 1
            room -= 1
            beam.append(node)
    return beam


def _of_one_action(layer: list[Node]) -> bool:
    action = layer[0].state.action
    for node in layer:
        if node.state.action != action:
            return False
    return True
