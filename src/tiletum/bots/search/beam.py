"""A beam search over one whole turn, with transpositions merged."""

from typing import Final

from tiletum.bots.search.judges import Judge
from tiletum.bots.search.node import Node
from tiletum.bots.search.outlook import Outlook
from tiletum.bots.search.steps import cash_in, steps
from tiletum.engine.choices import answering_verb
from tiletum.engine.native import i64
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import ACTIONS, NONE
from tiletum.engine.verbs import CHOOSE_RESOURCE

POSITIONS_PER_WIDTH: Final = 400  # a bound for packs whose turns run far longer than ours
STEP_IN_AP: Final = 0.5  # a piece's step can only walk, so it promises less than an AP
STEP_COST: Final = 0.001  # so that of equally good turns the shortest is played


def search(state: State, judge: Judge, width: i64) -> list[Node]:
    """Ways to finish the turn, best first: the best for each die or, once that is taken, each next step.

    The search reads nothing hidden. A character hired in it leaves a gap in the offer.
    """
    outlook = Outlook(state)
    judge.begin(outlook)
    root = Node(state.fork(), None, 0, NONE)
    root.state.character_pile = NO_TILES
    cash_in(root)
    best: dict[int, Node] = {}
    seen: set[int] = set()
    layer = [root]
    depth: i64 = 0
    while len(layer) > 0:
        judge.rate(layer, outlook)
        for node in layer:
            node.value -= STEP_COST * float(depth)
            node.promise = node.value + _hope(node.state, judge.hopes)
            if node.can_end():
                rival = best.get(node.branch)
                if rival is None or node.value > rival.value:
                    best[node.branch] = node
        if len(seen) > width * POSITIONS_PER_WIDTH and len(best) > 0:
            break
        beam = _narrowed(layer, width)
        layer = _unseen_steps(beam, outlook, seen, state.die_value != 0)
        if len(layer) == 0 and len(best) == 0:  # each way on was met before, and dropped
            layer = _unseen_steps(beam, outlook, set(), state.die_value != 0)
        depth += 1
    return sorted(best.values(), key=_loss)


def _unseen_steps(beam: list[Node], outlook: Outlook, seen: set[int], branch_by_step: bool) -> list[Node]:
    layer: list[Node] = []
    for node in beam:
        for child in steps(node, outlook.atlas):
            size = len(seen)
            seen.add(child.key())
            if len(seen) > size:
                if child.branch == NONE and branch_by_step:
                    child.branch = size
                layer.append(child)
    return layer


def _loss(node: Node) -> float:
    return -node.value


def _doubt(node: Node) -> float:
    return -node.promise


def _hope(state: State, hopes: list[float]) -> float:
    hope = (
        float(state.architect_ap) * hopes[0]
        + float(state.merchant_ap) * hopes[1]
        + float(state.character_ap) * hopes[2]
        + float(state.contract_ap) * hopes[3]
    )
    extra = state.extra
    while extra is not None:
        hope += (float(extra.ap + extra.placements) + STEP_IN_AP * float(extra.steps)) * hopes[extra.action]
        extra = extra.waiting
    if state.choice == NONE:
        return hope
    if answering_verb(state.choice) == CHOOSE_RESOURCE:
        return hope + float(state.choice_amount) * hopes[4]
    return hope + hopes[5]


def _narrowed(layer: list[Node], width: i64) -> list[Node]:
    """The most promising, with a share kept for other actions and for what is done before the die."""
    layer.sort(key=_doubt)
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
