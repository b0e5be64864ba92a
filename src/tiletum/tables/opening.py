"""From a request for a table to its seats and its game, or to the reason why not."""

import json
import secrets
from contextlib import suppress
from itertools import accumulate
from typing import Any

from tiletum import bots
from tiletum.engine.components import Pack
from tiletum.engine.options import Options, Setup
from tiletum.formats.pack import BUILT_IN, base_pack, built_in, pack_from_data
from tiletum.formats.quoting import quoted
from tiletum.formats.record import MAX_SEED, Record, decode_record, options_refusal, parse_record
from tiletum.game import Game
from tiletum.tables.errors import OverLimit, Refused, TooLarge
from tiletum.tables.limits import Limits
from tiletum.tables.requests import NewSeat, NewTable
from tiletum.tables.seats import COLOURS, Colour, Seat, checked_bot, colours_for
from tiletum.tables.user_text import checked_name
from tiletum.text import msg


def new_seats(request: NewTable, host_hash: str, limits: Limits) -> list[Seat]:
    def seat(wish: NewSeat, colour: Colour) -> Seat:
        if wish.open == (wish.name is not None or wish.bot is not None):
            raise Refused(msg('Each seat needs a "name" or a "bot", or else "open": true.'))
        name = None if wish.name is None else checked_name(wish.name, limits.max_name_length)
        if wish.bot is not None:
            return Seat(colour, name, bot=checked_bot(wish.bot))
        return Seat(colour) if wish.open else Seat(colour, name, token_hash=host_hash)

    return list(map(seat, request.seats, colours_for([wish.colour for wish in request.seats])))


def new_record(request: NewTable, limits: Limits) -> Record:
    chosen = request.seed is not None or request.record is not None
    if chosen and any(seat.open for seat in request.seats):
        raise Refused(
            msg(
                "A table with an open seat cannot have a chosen seed or record: its host would know the dice."
            )
        )
    if request.record is None:
        usual = Setup(base_pack(), len(request.seats), secrets.randbits(64))
        setup = _wished_setup(request, usual, limits)
        if refusal := options_refusal(setup.pack, setup.options):
            raise Refused(refusal)
        return Record(setup, [])

    record, _ = checked_record(request.record, limits)
    if record.setup.players != len(request.seats):
        raise Refused(msg("This record needs {n} seats.", n=record.setup.players))
    if _wished_setup(request, record.setup, limits) != record.setup:
        raise Refused(msg("A record brings its own seed, pack and options. Leave them out."))
    return record


def is_rated(setup: Setup) -> bool:
    """If the dice are left to chance."""
    return setup.pack.digest == built_in("standard").digest


def _wished_setup(request: NewTable, usual: Setup, limits: Limits) -> Setup:
    """What the request names, and for the rest what is `usual`."""
    pack = usual.pack if request.pack is None else _checked_pack(request.pack, limits)
    seed = usual.seed if request.seed is None else _checked_seed(request.seed)
    options = usual.options._replace(**request.model_dump(include=set(Options._fields), exclude_none=True))
    return Setup(pack, usual.players, seed, options)


def _checked_pack(wanted: dict[str, Any] | str, limits: Limits) -> Pack:
    if isinstance(wanted, str):  # never a file's name: the server's files are not for its visitors
        name = wanted.strip().lower()
        if name not in BUILT_IN:
            raise Refused(
                msg(
                    'There is no pack called {name}. Give "standard", "base" or the data of a pack.',
                    name=quoted(wanted),
                )
            )
        return built_in(name)
    _require_data_size(wanted, limits)
    return pack_from_data(wanted)


def checked_record(data: dict[str, Any], limits: Limits) -> tuple[Record, Game]:
    _require_data_size(data.get("pack"), limits)
    record = parse_record(data)
    if len(record.moves) > limits.max_record_moves:
        most = limits.max_record_moves
        raise OverLimit(msg("A record can have at most {n} moves.", n=most), "max_record_moves")
    game = Game.from_record(data)
    return record._replace(moves=[str(move) for move in game.moves]), game


def opened_record(raw: bytes, limits: Limits) -> dict[str, Any]:
    """A file, with what the page says of it."""
    record, game = checked_record(decode_record(raw), limits)
    about = {"players": record.setup.players, "moves": len(record.moves), "is_over": game.is_over}
    return {"record": record.to_data(), **about}


def choices(limits: Limits) -> dict[str, Any]:
    """What the form for a new table offers."""
    return {
        "bots": bots.NAMES,
        "colours": COLOURS,
        "even_start": {name: built_in(name).even_start for name in BUILT_IN},
        "max_name_length": limits.max_name_length,
    }


def require_pack_size(size: int, limits: Limits) -> None:
    if size > limits.max_pack_bytes:
        raise TooLarge(msg("A pack can have at most {n} bytes.", n=limits.max_pack_bytes), "max_pack_bytes")


def _require_data_size(pack: object, limits: Limits) -> None:
    """Counted piece by piece, which lets other requests through and stops at the limit."""
    with suppress(RecursionError):  # the pack checker has words for that
        for size in accumulate(map(len, json.JSONEncoder(separators=(",", ":")).iterencode(pack))):
            require_pack_size(size, limits)


def _checked_seed(chosen: int | str) -> int:
    digits = str(chosen).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 30 and int(digits) <= MAX_SEED):
        raise Refused(msg("The seed must be a whole number from 0 to {most}.", most=MAX_SEED))
    return int(digits)
