"""A progress bar on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from tiletum.cli import console


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each number of steps done."""
    err = console.out(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(
        *columns,
        console=err,
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=600,
        disable=not err.is_terminal,
    ) as progress:
        yield partial(progress.advance, progress.add_task("", total=total))
