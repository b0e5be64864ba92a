"""BM25 over each entry's concepts, by SQLite's FTS5."""

import sqlite3
import threading
from collections.abc import Iterable, Sequence

from tiletum.rulebook.lexicon import Reading


class FullText:
    def __init__(self, asked: Sequence[Sequence[Reading]], told: Sequence[Sequence[Reading]]) -> None:
        self._entries = len(asked)
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            """create virtual table faq using fts5(asked, told, tokenize="ascii tokenchars '~-'")"""
        )
        self._db.executemany(
            "insert into faq (rowid, asked, told) values (?, ?, ?)",
            [
                (place, " ".join(_terms(asked[place])), " ".join(_terms(told[place])))
                for place in range(len(asked))
            ],
        )

    def relevance(self, reading: Reading) -> list[float]:
        """By the entry's place, from 0 to 1 for the best."""
        # Terms hold no quotation mark, and quoted they are never read as FTS5's operators.
        query = " OR ".join(f'"{term}"' for term in sorted(set(_terms([reading]))))
        with self._lock:
            rows = self._db.execute("select rowid, -bm25(faq, 1, 0.5) from faq where faq match ?", [query])
            scores = dict(rows)
        best = max(scores.values(), default=1)
        return [scores.get(place, 0) / best for place in range(self._entries)]


def _terms(readings: Iterable[Reading]) -> list[str]:
    return [concept for reading in readings for concepts in reading.senses for concept in concepts]
