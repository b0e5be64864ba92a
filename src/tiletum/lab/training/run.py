"""A training run: generations of self-play and fitting, each ending in a checkpoint."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tiletum.bots.trained import fingerprint, weights_folder
from tiletum.engine.components import Pack
from tiletum.lab.training import fitting, selfplay
from tiletum.lab.training.checkpoints import Checkpoints
from tiletum.lab.training.selfplay import Experience
from tiletum.workers import stream

FIRST_SEED = 1 << 40  # training never sees the small seeds on which bots are measured
GAMES_PER_JOB = 20
HAND_SET_GENERATIONS = 3  # the first generations are played by the hand-set evaluation
UNBLENDED_GENERATIONS = 24  # then, up to this one, by the network alone; and after it, by master's blend
WIDTH = 8
REPLAY_GENERATIONS = 36  # generations of games that are fitted to
STEPS_PER_GAME = 1.5
RATES = (2e-3, 1e-4)  # of learning: at the start, and after SLOWING generations
SLOWING = 80
SETTLING = 14  # the last generations of a run, in which the rate falls toward 0


@dataclass(frozen=True)
class TrainingRun:
    pack: Pack
    generations: int
    games: int  # in each generation
    seed: int

    def checkpoints(self, folder: Path | None) -> Checkpoints:
        """In that folder, or by default in one of this run's own beside the weights."""
        pack = fingerprint(self.pack)[:16]
        settings = {"pack": pack, "generations": self.generations, "games": self.games, "seed": self.seed}
        own = weights_folder() / "training" / "-".join(map(str, settings.values()))
        return Checkpoints(folder or own, settings)

    def jobs(self, generation: int) -> list[range]:
        """The seeds of that generation's games, in a share for each job."""
        first = (FIRST_SEED * (self.seed + 1) + generation * self.games) % (1 << 63)
        seeds = range(first, first + self.games)
        return [seeds[start : start + GAMES_PER_JOB] for start in range(0, self.games, GAMES_PER_JOB)]

    def rate(self, generation: int) -> float:
        left = (1 + math.cos(math.pi * min(generation / SLOWING, 1))) / 2
        return (RATES[1] + (RATES[0] - RATES[1]) * left) * min((self.generations - generation) / SETTLING, 1)


@dataclass(frozen=True)
class GenerationReport:
    generation: int  # from 1
    mean_vp: float
    error: float


def train(
    run: TrainingRun, saved: Checkpoints, pool: tuple[Executor, int], played: Callable[[int], None]
) -> Iterator[GenerationReport]:
    """Run the generations that the checkpoints do not yet hold. `played` is told of games as they end."""
    memory = [saved.games(each) for each in range(max(saved.done - REPLAY_GENERATIONS, 0), saved.done)]
    learner = fitting.from_arrays(saved.learner(), memory[-1]) if memory else None
    for generation in range(saved.done, run.generations):
        player = fitting.network_of(learner, "") if learner and generation >= HAND_SET_GENERATIONS else None
        play = partial(selfplay.play, run.pack, player, WIDTH, alone=generation < UNBLENDED_GENERATIONS)
        jobs, parts = run.jobs(generation), []
        for seeds, part in zip(jobs, stream(*pool, play, jobs), strict=True):
            played(len(seeds))
            parts.append(part)
        fresh = Experience.joined(parts)
        memory = [*memory[1 - REPLAY_GENERATIONS :], fresh]
        learner = learner or fitting.new_learner(run.seed, fresh)
        steps = math.ceil(run.games * STEPS_PER_GAME)
        seed = [run.seed, generation]
        learner, error = fitting.fit(learner, Experience.joined(memory), steps, run.rate(generation), seed)
        network = fitting.calibrated(fitting.network_of(learner, fingerprint(run.pack)), fresh)
        saved.add(fresh, fitting.to_arrays(learner), network, REPLAY_GENERATIONS)
        yield GenerationReport(generation + 1, float(fresh.sure[:, -1].mean()), error)
