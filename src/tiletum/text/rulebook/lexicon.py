"""From a question's words to its concepts, which are the same in both languages."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from tiletum.text.message import LANGUAGES
from tiletum.text.rulebook.question import words_of
from tiletum.text.rulebook.spelling import Speller, stem

FOLDER: Final = Path(__file__).parent / "vocabulary"
FOREIGN: Final = "foreign"
UNLISTED: Final = "~"  # a known word with no concept stands for itself, as this mark and its stem
LONGEST_PHRASE: Final = 7

Phrase = tuple[str, ...]


@dataclass
class Reading:
    """What a question says, and how much of it belongs to the game."""

    senses: list[tuple[str, ...]] = field(default_factory=list)  # each word's or phrase's concepts, in order
    stems: list[str] = field(default_factory=list)
    things: dict[str, float] = field(default_factory=dict)  # the game's things, and how surely each is named
    strange_words: int = 0
    foreign_words: int = 0

    @property
    def game_words(self) -> float:
        return sum(self.things.values())


class Lexicon:
    def __init__(self, texts: Mapping[str, str], towns: Iterable[str]) -> None:
        """`texts` holds, by language, all that the book says: its words are known words too."""
        game = _read("game")
        self.game_concepts = set(game)
        self._listed: dict[str, dict[Phrase, tuple[str, ...]]] = {}
        self._spellers: dict[str, Speller] = {}
        concepts, filler = game | _read("everyday"), _read("filler")
        common = _read("common")
        foreign = [phrase for words in _read(FOREIGN).values() for phrase in _phrases(words)]
        for lang in LANGUAGES:
            listed: dict[Phrase, tuple[str, ...]] = defaultdict(tuple)
            for concept, words in concepts.items():
                for phrase in _phrases(words[lang]):
                    listed[phrase] += (concept,)
            meant = [phrase[0] for phrase in listed if len(phrase) == 1]
            for town in towns:
                listed.setdefault(tuple(words_of(town)), ("a-town",))
            for phrase in _phrases(filler[lang]):
                listed.setdefault(phrase, ())
            for phrase in foreign:
                listed.setdefault(phrase, (FOREIGN,))
            self._listed[lang] = dict(listed)
            own = [word for phrase, senses in listed.items() for word in phrase if FOREIGN not in senses]
            exact = [phrase[0] for phrase in listed if len(phrase) == 1]
            general = common[lang].split()
            self._spellers[lang] = Speller(
                lang, meant + general, exact, [*own, *general, *words_of(texts[lang])]
            )
        self._in_phrases = {word for each in self._listed.values() for phrase in each for word in phrase}

    def read(self, text: str, lang: str) -> Reading:
        """`lang` decides only when the words do not show their language."""
        typed = words_of(text)
        known = {each: self._spellers[each].count(typed) for each in LANGUAGES}
        languages = sorted(LANGUAGES, key=lambda each: (-known[each], each != lang))
        likely = [each for each in languages if known[each] == known[languages[0]]]
        words = [self._recognise(word, languages, likely) for word in typed]
        reading = Reading()
        place = 0
        while place < len(words):
            length, concepts = self._phrase_at(words[place : place + LONGEST_PHRASE])
            self._note(reading, words[place : place + length], concepts)
            place += length
        return reading

    def _recognise(self, typed: str, languages: list[str], likely: list[str]) -> "Word":
        """A word may be borrowed from any language, but is a typo only in a `likely` one."""
        if typed.isdigit() and (typed,) not in self._listed["en"]:
            return Word(typed, "ten", "en")  # one large number is as good as another
        for lang in languages:
            if base := self._spellers[lang].base(typed):
                return Word(typed, base, lang)
        for lang in likely if typed not in self._in_phrases else ():
            if mended := self._spellers[lang].mend(typed):
                return Word(mended, self._spellers[lang].base(mended) or mended, lang, corrected=True)
        return Word(typed, typed, languages[0], known=False)

    def _phrase_at(self, words: list["Word"]) -> tuple[int, tuple[str, ...] | None]:
        listed = self._listed[words[0].lang]
        for length in range(len(words), 1, -1):
            spelt = tuple(word.spelt for word in words[:length])
            singular = tuple(word.base if word.spelt.endswith("s") else word.spelt for word in words[:length])
            for phrase in (spelt, singular, tuple(word.base for word in words[:length])):
                if phrase in listed:
                    return length, listed[phrase]
        return 1, listed.get((words[0].base,))

    def _note(self, reading: Reading, words: list["Word"], concepts: tuple[str, ...] | None) -> None:
        stems = [stem(word.base, word.lang) for word in words]
        if concepts is None and not words[0].known:
            reading.strange_words += len(words[0].spelt) > 2
        elif concepts is None:
            reading.senses.append((UNLISTED + stems[0],))
        elif FOREIGN in concepts:
            reading.foreign_words += 1
        elif concepts:
            reading.senses.append(concepts)
            if self.game_concepts.intersection(concepts):
                # A phrase, such as "king track", is twice as sure a sign as a word; a corrected word, half.
                weight = min(len(words), 2) / (2 if any(word.corrected for word in words) else 1)
                reading.things[concepts[0]] = max(weight, reading.things.get(concepts[0], 0))
        reading.stems += stems


@dataclass(frozen=True)
class Word:
    spelt: str
    base: str  # the form under which it is listed
    lang: str
    corrected: bool = False
    known: bool = True


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))


def _phrases(words: str) -> list[Phrase]:
    return [tuple(phrase.split("_")) for phrase in words.split()]
