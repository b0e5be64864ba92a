"""Whether a question is about the game at all.

Sharing a word with the game is not enough: "who is the king of Norway" has one. What gives it away is a word
that belongs neither to the game nor to everyday talk, or the game's words in a company that no rule keeps.
"""

from typing import Final

from tiletum.rulebook.lexicon import Reading
from tiletum.rulebook.phrasings import Comparison

ENOUGH: Final = 13.5
KEYWORDS: Final = 4
SHORT: Final = 8
MOST_COUNTED: Final = 7  # words of a kind: length alone must not persuade


def is_on_topic(reading: Reading, comparison: Comparison) -> bool:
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
