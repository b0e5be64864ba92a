"""What the page is told of a score pad. Every string is already translated."""

from typing import TypedDict

from tiletum.scene.printed import CostTile, Printed


class Task(TypedDict):
    icon: str  # no two have the same
    text: str


class DrawnFair(TypedDict):
    town: str
    tile: int  # its place among the printed fair tiles


class Lots(TypedDict):
    """The parts of the set-up that are left to chance."""

    wheel: list[str]  # the actions, by die value
    fairs: list[DrawnFair]
    cost_tiles: dict[str, CostTile]  # by town
    turn_order: list[int]


class PadSetup(TypedDict):
    printed: Printed
    tasks: list[Task]
    gold: list[int]  # by place in the turn order
    clean_up: list[list[str]]  # after each round but the last
    lots: Lots | None


class Asked(TypedDict):
    """Something that each player counts."""

    thing: str
    icon: str
    label: str
    low: int
    high: int
    faults: list[str | None]  # by seat


class Tie(TypedDict):
    """Players of whom the pad must be told who is ahead on the king track."""

    seats: list[int]
    is_settled: bool


class RoundScore(TypedDict):
    king: int
    fair: int
    fair_sum: str | None  # none for someone who is not there
    total: int | None  # none if their score was not given


class RoundSheet(TypedDict):
    fair: str | None  # what its tile pays
    everyone_attends: bool
    score: Asked
    counts: list[Asked]
    ties: list[Tie]
    ranking: list[int] | None  # which is the next turn order
    leader_vp: int
    scores: list[RoundScore] | None  # by seat, once all is known


class FinalScore(TypedDict):
    vp: list[int]  # one for each of the sheet's `sources`
    total: int


class FinalSource(TypedDict):
    icon: str
    label: str


class FinalSheet(TypedDict):
    counts: list[Asked]
    carried: list[int | None]  # by seat: the score after the last fair, if the pad knows it
    sources: list[FinalSource]
    scores: list[FinalScore | None]  # by seat
    ties: list[Tie]
    ranking: list[int] | None  # the winner first, once all is known


class PadSheets(TypedDict):
    rounds: list[RoundSheet]
    final: FinalSheet
