"""Packs: the components of a game, as a TOML file that owners can edit.

The built-in packs need only the standard library. The checker, and Pydantic with it, loads when
the first other pack arrives.
"""

import json
import os
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from tiletum.engine.components import Pack
from tiletum.formats.files import FilePath, decode, read_bytes
from tiletum.formats.pack_faults import PackError

BUILT_IN = ("standard", "base")
MAX_MEGABYTES = 1
KEPT_PACKS = 16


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
    from tiletum.formats.pack_syntax import NOT_A_PACK, parse

    return pack_from_data(*parse(decode(raw, MAX_MEGABYTES, PackError, NOT_A_PACK)))


def pack_from_data(data: object, text: str = "") -> Pack:
    """Check a pack that is already data, as in a record. With its TOML `text`, faults get their lines."""
    try:
        return _from_json(json.dumps(data), text)
    except (TypeError, ValueError, RecursionError):  # it is not JSON data, so it has no key in the cache
        return _checked(data, text)


@lru_cache(KEPT_PACKS)
def _from_json(written: str, text: str) -> Pack:
    data = json.loads(written)
    return _as_built_in(data) or _checked(data, text)


def _checked(data: object, text: str) -> Pack:
    from tiletum.formats.pack_check import clean_pack

    clean = clean_pack(data, text)
    return _as_built_in(clean) or Pack(clean)


def _as_built_in(data: object) -> Pack | None:
    if not isinstance(data, dict) or data.get("name") not in BUILT_IN:
        return None
    pack = built_in(data["name"])
    # Compared as JSON, in which true is not 1.
    return pack if json.dumps(data, sort_keys=True) == json.dumps(pack.data, sort_keys=True) else None
