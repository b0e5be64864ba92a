"""Finding the answers to a question, or that there are none."""

from collections.abc import Mapping, Sequence
from typing import Final

import numpy as np

from tiletum.rulebook.faq import Answer
from tiletum.rulebook.full_text import FullText
from tiletum.rulebook.lexicon import Lexicon, Reading
from tiletum.rulebook.on_topic import is_on_topic
from tiletum.rulebook.phrasings import Phrasings

MOST_ANSWERS: Final = 4
RUNNER_UP: Final = 0.5  # of the best score
LIKENESS_WEIGHT: Final = 0.3
FULL_TEXT_WEIGHT: Final = 0.25


class Search:
    def __init__(
        self, answers: Mapping[str, Sequence[Answer]], prose: Mapping[str, str], towns: Sequence[str]
    ) -> None:
        """`answers` and the book's `prose` go by language, the answers in the same order in each."""
        texts = {
            lang: " ".join([prose[lang], *(" ".join((a.title, a.rule, *a.asked)) for a in answers[lang])])
            for lang in answers
        }
        self._lexicon = Lexicon(texts, towns)
        asked: list[list[Reading]] = []
        told: list[list[Reading]] = []
        for versions in zip(*answers.values(), strict=True):
            pairs = list(zip(answers, versions, strict=True))
            asked.append(
                [self._lexicon.read(each, lang) for lang, a in pairs for each in (a.title, *a.asked)]
            )
            told.append([self._lexicon.read(answer.rule, lang) for lang, answer in pairs])
        self._phrasings = Phrasings(
            [a + t for a, t in zip(asked, told, strict=True)], self._lexicon.game_concepts
        )
        self._full_text = FullText(asked, told)

    def find(self, question: str, lang: str, towns: Sequence[str]) -> list[int]:
        """The places of the best answers. `towns` are those of the asker's pack."""
        reading = self._lexicon.read(self._lexicon.with_known_towns(question, towns), lang)
        if not reading.senses:
            return []
        comparison = self._phrasings.compare(reading)
        if not is_on_topic(reading, comparison):
            return []
        relevance = np.array(self._full_text.relevance(reading))
        scores = comparison.shares + LIKENESS_WEIGHT * comparison.likeness + FULL_TEXT_WEIGHT * relevance
        best = sorted(range(len(scores)), key=lambda place: -scores[place])[:MOST_ANSWERS]
        return [place for place in best if scores[place] >= RUNNER_UP * scores[best[0]]]
