"""Who sits where, and the checks on what people ask for."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, get_args

from tiletum import bots
from tiletum.tables.errors import Refused
from tiletum.text import msg

Colour = Literal["red", "blue", "green", "yellow"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
DEFAULT_BOT = "apprentice"
MOST_HASHES = 16  # of each kind that a seat remembers


class Seat(NamedTuple):
    colour: Colour
    name: str | None = None  # a bot keeps the name of the person whose seat it took over
    bot: str | None = None
    token_hash: str | None = None
    admitted: Sequence[str] = ()  # the hashes of more tokens that hold it
    former: Sequence[str] = ()  # and of those that have lost it
    kept: bool = False  # at a rematch, for whoever had it in the game before

    @property
    def open(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def hashes(self) -> frozenset[str]:
        return frozenset([self.token_hash, *self.admitted] if self.token_hash else [])

    def vacated(self) -> "Seat":
        return Seat(self.colour, former=(*self.former, *sorted(self.hashes))[-MOST_HASHES:])

    def admitting(self, token_hash: str) -> "Seat":
        if self.open:
            return self._replace(token_hash=token_hash)
        return self._replace(admitted=(*self.admitted, token_hash)[-MOST_HASHES:])


def encode_seats(seats: Iterable[Seat]) -> str:
    return json.dumps([{name: value for name, value in seat._asdict().items() if value} for seat in seats])


def decode_seats(text: str) -> tuple[Seat, ...]:
    """No seats at all if the stored ones are damaged."""
    try:
        seats = tuple(Seat(**seat) for seat in json.loads(text))
        parts: list[Any] = [part for seat in seats for part in (*seat[:4], *seat.admitted, *seat.former)]
    except (ValueError, TypeError):
        return ()
    return seats if all(isinstance(part, str | None) for part in parts) else ()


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
