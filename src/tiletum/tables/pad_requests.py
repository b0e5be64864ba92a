"""What the score pad's page sends. It keeps what has been entered, and sends it whole."""

from pydantic import Field

from tiletum.box.editor import OwnPack
from tiletum.engine.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from tiletum.pad.entries import Entries
from tiletum.pad.sheets import sheets
from tiletum.tables.pad_games import keep_pad_game
from tiletum.tables.service import Tables


class Seating(OwnPack):
    players: int = Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)
    seed: int | None = Field(default=None, ge=0, lt=2**64)


class Pad(OwnPack, Entries):
    pass


class Result(Pad):
    names: list[str] = Field(max_length=MOST_PLAYERS)
    seat: int

    def keep(self, tables: Tables, player: str, id: str) -> None:
        final = sheets(self.components(), self, "en")["final"]
        keep_pad_game(tables.store.players, player, id, self.names, self.seat, final, tables.limits)
