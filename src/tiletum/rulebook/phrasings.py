"""Comparing a question with every phrasing in the FAQ.

The question is written as a blend of phrasings, by a few greedy steps of ridge regression: take the closest
phrasing, subtract part of it, and compare what is left. So the words that two entries share count once, and
those that tell them apart decide.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import product
from math import hypot, log, sqrt
from typing import Final, NamedTuple

from tiletum.rulebook.lexicon import UNLISTED, Reading

# Chosen on the development questions, and by asking each phrasing of the rest. An everyday concept weighs 1.
GAME_WEIGHT: Final = 1.4
UNLISTED_WEIGHT: Final = 0.6
STEM_WEIGHT: Final = 0.4
PAIR_WEIGHT: Final = 0.5
PAIR_REACH: Final = 8
RIDGE: Final = 1.2
STEPS: Final = 25

Features = dict[str, float]


class Comparison(NamedTuple):
    shares: list[tuple[int, float]]  # entries with their part of the blend, largest first
    familiarity: float  # how much of the question's pairing of concepts occurs in any phrasing, from 0 to 1


class Phrasings:
    def __init__(self, rows: Sequence[tuple[int, Features]]) -> None:
        """Each row is the number of an entry, and one of its phrasings."""
        uses = Counter(feature for _, row in rows for feature in row)
        self._rarity = {feature: log(1 + len(rows) / (count + 5)) for feature, count in uses.items()}
        self._entries = [entry for entry, _ in rows]
        self._vectors = [self._vector(row) for _, row in rows]
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for place, vector in enumerate(self._vectors):
            for feature, weight in vector.items():
                self._postings[feature].append((place, weight))

    def compare(self, question: Features) -> Comparison:
        left = [0.0] * len(self._vectors)  # what each phrasing has in common with the rest of the question
        self._add(left, self._vector(question), 1)
        shares: dict[int, float] = defaultdict(float)
        for _ in range(STEPS):
            place = left.index(max(left))
            share = left[place] / (1 + RIDGE)
            shares[self._entries[place]] += share
            self._add(left, self._vectors[place], -share)
            left[place] = 0
        pairs = {pair: weight for pair, weight in question.items() if " " in pair and UNLISTED not in pair}
        seen = sum(weight for pair, weight in pairs.items() if pair in self._rarity)
        familiarity = (seen + PAIR_WEIGHT) / (sum(pairs.values()) + PAIR_WEIGHT)
        return Comparison(sorted(shares.items(), key=lambda each: -each[1]), familiarity)

    def _add(self, products: list[float], vector: Features, times: float) -> None:
        for feature, weight in vector.items():
            weight *= times
            for place, other in self._postings[feature]:
                products[place] += weight * other

    def _vector(self, row: Features) -> Features:
        """Of unit length, without the features that no phrasing has."""
        known = {each: weight * self._rarity[each] for each, weight in row.items() if each in self._rarity}
        length = hypot(*known.values())
        return {feature: weight / length for feature, weight in known.items()}


def features(reading: Reading, game_concepts: Collection[str], reach: int = PAIR_REACH) -> Features:
    """The stems, the concepts, and the pairs of concepts that stand within `reach` of each other."""

    def weigh(concept: str) -> float:
        return GAME_WEIGHT if concept in game_concepts else UNLISTED_WEIGHT if UNLISTED in concept else 1

    found = dict.fromkeys((f"={stem}" for stem in reading.stems), STEM_WEIGHT)
    senses = [[(each, weigh(each) / sqrt(len(sense))) for each in sense] for sense in reading.senses]
    for place, sense in enumerate(senses):
        found.update(sense)
        for later in senses[place + 1 : place + 1 + reach]:
            for (one, weight), (other, other_weight) in product(sense, later):
                pair = f"{one} {other}" if one < other else f"{other} {one}"
                found[pair] = max(found.get(pair, 0), PAIR_WEIGHT * weight * other_weight)
    return found
