"""Where a terminal game is kept: a record file of its own, written after every move."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from tiletum import Game
from tiletum.cli import console
from tiletum.cli.terminal.seats import Seat
from tiletum.formats.record import parse_record, read_record, write_record
from tiletum.text import msg


def folder() -> Path:
    data = os.environ.get("TILETUM_DATA_DIR") or platformdirs.user_data_path("tiletum", appauthor=False)
    return Path(data).expanduser() / "terminal"


def latest() -> Path | None:
    return max(folder().glob("*.json"), key=lambda path: (path.stat().st_mtime_ns, path), default=None)


def new_path() -> Path:
    folder().mkdir(parents=True, exist_ok=True)
    return _unused(folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}.json")


def load(path: Path) -> tuple[Game, list[Seat] | None]:
    data = read_record(path)
    seats = parse_record(data).seats
    return Game.from_record(data), [Seat(**seat) for seat in seats] if seats else None


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = _stamp(path)
        self._written: object = None

    def write(self, game: Game, seats: Sequence[Seat]) -> None:
        """Save the game if it has changed. Raises RecordError."""
        if self._written == game.moves:
            return
        if _stamp(self.path) not in (self._stamp, None):  # such as by the same game in another terminal
            was, self.path = self.path, _unused(self.path)
            console.warn(
                msg(
                    "Something else has changed {was}, so this game goes on in {path}.",
                    was=was,
                    path=self.path,
                )
            )
        try:
            write_record(self.path, {"seats": [asdict(seat) for seat in seats], **game.record()})
        finally:  # Ctrl-C may come just after the file is replaced
            self._stamp = _stamp(self.path)
        self._written = game.moves


def _stamp(path: Path) -> tuple[int, ...] | None:
    if not path.is_file():
        return None
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def _unused(path: Path) -> Path:
    candidates = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(each for each in candidates if not each.exists())
