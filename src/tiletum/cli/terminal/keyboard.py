"""Reading what a player types: with completion at a terminal, line by line from a pipe."""

import io
import json
import sys
from collections.abc import Iterator, Mapping

import prompt_toolkit
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from tiletum.cli import console
from tiletum.text import LANGUAGES, Message, TiletumError, msg, msg_in
from tiletum.text.board.layout import plain

LONGEST_LINE = 10_000
YES = msg_in("answer", "yes")  # it or its first letter, in any language


class Choices(Completer):
    """Offers what begins as typed, and then whatever has all the typed words, in its meaning too."""

    def __init__(self, choices: Mapping[str, str]) -> None:
        self._choices = choices

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.rpartition(";")[2].lstrip()
        wanted = plain(typed)
        if wanted.isdigit():  # a move's number is complete as it stands
            return
        found = [choice for choice in self._choices if plain(choice).startswith(wanted)]
        for choice, meaning in self._choices.items():
            words = plain(f"{choice} {meaning}").replace("-", " ").split()
            if choice not in found and all(any(w.startswith(each) for w in words) for each in wanted.split()):
                found.append(choice)
        for choice in found:
            yield Completion(choice, -len(typed), display_meta=self._choices[choice])


class Typed:
    interactive = True

    def __init__(self) -> None:
        self._session = prompt_toolkit.PromptSession[str](reserve_space_for_menu=5)

    def read(self, prompt: str, choices: Mapping[str, str]) -> str:
        """A line, or EOFError. `choices` are what may be typed, each with its meaning."""
        return _within_limit(self._session.prompt([("bold", prompt)], completer=Choices(choices)))


def confirm(question: Message) -> bool:
    answer = plain(prompt_toolkit.prompt(console.words(question) + " "))
    return any(answer in (yes, yes[0]) for yes in (plain(YES.say(lang)) for lang in LANGUAGES))


class Piped:
    interactive = False

    def __init__(self) -> None:
        self._lines = _piped_lines()

    def read(self, prompt: str, choices: Mapping[str, str]) -> str:
        text = next(self._lines, "")
        if not text:
            raise EOFError
        text = _within_limit(text.rstrip("\r\n")).strip("\ufeff\x1a")
        print(prompt + console.printable(text), flush=True)  # so that the output reads like a session
        return text


def _piped_lines() -> Iterator[str]:
    """One at a time, since whoever writes them may be waiting for our answer."""
    stdin = sys.stdin or io.StringIO()
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        # charset_normalizer needs the whole input; this needs only its first bytes.
        stdin.reconfigure(encoding=json.detect_encoding(stdin.buffer.peek(4)), errors="replace", newline=None)
    while line := stdin.readline(LONGEST_LINE + 2):
        yield line


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise TiletumError(msg("A line of input has at most {most} characters.", most=LONGEST_LINE))
    return text
