"""`tiletum replay`: check a record and print its result."""

from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.seats import Seat
from tiletum.text import phrase, plural

HELP = phrase("Check a game's record and print its result.")


def command(
    record: Annotated[Path, typer.Argument(metavar=phrase("RECORD"), help=phrase("The record's file."))],
    as_json: Annotated[bool, typer.Option("--json", help=phrase("Print the last position as JSON."))] = False,
    log: Annotated[bool, typer.Option("--log", help=phrase("Also tell the whole game."))] = False,
    board: Annotated[bool, typer.Option("--board", help=phrase("Also draw the last position."))] = False,
) -> None:
    game, seats = saves.load(record)
    if as_json:
        console.print_json(game.view())
        return

    from tiletum.cli.terminal.screen import Screen
    from tiletum.cli.terminal.story import story
    from tiletum.text.board import whole
    from tiletum.text.board.result import scores

    screen = Screen(seats or [Seat()] * game.players)
    position = screen.position(game)
    if log:
        screen.show(story(screen, game, game.events))
    if board:
        screen.show(whole(position, screen.width))
    screen.tell(
        plural("The record is valid, with {n} move.", "The record is valid, with {n} moves.", game.move_count)
    )
    screen.show(scores(position, screen.width))
