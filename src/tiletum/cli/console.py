"""The user's language and terminal."""

import json
import locale
import os
import re
import sys
from typing import TYPE_CHECKING

from tiletum.text import LANGUAGES, Message

if TYPE_CHECKING:
    from rich.console import Console

LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_chosen: str | None = None


def choose_language(lang: str | None) -> None:
    global _chosen
    _chosen = lang


def language() -> str:
    """The language asked for with `--lang`, or else the locale's."""
    return _chosen or _locale_language()


def _locale_language() -> str:
    setting = next((os.environ[name] for name in LOCALE_VARIABLES if os.environ.get(name)), None)
    if setting is None and sys.platform == "win32":
        setting = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])  # from "Spanish_Mexico"
    for name in (setting or "").lower().split(":"):
        code = re.split("[-_.@]", name)[0]
        if code in LANGUAGES:
            return code
    return "en"


def printable(text: str) -> str:
    """Text from a user or a pack, with nothing left in it that a terminal would obey."""
    return CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def words(message: Message) -> str:
    return printable(message.say(language()))


def say(message: Message) -> None:
    print(words(message), flush=True)


def warn(message: Message) -> None:
    print(words(message), file=sys.stderr, flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2), flush=True)  # in ASCII, to be valid whatever the terminal's encoding


def out(stderr: bool = False) -> "Console":
    """A Rich console. It reads no markup, so text from users stays text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)
