"""Options that several commands share."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tiletum.text import TiletumError, msg, phrase

if TYPE_CHECKING:
    from tiletum import Pack

SEEDS = 2**64


def _seed(text: str | int) -> int:
    digits = str(text).strip()
    if not re.fullmatch("[0-9]{1,20}", digits) or int(digits) >= SEEDS:
        raise TiletumError(msg("--seed must be a whole number from 0 to {most}.", most=SEEDS - 1))
    return int(digits)


PackOption = Annotated[
    Path | None,
    typer.Option("--pack", metavar=phrase("FILE"), help=phrase("Use the components of this pack.")),
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", parser=_seed, help=phrase("The same seed gives the same tiles and dice.")
    ),
]
WrapStepsOption = Annotated[
    int | None,
    typer.Option(
        "--wrap-steps",
        metavar="1|2",
        min=1,
        max=2,
        help=phrase("How many steps, of 2 gold each, it takes to turn a 6 into a 1."),
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help=phrase("Print JSON."))]


def chosen_pack(path: Path | None) -> "Pack":
    """The pack that `--pack` names, or the base pack."""
    import tiletum
    from tiletum.formats.pack import base_pack

    return tiletum.load_pack(path) if path else base_pack()
