"""A match as CSV: one row for each bot in each game."""

import csv
from typing import TextIO

from tiletum.engine.terms import VP_SOURCES
from tiletum.lab.arena.entrants import labels
from tiletum.lab.arena.match import Match, Outcome

COLUMNS = ("game", "seed", "bot", "seat", "starting_place", "won", "vp", "margin")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class CsvWriter:
    def __init__(self, file: TextIO, match: Match) -> None:
        self._file = file
        self._rows = csv.writer(file)
        self._names = [f"'{name}" if name.startswith(FORMULA_STARTS) else name for name in labels(match.bots)]
        self._rows.writerow([*COLUMNS, *(f"vp_{source}" for source in VP_SOURCES)])

    def add(self, outcome: Outcome) -> None:
        for name, each in zip(self._names, outcome.results, strict=True):
            columns = (each.seat, each.starting_place + 1, int(each.won), each.vp, each.margin)
            by_source = (each.vp_by_source.get(source, 0) for source in VP_SOURCES)
            self._rows.writerow([outcome.number + 1, outcome.seed, name, *columns, *by_source])
        self._file.flush()
