"""The pack checker: tidies what people type, then reports every fault at once."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tiletum.engine.rule_sets import NEWEST_RULES
from tiletum.formats.pack_faults import MAX_FAULTS, Fault, PackError, Place
from tiletum.formats.pack_fit import Draft, fit_faults
from tiletum.formats.pack_lines import Lines
from tiletum.formats.pack_shape import SHAPE, SPECIAL_EFFECTS, json_schema
from tiletum.formats.pack_syntax import MAX_DEPTH, NOT_A_PACK, TOO_DEEP
from tiletum.formats.pack_versions import REWARDS, TOWN_NAMES, is_new, matches
from tiletum.formats.quoting import quoted
from tiletum.formats.spelling import composed, folded, nearest, suggesting
from tiletum.text import LANGUAGES, Message, msg, plural

MAX_VALUES = 100_000  # a built-in pack has about 1,200


def clean_pack(data: object, text: str = "") -> dict[str, Any]:
    """A checked copy of the data, in the one spelling that the engine reads. Raises PackError.

    Given the TOML `text` that the data was read from, the faults come with their lines, and in that order.
    """
    pack, faults = examined(data)
    if faults:
        raise refusal(faults, text)
    for pattern in (*REWARDS, "tiles.contracts.*.cost"):
        for _, amounts in Draft(pack).find(pattern, dict):
            for name in [name for name, amount in amounts.items() if amount == 0]:
                del amounts[name]  # `any = 0` must not open a choice
    return pack


def examined(data: object) -> tuple[dict[str, Any], list[Fault]]:
    """A tidy copy, and its faults: one more than MAX_FAULTS at most. Raises PackError if it is no pack."""
    tidier = Tidier()
    pack = tidier.tidy(data, ())
    _check_format(pack)
    return pack, list(islice(chain(tidier.faults, _shape_faults(pack), fit_faults(pack)), MAX_FAULTS + 1))


def refusal(faults: list[Fault], text: str = "") -> PackError:
    lines = Lines(text)
    placed = [fault._replace(line=lines.of(fault.path)) for fault in faults[:MAX_FAULTS]]
    return PackError.listing(sorted(placed, key=lambda fault: fault.line or 0), len(faults) > MAX_FAULTS)


class Tidier:
    """Copies data with ids and keywords in lower case, accents composed, single spaces and 3.0 as 3."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.values = 0

    def tidy(self, value: object, path: Place) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise PackError(msg("The pack holds more than the limit of {most} values.", most=MAX_VALUES))
        if len(path) > MAX_DEPTH:
            raise PackError(TOO_DEEP)
        if isinstance(value, Mapping):
            return self._table(value, path)
        if isinstance(value, list | tuple):
            return [self.tidy(entry, (*path, index)) for index, entry in enumerate(value)]
        if isinstance(value, str):
            is_name = path[-1:] == ("name",) or matches(path[:-1], TOWN_NAMES)
            return composed(value) if is_name else folded(value)
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return value

    def _table(self, table: Mapping[Any, object], path: Place) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for written, value in table.items():
            key = folded(written if isinstance(written, str) else quoted(written))
            if key in tidy:
                twice = msg("{name} is given twice; letter case does not tell names apart.", name=quoted(key))
                self.faults.append(Fault(path, twice))
            else:
                tidy[key] = self.tidy(value, (*path, key))
        return tidy


def _check_format(pack: object) -> None:
    """Listing the faults of some other kind of file, or of a later format, would only mislead."""
    if not isinstance(pack, dict) or not pack.keys() & {"format", "map", "tiles", "piles"}:
        raise PackError(NOT_A_PACK)
    if type(pack.get("format")) is int and pack["format"] > NEWEST_RULES:
        raise PackError(
            msg(
                "The pack is for a newer Tiletum: its format is {version}, and this release reads up to "
                "{newest}. Update Tiletum to use it.",
                version=quoted(pack["format"]),
                newest=NEWEST_RULES,
            )
        )


def _shape_faults(pack: dict[str, Any]) -> Iterator[Fault]:
    """Corrects misspelt keys in `pack` as it goes, so that each is one fault and its content is checked."""
    errors = shape_errors(pack)
    while misspelt := _correct_keys(pack, errors):
        yield from misspelt
        errors = shape_errors(pack)
    for error in errors:
        yield Fault(untagged(error["loc"]), _wording(pack, error))


def shape_errors(pack: dict[str, Any]) -> list[ErrorDetails]:
    try:
        SHAPE.validate_python(pack)
    except ValidationError as error:
        return error.errors(include_url=False, include_context=False)[: MAX_FAULTS + 1]
    return []


def untagged(path: Place) -> Place:
    """Without the tags by which Pydantic names a value's form. Keys are in lower case, and tags are not."""
    return tuple(step for step in path if not (isinstance(step, str) and "A" <= step[:1] <= "Z"))


def _correct_keys(pack: dict[str, Any], errors: list[ErrorDetails]) -> list[Fault]:
    faults = []
    for error in errors:
        if error["type"] == "extra_forbidden" and not _out_of_place(error["loc"]):
            *above, key = place = untagged(error["loc"])
            table: Any = pack
            for step in above:
                table = table[step]
            absent = [name for name in _keys(pack, error["loc"][:-1]) if name not in table]
            if meant := nearest(str(key), absent):
                table[meant] = table.pop(key)
                faults.append(Fault(place, suggesting(msg("This key is unknown."), meant)))
    return faults


def _keys(pack: dict[str, Any], path: Place) -> list[str]:
    """Those that the pack's format allows in that table."""
    keys = schema_at(path)["properties"]
    return [key for key in keys if pack.get("format") != 1 or not is_new((*untagged(path), key))]


def _out_of_place(path: Place) -> Message | None:
    """Why a key is refused, where that is not its spelling."""
    match schema_at(path[:-1])["title"], path[-1]:
        case "PlainReward" | "HouseReward", effect if effect in SPECIAL_EFFECTS:
            return msg("This effect is special, and cannot go here. Give a plain reward.")
        case "RoadSpace", "name" | "tile" | "houses" | "pillars" | "cathedral":
            return msg('A road space has only "at": no name, tile, houses, pillars or cathedral.')
        case "ClosedTile", "stone" | "vp":
            return msg("Nobody builds on a closed tile, so it has no stone or VP.")
        case "Names", _:
            return msg("This language is unknown. The languages are: {codes}.", codes=", ".join(LANGUAGES))
    return None


def _wording(pack: dict[str, Any], error: ErrorDetails) -> Message:
    path, value = error["loc"], error["input"]
    if error["type"] == "missing":
        return msg("This key is missing.")
    if error["type"] == "union_tag_not_found":  # only a cost tile can have neither of its forms
        return msg('A cost tile needs "stone" and "vp" or, in format 2, closed = true.')
    if error["type"] != "extra_forbidden":
        return _expectation(schema_at(path), value)
    if reason := _out_of_place(path):
        return reason
    keys = _keys(pack, path[:-1])
    if meant := nearest(str(path[-1]), keys):
        return suggesting(msg("This key is unknown."), meant)
    return msg("This key is unknown. The keys here are: {keys}.", keys=", ".join(keys))


def schema_at(path: Place) -> dict[str, Any]:
    """The schema is the one statement of what a place allows, so messages are worded from it.

    Where a value has two forms, the path may name one by its title. Otherwise the first is meant.
    """
    node = json_schema()
    for step in path:
        if "oneOf" in node:
            forms = [_resolved(form) for form in node["oneOf"]]
            node = next((form for form in forms if form["title"] == step), forms[0])
            if node["title"] == step:
                continue
        if "properties" in node:
            node = _resolved(node["properties"][step])
        else:
            node = _resolved(node["items" if isinstance(step, int) else "additionalProperties"])
    return node


def _resolved(node: dict[str, Any]) -> dict[str, Any]:
    return json_schema()["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node


def _expectation(schema: dict[str, Any], value: object) -> Message:
    found = quoted(value)
    if "enum" in schema:
        if isinstance(value, str) and (meant := nearest(value, schema["enum"])):
            return suggesting(msg("{value} is unknown.", value=found), meant)
        return msg("{value} is not one of: {allowed}.", value=found, allowed=", ".join(schema["enum"]))
    match schema["type"], value:
        case "array", list(entries):
            return _count(len(entries), schema.get("minItems", 0), schema["maxItems"])
        case "object", dict() as table:
            return _count(len(table), schema.get("minProperties", 0), schema["maxProperties"])
    return msg("This must be {expected}, not {value}.", expected=_kind(schema), value=found)


def _count(found: int, fewest: int, most: int) -> Message:
    has = plural("It has {n} entry", "It has {n} entries", found)
    if fewest == most:
        return msg("{has}, and needs exactly {count}.", has=has, count=most)
    if found < fewest:
        return msg("{has}, and needs at least {count}.", has=has, count=fewest)
    return msg("{has}, and the limit is {count}.", has=has, count=most)


def _kind(schema: dict[str, Any]) -> Message | str:
    match schema:
        case {"const": only}:
            return quoted(only)
        case {"type": "integer", "minimum": low, "maximum": high}:
            return msg("a whole number from {low} to {high}", low=low, high=high)
        case {"type": "number", "minimum": low, "maximum": high}:
            return msg("a number from {low} to {high}", low=low, high=high)
        case {"type": "integer"}:
            return msg("a whole number")
        case {"type": "boolean"}:
            return msg("true or false")
        case {"type": "string", "minLength": low, "maxLength": high}:
            return msg("text of {low} to {high} characters", low=low, high=high)
        case {"type": "string"}:
            return msg("an id in quotation marks")
        case {"type": "array"}:
            return msg("a list in square brackets")
    return msg("a table of keys and values")
