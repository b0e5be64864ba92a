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
LONG_WORD: Final = 8  # letters: from here a word may have two slips
KEYBOARD: Final = "qwertyuiop asdfghjkl zxcvbnm"
SAME_SOUND: Final = {
    "en": [("ph", "f"), ("ck", "k"), (r"(.)\1", r"\1")],
    "es": [("v", "b"), ("ll", "y"), ("(?<!c)h", ""), ("z|c(?=[ei])", "s"), ("qu|c", "k"), ("g(?=[ei])", "j")],
}
VERB_ENDING: Final = re.compile(
    r"(o|io|[ae][sn]?|i|[aei]mos|[ae]is|[ai]ste|[ai]d[oa]s?|ando|iendo|aron|ieron|(ab|i|ar|ier)a[sn]?"
    r"|[aei]r(e|a[sn]?|emos|ia[sn]?)?)(me|te|se|nos)?(l[aeo]s?)?"
)
ROOT_CHANGES: Final = [("e", "e"), ("ue", "o"), ("ie", "e"), ("i", "e"), ("qu", "c"), ("gu", "g"), ("j", "g")]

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
        self._words = [word for word, uses in self._used.items() if uses > 1 or len(word) >= LONG_WORD]
        self._by_stem: dict[str, str] = {}
        self._verbs: dict[str, str] = {}
        for word in meant:
            root = stem(word, lang)
            if lang == "es" and word.endswith(("ar", "er", "ir")):
                self._verbs.setdefault(word[:-2], word)
            if lang == "en" or len(root) >= SHORTEST_STEM:
                self._by_stem.setdefault(root, word)

    def count(self, words: list[str]) -> int:
        return sum(word in self._used for word in words)

    def uses(self, word: str) -> int:
        return self._used[word]

    def base(self, word: str) -> str | None:
        """The known word of which this is a form."""
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in self._listed and (form == word or len(form) > 2):
                return form
        listed = self._by_stem.get(stem(word, self._lang)) or self._infinitive(word)
        return listed or (word if word in self._used else None)

    def _infinitive(self, word: str) -> str | None:
        """Snowball misses a Spanish verb that is typed with no accent, or whose root changes."""
        for cut in range(len(word) - 1, 2, -1) if self._verbs else ():
            if VERB_ENDING.fullmatch(word[cut:]):
                for changed, plain in ROOT_CHANGES:
                    verb = self._verbs.get(plain.join(word[:cut].rsplit(changed, 1)))
                    if verb and (changed != "i" or verb.endswith("ir")):
                        return verb
        return None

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
        """Most words that are near one of ours are simply other words, so the slip must be a natural one."""
        if self._sound(typo) == self._sound(word) or (edits == 1 and sorted(typo) == sorted(word)):
            return True
        if max(len(typo), len(word)) >= LONG_WORD:
            return edits == 1 or typo[:2] == word[:2]
        if edits > 1 or typo[0] != word[0] or len(word) < SHORT_WORD:
            return False
        if len(typo) < len(word):
            return True
        place = next((at for at, letter in enumerate(word) if typo[at] != letter), len(word))
        intended = word[place] if len(typo) == len(word) else word[place - 1 : place + 1]
        return len(typo) > SHORT_WORD and any(_easily_confused(typo[place], each) for each in intended)

    def _sound(self, word: str) -> str:
        for spelling, sound in SAME_SOUND[self._lang]:
            word = re.sub(spelling, sound, word)
        return word


def _easily_confused(one: str, other: str) -> bool:
    """Two vowels, or two keys side by side."""
    return {one, other} <= set("aeiouy") or one + other in KEYBOARD or other + one in KEYBOARD
