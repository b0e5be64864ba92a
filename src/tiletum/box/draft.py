"""A pack that is being edited. It may be unfinished, but its tables and lists are all in their places."""

import copy
import json
from typing import Any

from tiletum.engine.components import Pack
from tiletum.engine.pieces import Data
from tiletum.engine.terms import ROUNDS
from tiletum.formats.pack import standard_pack
from tiletum.formats.pack_check import examined, refusal, schema_at, shape_errors, untagged
from tiletum.formats.pack_faults import MAX_FAULTS, PackError, Place
from tiletum.formats.pack_syntax import TOO_DEEP
from tiletum.formats.pack_versions import matches
from tiletum.text import msg

MAX_KILOBYTES = 100  # as JSON, in which the standard pack has 9
BAD_NUMBER = ("int_type", "greater_than_equal", "less_than_equal")
BAD_TEXT = ("string_too_short", "string_too_long")
# A fault here is an id that names nothing, or too many things. No edit makes one.
REFERENCES = ("map.start", "map.fair_towns.*", "map.roads.*", "map.roads.*.*", "piles.*.*.*", "tiles.*.*")
# Keys that are left out rather than left empty.
OPTIONAL = (
    *(f"map.towns.*.{key}" for key in ("houses", "pillars", "cathedral", "houses.*.reward")),
    "tiles.contracts.*.reward",
    "piles.*.from_3",
    "piles.*.from_4",
)


class Draft:
    def __init__(self, data: Data, text: str = "") -> None:
        """Raises PackError if the editor could not show it. With its TOML `text`, that names lines."""
        require_size(data)
        self.data, self.faults = examined(data)
        drawable = _with_stand_ins(self.data)
        dangling = any(matches(fault.path, pattern) for fault in self.faults for pattern in REFERENCES)
        if drawable is None or dangling or len(self.faults) > MAX_FAULTS:
            raise refusal(self.faults, text)
        self.pack = Pack(drawable)  # to name and draw things by, but not to play

    def get(self, path: Place, default: Any = None) -> Any:
        try:
            return _at(self.data, path)
        except LookupError:
            return default

    def put(self, path: Place, value: Any) -> None:
        if self.get(path[:-1]) is None:
            self.put(path[:-1], {})
        self.get(path[:-1])[path[-1]] = value
        self._prune(path)

    def drop(self, path: Place) -> None:
        if self.get(path) is not None:
            del self.get(path[:-1])[path[-1]]
            self._prune(path[:-1])

    def append(self, path: Place, value: Any) -> None:
        self.put(path, [*self.get(path, []), value])

    def _prune(self, path: Place) -> None:
        if not self.get(path) and any(matches(path, pattern) for pattern in OPTIONAL):
            self.drop(path)


def require_size(data: Data) -> None:
    try:
        size = len(json.dumps(data, default=str))
    except RecursionError:
        raise PackError(TOO_DEEP) from None
    if size > MAX_KILOBYTES * 1000:
        raise PackError(
            msg("The pack is too large to be shown here: the limit is {n} kB of figures.", n=MAX_KILOBYTES)
        )


def upgraded(data: Data) -> Data:
    """With the keys that the form edits and that an older or shorter file may lack."""
    king = {"last_vp": standard_pack().king_last_vp} | data["king"]
    return data | {"format": 2, "king": king, "fairs": {"bonus": [0] * ROUNDS} | data["fairs"]}


def _with_stand_ins(data: Data) -> Data | None:
    """A copy with a harmless value for each bad one. None if more than values is wrong with its shape."""
    mended = copy.deepcopy(data)
    for error in shape_errors(data):
        path, kind = untagged(error["loc"]), error["type"]
        if kind in BAD_NUMBER and type(error["input"]) in (str, int, float):
            _at(mended, path[:-1])[path[-1]] = max(0, schema_at(error["loc"]).get("minimum", 0))
        elif kind in BAD_TEXT:
            _at(mended, path[:-1])[path[-1]] = error["input"][:20] or "?"
        elif (kind, path) != ("too_short", ("map", "fair_towns")):
            return None
    return mended


def _at(data: Data, path: Place) -> Any:
    found: Any = data
    for step in path:
        found = found[step]
    return found
