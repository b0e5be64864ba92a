"""How often one address may do what makes the database grow. Each process counts for itself."""

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from tiletum.server.settings import Settings
from tiletum.tables.errors import TooMany
from tiletum.text import msg, phrase


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._limiter = SlidingWindowCounterRateLimiter(MemoryStorage())

    def count_table(self, address: str) -> None:
        self._count(
            "max_tables_per_minute", address, phrase("One address can open at most {n} games a minute.")
        )

    def count_player(self, address: str) -> None:
        self._count(
            "max_players_per_minute",
            address,
            phrase("One address can bring at most {n} new players a minute."),
        )

    def count_message(self, address: str) -> None:
        self._count(
            "max_messages_per_minute", address, phrase("One address can send at most {n} messages a minute.")
        )

    def _count(self, setting: str, address: str, reason: str) -> None:
        most = getattr(self._settings, setting)
        if not self._limiter.hit(RateLimitItemPerMinute(most), setting, address):
            raise TooMany(msg(reason, n=most), setting)
