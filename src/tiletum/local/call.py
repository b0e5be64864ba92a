"""One request of the page's, with all that a route needs to answer it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from tiletum.local.records import Records
from tiletum.tables.players import Player
from tiletum.tables.service import Tables
from tiletum.tables.table import Table
from tiletum.tables.updates import Updates

# A browser has one player, and nobody to keep a secret from. Since the key is the same everywhere, the data
# of two browsers can be joined.
PLAYER_KEY = "the player at this browser"


@dataclass
class Call:
    tables: Tables
    updates: Updates
    records: Records
    path: dict[str, str]
    query: dict[str, str]
    raw: bytes
    token: str | None
    lang: str

    @property
    def id(self) -> str:
        return self.path["id"]

    @property
    def body(self) -> Any:
        return json.loads(self.raw or b"{}")

    @property
    def table(self) -> Table:
        return self.tables.get(self.id)

    @property
    def player(self) -> Player:
        return Player(self.tables, PLAYER_KEY)


class Json(str):
    """An answer that is written already."""


Answer = TypeVar("Answer", bound=Callable[[Call], object])


class Router:
    """Routes have the same methods and paths as the server's."""

    def __init__(self) -> None:
        self.routes: dict[str, Callable[[Call], object]] = {}

    def __call__(self, route: str) -> Callable[[Answer], Answer]:
        def add(answer: Answer) -> Answer:
            self.routes[route] = answer
            return answer

        return add

    def find(self, asked: str) -> tuple[Callable[[Call], object], dict[str, str]] | None:
        """The route's answer, and the parts of the path that it names."""
        given = asked.split("/")
        for route, answer in self.routes.items():
            pairs = list(zip(route.split("/"), given, strict=False))
            is_alike = all(part == value or part.startswith("{") for part, value in pairs)
            if is_alike and route.count("/") == len(given) - 1:
                return answer, {part.strip("{}"): value for part, value in pairs if part.startswith("{")}
        return None
