"""All of a player's data as one file, and adding such a file to what a browser has."""

import json
from typing import Annotated, Any, Literal, TypedDict

from pydantic import AfterValidator, BaseModel, TypeAdapter, ValidationError

from tiletum.formats.files import decode
from tiletum.formats.quoting import quoted
from tiletum.local.records import LARGE, Records
from tiletum.tables.errors import Refused
from tiletum.text import msg

FORMAT = 1
MAX_MEGABYTES = 100
NOT_A_BACKUP = msg("This is not a backup of Tiletum. A record is opened from the home page.")
# A table's own records, which are taken or left together.
OF_A_TABLE = ("table", f"{LARGE}journal", f"{LARGE}review", f"{LARGE}chat")


def _json_text(text: str) -> str:
    json.loads(text)
    return text


JsonText = Annotated[str, AfterValidator(_json_text)]


class Backup(BaseModel):
    tiletum: Literal["backup"]
    format: int
    records: dict[str, Any]
    settings: dict[str, JsonText]  # the page's own, such as its language and its drafts


class Restored(TypedDict):
    games: int  # those that were added, or brought up to date
    settings: dict[str, str]


def saved(records: Records, settings: dict[str, str]) -> Backup:
    things = {key: json.loads(text) for key, text in sorted(records.read_all().items())}
    return Backup(tiletum="backup", format=FORMAT, records=things, settings=settings)


def restore(records: Records, raw: bytes) -> Restored:
    """Nothing is lost: where both have a game or a box, the one that changed last is kept."""
    backup = _checked(records, raw)
    things = backup.records
    later = {
        key.removeprefix("table/")
        for key, row in things.items()
        if key.startswith("table/") and _is_later(records, key, row, "updated")
    }
    for key in [f"{shelf}/{table}" for table in later for shelf in OF_A_TABLE]:
        if key in records.texts:
            records.delete(key)
    for key, thing in things.items():
        shelf, _, name = key.partition("/")
        if shelf in OF_A_TABLE:
            is_taken = name in later
        else:
            is_taken = _is_later(records, key, thing, "at") if shelf == "box" else key not in records.texts
        if is_taken:
            records.write(key, json.dumps(thing, separators=(",", ":")))
    return {"games": len(later), "settings": backup.settings}


def _is_later(records: Records, key: str, thing: dict[str, Any], time: str) -> bool:
    return key not in records.texts or bool(thing[time] > json.loads(records.read(key))[time])


def _checked(records: Records, raw: bytes) -> Backup:
    try:
        backup = Backup.model_validate_json(decode(raw, MAX_MEGABYTES, Refused, NOT_A_BACKUP))
    except ValidationError:
        raise Refused(NOT_A_BACKUP) from None
    if backup.format > FORMAT:
        raise Refused(
            msg("This backup is from a newer Tiletum. Go online, and open the home page to update.")
        )
    shapes = {shelf: TypeAdapter(kind) for shelf, kind in records.kinds.items()}
    for key, thing in backup.records.items():
        if not _is_whole(shapes, backup.records, key, thing):
            raise Refused(msg("The backup is damaged at {place}. Nothing was restored.", place=quoted(key)))
    return backup


def _is_whole(shapes: dict[str, TypeAdapter[Any]], things: dict[str, Any], key: str, thing: Any) -> bool:
    shelf, _, name = key.partition("/")
    try:
        row = shapes[shelf].validate_json(json.dumps(thing), strict=True)
    except (KeyError, ValidationError):
        return False
    match shelf:
        case "table":
            return isinstance(thing, dict) and row.id == name and f"{LARGE}journal/{name}" in things
        case "holding":
            return f"table/{row.table_id}" in things
    return shelf != "box" or isinstance(thing, dict)
