"""`tiletum pack`: start a pack of one's own, and check it."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.formats.files import write_text
from tiletum.formats.pack import base_pack, built_in_text, load_pack, schema_text
from tiletum.text import TiletumError, msg, phrase

HELP = phrase("Export and check packs: the map, tiles and figures of a game.")

app = typer.Typer()

Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar=phrase("FILE"), help=phrase("Write to this new file instead of printing.")
    ),
]


@app.command(help=phrase("Print the base pack, as a starting point for your own."))
def export(output: Output = None) -> None:
    _deliver(built_in_text("base"), output)


@app.command(help=phrase("Check a pack, and list all its faults."))
def check(
    file: Annotated[str, typer.Argument(metavar=phrase("FILE"), help=phrase("The pack, a TOML file."))],
) -> None:
    pack = load_pack(file)
    towns, roads = pack.data["map"]["towns"], pack.data["map"]["roads"]
    piles = [pile for pile in pack.data["piles"].values() if isinstance(pile, dict)]
    console.say(
        msg(
            "The pack “{name}” is ready to play. Towns: {towns}. Roads: {roads}. Tiles: {tiles}.",
            name=pack.name,
            towns=len(towns),
            roads=len(roads),
            tiles=sum(len(tiles) for pile in piles for tiles in pile.values()),
        )
    )
    if pack is base_pack():
        console.say(msg("Its content is the same as the base pack's."))


@app.command(help=phrase("Print the JSON Schema of packs, for an editor to offer keys and mark mistakes."))
def schema(output: Output = None) -> None:
    _deliver(schema_text(), output)


def _deliver(text: str, output: Path | None) -> None:
    if output is None:
        sys.stdout.buffer.write(text.encode())  # TOML is UTF-8, whatever the terminal's encoding
    elif output.is_file():
        raise TiletumError(msg("{file} exists already, and is left as it is.", file=str(output)))
    else:
        write_text(output, text, TiletumError)
