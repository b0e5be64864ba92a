"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tiletum import bots
from tiletum.cli import console
from tiletum.formats.spelling import composed
from tiletum.text import TiletumError, msg
from tiletum.text.seats import bot_name

USUAL_BOT = "apprentice"
COLOURS = ("red", "blue", "green", "yellow")
LONGEST_NAME = 40


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    bot: str | None = None
    colour: str | None = None


def seated(entries: Sequence[str], extra_bots: Sequence[str], size: int | None, watch: bool) -> list[Seat]:
    """The seats that a command line asks for. Unless it says otherwise, a person plays against a bot."""
    seats = [*map(_entered, entries), *(Seat(bot=known_bot(name)) for name in extra_bots)]
    if watch and not all(seat.bot for seat in seats):
        raise TiletumError(
            msg("With --watch, every player must be a bot: {names}.", names=", ".join(bots.NAMES))
        )
    if not watch and all(seat.bot for seat in seats):
        seats.insert(0, Seat())
    size = max(len(seats), 2) if size is None else size
    if not 2 <= size <= 4:
        raise TiletumError(msg("A game has 2, 3 or 4 players, not {value}.", value=size))
    if len(seats) > size:
        raise TiletumError(msg("There are {count} players for {size} seats.", count=len(seats), size=size))
    return seats + [Seat(bot=USUAL_BOT)] * (size - len(seats))


def playable(seats: Sequence[Seat]) -> list[Seat]:
    """A record may name any bot at all, but only our own are ever run."""
    return [replace(seat, bot=known_bot(seat.bot)) if seat.bot else seat for seat in seats]


def known_bot(name: str) -> str:
    if name.strip().lower() not in bots.NAMES:
        raise TiletumError(
            msg("There is no bot “{name}”. Choose from {names}.", name=name, names=", ".join(bots.NAMES))
        )
    return name.strip().lower()


def titles(seats: Sequence[Seat]) -> list[str]:
    """What to call each player. Namesakes are numbered."""
    plain = [_title(seat) for seat in seats]
    return [
        f"{name} {plain[: place + 1].count(name)}" if plain.count(name) > 1 else name
        for place, name in enumerate(plain)
    ]


def colours(seats: Sequence[Seat]) -> list[str]:
    chosen = [seat.colour for seat in seats if seat.colour in COLOURS]
    return list(map(str, chosen)) if len(set(chosen)) == len(seats) else list(COLOURS)


def _title(seat: Seat) -> str:
    if seat.name:
        return console.printable(seat.name[:LONGEST_NAME])
    return console.words(bot_name(seat.bot[:LONGEST_NAME]) if seat.bot else msg("Player"))


def _entered(entry: str) -> Seat:
    name = composed(entry)
    if name.lower() in bots.NAMES:
        return Seat(bot=name.lower())
    if not 0 < len(name) <= LONGEST_NAME:
        raise TiletumError(msg("A player's name has 1 to {most} characters.", most=LONGEST_NAME))
    return Seat(name=console.printable(name))
