"""Choosing among good turns by playing on: the rivals' replies, and the dice that they leave."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING

from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.node import Node
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.standing import lead_and_chance, passes_left
from tiletum.engine.scoring import leader
from tiletum.engine.setup import redealt
from tiletum.engine.state import State
from tiletum.engine.terms import FROM_KING, OVER, PASSES, ROUNDS

if TYPE_CHECKING:  # importing it sets up a game, which would slow every start
    from tiletum.bots.forecaster import Forecaster, Prospects

HOPELESS = 12.0  # VP below the best-looking turn
TRACE = 0.75  # how far a verdict trusts the player's next turn; the rest steadies it
WORTH_OF_A_VP = 0.002  # in chance of winning, so that a game that is decided is still played well
WIDEST_REPLY = 40
WIDTH_AFTER_NEW_DICE = 6
REPLIES = 3  # of a player's best turns for themselves, so many are weighed for what they leave the rivals


@dataclass(frozen=True)
class Effort:
    width: int  # of the search for the turn itself
    candidates: int
    stage: int  # the widths of all the turns played out before half the candidates are dropped, added up


@dataclass
class Candidate:
    plan: Node
    prospects: Prospects  # as the network sees them at the plan's end
    futures: list[Prospects] = field(default_factory=list)  # the same, after playing on
    weights: list[int] = field(default_factory=list)  # of the futures: the width at which each was played
    is_ended: bool = False  # by its player, who thereby gave up any refresh

    @property
    def outlook(self) -> Prospects:
        outlook = self.prospects
        for future, weight in zip(self.futures, self.weights, strict=True):
            outlook = _moved(outlook, self.prospects, future, weight / sum(self.weights))
        return outlook

    @property
    def lead(self) -> float:
        """In VP over the rivals."""
        return fmean([lead for lead, _ in self._standings()], self.weights or None)

    @property
    def merit(self) -> float:
        return fmean(
            [chance + WORTH_OF_A_VP * lead for lead, chance in self._standings()], self.weights or None
        )

    def _standings(self) -> list[tuple[float, float]]:
        seat, left = self.plan.state.player.seat, passes_left(self.plan.state)
        left = max(left - 1, 0) if self.futures else left
        return [
            lead_and_chance(list(map(sum, each)), seat, left) for each in self.futures or [self.prospects]
        ]


def weighed(forecaster: Forecaster, plans: list[Node]) -> list[Candidate]:
    """By the lead that they leave, the best first."""
    prospects = forecaster.prospects([plan.state for plan in plans])
    return sorted(map(Candidate, plans, prospects), key=lambda each: -each.lead)


@dataclass
class Lookahead:
    forecaster: Forecaster
    effort: Effort
    rng: random.Random
    budget: Budget

    def plans(self, state: State) -> list[Node]:
        return search(state, self.forecaster.evaluator, self.effort.width, self.budget)

    def shortlist(self, state: State) -> list[Candidate]:
        return weighed(self.forecaster, self.plans(state)[: 2 * self.effort.candidates])[
            : self.effort.candidates
        ]

    def best(self, state: State) -> Candidate:
        candidates = self.shortlist(state)
        candidates = [each for each in candidates if each.lead > candidates[0].lead - HOPELESS]
        if state.die_value or len(candidates) == 1:  # the die is what matters to the others
            return candidates[0]
        return self.compare(state, candidates)[0]

    def compare(self, state: State, candidates: list[Candidate], keep: int = 1) -> list[Candidate]:
        """The best `keep` candidates, best first, by successive halving."""
        while True:
            self.try_futures(state, candidates)
            candidates = sorted(candidates, key=lambda each: -each.merit)
            if len(candidates) <= keep + 1:
                return candidates[:keep]
            candidates = candidates[: max((len(candidates) + 1) // 2, keep)]

    def try_futures(self, state: State, candidates: list[Candidate]) -> None:
        """All meet the same ones, as far as the budget goes.

        Within a round little is left to chance, so a few futures are played well. New dice call for many.
        """
        turns = _horizon(state)
        each = max(self.effort.stage // (len(candidates) * max(turns, 1)), 1)
        has_new_dice = state.pass_number == PASSES and state.round < ROUNDS
        count = math.ceil(each / (WIDTH_AFTER_NEW_DICE if has_new_dice else WIDEST_REPLY))
        for _ in range(count):
            world = redealt(state, self.rng.getrandbits(64))
            futures = [
                self._play_on(world.copy(), candidate, turns, each // count) for candidate in candidates
            ]
            if self.budget.is_spent():
                return
            for candidate, future in zip(candidates, futures, strict=True):
                candidate.futures.append(future)
                candidate.weights.append(each // count)

    def _play_on(self, world: State, candidate: Candidate, turns: int, width: int) -> Prospects:
        """A mean of the prospects after each turn on the way, as in TD(lambda)."""
        evaluator, trace = self.forecaster.evaluator, math.pow(TRACE, 1 / len(world.players))
        outlook, before, share = candidate.prospects, candidate.prospects, 1.0
        for turn in range(turns + 1):
            if self.budget.is_spent():
                return outlook
            played = candidate
            if turn > 0:
                played = weighed(self.forecaster, search(world, evaluator, width, self.budget)[:REPLIES])[0]
            last = play_plan(
                world, played.plan, evaluator, width, Budget(0) if played.is_ended else self.budget
            )
            prospects = (
                played.prospects if last is played.plan else self.forecaster.prospects([last.state])[0]
            )
            outlook = _moved(outlook, before, prospects, share)
            before, share = prospects, share * trace
            finish_turn(world, evaluator)
        if world.phase == OVER:
            outlook = [list(map(float, player.vp_by_source)) for player in world.players]
            outlook[leader(world)][FROM_KING] += 0.5  # the tie-break
        return outlook


def _moved(outlook: Prospects, before: Prospects, after: Prospects, share: float) -> Prospects:
    """By that share of the change from `before` to `after`."""
    return [
        [vp + share * (new - old) for vp, old, new in zip(*seat, strict=True)]
        for seat in zip(outlook, before, after, strict=True)
    ]


def _horizon(state: State) -> int:
    """Up to the player's next turn; or to the end of that pass, if its order is open or it is the last."""
    players, passes = len(state.players), passes_left(state)
    if state.pass_number < PASSES and passes > 1:
        return players
    return players - 1 - state.place + players * min(passes, 1)
