"""The `tiletum` command. Each subcommand is a module here, imported only when it is run or listed."""

import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from tiletum.cli.bytecode import keep_bytecode

INTERRUPTED = 130  # the exit code by which shells, and Typer, report Ctrl-C


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a terminal that lacks a character is no reason to fail
    keep_bytecode(*sys.argv[1:2])
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit code."""
    try:
        from tiletum.cli.app import run_app  # in here, so that an early Ctrl-C is as quiet as any

        return run_app(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
