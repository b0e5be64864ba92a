"""Whether the largest part of the review's `why` names the kind of a planted mistake.

Journeyman plays both seats. From a random turn on, the first time that the mistake is possible and would cost
enough by journeyman's own evaluation, it plays its best turn that makes the mistake.
The coach has no say in it.
"""

import argparse
import random
from collections.abc import Callable
from itertools import count

from tiletum import Game
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.node import Node
from tiletum.bots.weights import weights_of
from tiletum.coach import weighing
from tiletum.engine import scoring
from tiletum.engine.state import State
from tiletum.engine.terms import CONTRACT_TILE, KING, PASSES
from tiletum.tables.bot_turn import play_turn
from tiletum.workers import stream, workers

ENOUGH = 6  # VP


def idle_king_die(start: State, best: State, end: State) -> bool:
    """The best turn takes the king's die, and this one leaves it lying."""
    return best.action == KING and end.action != KING


def fair_left(start: State, best: State, end: State) -> bool:
    """The merchant walks away from the fair in the round's last turn."""
    fair = start.fairs[start.round - 1]
    at_start, at_best, at_end = (scoring.attends(each, each.player, fair) for each in (start, best, end))
    return start.pass_number == PASSES and at_start and at_best and not at_end


def contract_unpaid(start: State, best: State, end: State) -> bool:
    """The best turn pays for a contract in the warehouse, and this one pays for none."""
    paid = best.player.contracts[len(start.player.contracts) :]
    held = [tile for tile in start.player.warehouse if tile.kind == CONTRACT_TILE and tile in paid]
    return bool(held) and end.player.contracts == start.player.contracts


MISTAKES = {"king": idle_king_die, "fairs": fair_left, "contracts": contract_unpaid}


def mistaken_turn(state: State, is_mistake: Callable[[State, State, State], bool]) -> Node | None:
    layers: list[list[Node]] = []
    best = search(state, weights_of("journeyman", 2).evaluator(), 250, Budget(), layers)[0]
    ends = [node for layer in layers for node in layer if node.can_end()]
    found = max(
        (node for node in ends if is_mistake(state, best.state, node.state)), key=_value, default=None
    )
    return found if found and found.value <= best.value - ENOUGH else None


def _value(node: Node) -> float:
    return node.value


def trial(seed: int) -> tuple[str, str, dict[str, float]]:
    """The kind planted, where, and the review's `why`. A game with no such chance gives way to another."""
    kind = list(MISTAKES)[seed % len(MISTAKES)]
    for attempt in count():
        game, first = Game(2, seed + 1000 * attempt, "standard"), random.Random(seed).randrange(18)
        while not game.is_over:
            start, state = game.move_count, game.state
            is_due = game.view()["phase"] == "action" and len(weighing.turns(game)) >= first
            if is_due and (plan := mistaken_turn(state, MISTAKES[kind])):
                place = f"round {state.round}, turn {state.pass_number}"
                for move in (*plan.moves(), "end"):
                    game.play(move)
                return kind, place, dict(weighing.weigh(game, start, game.move_count).why)
            for notation in play_turn("journeyman", game):
                game.play(notation)
    raise AssertionError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9100)
    options = parser.parse_args()
    named = 0
    with workers() as pool:
        for kind, place, why in stream(*pool, trial, range(options.seed, options.seed + options.games)):
            parts = sorted(why, key=lambda source: -why[source])
            named += parts[:1] == [kind]
            print(
                f"{kind}, {place}: cost {sum(why.values()):.0f};",
                *(f"{each} {why[each]:.0f}" for each in parts[:3]),
            )
    print(f"the largest part names the kind in {named} of {options.games}")


if __name__ == "__main__":
    main()
