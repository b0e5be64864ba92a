"""What people type: names, titles and chat."""

import re
import unicodedata

from tiletum.tables.errors import OverLimit, Refused
from tiletum.text import msg

LONGEST_TITLE = 80
LONGEST_MESSAGE = 500
SLACK = 20  # times its limit, past which a text is refused without being tidied

# Controls, and the overrides that would turn the text after this one round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def checked_name(name: str, longest: int) -> str:
    name = _tidy(name, longest)
    if not name:
        raise Refused(msg("A name cannot be empty."))
    if len(name) > longest:
        raise OverLimit(msg("A name can have at most {n} characters.", n=longest), "max_name_length")
    return name


def checked_title(title: str | None) -> str | None:
    title = _tidy(title or "", LONGEST_TITLE)
    if len(title) > LONGEST_TITLE:
        raise Refused(msg("A title can have at most {n} characters.", n=LONGEST_TITLE))
    return title or None


def checked_message(text: str) -> str:
    if len(text) <= SLACK * LONGEST_MESSAGE:
        text = "\n".join(_tidy(line, LONGEST_MESSAGE) for line in text.splitlines()).strip()
    if not text:
        raise Refused(msg("A message cannot be empty."))
    if len(text) > LONGEST_MESSAGE:
        raise Refused(msg("A message can have at most {n} characters.", n=LONGEST_MESSAGE))
    return text


def _tidy(text: str, longest: int) -> str:
    if len(text) > SLACK * longest:
        return text
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())
