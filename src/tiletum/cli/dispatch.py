"""From a command line to the command's function, and from its failures to one line on standard error."""

import importlib
import os
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import typer

from tiletum.cli import console, usage
from tiletum.text import LANGUAGES, Message, TiletumError, msg

DEFAULT = "start"  # what a bare `tiletum` runs
COMMANDS = ("start", "play", "rules", "review", "replay", "arena", "train", "pack", "serve", "backup")
HELP_OPTIONS = ("--help", "-h")
FAILED = 1
MISUSED = 2


class UsageError(TiletumError):
    """The command line itself is wrong."""


def dispatch(arguments: Sequence[str]) -> int:
    console.choose_language(None)
    path = ["tiletum"]
    try:
        return _run(path, _take_language(arguments))
    except typer.Exit as stop:
        return stop.exit_code
    except (typer.Abort, EOFError):
        return FAILED
    except UsageError as error:
        return _misused(error.message, path)
    except typer.TyperException as error:
        return _misused(usage.reworded(error.format_message()), path)
    except TiletumError as error:
        console.warn(error.message)
    except BrokenPipeError:
        raise
    except OSError as error:
        console.warn(usage.system_failure(error))
    except Exception as error:
        if os.environ.get("TILETUM_DEBUG"):
            raise
        console.warn(
            msg(
                "Tiletum has hit a fault of its own ({fault}). "
                "Set TILETUM_DEBUG=1 to see the details for a bug report.",
                fault=f"{type(error).__name__}: {error}",
            )
        )
    return FAILED


def _run(path: list[str], arguments: list[str]) -> int:
    """`path` grows by each command word that is read, so that an error can point to the right help."""
    first = arguments[0] if arguments else ""
    if first in ("--version", "-V"):
        console.say(_version())
        return 0
    if first == "help":
        return _run(path, [*arguments[1:], "--help"])
    if first in HELP_OPTIONS:
        usage.show_overview({name: _load(name) for name in COMMANDS})
        return 0

    if not arguments or first.startswith("-"):
        arguments = [DEFAULT, *arguments]
    name = _known(arguments.pop(0), COMMANDS)
    path.append(name)
    command = _load(name)
    while usage.subcommands(command) and arguments and not arguments[0].startswith("-"):
        name = _known(arguments.pop(0), list(command.commands))
        path.append(name)
        command = command.commands[name]

    if any(argument in HELP_OPTIONS for argument in _before_dashes(arguments)):
        usage.show_help(" ".join(path), command)
        return 0
    if names := usage.subcommands(command):
        raise UsageError(msg("A command is missing: {commands}.", commands=", ".join(names)))
    with command.make_context(" ".join(path), arguments) as context:
        command.invoke(context)
    return 0


def _load(name: str) -> Any:
    """A module's `command` function or `app` group, as Typer runs it."""
    module = importlib.import_module(f"tiletum.cli.{name}")
    if hasattr(module, "app"):
        command: Any = typer.main.get_group(module.app)
    else:
        app = typer.Typer(add_completion=False)
        app.command(name)(module.command)
        command = typer.main.get_command(app)
    command.help = module.HELP
    return command


def _known(name: str, names: Sequence[str]) -> str:
    if name.lower() in names:
        return name.lower()
    if close := get_close_matches(name.lower(), names, n=1):
        raise UsageError(
            msg("There is no command “{name}”. Did you mean “{close}”?", name=name, close=close[0])
        )
    raise UsageError(
        msg(
            "There is no command “{name}”. The commands are: {commands}.",
            name=name,
            commands=", ".join(names),
        )
    )


def _before_dashes(arguments: Sequence[str]) -> Sequence[str]:
    return arguments[: arguments.index("--")] if "--" in arguments else arguments


def _take_language(arguments: Sequence[str]) -> list[str]:
    """Read `--lang` ahead of the parser, wherever it stands, since help and the parser's errors need it."""
    options = _before_dashes(arguments)
    rest = []
    pending = iter(options)
    for argument in pending:
        option, equals, value = argument.partition("=")
        if option != "--lang":
            rest.append(argument)
            continue
        lang = (value if equals else next(pending, "")).lower()
        if lang not in LANGUAGES:
            raise UsageError(msg("--lang must be one of: {languages}.", languages=", ".join(LANGUAGES)))
        console.choose_language(lang)
    return [*rest, *arguments[len(options) :]]


def _misused(message: Message, path: list[str]) -> int:
    console.warn(msg("{problem} See “{command} --help”.", problem=message, command=" ".join(path)))
    return MISUSED


def _version() -> Message:
    from importlib.metadata import version

    from tiletum.engine import COMPILED

    if COMPILED:
        return msg("tiletum {version} (compiled engine)", version=version("tiletum"))
    return msg("tiletum {version} (engine not compiled, so it runs more slowly)", version=version("tiletum"))
