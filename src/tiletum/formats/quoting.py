"""Quoting a file or a user in a message, so that their text stays short and harmless."""

import json

_LONGEST_QUOTE = 50


def escaped(text: str) -> str:
    """The text with control characters spelt out, so that it cannot steer a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(value: object) -> str:
    """A short likeness of a value from a file."""
    if isinstance(value, str):
        return f'"{shortened(value)}"'
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:  # Python refuses to print the longest
        return "…"
    return json.dumps(value) if value is None or isinstance(value, bool) else shortened(str(value))


def shortened(text: str) -> str:
    return escaped(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")
