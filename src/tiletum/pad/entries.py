"""What has been entered on a score pad. Numbers come as they were typed, to be questioned one by one."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from tiletum.engine.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from tiletum.engine.terms import ROUNDS

Typed = Annotated[str, StringConstraints(max_length=20)]
Seats = Annotated[list[int], Field(max_length=MOST_PLAYERS)]


class Count(BaseModel):
    """One player's part of a round, or of final scoring."""

    typed: dict[Typed, Typed] = Field(default={}, max_length=20)  # by the thing counted
    space: int | None = None  # on the king track
    attends: bool = False


class Sheet(BaseModel):
    players: list[Count] = Field(default=[], max_length=MOST_PLAYERS)
    ahead: Seats = []  # of those who are level, in the order of the king ranking
    tile: int | None = None  # a round's fair tile, by its place in the pack

    def of(self, seat: int) -> Count:
        return self.players[seat] if seat < len(self.players) else Count()


class Entries(BaseModel):
    players: int = Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)
    rounds: list[Sheet] = Field(default=[Sheet()] * ROUNDS, min_length=ROUNDS, max_length=ROUNDS)
    final: Sheet = Sheet()
