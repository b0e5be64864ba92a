"""Keeps a review's slow part on disk, so that asking again, or after Ctrl-C, costs nothing."""

import json
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version

from tiletum import Game
from tiletum.bots.lookahead import Effort
from tiletum.cli.terminal import saves
from tiletum.coach.review import from_kept, to_kept
from tiletum.coach.weighing import Weighing


class ReviewCache:
    """Only a saving of time: a file that cannot be read or written is no fault."""

    def __init__(self, game: Game, effort: Effort) -> None:
        subject = json.dumps([version("tiletum"), repr(effort), game.record()], sort_keys=True)
        self._game = game
        self._path = saves.folder().with_name("reviews") / f"{sha256(subject.encode()).hexdigest()[:32]}.json"

    def read(self) -> list[Weighing]:
        try:
            return from_kept(json.loads(self._path.read_bytes()), self._game)
        except (OSError, ValueError):
            return []

    def write(self, weighings: list[Weighing]) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(json.dumps(to_kept(weighings)), encoding="utf-8")
