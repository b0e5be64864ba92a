"""A pack's text as data: TOML, with the slips of hand-typed files forgiven where they have one meaning."""

import re
from typing import Any

import tomli

from tiletum.formats.pack_faults import PackError
from tiletum.formats.quoting import escaped
from tiletum.text import msg

MAX_DEPTH = 12
TOO_DEEP = msg("The pack is nested too deeply: the limit is {most} levels.", most=MAX_DEPTH)
NOT_A_PACK = msg(
    "This is not a Tiletum pack, which is a TOML file. `tiletum pack export standard` "
    "prints one to start from."
)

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
_SIGN_OF_A_PACK = re.compile(r"^[ \t]*+(format[ \t]*+=|\[map\b)", re.IGNORECASE | re.MULTILINE)


def parse(text: str) -> tuple[dict[str, Any], str]:
    """The data, and the text as valid TOML, line for line."""
    mended = _SLIP.sub(_mend, text)
    is_a_pack = _SIGN_OF_A_PACK.search(mended)  # if not, its slips would only mislead
    if _LONG_DOTTED_KEY.search(_LITERAL.sub("", mended)):  # the parser's time is the square of its parts
        raise PackError(TOO_DEEP if is_a_pack else NOT_A_PACK)
    try:
        return tomli.loads(mended), mended
    except tomli.TOMLDecodeError as error:
        if not is_a_pack:
            raise PackError(NOT_A_PACK) from None
        start = max(0, error.colno - 60)
        slip = msg(
            "Line {line}, column {column} is not valid TOML. Look for a missing value, quotation mark, comma "
            "or bracket, a name with a space, or a name given twice: {text}",
            line=error.lineno,
            column=error.colno,
            text=escaped(text.split("\n")[error.lineno - 1][start : start + 100].strip()) or "↵",
        )
        raise PackError(slip) from None
    except RecursionError:
        raise PackError(TOO_DEEP) from None
    except ValueError:
        raise PackError(msg("The file holds a number that is far too long.")) from None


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
