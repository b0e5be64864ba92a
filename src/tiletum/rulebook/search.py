"""Finding the answers to a question, or that there are none."""

from collections.abc import Mapping, Sequence
from typing import Final

from tiletum.rulebook.faq import Answer
from tiletum.rulebook.lexicon import Lexicon, Reading
from tiletum.rulebook.phrasings import Comparison, Phrasings, features

MOST_ANSWERS: Final = 4
RUNNER_UP: Final = 0.3  # of the best share
ENOUGH: Final = 13.5
KEYWORDS: Final = 4
SHORT: Final = 8
MOST_COUNTED: Final = 7  # words of a kind: length alone must not persuade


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
                rule = lexicon.read(answer.rule, lang)
                rows.append((entry, features(rule, lexicon.game_concepts, reach=0)))
        self._phrasings = Phrasings(rows)

    def find(self, question: str, lang: str, towns: Sequence[str]) -> list[int]:
        """The places of the best answers. `towns` are those of the asker's pack."""
        reading = self._lexicon.read(self._lexicon.with_known_towns(question, towns), lang)
        if not reading.senses:
            return []
        comparison = self._phrasings.compare(features(reading, self._lexicon.game_concepts))
        if not _is_on_topic(reading, comparison):
            return []
        best = comparison.shares[:MOST_ANSWERS]
        return [entry for entry, share in best if share > RUNNER_UP * best[0][1]]


def _is_on_topic(reading: Reading, comparison: Comparison) -> bool:
    """Sharing a word with the game is not enough: "who is the king of Norway" has one.

    What gives it away is a word that belongs neither to the game nor to everyday talk, or the game's words in
    a company that no rule keeps.
    """
    # The weights are those of a logistic regression on the development questions, rounded.
    in_favour = (
        2 * min(reading.game_words, MOST_COUNTED)
        + 1.5 * min(reading.everyday_words, MOST_COUNTED)
        + 9 * comparison.shares[0][1]
        + 6 * comparison.familiarity
    )
    doubt = 4 / (1 + min(len(reading.game_terms), 2))  # the more of the game is named, the less it matters
    against = doubt * reading.doubtful_words + 6 * reading.unknown_words
    if reading.length <= KEYWORDS and reading.game_words and not against:
        in_favour += 2  # a few keywords have little room for evidence
    if reading.length > SHORT and len(reading.game_terms) > 1:
        against *= SHORT / reading.length  # a tale from the table is bound to hold some other words
    return in_favour - against - 12 * reading.foreign_words >= ENOUGH
