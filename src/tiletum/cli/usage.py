"""Help pages and usage errors in the user's language: Typer's own are in English only."""

import errno
import re
from collections.abc import Iterable, Mapping
from typing import Any

from tiletum.cli import console
from tiletum.text import Message, msg, phrase

Row = tuple[str, str]

# Typer tells its errors apart only by their text. Tests hold each pattern to the real thing.
PARSER_ERRORS = {
    r"No such option: (?P<option>\S+) \(Possible options: (?P<close>.+)\)": phrase(
        "There is no option {option}. Did you mean {close}?"
    ),
    r"No such option: (?P<option>.+)": phrase("There is no option {option}."),
    r"Option '(?P<option>.+)' requires .*": phrase("{option} needs a value."),
    r"Option '(?P<option>.+)' does not take a value.*": phrase("{option} takes no value."),
    r"Missing \w+ '(?P<option>[^']+)'.*": phrase("{option} is missing."),
    r"Got unexpected extra .*? \((?P<extra>.*)\)": phrase("Unexpected argument: {extra}."),
}
VALUE_ERRORS = {
    r".*valid integer.*": phrase("{option} must be a whole number."),
    r".*valid number.*": phrase("{option} must be a number."),
    r".*greater than or equal to (?P<limit>\S+)": phrase("{option} must be at least {limit}."),
    r".*less than or equal to (?P<limit>\S+)": phrase("{option} must be at most {limit}."),
    r".* is not one of (?P<allowed>.+)\.": phrase("{option} must be one of: {allowed}."),
    r"\w+ '(?P<path>.*)' does not exist\.": phrase("{path}: there is no such file or folder."),
    r"\w+ '(?P<path>.*)' is a directory\.": phrase("{path}: that is a folder, not a file."),
    r"\w+ '(?P<path>.*)' is a file\.": phrase("{path}: a file stands where a folder is needed."),
    r"\w+ '(?P<path>.*)' is not \w+able\.": phrase("{path}: permission denied."),
    r"(?P<reason>.*?)\.?": phrase("{option} is not valid: {reason}."),
}
SYSTEM_ERRORS = {
    errno.ENOENT: phrase("{path}: there is no such file or folder."),
    errno.EISDIR: phrase("{path}: that is a folder, not a file."),
    errno.ENOTDIR: phrase("{path}: a file stands where a folder is needed."),
    errno.EEXIST: phrase("{path}: a file stands where a folder is needed."),
    errno.EACCES: phrase("{path}: permission denied."),
    errno.EROFS: phrase("{path}: permission denied."),
    errno.ENOSPC: phrase("{path}: the disk is full."),
}


def reworded(error: str) -> Message:
    patterns, figures = PARSER_ERRORS, {}
    if invalid := re.fullmatch(r"Invalid value for '([^']+)'.*?: (.*)", error, re.DOTALL):
        patterns, figures, error = VALUE_ERRORS, {"option": invalid[1]}, invalid[2]
    for pattern, text in patterns.items():
        if found := re.fullmatch(pattern, error, re.DOTALL):
            figures |= found.groupdict()
            return Message(text, figures | {"option": _translated(figures.get("option"))})
    return Message("{error}", {"error": error})


def system_failure(error: OSError) -> Message:
    if error.filename and error.errno in SYSTEM_ERRORS:
        return Message(SYSTEM_ERRORS[error.errno], {"path": error.filename})
    return msg("The system reports an error: {reason}", reason=error)


def subcommands(command: Any) -> Mapping[str, Any]:
    return getattr(command, "commands", {})


def show_overview(commands: Mapping[str, Any]) -> None:
    about = msg(
        "An unofficial digital edition of the board game Tiletum. "
        "With no command, it opens the game in your browser."
    )
    version = ("--version", console.words(msg("Show the version, and whether the engine is compiled.")))
    sections = [(msg("Commands"), _command_rows(commands)), (msg("Options"), [version, *_common_options()])]
    _page(console.words(msg("tiletum [COMMAND] [OPTIONS]")), console.words(about), sections)


def show_help(path: str, command: Any) -> None:
    shown = [each for each in command.params if not each.hidden]
    arguments = [each for each in shown if each.param_type_name == "argument"]
    options = [each for each in shown if each.param_type_name == "option"]
    pattern = [path, *map(_argument_pattern, arguments), console.words(msg("[OPTIONS]"))]
    if subcommands(command):
        pattern.insert(1, console.words(msg("COMMAND")))
    sections = [
        (msg("Commands"), _command_rows(subcommands(command))),
        (msg("Arguments"), [(_placeholder(each), _explanation(each)) for each in arguments]),
        (msg("Options"), [*((_option(each), _explanation(each)) for each in options), *_common_options()]),
    ]
    _page(" ".join(pattern), _translated(command.help), sections)


def _page(pattern: str, about: str, sections: Iterable[tuple[Message, list[Row]]]) -> None:
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    out = console.out()
    out.width = min(out.width, 100)
    out.print(Text.assemble((console.words(msg("Usage:")), "bold"), " ", pattern, "\n\n", about))
    for title, rows in sections:
        if not rows:
            continue
        table = Table.grid(padding=(0, 2))
        table.add_column(style="cyan", no_wrap=True)
        table.add_column(overflow="fold")
        for row in rows:
            table.add_row(*row)
        out.print(f"\n{console.words(title)}", style="bold")
        out.print(Padding(table, (0, 0, 0, 2), expand=False))


def _translated(text: str | None) -> str:
    return Message(text, {}).template(console.language()) if text else ""


def _command_rows(commands: Mapping[str, Any]) -> list[Row]:
    return [(name, _translated(each.help).split("\n\n")[0]) for name, each in commands.items()]


def _common_options() -> list[Row]:
    return [
        ("--lang en|es", console.words(msg("The language. By default, that of your system."))),
        ("-h, --help", console.words(msg("Show this help."))),
    ]


def _placeholder(parameter: Any) -> str:
    return _translated(parameter.metavar) or str(parameter.name).upper()


def _argument_pattern(argument: Any) -> str:
    name = _placeholder(argument)
    if argument.nargs != 1 and not name.endswith("..."):
        name += "..."
    return name if argument.required else f"[{name}]"


def _option(option: Any) -> str:
    names = ", ".join([*sorted(option.opts, key=len), *option.secondary_opts])
    return names if option.is_flag else f"{names} {_placeholder(option)}"


def _explanation(parameter: Any) -> str:
    parts = [_translated(parameter.help)]
    if parameter.show_default and parameter.default is not None and not isinstance(parameter.default, bool):
        parts.append(console.words(msg("Default: {value}.", value=parameter.default)))
    if parameter.envvar:
        parts.append(console.words(msg("Variable: {name}.", name=parameter.envvar)))
    return " ".join(parts)
