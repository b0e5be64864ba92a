"""`tiletum backup`"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.serve import DbOption
from tiletum.text import TiletumError, msg, phrase, plural

HELP = phrase(
    "Copy all the server's games into one file, or restore them.\n\n"
    "The server can keep running during a backup."
)


def command(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar=phrase("FILE"), help=phrase("The backup; by default a new file named after the time.")
        ),
    ] = None,
    db: DbOption = None,
    restore: Annotated[
        bool, typer.Option("--restore", help=phrase("Fill an empty database from the backup."))
    ] = False,
) -> None:
    from tiletum.server.settings import read_settings
    from tiletum.server.store import backup
    from tiletum.server.store.database import Database

    with Database(read_settings(db=db).database) as database:
        if restore:
            if file is None:
                raise TiletumError(msg("Name the backup to restore."))
            count = backup.restore(file, database)
            console.say(
                plural("Restored {n} game to {place}", "Restored {n} games to {place}", count, place=database)
            )
        else:
            name = f"tiletum-{datetime.now():%Y-%m-%d-%H%M%S}.db"
            file = (file or Path()) / name if file is None or file.is_dir() else file
            count = backup.back_up(database, file)
            console.say(plural("Saved {n} game in {place}", "Saved {n} games in {place}", count, place=file))
