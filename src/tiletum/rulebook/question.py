"""A question as typed, checked and cut into plain words."""

import re
import unicodedata
from typing import Final

from tiletum.text.message import TiletumError, msg

MAX_QUESTION: Final = 500  # characters


class QuestionError(TiletumError):
    """There is nothing to search for, or far too much."""


def check(question: str) -> None:
    if len(question) > MAX_QUESTION:
        raise QuestionError(
            msg("That question is too long. Ask one thing, in {most} characters or fewer.", most=MAX_QUESTION)
        )
    if not any(character.isalnum() for character in question):
        raise QuestionError(msg("Type a question or a few words, such as “change a die”."))


def words_of(text: str) -> list[str]:
    """Words and numbers in lower case, with no accents or apostrophes."""
    text = unicodedata.normalize("NFKD", text.replace("´", "'").casefold())
    text = re.sub(r"[\u0300-\u036f\u00ad\u200b-\u200d]|['’`]s\b|['’`]", "", text)
    text = re.sub(r"(?<!\w)[-−](?=\d)", " minus ", text)
    text = re.sub(r"\+(?=\d)", " plus ", text)
    text = re.sub(r"[×*]", " x ", text)
    return re.findall(r"\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", text)
