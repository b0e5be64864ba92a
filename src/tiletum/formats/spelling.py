"""The one spelling of a name, and what a misspelt one was meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from tiletum.formats.quoting import quoted
from tiletum.text import Message, msg


def composed(text: str) -> str:
    """A name for people: as written, but with whole accented letters and single spaces."""
    return " ".join(unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text)).split())


def folded(text: str) -> str:
    """An id or a keyword, in which letter case does not count."""
    if text.isascii():  # nearly always, and much quicker
        return " ".join(text.lower().split())
    return composed(unicodedata.normalize("NFKC", text).casefold().lower())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that is most like it, if any is close."""
    return next(iter(get_close_matches(name[:100], known, n=1)), None)


def suggesting(fault: Message, meant: str | None) -> Message:
    return msg("{fault} Did you mean {name}?", fault=fault, name=quoted(meant)) if meant else fault
