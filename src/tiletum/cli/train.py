"""`tiletum train`: teach the master bot by self-play."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.options import PackOption
from tiletum.engine import COMPILED
from tiletum.formats.files import replace
from tiletum.formats.pack import find_pack
from tiletum.text import TiletumError, msg, phrase
from tiletum.text.missing_library import missing_extra

HELP = phrase(
    "Train the master bot by self-play.\n\n"
    "With --pack it fine-tunes master's network for that pack. Without, it trains a new one for every pack, "
    "which takes hours. Stop it at any time: the same command goes on from the last generation. When it "
    "ends, master uses the new weights."
)
GENERATIONS = 200
FINE_TUNING_GENERATIONS = 20
GAMES = 500


def command(
    pack: PackOption = None,
    generations: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, metavar="N", help=phrase("How many times to play and then learn.")),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=10_000, metavar="N", help=phrase("Games in each generation."))
    ] = GAMES,
    seed: Annotated[
        int, typer.Option(min=0, max=1_000_000, metavar="N", help=phrase("The seed of the whole run."))
    ] = 0,
    folder: Annotated[
        Path | None,
        typer.Option(metavar=phrase("FOLDER"), help=phrase("Where to keep the checkpoints.")),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=1024, metavar="N", help=phrase("Processes to use; by default one a core.")),
    ] = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar=phrase("ADDRESS"), help=phrase("Play the games on this Dask cluster.")),
    ] = None,
) -> None:
    if not (find_spec("jax") and find_spec("optax")):
        raise TiletumError(missing_extra("JAX", "train"))
    from rich.progress import MofNCompleteColumn, Progress

    from tiletum import workers as pools
    from tiletum.bots.trained import own_weights
    from tiletum.lab.training.run import TrainingRun, train

    generations = generations or (FINE_TUNING_GENERATIONS if pack else GENERATIONS)
    run = TrainingRun(find_pack(pack) if pack else None, generations, games, seed)
    saved = run.checkpoints(folder)
    if not COMPILED:
        console.warn(msg("The engine is not compiled, so training will be about ten times slower."))
    console.say(
        msg(
            "Checkpoints are in {folder}: {done} of {total} generations are done.",
            folder=saved.folder,
            done=saved.done,
            total=generations,
        )
    )
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console.out(), transient=True
    )
    with pools.workers(workers, cluster) as pool, bar:
        task = bar.add_task(
            console.words(msg("Self-play")), total=generations * games, completed=saved.done * games
        )
        for report in train(run, saved, pool, lambda count: bar.advance(task, count)):
            line = msg(
                "Generation {number}: {vp} VP a player, error {error} VP",
                number=report.generation,
                vp=f"{report.mean_vp:.1f}",
                error=f"{report.error:.2f}",
            )
            bar.console.print(console.words(line))
    weights = own_weights(run.pack)
    weights.parent.mkdir(parents=True, exist_ok=True)
    replace(weights, saved.weights.read_bytes())
    console.say(
        msg("The master bot now plays this pack with {path}.", path=weights)
        if pack
        else msg("The master bot now plays with {path}, unless a pack has weights of its own.", path=weights)
    )
