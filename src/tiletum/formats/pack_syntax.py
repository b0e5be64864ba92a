"""A pack's text as data: TOML, with the slips of hand-typed files forgiven where they have one meaning."""

import re
import tomllib
from typing import Any

from tiletum.formats.pack_faults import PackError
from tiletum.formats.quoting import escaped
from tiletum.text import Message, msg

MAX_DEPTH = 12

# Closing quotes are optional, so that an unclosed string is scanned only once.
STRING_OR_COMMENT = r"""
    "{3} (?: \\[\s\S] | [^"\\] | "(?!"") )*+ "{0,5} | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
  | " (?: \\. | [^"\\\n] )*+ "? | ' [^'\n]*+ '? | \# [^\n]*+
"""
_LITERAL = re.compile(STRING_OR_COMMENT, re.VERBOSE)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MAX_DEPTH}}}")
_SLIP = re.compile(
    STRING_OR_COMMENT
    + r"""
  | [“”„] (?P<curly> [^“”"\n]*+ ) [“”"]? | ‘ (?P<single> [^’"\n]*+ ) ’?
  | (?P<space> [\u00a0\u2007\u2009\u202f\u200b\ufeff] )
  | (?P<minus> [\u2212\u2013] )
  | (?P<word> [\w\u0300-\u036f-]++ ) (?P<is_key> (?= [ \t]*+ [.=\]] ) )?
    """,
    re.VERBOSE,
)
_WHERE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_TWICE = msg("this name is already defined above")
_QUOTES = msg("a closing quotation mark is missing")
_CAUSES = {  # by how tomllib's own message starts
    "Cannot declare": _TWICE,
    "Cannot overwrite": _TWICE,
    "Cannot redefine": _TWICE,
    "Cannot mutate": _TWICE,
    "Duplicate inline table key": _TWICE,
    "Illegal character '\\n'": _QUOTES,
    "Found invalid character '\\n'": _QUOTES,
    "Unterminated string": _QUOTES,
    "Unclosed array": msg("a comma or a closing ] is missing"),
    "Unclosed inline table": msg("a comma or a closing brace is missing"),
    "Invalid value": msg("a value is missing, or text lacks its quotation marks"),
    "Expected '=' after": msg("an = is missing, or a name holds a space"),
    "Expected ']' at the end": msg("a closing ] is missing, or a name holds a space"),
    "Invalid initial character for a key": msg("a name is missing, or a comma or line break is one too many"),
}


def parse(text: str) -> tuple[dict[str, Any], str]:
    """The data, and the text as valid TOML, line for line."""
    if text.lstrip().startswith("{"):
        raise PackError(msg("This looks like JSON, perhaps a record. A pack is a TOML file."))
    try:
        try:
            return _loads(text), text
        except tomllib.TOMLDecodeError:
            mended = _SLIP.sub(_mend, text)
            return _loads(mended), mended
    except tomllib.TOMLDecodeError as error:
        raise PackError(_syntax_fault(str(error), text)) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise PackError(msg("The file holds a number that is far too long.")) from None


def too_deep() -> PackError:
    return PackError(msg("The pack is nested too deeply: the limit is {most} levels.", most=MAX_DEPTH))


def _loads(text: str) -> dict[str, Any]:
    if _LONG_DOTTED_KEY.search(_LITERAL.sub("", text)):  # tomllib's time grows with the square of its parts
        raise too_deep()
    return tomllib.loads(text)


def _mend(match: re.Match[str]) -> str:
    """Undo what word processors and habit do outside strings: curly quotes, `True`, a bare `köln`."""
    if (inside := match["curly"] or match["single"]) is not None:
        return f'"{inside}"'
    if match["space"]:
        return " "
    if match["minus"]:
        return "-"
    if word := match["word"]:
        if word.lower() in ("true", "false"):
            return word.lower()
        if not word.isascii() and match["is_key"] is not None:
            return f'"{word}"'
    return match[0]


def _syntax_fault(reason: str, text: str) -> Message:
    cause = next(
        (cause for start, cause in _CAUSES.items() if reason.startswith(start)), msg("this is not valid TOML")
    )
    where = _WHERE.search(reason)
    if where is None:
        return msg("The file breaks off at its end: {cause}.", cause=cause)
    line, column = map(int, where.groups())
    start = max(0, column - 60)
    excerpt = escaped(text.split("\n")[line - 1][start : start + 100].strip())
    return msg(
        "Line {line}, column {column}: {cause}: {text}", line=line, column=column, cause=cause, text=excerpt
    )
