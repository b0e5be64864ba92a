"""A bot that plans a whole turn, and plans again only when the position is not the one that it expected."""

import random
from statistics import fmean
from typing import Any

from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import POSITIONS, Budget
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.search.playout import has_spare_refresh, king_phase_move
from tiletum.bots.weights import weights_of
from tiletum.engine import rules, verbs
from tiletum.engine.components import Pack
from tiletum.engine.extras import open_extras
from tiletum.engine.moves import Move
from tiletum.engine.setup import redealt
from tiletum.engine.snapshot import restore, snapshot
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import CHARACTER, KING_PHASE
from tiletum.game import Game

REFRESH_SAMPLES = 4
REFRESH_WIDTH = 10
REFRESH_EDGE = 0.5  # VP: hiring turns up a new character too, which the search does not see


class Planner:
    """It plays by the stored weights of its `level`."""

    positions = POSITIONS  # for each turn

    def __init__(self, seed: int, level: str, width: int, may_refresh: bool = True) -> None:
        self.rng = random.Random(seed)
        self.level = level
        self.width = width
        self.may_refresh = may_refresh  # on a fresh character offer
        self.moves_left: list[Move] = []  # the last move first
        self.expected: State | None = None
        self.budget = Budget()  # of this turn
        self.evaluators: dict[Pack, Evaluator] = {}  # the last pack's

    def choose(self, game: Game) -> Move:
        state = playable(game)
        if state.phase == KING_PHASE:
            return king_phase_move(state, self.evaluator(state.pack))
        if not self._expects(state):
            if not self._goes_on(state):
                self.budget = Budget(self.positions)
            plan = self.best_plan(state)
            self.moves_left = whole_turn(state, plan, self.may_refresh and not self.budget.is_spent())[::-1]
        move = self.moves_left.pop()
        if self.may_refresh and move.verb == verbs.HIRE and self._refresh_looks_better(state):
            move = state.pack.table.refresh
        self.expected = None if move.verb == verbs.END else _blind(state)
        if self.expected:
            rules.apply(self.expected, move)
        if move.verb == verbs.REFRESH:
            self.moves_left = []
        return move

    def evaluator(self, pack: Pack) -> Evaluator:
        if pack not in self.evaluators:
            self.evaluators = {pack: self.new_evaluator(pack)}
        return self.evaluators[pack]

    def new_evaluator(self, pack: Pack) -> Evaluator:
        return weights_of(self.level, pack.rules.number).evaluator()

    def best_plan(self, state: State) -> Node:
        return search(state, self.evaluator(state.pack), self.width, self.budget)[0]

    def __getstate__(self) -> dict[str, Any]:
        """A compiled State cannot be pickled or deep-copied as it is."""
        expected = self.expected and (self.expected.setup, snapshot(self.expected))
        return vars(self) | {"expected": expected, "evaluators": {}}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, expected=saved["expected"] and restore(*saved["expected"]))

    def _expects(self, state: State) -> bool:
        return (
            self.expected is not None
            and len(self.moves_left) > 0
            and self.expected.pack is state.pack
            and _outline(self.expected) == _outline(state)
            and rules.refusal(state, self.moves_left[-1]) is None
        )

    def _goes_on(self, state: State) -> bool:
        """Whether this is the turn that it last moved in, with other characters on offer."""
        return self.expected is not None and _outline(self.expected)[0] == _outline(state)[0]

    def _refresh_looks_better(self, state: State) -> bool:
        if state.ap(CHARACTER) < 3 or self.budget.is_spent():  # refreshing, hiring and lodging
            return False
        evaluator, values = self.evaluator(state.pack), []
        for _ in range(REFRESH_SAMPLES):
            world = redealt(state, self.rng.getrandbits(64))
            rules.apply(world, state.pack.table.refresh)
            values.append(search(world, evaluator, REFRESH_WIDTH, self.budget)[0].value)
        return fmean(values) > search(state, evaluator, REFRESH_WIDTH, self.budget)[0].value + REFRESH_EDGE


def playable(game: Game) -> State:
    """The game's state, or IllegalMove if it is over."""
    if game.is_over:
        error = game.refusal("end")
        assert error is not None
        raise error
    return game.state


def whole_turn(state: State, plan: Node, may_refresh: bool = True) -> list[Move]:
    """The plan's moves, and then `end`, or a `refresh` with AP that would be lost."""
    table = state.pack.table
    return [*plan.moves(), table.refresh if may_refresh and has_spare_refresh(plan.state) else table.end]


def _blind(state: State) -> State:
    """A fork in which hiring turns up nothing."""
    fork = state.fork()
    fork.character_pile = NO_TILES
    return fork


def _outline(state: State) -> tuple[object, ...]:
    """Enough of what is public to tell one position from another."""
    player = state.player
    return (
        (state.round, state.pass_number, player.seat, state.dice, state.wheel, state.wheel_tiles),
        (state.contract_offer, state.character_offer, state.die_value, state.action, state.choice),
        (state.architect_ap, state.merchant_ap, state.character_ap, state.contract_ap, state.recolour),
        (player.gold, player.food, player.wool, player.stone, player.iron, player.vp, player.king),
        (player.architect, player.merchant, player.houses_built, player.pillar_towns, player.warehouse),
        [(extra.action, extra.ap, extra.steps, extra.placements) for extra in open_extras(state)],
        [(building.rooms, building.crest) for building in player.buildings],
    )
