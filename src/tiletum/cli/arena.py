"""`tiletum arena`: a match between bots."""

import secrets
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tiletum.bots import NAMES, notice
from tiletum.cli import console
from tiletum.cli.options import (
    EvenStartOption,
    JsonOption,
    PackOption,
    SeedOption,
    WrapStepsOption,
    chosen_setup,
)
from tiletum.cli.terminal import match_report
from tiletum.cli.terminal.progress import progress_bar
from tiletum.formats.record import write_record
from tiletum.lab.arena import entrants
from tiletum.lab.arena.csv_writer import CsvWriter
from tiletum.lab.arena.match import BotFailure, Match
from tiletum.lab.arena.schedule import batches
from tiletum.lab.arena.tally import Tally
from tiletum.text import Message, TiletumError, msg, phrase, plural
from tiletum.workers import workers as worker_pool

HELP = phrase(
    "Play a match between bots.\n\n"
    "Each seed is played once with each bot in each seat. Ctrl-C stops early and keeps the results so far."
)
MOST_GAMES = 10**9
MOST_WORKERS = 256


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help=phrase("2 to 4 of {bots}, or your own as module:Class."),
        ),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help=phrase("How many games in all."))
    ] = 120,
    seed: SeedOption = None,
    pack: PackOption = None,
    wrap_steps: WrapStepsOption = 2,
    even_start: EvenStartOption = False,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_WORKERS, help=phrase("Use N processes, not one a core.")),
    ] = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar=phrase("ADDRESS"), help=phrase("Play on the Dask cluster at this address.")),
    ] = None,
    as_json: JsonOption = False,
    csv: Annotated[
        Path | None,
        typer.Option("--csv", metavar=phrase("FILE"), help=phrase("Write a row for each bot in each game.")),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar=phrase("FOLDER"), help=phrase("Save each game's record here."))
    ] = None,
    timing: Annotated[
        bool, typer.Option("--timing", help=phrase("Also report thinking time and memory."))
    ] = False,
) -> None:
    if not 2 <= len(bots) <= 4:
        raise TiletumError(msg("A match needs 2, 3 or 4 bots, not {count}.", count=len(bots)))
    if workers and cluster:
        raise TiletumError(msg("Give --workers or --cluster, not both."))
    first_seed = secrets.randbits(32) if seed is None else seed
    match = Match(
        bots=tuple(map(entrants.checked, bots)),
        games=games,
        setup=chosen_setup(len(bots), first_seed, pack, "base", wrap_steps, even_start=even_start),
        keep_records=records is not None,
    )
    for caveat in _caveats(match):
        console.warn(caveat)

    tally = Tally(match)
    try:
        _play(tally, workers, cluster, csv, records)
    except KeyboardInterrupt:
        console.warn(plural("Stopped after {n} game.", "Stopped after {n} games.", tally.games))
        raise
    finally:  # whatever stopped the match, the games that were played still count
        if tally.games:
            report = tally.results() | ({"timing": tally.timing()} if timing else {})
            (console.print_json if as_json else match_report.show)(report)


def _caveats(match: Match) -> Iterator[Message]:
    for name in NAMES:
        if name in match.bots and (caveat := notice(name, match.setup.pack)):
            yield caveat
    if match.games % len(match.bots):
        yield msg(
            "The last seed will not be played from every seat: that takes a multiple of {count} games.",
            count=len(match.bots),
        )


def _play(
    tally: Tally, workers: int | None, cluster: str | None, csv: Path | None, records: Path | None
) -> None:
    match = tally.match
    if records:
        records.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        executor, size = stack.enter_context(worker_pool(workers, cluster))
        rows = None
        if csv:
            rows = CsvWriter(stack.enter_context(csv.open("w", encoding="utf-8", newline="")), match)
        advance = stack.enter_context(progress_bar(match.games))
        for batch in stack.enter_context(closing(batches(match, executor, size))):
            with _uninterrupted():
                tally.add(batch)
                for outcome in batch.outcomes:
                    if rows:
                        rows.add(outcome)
                    if records and outcome.record:
                        write_record(records / f"game-{match.name(outcome.number)}.json", outcome.record)
            advance(len(batch.outcomes))
            if batch.failure:
                raise TiletumError(_reported(batch.failure, match, records or Path()))


def _reported(fault: BotFailure, match: Match, folder: Path) -> Message:
    """Save the record that shows a bot's fault, and say what happened."""
    path = folder / f"fault-{match.name(fault.number)}.json"
    try:
        write_record(path, fault.record)
        saved = msg("The record up to there is in {path}.", path=path)
    except TiletumError as error:
        saved = error.message
    return msg(
        "{bot} failed at move {move} of game {game}. {cause} {saved}",
        bot=entrants.labels(match.bots)[fault.entrant],
        move=len(fault.record["moves"]) + 1,
        game=fault.number + 1,
        cause=fault.cause,
        saved=saved,
    )


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back for a moment, so that the totals and the files always cover the same games."""
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        raise KeyboardInterrupt
