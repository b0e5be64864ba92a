"""Sentences that are written in English in the code and translated when someone reads them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, cast

LANGUAGES: Final = ("en", "es")


class Message:
    """An English sentence with `{values}`. A value may itself be a Message."""

    __slots__ = ("context", "many", "text", "values")

    def __init__(
        self, text: str, values: Mapping[str, object], many: str | None = None, context: str | None = None
    ) -> None:
        self.text = text
        self.values = values
        self.many = many
        self.context = context

    def template(self, lang: str) -> str:
        """The sentence in that language, with its `{values}` still to fill in."""
        count = cast(int, self.values["n"]) if self.many else None
        english = self.many if self.many and count != 1 else self.text
        if lang == "en":
            return english
        from tiletum.text.catalogue import catalogue  # English needs no Babel

        return catalogue(lang).translate(self.text, count, self.context) or english

    @lru_cache(4096)  # noqa: B019  (names and amounts are made once, and said in many sentences)
    def say(self, lang: str = "en") -> str:
        said = {
            name: value.say(lang) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return self.template(lang).format_map(said)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Message({self.say()!r})"


def msg(text: str, /, **values: object) -> Message:
    return Message(text, values)


def msg_in(context: str, text: str, /, **values: object) -> Message:
    """For English words whose translation depends on where they stand."""
    return Message(text, values, context=context)


def plural(one: str, many: str, n: int, /, **values: object) -> Message:
    return Message(one, {"n": n, **values}, many=many)


def phrase(text: str) -> str:
    """Mark text for the catalogue where a library needs a plain string, as in `--help`."""
    return text


class TiletumError(Exception):
    """A fault that the user can mend. It is shown as its message, never as a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def say(self, lang: str = "en") -> str:
        return self.message.say(lang)

    def __str__(self) -> str:
        return self.say()

    def __reduce__(self) -> tuple[object, ...]:
        # Errors cross to and from worker processes, whatever a subclass's constructor takes.
        return type(self).__new__, (type(self), *self.args), self.__dict__
