"""A match's running totals, and the report made from them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tiletum.engine.options import Options
from tiletum.formats.record import setup_data
from tiletum.lab.arena.entrants import labels
from tiletum.lab.arena.estimates import Sample
from tiletum.lab.arena.match import Batch, BotResult, Clock, Match

FORMAT = 1


@dataclass
class Totals:
    """The totals of one bot, or of one starting place."""

    wins: Sample = field(default_factory=Sample)
    vp: Sample = field(default_factory=Sample)
    margin: Sample = field(default_factory=Sample)
    vp_by_source: Counter[str] = field(default_factory=Counter)
    clock: Clock = field(default_factory=Clock)

    def add(self, seed: int, result: BotResult) -> None:
        self.wins.add(seed, int(result.won))
        self.vp.add(seed, result.vp)
        self.margin.add(seed, result.margin)
        self.vp_by_source.update(result.vp_by_source)
        self.clock.add(result.clock)

    def summary(self) -> dict[str, Any]:
        return {
            "wins": self.wins.total,
            "win_rate": self.wins.rate(),
            "vp": self.vp.mean(),
            "margin": self.margin.mean(),
            "vp_by_source": {source: vp / self.vp.games for source, vp in self.vp_by_source.items()},
        }


class Tally:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self._bots = [Totals() for _ in match.bots]
        self._places = [Totals() for _ in match.bots]
        self._vp = Sample()
        self._peak_memory = 0

    def add(self, batch: Batch) -> None:
        for outcome in batch.outcomes:
            self.games += 1
            for totals, result in zip(self._bots, outcome.results, strict=True):
                totals.add(outcome.seed, result)
                self._places[result.starting_place].add(outcome.seed, result)
                self._vp.add(outcome.seed, result.vp)
        self._peak_memory = max(self._peak_memory, batch.peak_memory or 0)

    def results(self) -> dict[str, Any]:
        """JSON data that depends on the match alone, never on the workers. It needs a game or more."""
        match = self.match
        bots = zip(labels(match.bots), self._bots, strict=True)
        places = enumerate(self._places, 1)
        return {
            "format": FORMAT,
            "games": self.games,
            "games_asked": match.games,
            "seeds": self._vp.seeds,
            "seed": str(match.seed(0)),
            "pack": match.setup.pack.name,
            **{key: value for key, value in setup_data(match.setup).items() if key in Options._fields},
            "vp": self._vp.mean(),
            "bots": [{"name": name, **totals.summary()} for name, totals in bots],
            "starting_places": [{"place": place, **totals.summary()} for place, totals in places],
        }

    def timing(self) -> dict[str, Any]:
        """JSON data on what the match cost, which differs from run to run."""
        return {
            "bots": [
                {
                    "name": name,
                    "mean_turn_seconds": totals.clock.seconds / max(totals.clock.turns, 1),
                    "longest_turn_seconds": totals.clock.longest_turn,
                }
                for name, totals in zip(labels(self.match.bots), self._bots, strict=True)
            ],
            "peak_worker_bytes": self._peak_memory or None,
        }
