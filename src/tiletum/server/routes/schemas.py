"""The bodies of the public HTTP interface. They check requests, and describe answers in OpenAPI."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from tiletum.formats.record import MAX_MOVE_LENGTH
from tiletum.tables.errors import Refused
from tiletum.tables.requests import Answer, Request
from tiletum.tables.seats import DEFAULT_BOT, Colour
from tiletum.text import msg

MAX_MOVES_AT_ONCE = 200

Notation = Annotated[str, StringConstraints(max_length=MAX_MOVE_LENGTH)]
Version = Annotated[StrictInt, Field(description="The table's version that the sender last saw.")]
Status = Literal["waiting", "playing", "over", "closed"]


class Joining(Request):
    invite: str
    name: str


class Moves(Request):
    """Either one `move`, or several `moves` that are stored all or none."""

    version: Version
    move: Notation | None = None
    moves: list[Notation] | None = Field(default=None, min_length=1, max_length=MAX_MOVES_AT_ONCE)

    def notations(self) -> list[str]:
        if (self.move is None) == (self.moves is None):
            raise Refused(msg('Send either "move" or "moves".'))
        return self.moves or [self.move or ""]


class Undo(Request):
    version: Version
    all: StrictBool = Field(
        default=False, description="Take back all that can be, not just the last request."
    )


class Overdue(Request):
    version: Version


class Saying(Request):
    text: str = Field(description="At most 500 characters.")


class ChatMessage(Answer):
    number: int = Field(description="From 1, in the order that they were sent.")
    seat: int
    text: str
    at: float = Field(description="In seconds since 1970.")


class BotChoice(Request):
    bot: str = DEFAULT_BOT


class Reissue(Request):
    name: str | None = Field(default=None, description="By default the seat keeps its name.")


class Health(Answer):
    status: Literal["ok"]


class PublicSeat(Answer):
    name: str | None
    bot: str | None
    open: bool
    colour: Colour


class Die(Answer):
    colour: str
    value: int


class Extra(Answer):
    action: str
    ap: int
    steps: int
    placements: int
    must_spend: bool


class Turn(Answer):
    die: Die | None
    ap: dict[str, int]
    extras: list[Extra] = Field(description="The open extra actions, the one in play first.")
    action: str | None
    recolour: str | None
    traded: bool
    choice: str | None


class WheelSection(Answer):
    value: int
    action: str
    tile: str | None
    dice: list[str]


class Fair(Answer):
    town: str
    counts: str
    vp: int
    bonus: int = Field(description="What the round adds to the tile's `vp`.")


class Cathedral(Answer):
    stone: int
    vp: int
    tiles: list[int]


class Town(Answer):
    tile: str | None
    houses: list[int]
    pillars: list[int]
    cathedral: Cathedral | None
    closed: bool


class Building(Answer):
    rooms: list[str | None]
    crest: str | None


class Player(Answer):
    vp: int
    king: int
    resources: dict[str, int]
    architect: str
    merchant: str
    houses: int
    pillars: int
    warehouse: list[str]
    contracts: list[str]
    cathedrals: list[str]
    buildings: list[Building]
    markers: dict[str, int]


class View(Answer):
    """The public state of the game. Tiles and towns go by their ids in the pack, players by seat."""

    rules: int
    round: int
    pass_: int = Field(alias="pass")
    phase: Literal["action", "king", "over"]
    to_move: int | None
    winner: int | None
    turn_order: list[int]
    king_ranking: list[int]
    turn: Turn
    wheel: list[WheelSection]
    corruption: list[int]
    king_tile: str | None
    contract_offer: list[str | None]
    character_offer: list[str | None]
    fairs: list[Fair]
    towns: dict[str, Town]
    players: list[Player]


class TableState(Answer):
    id: str
    version: int = Field(description="Rises with every change, an undo too.")
    status: Status
    seats: list[PublicSeat]
    rules: int = Field(description="The format of the table's pack: 2 for `standard`, 1 for `base`.")
    wrap_steps: int
    even_start: bool
    hints: bool
    guided: bool
    invited: bool = Field(description="Whether the table was made with an open seat.")
    title: str | None
    turn_seconds: int | None
    rematch: str | None = Field(description="The id of the table that follows this one.")
    view: View | None
    legal_moves: list[str]
    can_undo: bool


class TableEvent(Answer):
    type: str
    version: int


class GameRecord(Answer):
    format: int
    rules: int
    players: int
    seed: str
    wrap_steps: int
    even_start: bool = False
    moves: list[str]
    pack: Any
