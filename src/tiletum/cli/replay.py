"""`tiletum replay`: check a record and print its result."""

from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.options import RecordArgument
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.screen import Screen
from tiletum.cli.terminal.seats import Seat
from tiletum.text import phrase, plural
from tiletum.text.board import whole
from tiletum.text.board.result import scores

HELP = phrase("Check a game's record and print its result.")


def command(
    record: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help=phrase("Print the last position as JSON."))] = False,
    log: Annotated[bool, typer.Option("--log", help=phrase("Also tell the whole game."))] = False,
    board: Annotated[bool, typer.Option("--board", help=phrase("Also draw the last position."))] = False,
) -> None:
    game, seats = saves.load(record)
    if as_json:
        console.print_json(game.view())
        return

    screen = Screen(seats or [Seat()] * game.players)
    if log:
        screen.narrate(game, game.events)
    if board:
        screen.draw(game, whole)
    screen.tell(
        plural("The record is valid, with {n} move.", "The record is valid, with {n} moves.", game.move_count)
    )
    screen.draw(game, scores)
