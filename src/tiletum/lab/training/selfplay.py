"""Games that a bot plays against itself, noted turn by turn."""

import math
import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tiletum.bots.forecaster import ROW, SOURCES, Forecaster, new_encoder
from tiletum.bots.lookahead import weighed
from tiletum.bots.network import Array, Network, Rows
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.context import TURNS
from tiletum.bots.search.node import Node
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.weights import weights_of
from tiletum.engine.components import Pack
from tiletum.engine.state import State
from tiletum.game import Game

TABLE_SIZES = (2, 3, 2, 4, 2)
CHOICES = 4  # of the best turns, one is played
TEMPERATURE = 1.5  # VP: a turn this much worse is tried 1/e times as often
PROBED_TURNS = 0.7  # the share of turns in which a half-played position is searched to its end

WAITING, PLAYED = 0, 1


@dataclass(frozen=True)
class Experience:
    """The first three arrays are indexed by one player's game, and then by turn.

    A turn has two positions: WAITING, after some rival's turn since the player's last (a row of zeros if
    there was none), and PLAYED, at its own end.
    """

    rows: Rows
    sure: NDArray[np.int32]  # the sure VP by source, which after the last turn are the final ones
    regret: Array  # how much better than the turn played the best one looked
    half_played: Rows  # positions from the search
    gains: Array  # what the rest of the turn added to the value of each

    @classmethod
    def joined(cls, parts: list["Experience"]) -> "Experience":
        return cls(**{name: np.concatenate([vars(part)[name] for part in parts]) for name in vars(parts[0])})


def play(pack: Pack, network: Network | None, width: int, seeds: range) -> Experience:
    """A game for each seed: by the network, or with none by journeyman's evaluation."""
    player = _SelfPlayer(pack, network, width)
    return Experience.joined([player.game(seed) for seed in seeds])


class _SelfPlayer:
    def __init__(self, pack: Pack, network: Network | None, width: int) -> None:
        self.pack = pack
        self.width = width
        self.forecaster = network and Forecaster(network)
        self.evaluator = (network or weights_of("journeyman", pack.rules.number)).evaluator()
        self.encoder = new_encoder()

    def game(self, seed: int) -> Experience:
        players = TABLE_SIZES[seed % len(TABLE_SIZES)]
        state, rng = Game(players, seed, self.pack).state, random.Random(seed)
        rows = np.zeros((players, TURNS, 2, ROW), np.uint8)
        sure = np.zeros((players, TURNS, 2, SOURCES), np.int32)
        regret = np.zeros((players, TURNS), np.float32)
        half_played, gains = bytearray(), []
        played, waited = [0] * players, [0] * players
        for _ in range(players * TURNS):
            mover, budget = state.player.seat, Budget()
            layers: list[list[Node]] = []
            plan, regret[mover, played[mover]] = self._pick(
                search(state, self.evaluator, self.width, budget, layers), rng
            )
            if rng.random() < PROBED_TURNS and (node := self._half_played(layers, rng)):
                half_played += self.encoder.encode(node.state, node.state.player)[0]
                gains.append(search(node.state, self.evaluator, self.width, budget)[0].value - node.value)
            end: State = play_plan(state, plan, self.evaluator, self.width, budget).state
            for seat, player in enumerate(end.players):
                waited[seat] = 0 if seat == mover else waited[seat] + 1
                if (
                    played[seat] < TURNS and rng.random() * waited[seat] < 1
                ):  # each wait is as likely to be kept
                    at = seat, played[seat], PLAYED if seat == mover else WAITING
                    row, sure[at] = self.encoder.encode(end, player)
                    rows[at] = np.frombuffer(row, np.uint8)
            played[mover] += 1
            finish_turn(state, self.evaluator)
        sure[:, -1, PLAYED] = [player.vp_by_source for player in state.players]
        return Experience(
            rows,
            sure,
            regret,
            np.frombuffer(half_played, np.uint8).reshape(-1, ROW),
            np.array(gains, np.float32),
        )

    def _pick(self, plans: list[Node], rng: random.Random) -> tuple[Node, float]:
        plans = plans[:CHOICES]
        rated = [(plan, plan.value) for plan in plans]
        if self.forecaster:
            rated = [(each.plan, each.lead) for each in weighed(self.forecaster, plans)]
        odds = [math.exp((merit - rated[0][1]) / TEMPERATURE) for _, merit in rated]
        plan, _ = rng.choices(rated, odds)[0]
        return plan, rated[0][0].value - plan.value

    def _half_played(self, layers: list[list[Node]], rng: random.Random) -> Node | None:
        """One of those among which the search had to choose, more often from early in the turn."""
        layer = layers[min(1 + int(rng.expovariate(0.3)), len(layers) - 1)]
        node = layer[min(int(rng.expovariate(0.5 / self.width)), len(layer) - 1)]
        return node if node.state.die_value else None
