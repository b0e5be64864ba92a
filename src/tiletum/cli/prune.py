"""`tiletum prune`"""

import time
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.serve import DbOption
from tiletum.text import TiletumError, msg, phrase, plural

HELP = phrase(
    "Delete the server's old games.\n\n"
    "Without --yes it only counts them. The server can keep running, and ratings stay as they are."
)
DAY = 24 * 3600


def command(
    days: Annotated[
        int,
        typer.Option(
            min=0, max=36_500, metavar="N", help=phrase("Those that have not changed for so many days.")
        ),
    ] = 365,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help=phrase("Also games that have not ended."))
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help=phrase("Delete them for good."))] = False,
    db: DbOption = None,
) -> None:
    from tiletum.server.settings import read_settings
    from tiletum.server.store import prune
    from tiletum.server.store.database import Database
    from tiletum.server.store.sql import SqlStore

    with Database(read_settings(db=db).database) as database:
        if database.file and not database.file.is_file():
            raise TiletumError(msg("There is no Tiletum database at {database}.", database=str(database)))
        database.migrate()
        store, before = SqlStore(database), time.time() - days * DAY
        old = prune.old_tables(store, before, unfinished)
        if yes:
            prune.prune(store, old, before)
            console.say(plural("Deleted {n} game.", "Deleted {n} games.", len(old)))
        else:
            console.say(
                plural(
                    "With --yes, {n} game would be deleted.",
                    "With --yes, {n} games would be deleted.",
                    len(old),
                )
            )
