"""Whether the largest part of the review's `why` names the kind of a planted mistake.

Master's network plays both seats, with no look-ahead. One turn is spoilt at the first chance from a random
turn on. A chance is one with no later turn to make up for it, since a mere delay has no known kind of cost.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import count

from tiletum import Game, Move
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.context import TURNS
from tiletum.bots.search.node import Node
from tiletum.bots.trained import network_for
from tiletum.coach import weighing
from tiletum.coach.review import can_be_played
from tiletum.engine import scoring, verbs
from tiletum.engine.state import State
from tiletum.engine.terms import KING, PASSES, ROUNDS
from tiletum.workers import stream, workers

ENOUGH = 6  # VP at stake
WIDTH = 60


def idle_king_die(start: State, plans: list[Node]) -> Iterator[list[Move]]:
    """The best turn climbs the king track with its die. This is the best that leaves that die lying."""
    others = [plan for plan in plans if plan.state.action != KING]
    if others and others[0].value <= plans[0].value - ENOUGH:
        yield others[0].moves()


def fair_left(start: State, plans: list[Node]) -> Iterator[list[Move]]:
    """The best turn, but the merchant's last step leads away from the fair instead of to it."""
    moves, end, fair = plans[0].moves(), plans[0].state, start.fairs[start.round - 1]
    walks = [place for place, move in enumerate(moves) if move.verb == verbs.WALK_MERCHANT]
    is_visit = end.player.merchant == fair.town and not end.sites[fair.town].has_house_of(end.player.seat)
    if walks and moves[walks[-1]].what == fair.town and is_visit:
        for walk in start.pack.table.merchant if scoring.fair_vp(end, end.player, fair) >= ENOUGH else ():
            if walk.what != fair.town:
                yield [*moves[: walks[-1]], walk, *moves[walks[-1] + 1 :]]


def contract_unpaid(start: State, plans: list[Node]) -> Iterator[list[Move]]:
    """The best last turn of the game, but for one contract."""
    moves = plans[0].moves()
    for place, move in enumerate(moves):
        if start.round == ROUNDS and move.verb == verbs.FULFIL and start.pack.tiles[move.what].vp >= ENOUGH:
            yield moves[:place] + moves[place + 1 :]


MISTAKES = {"king": idle_king_die, "fairs": fair_left, "contracts": contract_unpaid}


def trial(seed: int) -> tuple[str, int, dict[str, float]]:
    """The kind planted, its round, and the review's `why`. A game with no chance gives way to another."""
    kind, first = list(MISTAKES)[seed % len(MISTAKES)], random.Random(seed).randrange(18)
    for attempt in count():
        game = Game(2, seed + 1000 * attempt, "standard")
        evaluator = network_for(game.pack).evaluator()
        for turn in range(2 * TURNS):
            start, state = game.move_count, game.state.copy()
            plans = search(state, evaluator, WIDTH, Budget())
            mistakes = MISTAKES[kind](state, plans) if turn >= first and state.pass_number == PASSES else ()
            spoilt = next((each for each in mistakes if can_be_played(game, [*map(str, each), "end"])), None)
            for move in (*(spoilt or plans[0].moves()), "end"):
                game.play(move)
            if spoilt:
                return kind, state.round, dict(weighing.weigh(game, start, game.move_count).why)
            if game.view()["phase"] == "king":
                game.play("take king")
    raise AssertionError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9100)
    options = parser.parse_args()
    named = 0
    with workers() as pool:
        for kind, number, why in stream(*pool, trial, range(options.seed, options.seed + options.games)):
            parts = sorted(why, key=lambda source: -why[source])
            named += parts[:1] == [kind]
            largest = ", ".join(f"{each} {why[each]:.0f}" for each in parts[:3])
            print(f"{kind} in round {number}: cost {sum(why.values()):.0f}; {largest}")
    print(f"the largest part names the kind in {named} of {options.games}")


if __name__ == "__main__":
    main()
