"""uv installs no bytecode. Where Python may add none either, each start would take three times as long."""

import os
import sys
from importlib.util import cache_from_source
from pathlib import Path


def keep_bytecode(first_argument: str = "start") -> None:
    """Keep it in the data folder, if the line starts the game. This must come before the slow imports."""
    if first_argument.startswith("--") and first_argument not in ("--help", "--version"):
        first_argument = "start"
    if first_argument != "start" or not sys.dont_write_bytecode:
        return
    import platformdirs

    if not Path(cache_from_source(platformdirs.__file__)).exists():
        data = os.environ.get("TILETUM_DATA_DIR") or platformdirs.user_data_path("tiletum", appauthor=False)
        sys.pycache_prefix, sys.dont_write_bytecode = str(Path(data, "bytecode")), False
