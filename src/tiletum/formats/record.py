"""Records: a game as JSON, with all that a replay needs. Whether its moves are legal is for Game to say."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tiletum.engine.components import Pack
from tiletum.engine.options import Options, Setup
from tiletum.engine.rule_sets import NEWEST_RULES
from tiletum.formats.files import FilePath, decode, read_bytes, write_text
from tiletum.formats.pack import pack_from_data
from tiletum.formats.pack_faults import PackError
from tiletum.formats.quoting import escaped, quoted
from tiletum.formats.spelling import folded
from tiletum.text import Message, TiletumError, msg

FORMAT = 1
MAX_MEGABYTES = 5
MAX_MOVES = 50_000  # far more than any game of the built-in packs
MAX_MOVE_LENGTH = 200
MAX_SEAT_TEXT = 200
MAX_SEED = 2**64 - 1
FLAGS = [name for name, default in Options._field_defaults.items() if default is False]

SEAT_KEYS = ("name", "bot", "colour")
NOT_A_RECORD = msg('This is not a Tiletum record, which is a JSON object with "format" and "moves".')


class RecordError(TiletumError):
    """A record that cannot be read, written or replayed."""


class Record(NamedTuple):
    setup: Setup
    moves: list[str]
    seats: Sequence[Mapping[str, Any]] | None = None

    def to_data(self) -> dict[str, Any]:
        """JSON data that shares nothing with the game, so that the caller may change it."""
        seats = [{key: seat.get(key) for key in SEAT_KEYS} for seat in self.seats or ()]
        return {
            "format": FORMAT,
            **setup_data(self.setup),
            **({"seats": seats} if seats else {}),
            "moves": list(self.moves),
            "pack": json.loads(json.dumps(self.setup.pack.data)),
        }


def setup_data(setup: Setup) -> dict[str, Any]:
    """A record's fields for all of a set-up but its pack."""
    # An option that is off may be left out, so that older records are written as they were read.
    options = {
        name: value
        for name, value in setup.options._asdict().items()
        if value or (name == "even_start" and setup.pack.even_start)
    }
    seed = str(setup.seed)  # JavaScript would round a number this large
    return {"rules": setup.pack.rules.number, "players": setup.players, "seed": seed, **options}


def parse_setup(fields: dict[str, Any], pack: Pack) -> Setup:
    """The reverse of `setup_data`. Raises RecordError."""
    rules = _check_version(fields, "rules", NEWEST_RULES)
    if rules != pack.rules.number:
        raise RecordError(
            msg(
                'The record\'s "rules" is {rules}, but its pack has format {format}, which is played under '
                "rules {format}.",
                rules=rules,
                format=pack.rules.number,
            )
        )
    options = Options(_one_of(fields, "wrap_steps", (1, 2)), **{name: _flag(fields, name) for name in FLAGS})
    if (refusal := options_refusal(pack, options)) is not None:
        raise RecordError(refusal)
    return Setup(pack, _one_of(fields, "players", (2, 3, 4)), _seed(_required(fields, "seed")), options)


def options_refusal(pack: Pack, options: Options) -> Message | None:
    if options.even_start and not pack.even_start:
        return msg("The pack {name} has no figures for an even start.", name=quoted(pack.name))
    return None


def parse_record(data: object) -> Record:
    """Check a record's data. Keys that this release does not know are passed over."""
    fields = _fields(data)
    if not fields.keys() & {"format", "moves"}:
        raise RecordError(NOT_A_RECORD)
    _check_version(fields, "format", FORMAT)
    _check_version(fields, "rules", NEWEST_RULES)  # before the pack, whose faults would only mislead
    moves = _moves(_required(fields, "moves"))
    setup = parse_setup(fields, _pack(_required(fields, "pack")))
    return Record(setup, moves, _seats(fields.get("seats"), setup.players))


def read_record(path: FilePath) -> dict[str, Any]:
    """The data in a record file, for `parse_record` or `Game.from_record` to check."""
    return decode_record(read_bytes(path, MAX_MEGABYTES, RecordError))


def decode_record(raw: bytes | str) -> dict[str, Any]:
    text = decode(raw, MAX_MEGABYTES, RecordError, NOT_A_RECORD).rstrip()
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except RecursionError:
        raise RecordError(msg("The file is nested too deeply.")) from None
    except ValueError:
        raise RecordError(msg("The file holds a number that is far too long.")) from None
    return _fields(data)


def encode_record(data: Mapping[str, Any]) -> str:
    """JSON laid out for people: a line for each turn, each seat and each section of the pack."""
    return _block("{}", (f"{_json(key)}: {_laid_out(key, value)}" for key, value in data.items()), "") + "\n"


def write_record(path: FilePath, data: Mapping[str, Any]) -> None:
    """Save a record. Whatever happens, the file holds the whole old record or the whole new one."""
    write_text(path, encode_record(data), RecordError)


def _fields(data: object) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise RecordError(NOT_A_RECORD)
    return _without_repeats((key.strip().lower(), data[key]) for key in data if isinstance(key, str))


def _without_repeats(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise RecordError(msg("The record gives {key} twice.", key=quoted(key)))
        fields[key] = value
    return fields


def _syntax_error(error: json.JSONDecodeError) -> RecordError:
    if not error.doc.lstrip().startswith("{"):
        return RecordError(NOT_A_RECORD)
    rest = error.doc[error.pos :]
    if "\n" not in rest and error.doc.count("{") > error.doc.count("}"):
        return RecordError(msg("The record is cut short: it breaks off in line {line}.", line=error.lineno))
    return RecordError(
        msg(
            "The record is not valid JSON: see line {line}, column {column}, at {text}.",
            line=error.lineno,
            column=error.colno,
            text=escaped(rest[:20].partition("\n")[0]) or "↵",
        )
    )


def _required(fields: dict[str, Any], key: str) -> object:
    if fields.get(key) is None:
        raise RecordError(msg("The record has no {key}.", key=quoted(key)))
    return fields[key]


def _whole(value: object) -> int | None:
    """A whole number, also as tools rewrite one: 3, 3.0 or "3"."""
    if isinstance(value, str):
        return int(value) if re.fullmatch(r" *[0-9]{1,30} *", value) else None
    if isinstance(value, float):  # a larger one has lost its last digits
        return int(value) if value.is_integer() and abs(value) < 2**53 else None
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def _one_of(fields: dict[str, Any], key: str, allowed: Sequence[int]) -> int:
    value = _required(fields, key)
    number = _whole(value)
    if number is None or number not in allowed:
        raise _not_allowed(key, value, allowed)
    return number


def _flag(fields: dict[str, Any], key: str) -> bool:
    """False if left out. Tools also write one as "true" or 1."""
    value = fields.get(key)
    word = value.strip().lower() if isinstance(value, str) else value
    if word in (True, "true", "1"):
        return True
    if word in (None, False, "false", "0"):
        return False
    raise _not_allowed(key, value, ("true", "false"))


def _not_allowed(key: str, value: object, allowed: Sequence[object]) -> RecordError:
    return RecordError(
        msg(
            "The record's {key} is {value}; allowed: {allowed}.",
            key=quoted(key),
            value=quoted(value),
            allowed=", ".join(map(str, allowed)),
        )
    )


def _check_version(fields: dict[str, Any], key: str, newest: int) -> int:
    version = _whole(fields.get(key))
    if version is not None and version > newest:
        raise RecordError(
            msg(
                "The record is from a newer Tiletum: its {key} is {version}, and this release reads up to "
                "{newest}. Update Tiletum to open it.",
                key=quoted(key),
                version=quoted(version),
                newest=newest,
            )
        )
    return _one_of(fields, key, range(1, newest + 1))


def _seed(value: object) -> int:
    seed = _whole(value)
    if seed is None or not 0 <= seed <= MAX_SEED:
        raise RecordError(
            msg(
                "The record's seed is {value}; it must be a whole number from 0 to {most}.",
                value=quoted(value),
                most=MAX_SEED,
            )
        )
    return seed


def _moves(moves: object) -> list[str]:
    if not isinstance(moves, list | tuple):
        raise RecordError(msg('The record\'s "moves" must be a list, not {value}.', value=quoted(moves)))
    if len(moves) > MAX_MOVES:
        raise RecordError(msg("The record has {n} moves; the limit is {most}.", n=len(moves), most=MAX_MOVES))
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str) or len(move) > MAX_MOVE_LENGTH:
            raise RecordError(
                msg("Move {number} of the record is not a move: {value}.", number=number, value=quoted(move))
            )
    return list(map(folded, moves))


def _seats(seats: object, players: int) -> list[dict[str, str | None]] | None:
    if seats is None:
        return None
    if not isinstance(seats, list) or len(seats) != players or not all(isinstance(s, dict) for s in seats):
        raise RecordError(
            msg('The record\'s "seats" must list an object for each of its {n} players.', n=players)
        )
    return [{key: _seat_text(_fields(seat), key) for key in SEAT_KEYS} for seat in seats]


def _seat_text(seat: dict[str, Any], key: str) -> str | None:
    text = seat.get(key)
    if text is None:
        return None
    if not isinstance(text, str) or len(text) > MAX_SEAT_TEXT:
        raise RecordError(
            msg(
                "A seat's {key} in the record must be text of at most {most} characters, not {value}.",
                key=quoted(key),
                most=MAX_SEAT_TEXT,
                value=quoted(text),
            )
        )
    # A stray control character in a name is no reason to refuse a game.
    text = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", unicodedata.normalize("NFC", text)).strip()
    is_keyword = key != "name" and ":" not in text  # a bot given as module:Class keeps its case
    return (text.lower() if is_keyword else text) or None


def _pack(data: object) -> Pack:
    try:
        return pack_from_data(data)
    except PackError as error:
        first = error.faults[0].placed
        raise RecordError(
            msg("The record's pack is faulty. Its first fault: {fault}", fault=first)
        ) from error


def _laid_out(key: str, value: Any) -> str:
    if key == "moves" and value:
        turns: list[list[str]] = [[]]
        for move in value:
            turns[-1].append(_json(move))
            if move == "end":
                turns.append([])
        return _block("[]", (", ".join(turn) for turn in turns if turn), "  ")
    if isinstance(value, list) and value:
        return _block("[]", map(_json, value), "  ")
    if isinstance(value, dict) and value:
        return _block("{}", (f"{_json(name)}: {_json(part)}" for name, part in value.items()), "  ")
    return _json(value)


def _block(brackets: str, lines: Iterable[str], indent: str) -> str:
    body = ",\n".join(f"{indent}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _json(value: object) -> str:
    # A name typed in a terminal with the wrong encoding can hold surrogates, which UTF-8 cannot.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
