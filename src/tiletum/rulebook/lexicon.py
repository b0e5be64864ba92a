"""From a question's words to its concepts, which are the same in both languages."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Final

from tiletum.rulebook.question import words_of
from tiletum.rulebook.spelling import Speller, stem
from tiletum.text.message import LANGUAGES

FOLDER: Final = Path(__file__).parent / "vocabulary"
FOREIGN: Final = "foreign"
UNLISTED: Final = "~"  # a known word with no concept stands for itself, as this mark and its stem
ANY_TOWN: Final = "troyes"
USUAL: Final = 4  # uses in the book
NAMING: Final = re.compile(r"\b(of|in|at|on|for|play|de|del|en|al|para)( (the|a|an|el|la|los|las|un|una))?$")
INFLECTED: Final = re.compile(
    r"(ed|ly|ing|able|mente|[ai]ndo|[ai]d[oa]s?|[aei]mos|[aei]r(me|se|l[aoe]s?)?|[aei]ria|aba)$"
)

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Word:
    spelt: str
    base: str  # the form under which it is listed
    lang: str
    corrected: bool = False
    known: bool = True


@dataclass
class Reading:
    """What a question says, and how much of it belongs to the game."""

    length: int  # in words
    senses: list[tuple[str, ...]] = field(default_factory=list)  # each word's or phrase's concepts, in order
    stems: list[str] = field(default_factory=list)
    game_terms: dict[tuple[str, ...], float] = field(default_factory=dict)  # with how surely each is named
    unknown_words: float = 0
    everyday_words: int = 0
    doubtful_words: int = 0  # corrected, or known but rare in the book
    foreign_words: int = 0

    @property
    def game_words(self) -> float:
        return sum(self.game_terms.values())


class Lexicon:
    def __init__(self, texts: Mapping[str, str], towns: Sequence[str]) -> None:
        """`texts` holds, by language, all that the book says: its words are known words too."""
        self.game_concepts = set(_read("game"))
        self._listed = {lang: _listed(lang, towns) for lang in LANGUAGES}
        self._spellers = {lang: self._speller(lang, texts[lang]) for lang in LANGUAGES}
        phrases = sorted((phrase for listed in self._listed.values() for phrase in listed), key=len)
        self._in_phrases = {word for phrase in phrases for word in phrase}
        self._longest = {phrase[0]: len(phrase) for phrase in phrases}  # by first word

    def read(self, text: str, lang: str) -> Reading:
        """`lang` decides only when the words do not show their language."""
        typed = words_of(text)
        known = {each: sum(word in self._spellers[each].uses for word in typed) for each in LANGUAGES}
        languages = sorted(LANGUAGES, key=lambda each: (-known[each], each != lang))
        likely = [each for each in languages if known[each] == known[languages[0]]]
        words = [self._recognise(word, languages, likely) for word in typed]
        reading = Reading(length=len(words))
        place = 0
        while place < len(words):
            length, concepts = self._phrase_at(words[place:])
            self._note(reading, words[place : place + length], concepts, typed[max(place - 2, 0) : place])
            place += length
        return reading

    def with_known_towns(self, text: str, towns: Sequence[str]) -> str:
        """The text with a known town in place of each of these whose name holds a word that we lack."""
        spaced = f" {' '.join(words_of(text))} "
        for words in sorted(map(words_of, towns), key=len, reverse=True):
            name = f" {' '.join(words)} "
            if name in spaced and not all(map(self._knows, words)):
                text = spaced = spaced.replace(name, f" {ANY_TOWN} ")
        return text

    def _knows(self, word: str) -> bool:
        meanings = (listed.get((word,)) for listed in self._listed.values())
        return (FOREIGN,) not in meanings and any(each.base(word) for each in self._spellers.values())

    def _speller(self, lang: str, text: str) -> Speller:
        listed = self._listed[lang]
        single = {phrase[0]: concepts for phrase, concepts in listed.items() if len(phrase) == 1}
        common = _read("common")[lang].split()
        meant = [word for word, concepts in single.items() if concepts and concepts != (FOREIGN,)]
        filler = [word for word, concepts in single.items() if not concepts and len(word) > 3]
        own = [word for phrase, concepts in listed.items() if concepts != (FOREIGN,) for word in phrase]
        # The glossary and the notation quote the other language, whose words must keep their meaning.
        quoted = {phrase[0] for each in self._listed.values() for phrase in each if len(phrase) == 1}
        used = [word for word in words_of(text) if word in single or word not in quoted]
        return Speller(lang, [*meant, *common, *filler], [*single, *common], [*own, *common, *used])

    def _recognise(self, typed: str, languages: list[str], likely: list[str]) -> Word:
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

    def _phrase_at(self, words: list[Word]) -> tuple[int, tuple[str, ...] | None]:
        listed = self._listed[words[0].lang]
        longest = max(self._longest.get(words[0].spelt, 1), self._longest.get(words[0].base, 1))
        for length in range(min(longest, len(words)), 1, -1):
            spelt = tuple(word.spelt for word in words[:length])
            singular = tuple(word.base if word.spelt.endswith("s") else word.spelt for word in words[:length])
            for phrase in (spelt, singular, tuple(word.base for word in words[:length])):
                if phrase in listed:
                    return length, listed[phrase]
        return 1, listed.get((words[0].base,))

    def _note(
        self, reading: Reading, words: list[Word], concepts: tuple[str, ...] | None, before: list[str]
    ) -> None:
        first = words[0]
        reading.stems += [stem(word.base, word.lang) for word in words]
        usual = sum(self._spellers[first.lang].uses[form] for form in {first.spelt, first.base}) >= USUAL
        if first.corrected or (first.known and concepts is None and not usual):
            reading.doubtful_words += 1
        if concepts is None and first.known:
            reading.senses.append((UNLISTED + reading.stems[-1],))
        elif concepts is None:
            reading.unknown_words += _unknown_weight(first.spelt, before)
        elif FOREIGN in concepts:
            reading.foreign_words += 1
        elif concepts:
            reading.senses.append(concepts)
            if concepts[0] in self.game_concepts:
                # A phrase ("king track") is a surer sign than a word, and a rare synonym a weaker one.
                sureness = 2 if len(words) > 1 else 1 if usual else 0.5
                reading.game_terms[concepts] = max(sureness, reading.game_terms.get(concepts, 0))
            else:
                reading.everyday_words += 1


def _unknown_weight(word: str, before: list[str]) -> float:
    """An unknown word tells against the game most if it seems to name a subject, as in "the king of X"."""
    if len(word) <= 2:
        return 0
    if NAMING.search(" ".join(before)):
        return 1.5
    return 0.5 if INFLECTED.search(word) else 1


def _listed(lang: str, towns: Sequence[str]) -> dict[Phrase, tuple[str, ...]]:
    """The concepts of each listed word or phrase. A filler has none."""
    listed: dict[Phrase, tuple[str, ...]] = {}
    for concept, words in (_read("game") | _read("everyday")).items():
        for phrase in _phrases(words[lang]):
            listed[phrase] = (*listed.get(phrase, ()), concept)
    for town in towns:
        listed.setdefault(tuple(words_of(town)) or ("",), ("a-town",))
    for phrase in _phrases(_read("filler")[lang]):
        listed.setdefault(phrase, ())
    for phrase in _phrases(" ".join(_read(FOREIGN).values())):
        listed.setdefault(phrase, (FOREIGN,))
    return listed


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))


def _phrases(words: str) -> list[Phrase]:
    return [tuple(phrase.split("_")) for phrase in words.split()]
