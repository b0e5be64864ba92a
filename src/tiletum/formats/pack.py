"""Packs: the components of a game, as a TOML file that owners can edit.

The base pack needs only the standard library. The checker, and Pydantic with it, loads when
the first other pack arrives.
"""

import hashlib
import json
import threading
import tomllib
from collections import OrderedDict
from functools import cache
from pathlib import Path

from tiletum.engine.components import Pack
from tiletum.formats.faults import PackError
from tiletum.formats.files import FilePath, decode, read_bytes

__all__ = ["PackError", "base_pack", "base_text", "load_pack", "pack_from_data", "read_pack", "schema_text"]

FORMAT = 1
MAX_MEGABYTES = 1
KEPT_PACKS = 16

_checked: OrderedDict[bytes, Pack] = OrderedDict()  # by fingerprint, the last used at the end
_checked_lock = threading.Lock()


def base_text() -> str:
    return Path(__file__).with_name("base.toml").read_text(encoding="utf-8")


def schema_text() -> str:
    """The JSON Schema for editors. A test keeps it in step with the checker."""
    return Path(__file__).with_name("pack.schema.json").read_text(encoding="utf-8")


@cache
def base_pack() -> Pack:
    return Pack(tomllib.loads(base_text()))


def load_pack(path: FilePath) -> Pack:
    """Read and check a pack file. Raises PackError with all its faults."""
    return read_pack(read_bytes(path, MAX_MEGABYTES, PackError))


def read_pack(raw: bytes | str) -> Pack:
    """Check the content of a pack file."""
    from tiletum.formats.pack_syntax import parse

    return _checked_pack(*parse(decode(raw, MAX_MEGABYTES, PackError)))


def pack_from_data(data: object) -> Pack:
    """Check a pack that is already data, as in a record or a request."""
    return _checked_pack(data, "")


def _checked_pack(data: object, text: str) -> Pack:
    fingerprint = _fingerprint(data)
    if fingerprint == _base_fingerprint():
        return base_pack()
    with _checked_lock:
        if fingerprint in _checked:
            _checked.move_to_end(fingerprint)
            return _checked[fingerprint]

    from tiletum.formats.pack_check import clean_pack

    clean = clean_pack(data, text)
    pack = base_pack() if _fingerprint(clean) == _base_fingerprint() else Pack(clean)
    if fingerprint:
        with _checked_lock:
            _checked[fingerprint] = pack
            if len(_checked) > KEPT_PACKS:
                _checked.popitem(last=False)
    return pack


@cache
def _base_fingerprint() -> bytes:
    return _fingerprint(base_pack().data)


def _fingerprint(data: object) -> bytes:
    """The same for the same content in any key order; empty for what is not JSON data."""
    try:
        return hashlib.blake2b(json.dumps(data, sort_keys=True).encode()).digest()
    except (TypeError, ValueError, RecursionError):
        return b""
