"""A beam search over one whole turn, with transpositions merged."""

from typing import Final

from tiletum.bots.search.context import TurnContext
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.search.steps import cash_in, steps
from tiletum.engine.choices import answering_verb
from tiletum.engine.native import i64
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTIONS, NONE
from tiletum.engine.verbs import CHOOSE_RESOURCE

POSITIONS_PER_WIDTH: Final = 400  # a bound for packs whose turns run far longer than ours
STEP_IN_AP: Final = 0.5  # a piece's step can only walk, so it promises less than an AP
STEP_COST: Final = 0.001  # so that of equally good turns the shortest is played


def search(state: State, evaluator: Evaluator, width: i64) -> list[Node]:
    """Ways to finish the turn, best first: the best for each die or, once that is taken, each next step.

    The search reads nothing hidden. A character hired in it leaves a gap in the offer.
    """
    context = TurnContext(state)
    evaluator.begin(context)
    root = Node(state.fork(), None, 0, NONE)
    root.state.character_pile = NO_TILES
    cash_in(root)
    best: dict[int, Node] = {}
    seen: set[int] = set()
    layer = [root]
    depth: i64 = 0
    while len(layer) > 0:
        evaluator.evaluate(layer, context)
        for node in layer:
            node.value -= STEP_COST * float(depth)
            node.promise = node.value + _unspent_value(node.state, evaluator.unspent_values)
            if node.can_end():
                rival = best.get(node.branch)
                if rival is None or node.value > rival.value:
                    best[node.branch] = node
        if len(seen) > width * POSITIONS_PER_WIDTH and len(best) > 0:
            break
        beam = _narrowed(layer, width)
        layer = _unseen_steps(beam, context, seen, state.die_value != 0)
        if len(layer) == 0 and len(best) == 0:  # each way on was met before, and dropped
            layer = _unseen_steps(beam, context, set(), state.die_value != 0)
        depth += 1
    return sorted(best.values(), key=_by_value)


def _unseen_steps(beam: list[Node], context: TurnContext, seen: set[int], branch_by_step: bool) -> list[Node]:
    layer: list[Node] = []
    for node in beam:
        for child in steps(node, context.paths):
            size = len(seen)
            seen.add(child.key())
            if len(seen) > size:
                if child.branch == NONE and branch_by_step:
                    child.branch = size
                layer.append(child)
    return layer


def _by_value(node: Node) -> float:
    return -node.value


def _by_promise(node: Node) -> float:
    return -node.promise


def _unspent_value(state: State, unspent_values: list[float]) -> float:
    value = (
        float(state.architect_ap) * unspent_values[0]
        + float(state.merchant_ap) * unspent_values[1]
        + float(state.character_ap) * unspent_values[2]
        + float(state.contract_ap) * unspent_values[3]
    )
    extra = state.extra
    while extra is not None:
        value += (float(extra.ap + extra.placements) + STEP_IN_AP * float(extra.steps)) * unspent_values[
            extra.action
        ]
        extra = extra.waiting
    if state.choice == NONE:
        return value
    if answering_verb(state.choice) == CHOOSE_RESOURCE:
        return value + float(state.choice_amount) * unspent_values[4]
    return value + unspent_values[5]


def _narrowed(layer: list[Node], width: i64) -> list[Node]:
    """The most promising, with a share kept for other actions and for what is done before the die."""
    layer.sort(key=_by_promise)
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
