"""Games that a bot plays against itself, noted turn by turn."""

import math
import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tiletum.bots.network import Array, Network, new_encoder
from tiletum.bots.search.beam import search
from tiletum.bots.search.context import TURNS
from tiletum.bots.search.evaluators import Evaluator, FeatureEncoder
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.weights import weights_of
from tiletum.engine.components import Pack
from tiletum.game import Game

TABLE_SIZES = (2, 3, 2, 4)
TEMPERATURE = 1.0  # VP: a turn this much worse is tried 1/e times as often


@dataclass(frozen=True)
class Experience:
    """Each array is indexed by one player's game, and then by turn."""

    rows: NDArray[np.uint8]  # what the network sees at the end of the turn
    sure: Array  # the sure VP then, which after the last turn are the final score
    regret: Array  # how much better than the turn played the best one looked

    @classmethod
    def joined(cls, parts: list["Experience"]) -> "Experience":
        return cls(
            np.concatenate([part.rows for part in parts]),
            np.concatenate([part.sure for part in parts]),
            np.concatenate([part.regret for part in parts]),
        )


def play(pack: Pack, network: Network | None, width: int, seeds: range, alone: bool = False) -> Experience:
    """A game for each seed: by the network, blended or `alone`, or with none by the hand-set evaluation."""
    evaluator = weights_of("hand-set").evaluator() if network is None else network.evaluator(alone)
    encoder = new_encoder()
    return Experience.joined([_play_one(pack, seed, evaluator, width, encoder) for seed in seeds])


def _play_one(pack: Pack, seed: int, evaluator: Evaluator, width: int, encoder: FeatureEncoder) -> Experience:
    players = TABLE_SIZES[seed % len(TABLE_SIZES)]
    state, rng = Game(players, seed, pack).state, random.Random(seed)
    shape = (players, TURNS)
    noted = Experience(
        np.zeros((*shape, encoder.size), np.uint8), np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    )
    for number in range(players * TURNS):
        at = state.player.seat, number // players
        plans = search(state, evaluator, width)
        odds = [math.exp((plan.value - plans[0].value) / TEMPERATURE) for plan in plans]
        plan = rng.choices(plans, odds)[0]
        play_plan(state, plan, evaluator, width)
        row, noted.sure[at] = encoder.encode(state)
        noted.rows[at] = np.frombuffer(row, np.uint8)
        noted.regret[at] = plans[0].value - plan.value
        finish_turn(state, evaluator)
    return noted
