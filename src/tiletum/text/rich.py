"""Sentences in which some words stand for things that the page can draw: an amount, a player, a tile."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import TypedDict, cast

from tiletum.text.message import Message


class Amount(TypedDict):
    icon: str
    n: int | None
    text: str


class SeatName(TypedDict):
    seat: int
    text: str


class TownName(TypedDict):
    town: str
    text: str


class TileName(TypedDict):
    tile: str
    text: str
    parts: list[str | Amount]


class DieName(TypedDict):
    die: str
    value: int
    text: str


Drawn = Amount | SeatName | TownName | TileName | DieName
Rich = list[str | Drawn]


class Token(Message):
    """Words that read like any others, and say what they stand for."""

    __slots__ = ("data",)

    def __init__(self, words: Message, /, **data: object) -> None:
        super().__init__(words.text, words.values, words.many, words.context)
        self.data = data

    @lru_cache(4096)  # noqa: B019  (as `say`; so nobody may change what it returns)
    def drawn(self, lang: str) -> Drawn:
        token = {**self.data, "text": self.say(lang)}
        if "tile" in token:  # its name is made of amounts, which can be drawn too
            token["parts"] = parts(Message(self.text, self.values), lang)
        return cast(Drawn, token)


def verbatim(text: str | Message) -> Message:
    """Text from a user or a pack: never translated, never read as a template."""
    return Message("{text}", {"text": text})


class Translated(Message):
    """Text that a pack gives in several languages. A language that it lacks gets the English."""

    __slots__ = ()

    def __init__(self, by_language: Mapping[str, str]) -> None:
        super().__init__("{en}", by_language)

    def template(self, lang: str) -> str:
        return f"{{{lang}}}" if lang in self.values else self.text


def drawn_amounts(amounts: Iterable[Token], lang: str) -> list[Amount]:
    return cast("list[Amount]", [each.drawn(lang) for each in amounts])


def parts(message: Message, lang: str) -> Rich:
    """The sentence as runs of text and tokens. Joined, they read as `message.say(lang)`."""
    found: Rich = []
    _collect(message, lang, found)
    return found


def _collect(value: object, lang: str, found: Rich) -> None:
    if isinstance(value, Token):
        found.append(value.drawn(lang))
    elif isinstance(value, Message):
        for text, name, _, _ in Formatter().parse(value.template(lang)):
            if text:
                _collect(text, lang, found)
            if name is not None:
                _collect(value.values[name], lang, found)
    elif found and isinstance(found[-1], str):
        found[-1] += str(value)
    elif value != "":
        found.append(str(value))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
