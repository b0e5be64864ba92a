"""The coach's efforts, and its hint: the best turns from a position, and where they differ."""

import random
from dataclasses import dataclass, field

from tiletum.bots.lookahead import Candidate, Effort, Lookahead, weighed
from tiletum.bots.planner import playable, whole_turn
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.playout import king_phase_move
from tiletum.bots.trained import network_for
from tiletum.engine import rules, verbs
from tiletum.engine.components import Pack
from tiletum.engine.setup import redealt
from tiletum.engine.state import NO_TILES, State
from tiletum.engine.terms import KING_PHASE, PASSES, VP_SOURCES
from tiletum.game import Game

HINT = Effort(width=100, candidates=8, stage=160)
REVIEW = Effort(width=60, candidates=6, stage=96)
GLANCE = Effort(width=6, candidates=3, stage=1)  # for when speed matters more than depth
REPLY_POSITIONS = 30_000


@dataclass(frozen=True)
class Advice:
    """A way to finish the turn. It ends with `end`, or with a `refresh` and the need to ask again."""

    moves: list[str]
    behind: float  # VP, against the best advice
    why: dict[str, float] = field(default_factory=dict)  # `behind`, as `shortfall` splits it
    reply: list[str] = field(default_factory=list)  # the next rival's best turn, by what is on show now


def hint(game: Game, effort: Effort = HINT) -> list[Advice]:
    """The best turn from here and up to two others, best first."""
    state, coach = playable(game), new_coach(game.pack, effort)
    with coach.forecaster.one_thread():
        if state.phase == KING_PHASE:
            return [Advice([str(king_phase_move(state, coach.forecaster.evaluator))], 0.0)]
        candidates = coach.shortlist(state)
        best = candidates[:3] if state.die_value else coach.compare(state, candidates, keep=3)
        advice = []
        for each in best:
            moves = whole_turn(state, each.plan)
            answer = reply(coach, each.plan.state) if moves[-1].verb == verbs.END else []
            advice.append(Advice([str(move) for move in moves], *shortfall(each, best[0]), answer))
        return advice


def new_coach(pack: Pack, effort: Effort) -> Lookahead:
    """For one hint, or one turn of a review."""
    return Lookahead(network_for(pack, by_source=True).forecaster(), effort, random.Random(0), Budget())


def shortfall(worse: Candidate, better: Candidate) -> tuple[float, dict[str, float]]:
    """The lead that one turn gives up, split into the player's final VP by source and the rivals' gain."""
    cost = better.lead - worse.lead
    if cost <= 0:
        return 0.0, {}
    seat = better.plan.state.player.seat
    own = [more - less for more, less in zip(better.outlook[seat], worse.outlook[seat], strict=True)]
    return cost, dict(zip(VP_SOURCES, own, strict=True)) | {"rivals": cost - sum(own)}


def reply(coach: Lookahead, ending: State) -> list[str]:
    """The next rival's best turn, by what is on show as this one ends. New dice would make it no reply."""
    if ending.place + 1 == len(ending.players) and ending.pass_number == PASSES:
        return []
    after = redealt(ending, 0)
    after.contract_pile = NO_TILES
    rules.apply(after, after.pack.table.end)
    plans = search(after, coach.forecaster.evaluator, coach.effort.width // 2, Budget(REPLY_POSITIONS))
    best = weighed(coach.forecaster, plans[: coach.effort.candidates])[0]
    return [str(move) for move in whole_turn(after, best.plan)]
