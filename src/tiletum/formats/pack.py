"""Packs: the components of a game, as a TOML file that owners can edit.

The built-in packs need only the standard library. The checker, and Pydantic with it, loads when
the first other pack arrives.
"""

import hashlib
import json
import os
import threading
import tomllib
from collections import OrderedDict
from functools import cache
from pathlib import Path

from tiletum.engine.components import Pack
from tiletum.engine.rule_sets import NEWEST_RULES
from tiletum.formats.files import FilePath, decode, read_bytes
from tiletum.formats.pack_faults import PackError

BUILT_IN = ("standard", "base")
FORMAT = NEWEST_RULES  # a pack's format names its rules
MAX_MEGABYTES = 1
KEPT_PACKS = 16

_checked: OrderedDict[bytes, Pack] = OrderedDict()  # by fingerprint, the last used at the end
_checked_lock = threading.Lock()


def built_in_text(name: str) -> str:
    return Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8")


def schema_text() -> str:
    """The JSON Schema for editors. A test keeps it in step with the checker."""
    return Path(__file__).with_name("pack.schema.json").read_text(encoding="utf-8")


@cache
def built_in(name: str) -> Pack:
    """`name` is one of BUILT_IN."""
    return Pack(tomllib.loads(built_in_text(name)))


def standard_pack() -> Pack:
    """The published game, which people get when they name no pack."""
    return built_in("standard")


def base_pack() -> Pack:
    """Our first reconstruction, which programs get when they name no pack."""
    return built_in("base")


def load_pack(path: FilePath) -> Pack:
    """Read and check a pack file. Raises PackError with all its faults."""
    return read_pack(read_bytes(path, MAX_MEGABYTES, PackError))


def find_pack(wanted: FilePath) -> Pack:
    """The pack in that file or, with no such file, the built-in one of that name."""
    name = os.fspath(wanted).strip().lower()
    return built_in(name) if name in BUILT_IN and not Path(wanted).is_file() else load_pack(wanted)


def read_pack(raw: bytes | str) -> Pack:
    """Check the content of a pack file."""
    from tiletum.formats.pack_syntax import parse

    return _checked_pack(*parse(decode(raw, MAX_MEGABYTES, PackError)))


def pack_from_data(data: object) -> Pack:
    """Check a pack that is already data, as in a record or a request."""
    return _checked_pack(data, "")


def _checked_pack(data: object, text: str) -> Pack:
    fingerprint = _fingerprint(data)
    if known := _as_built_in(data, fingerprint):
        return known
    with _checked_lock:
        if fingerprint in _checked:
            _checked.move_to_end(fingerprint)
            return _checked[fingerprint]

    from tiletum.formats.pack_check import clean_pack

    clean = clean_pack(data, text)
    pack = _as_built_in(clean, _fingerprint(clean)) or Pack(clean)
    if fingerprint:
        with _checked_lock:
            _checked[fingerprint] = pack
            if len(_checked) > KEPT_PACKS:
                _checked.popitem(last=False)
    return pack


def _as_built_in(data: object, fingerprint: bytes) -> Pack | None:
    name = data.get("name") if isinstance(data, dict) else None
    return built_in(name) if name in BUILT_IN and fingerprint == _built_in_fingerprint(name) else None


@cache
def _built_in_fingerprint(name: str) -> bytes:
    return _fingerprint(built_in(name).data)


def _fingerprint(data: object) -> bytes:
    """The same for the same content in any key order; empty for what is not JSON data."""
    try:
        return hashlib.blake2b(json.dumps(data, sort_keys=True).encode()).digest()
    except (TypeError, ValueError, RecursionError):
        return b""
