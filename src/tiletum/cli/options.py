"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.engine.options import Setup
from tiletum.formats.pack import find_pack
from tiletum.formats.record import MAX_SEED
from tiletum.game import checked_setup
from tiletum.text import msg, phrase

RecordArgument = Annotated[Path, typer.Argument(metavar=phrase("RECORD"), help=phrase("The record's file."))]
PackOption = Annotated[
    Path | None,
    typer.Option(
        metavar=phrase("PACK"),
        help=phrase("standard (the published game), base (our first edition) or a pack file."),
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=0, max=MAX_SEED, help=phrase("The same seed gives the same tiles and dice.")
    ),
]
WrapStepsOption = Annotated[
    int | None,
    typer.Option(
        metavar="1|2",
        min=1,
        max=2,
        help=phrase("How many steps, of 2 gold each, it takes to turn a 6 into a 1."),
    ),
]
EvenStartOption = Annotated[
    bool, typer.Option("--even-start", help=phrase("Those who start later start with more VP."))
]
JsonOption = Annotated[bool, typer.Option("--json", help=phrase("Print JSON."))]


def chosen_setup(
    players: int,
    seed: int | None,
    pack: Path | None,
    usual_pack: str,
    wrap_steps: int | None,
    **flags: bool,
) -> Setup:
    """The set-up that these options ask for. `usual_pack` is the built-in pack to use without `--pack`."""
    if pack is None and usual_pack == "base":
        console.warn(
            msg("Using the pack base, our first edition. For the published game, add --pack standard.")
        )
    return checked_setup(players, seed, find_pack(pack) if pack else usual_pack, wrap_steps or 2, **flags)
