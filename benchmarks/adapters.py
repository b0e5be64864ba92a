"""The adapters' speed beside their libraries' own chess.

    python benchmarks/adapters.py [--rounds N] [--slice SECONDS]

It needs the `benchmark` dependency group and the `rl` extra. Measure a compiled install.
"""

import itertools
import os
import random
from typing import Any

from timing import Work, interleave, parse_options, report

from tiletum.adapters import openspiel, pettingzoo
from tiletum.engine import COMPILED

BATCH = 20


def pettingzoo_steps(env: Any) -> Work:
    """The usual loop, wrappers and resets included: read the observation, pick from the mask, step."""
    choose, seeds = random.Random(1).choice, itertools.count()
    env.reset(seed=next(seeds))

    def work() -> int:
        for _ in range(BATCH):
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset(seed=next(seeds))
                seen = env.last()[0]
            env.step(choose(seen["action_mask"].nonzero()[0]))
        return BATCH

    return work


def openspiel_steps(game: Any) -> Work:
    """Decisions with their observation. Chance nodes take time but are not counted."""
    choose, state = random.Random(1).choice, game.new_initial_state()

    def work() -> int:
        nonlocal state
        for _ in range(BATCH):
            while state.is_terminal() or state.is_chance_node():
                if state.is_terminal():
                    state = game.new_initial_state()
                else:
                    state.apply_action(choose(state.legal_actions()))
            state.observation_tensor()
            state.apply_action(choose(state.legal_actions()))
        return BATCH

    return work


def main() -> None:
    options = parse_options(__doc__)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pyspiel
    from pettingzoo.classic.chess import chess

    print(
        f"Engine {'compiled' if COMPILED else 'NOT COMPILED'}, standard, 4 players. Margins: 95% intervals."
    )
    steps = {
        "tiletum": pettingzoo_steps(pettingzoo.env(4, "standard")),
        "chess": pettingzoo_steps(chess.env()),
    }
    report("PettingZoo: observe, pick, step", interleave(steps, options.rounds, options.slice))
    steps = {
        "tiletum": openspiel_steps(openspiel.TiletumGame({"players": 4, "pack": "standard"})),
        "chess (C++)": openspiel_steps(pyspiel.load_game("chess")),
    }
    report("OpenSpiel: observe, pick, apply", interleave(steps, options.rounds, options.slice))


if __name__ == "__main__":
    main()
