"""Keeps a review's slow part on disk, so that asking again, or after Ctrl-C, costs nothing."""

import json
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version

from tiletum import Game
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.progress import progress_bar
from tiletum.coach import hints, weighing
from tiletum.coach.review import from_kept, to_kept, to_weigh
from tiletum.coach.verdicts import Verdict, judged


def verdicts(game: Game, quick: bool) -> list[Verdict]:
    """The file only saves time, so one that cannot be read or written is no fault."""
    effort = hints.GLANCE if quick else hints.REVIEW
    subject = json.dumps([version("tiletum"), repr(effort), game.record()], sort_keys=True)
    path = saves.folder().with_name("reviews") / f"{sha256(subject.encode()).hexdigest()[:32]}.json"
    turns, weighings = weighing.turns(game), []
    with suppress(OSError, ValueError):
        weighings = from_kept(json.loads(path.read_bytes()), game)
    with progress_bar(len(turns)) as advance:
        left = to_weigh(weighings, len(turns))
        advance(len(turns) - len(left))
        for place in left:
            weighings[place : place + 1] = [weighing.weigh(game, *turns[place], effort)]
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(to_kept(weighings)), encoding="utf-8")
            advance(1)
    return judged(game, weighings)
