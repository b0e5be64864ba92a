"""`tiletum pack`: start a pack of one's own, and check it."""

from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.usage import Command, Group
from tiletum.engine.pieces import MOST_PLAYERS
from tiletum.formats.files import write_text
from tiletum.formats.pack import BUILT_IN, built_in, built_in_text, find_pack, schema_text
from tiletum.formats.quoting import quoted
from tiletum.text import TiletumError, msg, phrase, plural

HELP = phrase("Export and check packs: the map, tiles and figures of a game.")
PLAYED_UNDER = {
    1: msg("It has format 1, so it is played under rules 1: our first edition, not the published game."),
    2: msg("It has format 2, so it is played under rules 2: the published game."),
}

app = typer.Typer(cls=Group, help=HELP)

Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar=phrase("FILE"), help=phrase("Write to this new file instead of printing.")
    ),
]


@app.command(cls=Command, help=phrase("Print a built-in pack, as a starting point for your own."))
def export(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar=phrase("PACK"),
            help=phrase("standard (the published game) or base (our first edition, and the default)."),
        ),
    ] = None,
    output: Output = None,
) -> None:
    wanted = "base" if name is None else name.strip().lower()
    if wanted not in BUILT_IN:
        raise TiletumError(
            msg(
                "The built-in packs are standard and base, not {name}. To write a file, use --output.",
                name=quoted(name),
            )
        )
    _deliver(built_in_text(wanted), output)
    if name is None:
        console.warn(
            msg("This is base, our first edition. For the published game: tiletum pack export standard")
        )


@app.command(cls=Command, help=phrase("Check a pack, and list all its faults."))
def check(
    file: Annotated[
        str, typer.Argument(metavar=phrase("FILE"), help=phrase("The pack: a TOML file, standard or base."))
    ],
) -> None:
    pack = find_pack(file)
    road_spaces = sum(town.is_road_space for town in pack.towns)
    piles = (pack.bonus_piles, pack.contract_piles, pack.character_piles)
    console.say(
        msg(
            "The pack “{name}” is ready to play. Towns: {towns}. Roads: {roads}. Tiles: {tiles}.",
            name=pack.name,
            towns=len(pack.towns) - road_spaces,
            roads=len(pack.data["map"]["roads"]),
            tiles=sum(len(pile[MOST_PLAYERS]) for pile in piles),
        )
    )
    if road_spaces:
        console.say(
            plural("Its map also has {n} road space.", "Its map also has {n} road spaces.", road_spaces)
        )
    console.say(PLAYED_UNDER[pack.rules.number])
    if pack.name in BUILT_IN and pack == built_in(pack.name):
        console.say(msg("Its content is the same as the {name} pack's.", name=pack.name))


@app.command(
    cls=Command, help=phrase("Print the JSON Schema of packs, for an editor to offer keys and mark mistakes.")
)
def schema(output: Output = None) -> None:
    _deliver(schema_text(), output)


def _deliver(text: str, output: Path | None) -> None:
    if output is None:
        typer.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the terminal's encoding
    elif output.is_file():
        raise TiletumError(msg("{file} exists already, and is left as it is.", file=str(output)))
    else:
        write_text(output, text, TiletumError)
