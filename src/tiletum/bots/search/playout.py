"""Playing turns quickly, for looking ahead and for learning."""

from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.context import TurnContext
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.engine import rules, warehouse
from tiletum.engine.actions.character import refresh_refusal
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.state import State
from tiletum.engine.terms import HELPER_TILE, KING_PHASE, NONE


def play_plan(state: State, plan: Node, evaluator: Evaluator, width: i64, budget: Budget) -> Node:
    """Play the plan, spend character AP left over on a fresh offer, and return the last plan played."""
    while True:
        for move in plan.moves():
            rules.apply(state, move)
        if budget.is_spent() or not has_spare_refresh(state):
            return plan
        rules.apply(state, state.pack.table.refresh)
        plan = search(state, evaluator, width, budget)[0]


def has_spare_refresh(state: State) -> bool:
    """Whether AP enough are left, and space, to refresh the character offer and hire from it."""
    has_space = len(state.player.warehouse) < state.pack.warehouse_size
    return state.character_ap >= 2 and has_space and refresh_refusal(state) is None


def finish_turn(state: State, evaluator: Evaluator) -> None:
    """End the turn, and settle the King phase if it asks anything."""
    rules.apply(state, state.pack.table.end)
    if state.phase == KING_PHASE:
        rules.apply(state, king_phase_move(state, evaluator))


def king_phase_move(state: State, evaluator: Evaluator) -> Move:
    without, with_tile = Node(state, None, 0, NONE), Node(state.fork(), None, 0, NONE)
    warehouse.store(with_tile.state, state.king_tile, "king", NONE)
    context = TurnContext(state, state.player)
    evaluator.begin(context)
    evaluator.evaluate([without, with_tile], context)
    table = state.pack.table
    # A helper that only pays is cashed before a position is evaluated, so no evaluator knows its worth.
    tile = state.king_tile
    pays = tile is not None and tile.reward.goods.total + tile.reward.vp > 0 and tile.kind == HELPER_TILE
    return table.take_king if pays or with_tile.value >= without.value else table.skip
