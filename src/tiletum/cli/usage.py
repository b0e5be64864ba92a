"""Typer's commands, with help and usage errors in the user's language: its own are in English only."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from tiletum import bots
from tiletum.cli import console
from tiletum.text import LANGUAGES, Message, TiletumError, msg, phrase


class UsageError(TiletumError):
    """The command line itself is wrong."""

    def __init__(self, problem: Message, command: str) -> None:
        super().__init__(msg("{problem} See “{command} --help”.", problem=problem, command=command))


class Command(TyperCommand):
    allow_extra_args = True  # to refuse them in our own words

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := _parsed(super().parse_args, ctx, args):
            raise UsageError(msg("Unexpected argument: {extra}.", extra=" ".join(extra)), ctx.command_path)
        return []

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, {})


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args in ([], ["--"]):
            problem = msg("A command is missing: {commands}.", commands=", ".join(self.commands))
            raise UsageError(problem, ctx.command_path)
        return _parsed(super().parse_args, ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, *rest = args
        if name.lower() in self.commands:
            return super().resolve_command(ctx, [name.lower(), *rest])
        if close := get_close_matches(name.lower(), self.commands, n=1):
            problem = msg("There is no command “{name}”. Did you mean “{close}”?", name=name, close=close[0])
        else:
            names = ", ".join(self.commands)
            problem = msg(
                "There is no command “{name}”. The commands are: {commands}.", name=name, commands=names
            )
        raise UsageError(problem, ctx.command_path)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(ctx, formatter, self.commands)


def _parsed(parse: Any, ctx: Any, args: list[str]) -> list[str]:
    try:
        return list(parse(ctx, list(args)))
    except typer.TyperException as error:
        raise UsageError(_problem(error, args), ctx.command_path) from None


def _problem(error: typer.TyperException, args: list[str]) -> Message:
    """Typer does not export its kinds of error, so they are told apart by the facts that they carry."""
    match vars(error):
        case {"option_name": option, "possibilities": [close, *_]}:
            return msg("There is no option {option}. Did you mean {close}?", option=option, close=close)
        case {"option_name": option, "possibilities": _}:
            return msg("There is no option {option}.", option=option)
        case {"option_name": option} if option == args[-1]:
            return msg("{option} needs a value.", option=option)
        case {"option_name": option}:
            return msg("{option} takes no value.", option=option)
        case {"param": param, "param_type": _}:
            return msg("{option} is missing.", option=_placeholder(param))
        case {"param": param} if param.type_descriptor.is_path:
            return msg("You have no permission to read that file or folder.")
        case {"param": param} if param.type_descriptor.annotation is int:
            return _whole_number(param.opts[0], param.min, param.max)
    return msg("The command line cannot be read.")


def _whole_number(option: str, low: int | None, high: int | None) -> Message:
    if low is None:
        return msg("{option} must be a whole number.", option=option)
    if high is None:
        return msg("{option} must be a whole number, at least {low}.", option=option, low=low)
    return msg("{option} must be a whole number from {low} to {high}.", option=option, low=low, high=high)


def _write_help(ctx: Any, formatter: Any, commands: Mapping[str, Any]) -> None:
    arguments = [each for each in ctx.command.params if isinstance(each, TyperArgument)]
    options = [(_spelling(each), _explanation(each)) for each in ctx.command.params if each not in arguments]
    options += [
        (f"--lang {'|'.join(LANGUAGES)}", _said(phrase("The language. By default, that of your system."))),
        ("-h, --help", _said(phrase("Show this help."))),
    ]
    command = _said(phrase("COMMAND"))
    pattern = [command if ctx.parent else f"[{command}]"] if commands else map(_pattern, arguments)
    usage = " ".join([*pattern, _said(phrase("[OPTIONS]"))])
    formatter.write_usage(ctx.command_path, usage, prefix=_said(phrase("Usage:")) + " ")
    formatter.write_paragraph()
    formatter.write_text(_said(ctx.command.help))
    for title, rows in {
        phrase("Commands"): [(name, _said(each.help).split("\n")[0]) for name, each in commands.items()],
        phrase("Arguments"): [(_placeholder(each), _explanation(each)) for each in arguments],
        phrase("Options"): options,
    }.items():
        if rows:
            with formatter.section(_said(title)):
                formatter.write_dl(rows, col_max=40)


def _said(text: str | None) -> str:
    """A help text may say `{bots}` for the names of the levels."""
    return console.words(msg(text, bots=", ".join(bots.NAMES))) if text else ""


def _placeholder(param: Any) -> str:
    return _said(param.metavar) or str(param.name).upper()


def _pattern(argument: TyperArgument) -> str:
    name = _placeholder(argument) + ("" if argument.nargs == 1 else "...")
    return name if argument.required else f"[{name}]"


def _spelling(option: Any) -> str:
    names = ", ".join(sorted(option.opts, key=len))
    return names if option.is_flag else f"{names} {_placeholder(option)}"


def _explanation(param: Any) -> str:
    if param.default is None or param.default is False:
        return _said(param.help)
    return f"{_said(param.help)} {console.words(msg('Default: {value}.', value=param.default))}"
