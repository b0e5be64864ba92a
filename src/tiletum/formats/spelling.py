"""The one spelling of a name, and what a misspelt one was meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest
from itertools import pairwise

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
    pairs = set(pairwise(name[:100]))  # for a short list: difflib takes seconds over a thousand long ids
    likely = nlargest(30, sorted(known), key=lambda each: len(pairs.intersection(pairwise(each[:100]))))
    return next(iter(get_close_matches(name[:100], likely, n=1)), None)


def suggesting(fault: Message, meant: str | None) -> Message:
    return msg("{fault} Did you mean {name}?", fault=fault, name=quoted(meant)) if meant else fault


def whole_number(typed: str) -> int | None:
    """As a phone's keyboard or a word processor may write one."""
    plain = unicodedata.normalize("NFKC", typed).strip().replace("−", "-")
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain) else None
