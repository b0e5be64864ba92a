"""The shape of all that the coach tells the page. Every string is already translated."""

from typing import TypedDict

from tiletum.scene.shapes import Operands
from tiletum.text.rich import Rich
from tiletum.view import TurnView


class Step(TypedDict):
    """With enough of the position before it to find its place on the board, and nothing that is turned up."""

    moves: list[str]
    operands: list[Operands]  # for each move
    label: Rich
    turn: TurnView
    pieces: dict[str, str]  # where the architect and the merchant stand


class Plan(TypedDict):
    """A way to play a turn."""

    steps: list[Step]
    outcome: list[Rich]


class HeadedPlan(Plan):
    headline: Rich


class Reply(HeadedPlan):
    """The next rival's best turn."""

    seat: int
    opening: Rich  # leads up to the headline


class RatedPlan(Plan):
    verdict: str
    why: str  # may be empty
    reply: Reply | None


class Hint(TypedDict):
    after: list[str]  # what `Play.made` was
    plans: list[RatedPlan]  # the best first


class Idea(TypedDict):
    id: str
    rule: str
    spots: list[str]
    title: str
    text: Rich


class Lesson(TypedDict):
    progress: float  # from 0 to 1
    notes: list[Idea]  # to read first
    idea: Idea | None  # what the step teaches
    step: Step | None
    astray: bool  # restarting the turn would bring back the scripted one


class ReviewedTurn(TypedDict):
    seat: int
    round: int
    start: int  # how many moves were played before it
    end: int  # and by its end
    prospects: list[float]  # each seat's expected final score afterwards
    chances: list[float]  # of winning
    title: Rich
    cost: str
    why: str  # may be empty
    played: HeadedPlan
    better: HeadedPlan | None
    reply: Reply | None


class Habit(TypedDict):
    advice: str
    evidence: str


class Review(TypedDict):
    names: list[str]
    finished: bool
    opening: float  # everyone's prospects before the first turn
    turns: list[ReviewedTurn]
    costliest: list[int]  # places in `turns`, the worst first
    costliest_by_seat: list[list[int]]
    habits: list[Habit | None]  # by seat


class Exercise(TypedDict):
    """A turn to try again."""

    turn: ReviewedTurn
    best: RatedPlan | None  # None if it needs a character that only the real game turned up
    next: int | None  # the number of that player's next costliest turn


class TryVerdict(TypedDict):
    title: str
    first: int  # VP short of the best turn: the turn played
    now: int  # and this try
    why: str  # may be empty
