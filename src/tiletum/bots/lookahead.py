"""Choosing among good turns by playing on: the rivals' replies, and the dice that they leave."""

import math
import random
from dataclasses import dataclass, field
from statistics import fmean

from tiletum.bots.search.beam import search
from tiletum.bots.search.context import TURNS
from tiletum.bots.search.evaluators import Evaluator
from tiletum.bots.search.node import Node
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.engine.scoring import leader
from tiletum.engine.setup import redealt
from tiletum.engine.state import State
from tiletum.engine.terms import OVER, PASSES

HOPELESS = 12.0  # VP below the best-looking turn
OWN_VALUE_SHARE = 0.35  # the share of a turn's own value in its verdict, which steadies it
WORTH_OF_A_VP = 0.002  # in chance of winning, so that a game that is decided is still played well


@dataclass(frozen=True)
class Effort:
    width: int  # of the search for the turn itself
    candidates: int
    turns: int  # played out at each stage, after which half the candidates are dropped
    reply_width: int


@dataclass
class Candidate:
    plan: Node
    leads: list[float] = field(default_factory=list)  # in VP over the rivals, in each future tried
    chances: list[float] = field(default_factory=list)

    @property
    def lead(self) -> float:
        return fmean(self.leads)

    @property
    def chance(self) -> float:
        return fmean(self.chances)

    @property
    def merit(self) -> float:
        return self.chance + WORTH_OF_A_VP * self.lead


def shortlist(state: State, evaluator: Evaluator, effort: Effort) -> list[Candidate]:
    # A last turn is scored by plain arithmetic: quick, but blind to what is half done.
    width = effort.width * (1 if passes_left(state) else 4)
    plans = search(state, evaluator, width)[: effort.candidates]
    return [Candidate(plan) for plan in plans if plan.value > plans[0].value - HOPELESS]


def compare(
    state: State,
    evaluator: Evaluator,
    effort: Effort,
    candidates: list[Candidate],
    rng: random.Random,
    keep: int = 1,
) -> list[Candidate]:
    """The best `keep` candidates, best first, by successive halving. All meet the same futures."""
    while True:
        try_futures(state, evaluator, effort, candidates, rng)
        candidates = sorted(candidates, key=lambda each: -each.merit)
        if len(candidates) <= keep + 2:
            return candidates[:keep]
        candidates = candidates[: max((len(candidates) + 1) // 2, keep)]


def try_futures(
    state: State, evaluator: Evaluator, effort: Effort, candidates: list[Candidate], rng: random.Random
) -> None:
    turns = _horizon(state)
    for _ in range(max(effort.turns // (len(candidates) * turns), 1) if turns else 1):
        world = redealt(state, rng.getrandbits(64))
        for candidate in candidates:
            _play_on(world.copy(), evaluator, effort, candidate, turns)


def lead_and_chance(values: list[float], seat: int, turns_left: int) -> tuple[float, float]:
    """A seat's lead in VP over the rivals who threaten it most, and its chance of winning."""
    spread = 0.5 + 3.2 * math.sqrt(turns_left)  # VP: a lead of this much wins 73% of games
    rivals = values[:seat] + values[seat + 1 :]
    best = max(rivals)
    lead = values[seat] - best - spread * math.log(sum(math.exp((each - best) / spread) for each in rivals))
    return lead, (1 + math.tanh(lead / spread / 2)) / 2


def passes_left(state: State) -> int:
    return TURNS - (state.round - 1) * PASSES - state.pass_number


def _horizon(state: State) -> int:
    """The turns up to the end of the next pass, when everyone will have played equally often."""
    players = len(state.players)
    return players - 1 - state.place + players * min(passes_left(state), 1)


def _play_on(world: State, evaluator: Evaluator, effort: Effort, candidate: Candidate, turns: int) -> None:
    seat, left = world.player.seat, max(passes_left(world) - 1, 0)
    values = [0.0] * len(world.players)
    play_plan(world, candidate.plan, evaluator, effort.reply_width)
    finish_turn(world, evaluator)
    for _ in range(turns):
        plan = search(world, evaluator, effort.reply_width)[0]
        values[world.player.seat] = play_plan(world, plan, evaluator, effort.reply_width)
        finish_turn(world, evaluator)
    if world.phase == OVER:
        values = [float(player.vp) for player in world.players]
        values[leader(world)] += 0.5  # the tie-break
    else:
        values[seat] += OWN_VALUE_SHARE * (candidate.plan.value - values[seat])
    lead, chance = lead_and_chance(values, seat, left)
    candidate.leads.append(lead)
    candidate.chances.append(chance)
