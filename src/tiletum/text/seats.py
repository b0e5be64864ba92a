"""What players are called, bots included."""

from collections.abc import Sequence
from typing import Final

from tiletum.text.message import Message, msg, msg_in
from tiletum.text.rich import verbatim

BOTS: Final = {
    "random": msg_in("bot", "Random"),
    "apprentice": msg_in("bot", "Apprentice"),
    "artisan": msg_in("bot", "Artisan"),
    "journeyman": msg_in("bot", "Journeyman"),
    "master": msg_in("bot", "Master"),
}


def bot_name(bot: str) -> Message:
    return BOTS.get(bot) or verbatim(bot)


def seat_names(seats: Sequence[tuple[str | None, str | None]], lang: str) -> list[str]:
    """From each seat's name and bot. Bots of one level are numbered."""
    nameless = [None if name else bot for name, bot in seats]
    said = []
    for seat, (name, bot) in enumerate(seats):
        if bot is None:
            said.append(name or msg("Player {n}", n=seat + 1).say(lang))
        elif name:
            said.append(f"{name} ({bot_name(bot).say(lang)})")
        elif nameless.count(bot) > 1:
            said.append(f"{bot_name(bot).say(lang)} {nameless[: seat + 1].count(bot)}")
        else:
            said.append(bot_name(bot).say(lang))
    return said
