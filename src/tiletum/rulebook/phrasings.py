"""Comparing a question with the FAQ's phrasings.

The question is written as the blend of known phrasings that comes closest to it, and each entry is credited
with its own phrasings' shares. This is ridge regression, solved for one question at a time: it finds the
words that tell two similar entries apart, and yet there is no model to train or to store.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product
from math import log, sqrt
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, cg

from tiletum.rulebook.lexicon import UNLISTED, Reading

# Chosen by leaving each phrasing out in turn and asking it of the rest. An everyday concept weighs 1.
GAME_WEIGHT: Final = 1.4
UNLISTED_WEIGHT: Final = 0.6
STEM_WEIGHT: Final = 0.3
PAIR_WEIGHT: Final = 0.5
PAIR_FADING: Final = 0.85  # for each word between the two
PAIR_REACH: Final = 8
RIDGE: Final = 0.35


@dataclass(frozen=True)
class Comparison:
    shares: NDArray[np.float64]  # by entry: its part of the blend
    likeness: NDArray[np.float64]  # by entry: the cosine of its closest phrasing
    familiarity: float  # how much of the question's pairing of concepts occurs in any phrasing, from 0 to 1


class Phrasings:
    def __init__(self, entries: Sequence[Sequence[Reading]], game_concepts: Collection[str]) -> None:
        self._game_concepts = game_concepts
        self._starts = np.cumsum([0, *map(len, entries[:-1])])
        rows = [self._features(reading) for readings in entries for reading in readings]
        uses = Counter(feature for row in rows for feature in row)
        self._columns = {feature: column for column, feature in enumerate(uses)}
        self._rarity = np.array([log(1 + len(rows) / (count + 5)) for count in uses.values()])
        self._matrix = matrix = self._vectors(rows)
        # Solved over phrasings, not features: BLAS gives vectors that long to threads, which a busy
        # machine makes ten times slower.
        across = matrix.T.tocsr()
        self._ridge = LinearOperator(
            (len(rows), len(rows)), lambda blend: matrix @ (across @ blend) + RIDGE * blend, dtype=float
        )

    def compare(self, reading: Reading) -> Comparison:
        features = self._features(reading)
        cosines = self._matrix @ self._vectors([features]).toarray()[0]
        blend = cg(self._ridge, cosines, rtol=1e-2)[0]
        pairs = {pair: weight for pair, weight in features.items() if " " in pair and UNLISTED not in pair}
        seen = sum(weight for pair, weight in pairs.items() if pair in self._columns)
        return Comparison(
            shares=np.add.reduceat(blend, self._starts),
            likeness=np.maximum.reduceat(cosines, self._starts),
            familiarity=(seen + PAIR_WEIGHT) / (sum(pairs.values()) + PAIR_WEIGHT),
        )

    def _features(self, reading: Reading) -> dict[str, float]:
        """The stems, the concepts, and the pairs of concepts that stand near each other."""
        features = dict.fromkeys((f"={stem}" for stem in reading.stems), STEM_WEIGHT)
        senses = [
            [(each, self._weight(each) / sqrt(len(sense))) for each in sense] for sense in reading.senses
        ]
        for place, sense in enumerate(senses):
            features.update(sense)
            for gap, later in enumerate(senses[place + 1 : place + 1 + PAIR_REACH]):
                nearness = PAIR_WEIGHT * PAIR_FADING**gap
                for (one, weight), (other, other_weight) in product(sense, later):
                    pair = f"{one} {other}" if one < other else f"{other} {one}"
                    features[pair] = max(features.get(pair, 0), nearness * weight * other_weight)
        return features

    def _weight(self, concept: str) -> float:
        if concept in self._game_concepts:
            return GAME_WEIGHT
        return UNLISTED_WEIGHT if concept.startswith(UNLISTED) else 1

    def _vectors(self, rows: Sequence[dict[str, float]]) -> csr_array:
        """One row of unit length each, without the features that no phrasing has."""
        known = [[feature for feature in row if feature in self._columns] for row in rows]
        places = np.repeat(np.arange(len(rows)), [len(features) for features in known])
        columns = np.array([self._columns[feature] for features in known for feature in features], dtype=int)
        weights = [row[feature] for row, features in zip(rows, known, strict=True) for feature in features]
        values = self._rarity[columns] * weights
        values /= np.sqrt(np.bincount(places, values**2))[places]
        return csr_array((values, (places, columns)), shape=(len(rows), len(self._columns)))
