"""Choosing among good turns by playing on: the rivals' replies, and the dice that they leave."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING, cast

from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.node import Node
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.standing import lead_and_chance, passes_left
from tiletum.engine.scoring import leader
from tiletum.engine.setup import redealt
from tiletum.engine.state import State
from tiletum.engine.terms import FROM_KING, OVER

if TYPE_CHECKING:  # NumPy would slow every start of the server
    from tiletum.bots.network import Array, Forecaster

HOPELESS = 12.0  # VP below the best-looking turn
TRACE = 0.65  # the share of a verdict that rests on what follows the next pass; the rest steadies it
WORTH_OF_A_VP = 0.002  # in chance of winning, so that a game that is decided is still played well
REPLIES = 3  # of a player's best turns for themselves, so many are weighed for what they leave the rivals


@dataclass(frozen=True)
class Effort:
    width: int  # of the search for the turn itself
    candidates: int
    turns: int  # played out at each stage, after which half the candidates are dropped
    reply_width: int
    passes: int = 1  # played out after this one


@dataclass
class Candidate:
    plan: Node
    prospects: Array  # final VP by seat and source, as the network sees them at the plan's end
    futures: list[Array] = field(default_factory=list)  # the same, after playing on

    @property
    def outlook(self) -> Array:
        first, *rest = self.futures or [self.prospects]
        return cast("Array", sum(rest, first) / (1 + len(rest)))

    @property
    def lead(self) -> float:
        """In VP over the rivals."""
        return fmean(lead for lead, _ in self._standings())

    @property
    def merit(self) -> float:
        return fmean(chance + WORTH_OF_A_VP * lead for lead, chance in self._standings())

    def _standings(self) -> list[tuple[float, float]]:
        seat, left = self.plan.state.player.seat, passes_left(self.plan.state)
        left = max(left - 1, 0) if self.futures else left
        return [
            lead_and_chance(each.sum(axis=1).tolist(), seat, left)
            for each in self.futures or [self.prospects]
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
        """All meet the same ones, as far as the budget goes."""
        players = len(state.players)
        turns = players - 1 - state.place + players * min(passes_left(state), self.effort.passes)
        count = max(self.effort.turns // (len(candidates) * turns), 1) if passes_left(state) else 1
        for _ in range(count):
            world = redealt(state, self.rng.getrandbits(64))
            futures = [self._play_on(world.copy(), candidate, turns) for candidate in candidates]
            if self.budget.is_spent():
                return
            for candidate, future in zip(candidates, futures, strict=True):
                candidate.futures.append(future)

    def reply(self, state: State) -> Candidate:
        plans = search(state, self.forecaster.evaluator, self.effort.reply_width, self.budget)
        return weighed(self.forecaster, plans[:REPLIES])[0]

    def _play_on(self, world: State, candidate: Candidate, turns: int) -> Array:
        """A mean of the prospects after each turn on the way, as in TD(lambda)."""
        evaluator, trace = self.forecaster.evaluator, math.pow(TRACE, 1 / len(world.players))
        outlook, before, share = candidate.prospects.copy(), candidate.prospects, 1.0
        for turn in range(turns + 1):
            if self.budget.is_spent():
                return outlook
            played = self.reply(world) if turn else candidate
            last = play_plan(world, played.plan, evaluator, self.effort.reply_width, self.budget)
            prospects = (
                played.prospects if last is played.plan else self.forecaster.prospects([last.state])[0]
            )
            outlook += share * (prospects - before)
            before, share = prospects, share * trace
            finish_turn(world, evaluator)
        if world.phase == OVER:
            outlook[:] = [player.vp_by_source for player in world.players]
            outlook[leader(world), FROM_KING] += 0.5  # the tie-break
        return outlook
