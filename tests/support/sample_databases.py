"""The stored database of each revision."""

import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "server" / "samples"


def sample_file(tmp_path, revision, *changes):
    sample = tmp_path / "sample.db"
    with closing(sqlite3.connect(sample)) as connection:
        connection.executescript(";".join([(SAMPLES / f"{revision}.sql").read_text("utf-8"), *changes]))
    return sample
