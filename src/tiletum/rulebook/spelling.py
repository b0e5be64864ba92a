"""Recognising a language's words through their endings and their typos."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Final

import snowballstemmer

SHORTEST_STEM: Final = 4  # shorter ones join unrelated words: casa and caso, pila and pilar
SHORTEST_MENDED: Final = 3
LONG_WORD: Final = 8  # letters: a typo may stand for such a word even if the book uses it only once
CLOSE: Final = 0.82  # most words that are less like one of ours are simply other words
STEMMERS: Final = {"en": "english", "es": "spanish"}
SAME_SOUND: Final = {
    "en": [("ph", "f"), ("ck", "k"), (r"(.)\1", r"\1")],
    "es": [("v", "b"), ("ll", "y"), ("(?<!c)h", ""), ("z|c(?=[ei])", "s"), ("qu|c", "k"), ("g(?=[ei])", "j")],
}
VERB_ENDING: Final = re.compile(
    r"(o|io|[ae][sn]?|i|[aei]mos|[ae]is|[ai]ste|[ai]d[oa]s?|ando|iendo|aron|ieron|(ab|i|ar|ier)a[sn]?"
    r"|[aei]r(e|a[sn]?|emos|ia[sn]?)?)(me|te|se|nos)?(l[aeo]s?)?"
)
ROOT_CHANGES: Final = [("e", "e"), ("ue", "o"), ("ie", "e"), ("i", "e"), ("qu", "c"), ("gu", "g"), ("j", "g")]


@lru_cache(maxsize=20_000)
def stem(word: str, lang: str) -> str:
    # A stemmer keeps its word in itself, so threads cannot share one.
    return str(snowballstemmer.stemmer(STEMMERS[lang]).stemWord(word))


class Speller:
    def __init__(self, lang: str, meant: list[str], listed: Iterable[str], used: Iterable[str]) -> None:
        """`meant` words have a concept, and lend it to their other forms. `listed` ones stand as they are."""
        self._lang = lang
        self._listed = set(listed)
        self.uses = Counter(used)
        self._by_stem: dict[str, str] = {}
        self._verbs: dict[str, str] = {}
        for word in meant:
            root = stem(word, lang)
            if lang == "es" and word.endswith(("ar", "er", "ir")):
                self._verbs.setdefault(word[:-2], word)
            if lang == "en" or len(root) >= SHORTEST_STEM:
                self._by_stem.setdefault(root, word)

    def base(self, word: str) -> str | None:
        """The known word of which this is a form."""
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in self._listed and (form == word or len(form) > 2):
                return form
        listed = self._by_stem.get(stem(word, self._lang)) or self._infinitive(word)
        return listed or (word if word in self.uses else None)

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
        """The word that sounds the same, or does with two letters swapped, or else is spelt much the same."""
        if len(typo) < SHORTEST_MENDED:
            return None
        swapped = [typo[:at] + typo[at + 1] + typo[at] + typo[at + 2 :] for at in range(len(typo) - 1)]
        for sound in map(self._sound, [typo, *swapped]):
            if sound in self._by_sound:
                return self._by_sound[sound]
        alike = [word for word in self._by_sound.values() if word[0] == typo[0]]
        return next(iter(get_close_matches(typo, alike, 1, CLOSE)), None)

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        """The commonest word for each sound."""
        words = reversed(self.uses.most_common())
        return {self._sound(word): word for word, uses in words if uses > 1 or len(word) >= LONG_WORD}

    def _sound(self, word: str) -> str:
        for spelling, sound in SAME_SOUND[self._lang]:
            word = re.sub(spelling, sound, word)
        return word
