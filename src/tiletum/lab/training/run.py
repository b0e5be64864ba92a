"""A training run: generations of self-play and fitting, each ending in a checkpoint."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tiletum.bots.network import Network
from tiletum.bots.network_file import NetworkFile
from tiletum.bots.trained import fingerprint, weights_folder, weights_for
from tiletum.engine.components import Pack
from tiletum.lab.training import fitting, selfplay
from tiletum.lab.training.checkpoints import Checkpoints
from tiletum.lab.training.selfplay import PLAYED, Experience
from tiletum.lab.training.variations import training_pack
from tiletum.workers import stream

FIRST_SEED = 1 << 40  # training never sees the small seeds on which bots are measured
GAMES_PER_JOB = 10
FIRST_GENERATIONS = 4  # a new network learns these from journeyman's evaluation
WIDTHS = (3, 6)  # of the search: at first more games teach more, and later better ones
NARROW_GENERATIONS = 80
REPLAY_GENERATIONS = 80
STEPS_PER_GAME = 1.5
RATE = 1e-3  # of learning
FINE_RATE = 2e-4  # when a network that plays well is only to learn one pack
SETTLING = 0.15  # the last part of a run, in which the rate falls toward 0


@dataclass(frozen=True)
class TrainingRun:
    pack: Pack | None  # to fine-tune for; None trains a new network for every pack
    generations: int
    games: int  # in each generation
    seed: int

    def checkpoints(self, folder: Path | None) -> Checkpoints:
        """In that folder, or by default in one of this run's own beside the weights."""
        settings = {"pack": fingerprint(self.pack)[:16], "games": self.games, "seed": self.seed}
        own = weights_folder() / "training" / "-".join(map(str, settings.values()))
        return Checkpoints(folder or own, settings)

    def jobs(self, generation: int) -> list[range]:
        """The seeds of that generation's games, in a share for each job."""
        first = (FIRST_SEED * (self.seed + 1) + generation * self.games) % (1 << 63)
        seeds = range(first, first + self.games)
        return [seeds[start : start + GAMES_PER_JOB] for start in range(0, self.games, GAMES_PER_JOB)]

    def rate(self, generation: int) -> float:
        settled = min((1 - generation / self.generations) / SETTLING, 1)
        return (FINE_RATE if self.pack else RATE) * settled


@dataclass(frozen=True)
class GenerationReport:
    generation: int  # from 1
    mean_vp: float
    error: float


def train(
    run: TrainingRun, saved: Checkpoints, pool: tuple[Executor, int], played: Callable[[int], None]
) -> Iterator[GenerationReport]:
    """Run the generations that the checkpoints do not yet hold. `played` is told of games as they end."""
    memory = [saved.games(each) for each in range(saved.done - _remembered(saved.done), saved.done)]
    learner = fitting.from_arrays(saved.learner(), memory[-1]) if memory else None
    start = weights_for(None).network if run.pack else None
    for generation in range(saved.done, run.generations):
        network = (
            fitting.network_of(learner) if learner and (start or generation >= FIRST_GENERATIONS) else start
        )
        width = WIDTHS[bool(start) or generation >= NARROW_GENERATIONS]
        jobs, parts = run.jobs(generation), []
        for seeds, part in zip(
            jobs, stream(*pool, partial(_play, run.pack, network, width), jobs), strict=True
        ):
            played(len(seeds))
            parts.append(part)
        fresh = Experience.joined(parts)
        memory = [*memory, fresh][-_remembered(generation + 1) :]
        learner = learner or fitting.new_learner(run.seed, fresh, start)
        steps = math.ceil(run.games * STEPS_PER_GAME)
        learner, error = fitting.fit(learner, memory, steps, run.rate(generation), [run.seed, generation])
        weights = NetworkFile(fitting.network_of(learner), fingerprint(run.pack))
        saved.add(fresh, fitting.to_arrays(learner), weights, len(memory))
        yield GenerationReport(generation + 1, float(fresh.sure[:, -1, PLAYED].sum(axis=1).mean()), error)


def _remembered(done: int) -> int:
    """How many of so many generations are fitted to: the early ones were played too badly to keep."""
    return min(done, 8 + done // 2, REPLAY_GENERATIONS)


def _play(pack: Pack | None, network: Network | None, width: int, seeds: range) -> Experience:
    return selfplay.play(pack or training_pack(seeds.start // GAMES_PER_JOB), network, width, seeds)
