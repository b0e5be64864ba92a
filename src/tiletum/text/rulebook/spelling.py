"""Recognising a language's words through their endings and their typos."""

import re
import threading
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST_STEM: Final = 4  # shorter ones join unrelated words: casa and caso, pila and pilar
SHORTEST_MENDED: Final = 3
SHORT_WORD: Final = 4
TWO_TYPOS_FROM: Final = 8  # letters
SAME_SOUND: Final = {
    "en": [("ph", "f"), ("ck", "k"), (r"(.)\1", r"\1")],
    "es": [("v", "b"), ("ll", "y"), ("(?<!c)h", ""), ("z|c(?=[ei])", "s"), ("qu|c", "k"), ("g(?=[ei])", "j")],
}

_stemmers = {"en": snowballstemmer.stemmer("english"), "es": snowballstemmer.stemmer("spanish")}
_stemming = threading.Lock()  # a stemmer keeps its word in itself, and the server searches in threads


@lru_cache(maxsize=20_000)
def stem(word: str, lang: str) -> str:
    with _stemming:
        return str(_stemmers[lang].stemWord(word))


class Speller:
    def __init__(self, lang: str, meant: list[str], listed: Iterable[str], used: Iterable[str]) -> None:
        """`meant` words have a concept, and lend it to their other forms. `listed` ones stand as they are."""
        self._lang = lang
        self._listed = set(listed)
        self._used = Counter(used)
        self._words = list(self._used)
        self._by_stem: dict[str, str] = {}
        for word in meant:
            root = stem(word, lang)
            is_verb = lang == "en" or word.endswith(("ar", "er", "ir"))
            if len(root) >= SHORTEST_STEM or is_verb:
                self._by_stem.setdefault(root, word)

    def count(self, words: list[str]) -> int:
        return sum(word in self._used for word in words)

    def base(self, word: str) -> str | None:
        """The known word of which this is a form."""
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in self._listed and (form == word or len(form) > 2):
                return form
        return self._by_stem.get(stem(word, self._lang)) or (word if word in self._used else None)

    def mend(self, typo: str) -> str | None:
        """The word that was probably meant: the closest, and of those the commonest."""
        if len(typo) < SHORTEST_MENDED:
            return None
        near = process.extract(typo, self._words, scorer=OSA.distance, score_cutoff=2, limit=None)
        likely = [
            (edits, -self._used[word], word) for word, edits, _ in near if self._likely(typo, word, edits)
        ]
        return min(likely)[2] if likely else None

    def _likely(self, typo: str, word: str, edits: int) -> bool:
        if self._sound(typo) == self._sound(word) or (edits == 1 and sorted(typo) == sorted(word)):
            return True
        if typo[0] != word[0] and (edits > 1 or len(word) < 6):
            return False
        if edits > 1:
            return max(len(typo), len(word)) >= TWO_TYPOS_FROM
        # One other letter in a short word is most often another word.
        return len(typo) > SHORT_WORD or len(word) > len(typo)

    def _sound(self, word: str) -> str:
        for spelling, sound in SAME_SOUND[self._lang]:
            word = re.sub(spelling, sound, word)
        return word
