"""Who sits where, and the checks on what people ask for."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from tiletum import bots
from tiletum.tables.errors import OverLimit, Refused
from tiletum.text import msg

Colour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
DEFAULT_BOT = "apprentice"

# Controls, and the overrides that would turn the text after a name round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Seat(NamedTuple):
    colour: Colour
    name: str | None = None  # a bot keeps the name of the person whose seat it took over
    bot: str | None = None
    token_hash: str | None = None

    @property
    def open(self) -> bool:
        return self.bot is None and self.token_hash is None


def encode_seats(seats: Iterable[Seat]) -> str:
    return json.dumps([seat._asdict() for seat in seats])


def decode_seats(text: str) -> tuple[Seat, ...]:
    """No seats at all if the stored ones are damaged."""
    try:
        seats = tuple(Seat(**seat) for seat in json.loads(text))
    except (ValueError, TypeError):
        return ()
    return seats if all(isinstance(part, str | None) for seat in seats for part in seat) else ()


def checked_name(name: str, longest: int) -> str:
    name = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", name)).split())
    if not name:
        raise Refused(msg("A name cannot be empty."))
    if len(name) > longest:
        raise OverLimit(msg("A name can have at most {n} characters.", n=longest), "max_name_length")
    return name


def checked_bot(name: str) -> str:
    name = name.strip().lower()
    if name not in bots.NAMES:
        raise Refused(msg("The bot must be one of: {bots}.", bots=", ".join(bots.NAMES)))
    return name


def colours_for(wishes: Sequence[Colour | None]) -> list[Colour]:
    wished = [colour for colour in wishes if colour]
    if len(set(wished)) < len(wished):
        raise Refused(msg("Two seats cannot have the same colour."))
    spare = (colour for colour in COLOURS if colour not in wished)
    return [colour or next(spare) for colour in wishes]
