"""Finding the answers to a question, or that there are none."""

from collections.abc import Mapping, Sequence
from typing import Final

from tiletum.rulebook.faq import Answer
from tiletum.rulebook.lexicon import Lexicon
from tiletum.rulebook.on_topic import is_on_topic
from tiletum.rulebook.phrasings import Phrasings, features

MOST_ANSWERS: Final = 4
RUNNER_UP: Final = 0.3  # of the best share


class Search:
    def __init__(
        self, answers: Mapping[str, Sequence[Answer]], prose: Mapping[str, str], towns: Sequence[str]
    ) -> None:
        """`answers` and the book's `prose` go by language, the answers in the same order in each."""
        texts = {
            lang: " ".join([prose[lang], *(" ".join((a.title, a.rule, *a.asked)) for a in answers[lang])])
            for lang in answers
        }
        self._lexicon = lexicon = Lexicon(texts, towns)
        rows = []
        for lang in answers:
            for entry, answer in enumerate(answers[lang]):
                for question in (answer.title, *answer.asked):
                    rows.append((entry, features(lexicon.read(question, lang), lexicon.game_concepts)))
                # An answer's words help, but its many pairs only slow the index down.
                rows.append(
                    (entry, features(lexicon.read(answer.rule, lang), lexicon.game_concepts, reach=0))
                )
        self._phrasings = Phrasings(rows)

    def find(self, question: str, lang: str, towns: Sequence[str]) -> list[int]:
        """The places of the best answers. `towns` are those of the asker's pack."""
        reading = self._lexicon.read(self._lexicon.with_known_towns(question, towns), lang)
        if not reading.senses:
            return []
        comparison = self._phrasings.compare(features(reading, self._lexicon.game_concepts))
        if not is_on_topic(reading, comparison):
            return []
        best = comparison.shares[:MOST_ANSWERS]
        return [entry for entry, share in best if share > RUNNER_UP * best[0][1]]
