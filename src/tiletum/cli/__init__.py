"""The `tiletum` command. Each subcommand is a module here, and imports what is slow only when it is run."""

import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from tiletum.cli.bytecode import keep_bytecode
from tiletum.cli.exit_codes import INTERRUPTED, PIPE_CLOSED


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

        code = run_app(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on the way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return code
