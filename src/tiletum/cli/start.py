"""A bare `tiletum`: the server on loopback, and the browser opened on it."""

import threading
import webbrowser
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.serve import DbOption, PortOption, run_server
from tiletum.text import msg, phrase

HELP = phrase("Play in the browser. This is what a bare “tiletum” does.")

LOOPBACK = "127.0.0.1"
# Seconds to wait for an answer: a busy Tiletum is worth it, but another program may never give one.
OWN_PORT_WAIT = 10.0
OTHER_PORT_WAIT = 1.0


def command(
    port: PortOption = None,
    db: DbOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=phrase("Print the address, but do not open it."))
    ] = False,
) -> None:
    from tiletum.server import addresses, owner
    from tiletum.server.listening import CannotListen, listen, tiletum_at
    from tiletum.server.settings import read_settings

    settings = read_settings(host=LOOPBACK, port=port, db=db, workers=1)
    quiet_and_local = {"log_level": "warning", "allowed_hosts": "localhost"}
    settings = settings.model_copy(
        update={
            name: value for name, value in quiet_and_local.items() if name not in settings.model_fields_set
        }
    )
    key = owner.owner_key(settings.data_dir)

    def address_at(port: int) -> str:
        return f"{addresses.url(LOOPBACK, port)}#key={key}"

    # An earlier start may have had to take another port, and may still be running there.
    last_port = owner.last_port(settings.data_dir) or 0
    for candidate in dict.fromkeys((settings.port, last_port, 0)):
        try:
            listener = listen(LOOPBACK, candidate)
            break
        except CannotListen:
            if not candidate:
                raise
            running = tiletum_at(
                LOOPBACK, candidate, OWN_PORT_WAIT if candidate == last_port else OTHER_PORT_WAIT
            )
            if running and (settings.db is None or running.get("database") == settings.database_mark):
                console.say(msg("Tiletum is already running at {address}", address=address_at(candidate)))
                if not no_browser:
                    webbrowser.open(address_at(candidate))
                return

    def ready() -> None:
        port = listener.getsockname()[1]
        owner.remember_port(settings.data_dir, port)
        console.say(msg("Tiletum is running at {address}", address=address_at(port)))
        console.say(msg("Press Ctrl-C to stop. Games are saved after every move."))
        if not no_browser:  # in a thread, since some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=(address_at(port),), daemon=True).start()

    with listener:
        run_server(settings, listener, ready)
