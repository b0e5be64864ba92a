"""OpenSpiel's Monte Carlo tree search plays a game against one of Tiletum's bots. It needs the `rl` extra."""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import tiletum.adapters.openspiel  # registers python_tiletum

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--simulations", type=int, default=50, help="for each decision; at least 2")
parser.add_argument("--bot", default="random", choices=tiletum.bots.NAMES)
parser.add_argument("--seed", type=int, default=0)
options = parser.parse_args()

rng = np.random.RandomState(options.seed)
game = pyspiel.load_game("python_tiletum", {"players": 2, "pack": "standard"})
rollouts = mcts.RandomRolloutEvaluator(n_rollouts=1, random_state=rng)
searcher = mcts.MCTSBot(game, 2, options.simulations, rollouts, random_state=rng)
rival = tiletum.bots.create(options.bot, options.seed)

state = game.new_initial_state()
while not state.is_terminal():
    if state.is_chance_node():
        action = rng.choice(state.legal_actions())  # all outcomes are equally likely
    elif state.current_player() == 0:
        action = searcher.step(state)
        print("MCTS:", state.action_to_string(action))
    else:
        action = rival.choose(state.position()).index
    state.apply_action(action)

scores = state.position().scores
print(f"Final scores: MCTS {scores[0]}, {options.bot} {scores[1]}")
