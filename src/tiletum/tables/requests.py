"""A request for a table, and the tokens that are handed back."""

from itertools import islice
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

from tiletum.tables.seats import Colour

SHORTEST_TURN, LONGEST_TURN = 30, 366 * 24 * 3600  # seconds
USUAL_TURN = 3 * 24 * 3600  # at a table made in the page


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt option must not pass unnoticed

    @model_validator(mode="before")
    @classmethod
    def _as_far_as_a_fault(cls, data: Any) -> Any:
        """Only the first fault is told, and listing thousands of unknown keys would hold up the server."""
        most = len(cls.model_fields) + 1
        if isinstance(data, dict) and len(data) > most:
            return dict(islice(data.items(), most)) | {
                key: data[key] for key in cls.model_fields if key in data
            }
        return data


class Answer(BaseModel):
    model_config = ConfigDict(extra="allow")  # later releases may add fields


class NewSeat(Request):
    """A person at the creator's screen (`name`), a bot, or a seat left `open` for an invited friend."""

    name: str | None = None
    bot: str | None = None
    open: StrictBool = False
    colour: Colour | None = None


class NewTable(Request):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"seats": [{"name": "Uno"}, {"bot": "apprentice"}, {"open": True}], "pack": "standard"}
            ]
        }
    )

    seats: list[NewSeat] = Field(min_length=2, max_length=4)
    seed: StrictInt | str | None = Field(default=None, description="From 0 to 2**64 - 1.")
    wrap_steps: Literal[1, 2] | None = Field(default=None, description="Steps from a 6 to a 1; by default 2.")
    even_start: StrictBool | None = Field(
        default=None, description="Those who start later start with more VP; by default off."
    )
    pack: dict[str, Any] | str | None = Field(
        default=None,
        description='"standard" (the published game), "base" (the default), or the data of a pack file.',
    )
    record: dict[str, Any] | None = Field(default=None, description="A record to go on from.")
    hints: StrictBool | None = Field(default=None, description="By default on, unless a seat is open.")
    guided: StrictBool = Field(default=False, description="The page shows the guided first game here.")
    title: str | None = Field(default=None, description="At most 80 characters.")
    turn_seconds: StrictInt | None = Field(
        default=None,
        ge=SHORTEST_TURN,
        le=LONGEST_TURN,
        description="After so long, another player can have a bot finish a turn; by default never.",
    )


class Created(Answer):
    id: str
    token: str = Field(description="Holds every named seat, and is the host's.")
    invite: str


class SeatToken(Answer):
    seat: int
    token: str


class Rematch(Answer):
    id: str
    token: str = Field(description="Holds the caller's own seats, and is the host's if theirs was.")
