"""Sharing a match's games among workers."""

from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from tiletum.lab.arena.match import Batch, Match, play_batch
from tiletum.workers import stream

BATCH_SECONDS = 0.2  # long beside the cost of sending a job, short beside a person's patience
LARGEST_BATCH = 200


def batches(match: Match, executor: Executor, size: int) -> Generator[Batch, None, None]:
    """The match's games in their order, up to the first failure. Batches grow to suit the bots' pace."""
    length = 1

    def jobs() -> Iterator[range]:
        start = 0
        while start < match.games:
            numbers = range(start, min(start + length, match.games))
            start = numbers.stop
            yield numbers

    with closing(stream(executor, size, partial(play_batch, match), jobs())) as played:
        for batch in played:
            yield batch
            if batch.failure:
                return
            fitting = int(BATCH_SECONDS * len(batch.outcomes) / max(batch.seconds, 1e-6))
            length = min(max(fitting, 1), LARGEST_BATCH)
