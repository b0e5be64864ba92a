"""A table needs no web framework, SQL or SciPy, so that it can run in a browser."""

import subprocess
import sys
from pathlib import Path


def test_a_whole_game_is_played_on_an_in_memory_store():
    played = subprocess.run(
        [sys.executable, "-m", "tests.tables.serverless_game"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
    )
    assert (played.stderr, played.stdout) == ("", "over, 24 turns in the log, 2 reviewed\n")
