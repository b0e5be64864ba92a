"""The line on which each value of a TOML file stands, which the parser does not keep."""

import re

import tomli

from tiletum.formats.pack_faults import Place
from tiletum.formats.pack_syntax import STRING_OR_COMMENT
from tiletum.formats.spelling import folded

_TOKEN = re.compile(STRING_OR_COMMENT + r"| [\[\]{},=.\n] | [^\s\[\]{},=.\#]+", re.VERBOSE)


class Lines:
    """`text` must be valid TOML. Keys are folded as the checker folds them."""

    def __init__(self, text: str) -> None:
        self._tokens = (match[0] for match in _TOKEN.finditer(text) if not match[0].startswith("#"))
        self._token, self._line = "", 1
        self._lines: dict[Place, int] = {}
        self._entries: dict[Place, int] = {}  # how many each [[list of tables]] has so far
        self._advance()
        table: Place = ()
        while self._skip("\n"):
            if self._token == "[":
                table = self._header()
            else:
                self._value(self._key(table))

    def of(self, path: Place) -> int | None:
        """For a key that is missing, the line of the table that lacks it."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def _advance(self) -> str:
        passed, self._token = self._token, next(self._tokens, "")
        self._line += passed.count("\n")
        return passed

    def _skip(self, *tokens: str) -> str:
        while self._token in tokens:
            self._advance()
        return self._token

    def _header(self) -> Place:
        self._advance()
        is_entry = self._token == "["
        self._skip("[")
        path = self._key(())
        self._skip("]")
        if is_entry:
            self._entries[path] = self._entries.get(path, 0) + 1
            path = (*path, self._entries[path] - 1)
        self._lines[path] = self._line
        return path

    def _key(self, path: Place) -> Place:
        """Reads a key, dotted or not, and the = or ] after it."""
        while True:
            if path in self._entries:
                path = (*path, self._entries[path] - 1)
            name = self._advance()
            path = (*path, folded(tomli.loads(f"key = {name}")["key"] if name[0] in "\"'" else name))
            self._lines.setdefault(path, self._line)
            if self._advance() != ".":
                return path

    def _value(self, path: Place) -> None:
        self._lines.setdefault(path, self._line)
        opening = self._advance()
        if opening not in ("[", "{"):
            while self._token not in (",", "]", "}", "\n", ""):  # a decimal or a date is several tokens
                self._advance()
            return
        index = 0
        while self._skip(",", "\n") not in ("]", "}"):
            self._value((*path, index) if opening == "[" else self._key(path))
            index += 1
        self._advance()
