"""The Typer app, and its failures as one line on standard error."""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from tiletum.cli import console
from tiletum.cli.usage import Command, Group, UsageError
from tiletum.engine import COMPILED
from tiletum.formats.files import reason
from tiletum.text import LANGUAGES, Message, TiletumError, msg, phrase

HELP = phrase(
    "An unofficial digital edition of the board game Tiletum. "
    "With no command, it opens the game in your browser."
)
# Each is a module here, with HELP and `command`, or with an `app` of its own commands.
COMMANDS = (
    "start",
    "play",
    "rules",
    "review",
    "replay",
    "arena",
    "train",
    "serve",
    "backup",
    "prune",
    "pack",
)
FAILED, MISUSED = 1, 2  # exit codes; the second is for a command line that cannot be read


def run_app(arguments: Sequence[str]) -> int:
    try:
        line = _with_command(_take_language(arguments))
        root = typer.main.get_command(_app(line[:1] if line[0] in COMMANDS else COMMANDS))
        return root.main(line, "tiletum", standalone_mode=False) or 0
    except Exception as error:
        console.warn(_failure(error))
        return MISUSED if isinstance(error, UsageError) else FAILED


def _app(names: Sequence[str]) -> typer.Typer:
    """With only these commands, so that none waits for another's imports."""
    app = typer.Typer(
        cls=Group, help=HELP, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_root_options)
    for name in names:
        module = import_module(f"tiletum.cli.{name}")
        if name == "pack":
            app.add_typer(module.app, name=name)
        else:
            app.command(name, cls=Command, help=module.HELP)(module.command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        slow = phrase("tiletum {version} (engine not compiled, so it runs more slowly)")
        text = phrase("tiletum {version} (compiled engine)") if COMPILED else slow
        console.say(msg(text, version=version("tiletum")))
        raise typer.Exit


def _root_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            "-V",
            callback=_show_version,
            help=phrase("Show the version, and whether the engine is compiled."),
        ),
    ] = False,
) -> None:
    """Typer reads the options from this signature."""


def _take_language(arguments: Sequence[str]) -> list[str]:
    """Read `--lang` ahead of the parser, wherever it stands, since the parser's errors need it."""
    console.choose_language(None)
    rest: list[str] = []
    for argument in (pending := iter(arguments)):
        option, equals, value = argument.partition("=")
        if argument == "--":
            rest += [argument, *pending]
        elif option != "--lang":
            rest.append(argument)
        elif (lang := (value if equals else next(pending, "")).lower()) in LANGUAGES:
            console.choose_language(lang)
        else:
            problem = msg("--lang must be one of: {languages}.", languages=", ".join(LANGUAGES))
            raise UsageError(problem, "tiletum")
    return rest


def _with_command(arguments: list[str]) -> list[str]:
    """A line that names no command means `start`, and `help play` means `play --help`."""
    first = arguments[0] if arguments else "-"
    if first == "help":
        return [*arguments[1:], "--help"]
    is_bare = first.startswith("-") and first not in ("-h", "--help", "-V", "--version")
    return ["start", *arguments] if is_bare else arguments


def _failure(error: Exception) -> Message:
    if isinstance(error, TiletumError):
        return error.message
    if isinstance(error, OSError) and error.filename:
        return Message("{path}: {reason}.", {"path": error.filename, "reason": reason(error)})
    if isinstance(error, OSError):
        return msg("The system reports an error: {reason}", reason=error)
    if os.environ.get("TILETUM_DEBUG"):
        raise error
    return msg(
        "Tiletum has hit a fault of its own ({fault}). "
        "Set TILETUM_DEBUG=1 to see the details for a bug report.",
        fault=f"{type(error).__name__}: {error}",
    )
