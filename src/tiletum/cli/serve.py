"""`tiletum serve`"""

import gc
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from tiletum.cli import console
from tiletum.text import TiletumError, msg, phrase

if TYPE_CHECKING:
    from socket import socket

    from tiletum.server.settings import Settings

HELP = phrase(
    "Run the server without opening a browser.\n\n"
    "Each option can also be set by a variable, such as TILETUM_PORT. So can the limits: see docs/hosting.md."
)

PortOption = Annotated[
    int | None, typer.Option(metavar="N", help=phrase("The port; by default 8453. With 0, any free one."))
]
DbOption = Annotated[
    str | None,
    typer.Option(
        metavar=phrase("PATH-OR-URL"),
        help=phrase("A SQLite file or a postgresql:// address; by default a file in your data folder."),
    ),
]


def command(
    host: Annotated[
        str | None,
        typer.Option(
            metavar=phrase("ADDRESS"),
            help=phrase("Where to listen; by default on this machine only. With 0.0.0.0, friends can join."),
        ),
    ] = None,
    port: PortOption = None,
    db: DbOption = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help=phrase("How many server processes to run; by default 1."))
    ] = None,
    bot_workers: Annotated[
        int | None,
        typer.Option(metavar="N", help=phrase("How many bots think at once in each process; by default 2.")),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help=phrase("The address to put in invitations."))
    ] = None,
    share: Annotated[
        bool,
        typer.Option(
            "--share", help=phrase("Give friends an HTTPS address that works from anywhere, for now.")
        ),
    ] = False,
    log_level: Annotated[
        str | None,
        typer.Option(metavar="debug|info|warning|error", help=phrase("How much to log; by default info.")),
    ] = None,
) -> None:
    from tiletum.server import addresses
    from tiletum.server.listening import listen
    from tiletum.server.settings import read_settings
    from tiletum.server.tunnel import tunnel

    settings = read_settings(
        host=host,
        port=port,
        db=db,
        workers=workers,
        bot_workers=bot_workers,
        public_url=public_url,
        log_level=log_level,
    )
    if share and settings.public_url:
        raise TiletumError(msg("--share makes its own address, so it cannot be used with a public URL."))
    with listen(settings.host, settings.port) as listener, ExitStack() as sharing:
        port = listener.getsockname()[1]
        own = addresses.url(settings.host, port)
        if share:
            console.say(msg("Asking cloudflared for an address…"))
            settings = settings.model_copy(update={"public_url": sharing.enter_context(tunnel(own))})

        def ready() -> None:
            console.say(msg("Tiletum is running at {address}", address=own))
            public = [settings.public_url] if settings.public_url else []
            for address in public or addresses.for_friends(settings.host, port):
                console.say(msg("Friends can reach it at {address}", address=address))
            if share:
                console.say(
                    msg(
                        "That address lasts only as long as this command, and the next will be another. "
                        "For games of several days, see docs/hosting.md."
                    )
                )
            console.say(msg("Press Ctrl-C to stop. Games are saved after every move."))

        run_server(settings, listener, ready)


def run_server(settings: "Settings", listener: "socket", ready: Callable[[], None]) -> None:
    gc.disable()  # imports make little garbage, and looking for it takes a sixth of the start
    try:
        from tiletum.server.run import run

        gc.freeze()
    finally:
        gc.enable()
    run(settings, listener, ready)
