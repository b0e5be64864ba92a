"""The shape of all that the page is told of a table. Every string is already translated.

`scripts/page_types.py` makes the page's types from these, so a key that is renamed here fails its type check.
"""

from typing import Literal, NotRequired, TypedDict

from tiletum.text.rich import Amount, Rich
from tiletum.view import View

# What the player to move can do.


class OfferDetails(TypedDict, total=False):
    """What the page needs to draw some kinds of offer."""

    value: int  # a die: the value that it counts as
    action: str  # a die: the action at that value
    tile: str | None  # a die: the tile that lies there
    takes_tile: bool  # a die that asks about that tile: the answer that this offer gives
    ends_turn: bool
    piece: str  # a walk or jump: who goes
    path: list[str]  # a walk: its towns, from the start to the goal
    target: str  # a tile and its place on the player's board: the other one's spot


class Offer(OfferDetails):
    """One move, or a shortcut of several that is sent and undone as one."""

    moves: list[str]
    label: str
    brief: str | None  # for the label, under a heading that names the thing
    cost: list[Amount]
    gain: list[Amount]
    notes: list[str]
    warning: str | None  # ask this first
    final: bool  # it cannot be undone


class Reason(TypedDict):
    text: str
    rule: str  # the rule book's topic


class TooDear(TypedDict):
    """A value of a die that the player lacks the gold for."""

    value: int
    action: str
    gold: int


class Spot(TypedDict):
    """A thing that can be clicked: what it offers, or why it offers nothing."""

    offers: list[Offer]
    reason: Reason | None
    too_dear: NotRequired[list[TooDear]]


class Option(TypedDict):
    id: str
    icon: str | None
    offer: Offer


class Choice(TypedDict):
    kind: str  # resource, action, town, building, tile or king-tile
    count: int
    options: list[Option]
    skip: Offer | None


class ListedMove(TypedDict):
    move: str
    group: str
    ends_turn: bool
    label: str
    warning: str | None
    final: bool


class Play(TypedDict):
    seat: int
    prompt: Rich
    tips: list[str]
    made: list[str]  # the moves since a turn last ended
    can_undo: bool
    choice: Choice | None
    end: Spot
    finish: Spot | None  # closes the extra action in play
    all: list[ListedMove]
    spots: dict[str, Spot]


# The sums that a player would do in their head.


class VpSource(TypedDict):
    source: str
    icon: str
    label: str
    final: bool  # it is scored at the end; until then, `vp` is as if the game ended now
    vp: list[int]  # by seat
    counts: list[str]  # what lies behind each: a sum, how many of `icon`, or nothing


class KingPlace(TypedDict):
    space: int
    vp: int
    rank: int


class ContractSpace(TypedDict):
    vp: int
    pillar: bool


class PlayerFigures(TypedDict):
    final_vp: int  # if the game ended now
    king: KingPlace
    next_contract: ContractSpace | None  # none once no more can be fulfilled
    locked_houses: list[bool]
    complete: list[bool]
    building_actions: list[str | None]


class ContractFigures(TypedDict):
    ap: int
    vp: int | None
    text: str


class CathedralFigures(TypedDict):
    stone: int
    vp: int | None
    text: str


class TownFigures(TypedDict):
    free_houses: int
    free_pillars: int
    text: str


class Attendance(TypedDict):
    attends: bool
    vp: int
    sum: str  # how the VP come about


class Fair(TypedDict):
    town: str
    icons: list[str]
    vp: int
    text: str
    held: bool
    players: list[Attendance]


class Corruption(TypedDict):
    unseen: list[int]
    face_down: int
    text: str


class Figures(TypedDict):
    players: list[PlayerFigures]
    sources: list[VpSource]
    piles: dict[str, dict[str, int]]  # how many of each tile are left
    contract_offer: list[ContractFigures | None]
    cathedrals: dict[str, CathedralFigures]
    towns: dict[str, TownFigures]
    fairs: list[Fair]
    king_prize: int  # the VP for leading the king track, in a round that has no tile
    corruption: Corruption
    next_wheel: list[str] | None
    ap: list[Amount]


# The log.


class SummaryPrize(TypedDict):
    seat: int | None
    tile: str | None
    prize: int | None
    line: Rich


class SummaryRow(TypedDict):
    seat: int
    king_vp: int
    lead_vp: int
    attends: bool
    fair_vp: int
    fair_sum: str
    vp: int


class SummaryFair(TypedDict):
    town: str
    icons: list[str]
    text: str


class Summary(TypedDict):
    """How a round ended."""

    round: int
    king_tile: SummaryPrize
    rows: list[SummaryRow]  # in the new turn order
    fair: SummaryFair
    wheel: list[str] | None  # the next round's actions, by die value


EntryKind = Literal["turn", "round", "summary", "final"]


class LogEntry(TypedDict):
    """A turn, or what happens between turns."""

    index: int
    kind: EntryKind
    round: int | None
    seat: int | None
    move: int  # how many were played before it
    title: Rich
    lines: list[Rich]
    summary: NotRequired[Summary]
    overdue: NotRequired[bool]  # a bot finished this turn for someone whose time ran out


class Operands(TypedDict):
    """A move's verb and operands, as `engine/operands.py` gives them."""

    verb: str
    town: NotRequired[str]
    tile: NotRequired[str]
    colour: NotRequired[str]
    rolled: NotRequired[int]
    value: NotRequired[int]
    building: NotRequired[int]
    floor: NotRequired[int]
    place: NotRequired[int]
    given: NotRequired[str]
    got: NotRequired[str]
    resource: NotRequired[str | None]
    action: NotRequired[str]


class Event(TypedDict):
    """Only the keys that the page reads. `engine/events.py` has them all, and says which kinds have which."""

    type: str
    seat: NotRequired[int]
    piece: NotRequired[str]
    town: NotRequired[str]
    to: NotRequired[str | int]  # a town, or a space of the king track
    resource: NotRequired[str | None]
    amount: NotRequired[int]
    vp: NotRequired[int]


class Frame(TypedDict):
    """One move, for the page to animate."""

    move: str
    seat: int
    operands: Operands
    view: View  # after it
    events: list[Event]
    lines: list[Rich]


# A finished game.


class ChartPoint(TypedDict):
    round: int | None  # none for final scoring
    scores: list[int]


class Result(TypedDict):
    ranking: list[int]  # seats, the winner first
    scores: list[int]
    tie: bool  # the king ranking decided between equal scores
    chart: list[ChartPoint]


class Scene(TypedDict):
    """A position, with all that the page needs to draw it."""

    version: int
    moves: int
    names: list[str]  # by seat
    view: View
    prompt: Rich
    figures: Figures
    result: Result | None
    play: Play | None  # only for the seat to move


# What never changes in a game.


class HouseSpace(TypedDict):
    reward: list[Amount]


class PrintedTown(TypedDict):
    name: str
    at: tuple[float, float]
    road: bool
    tile: bool
    houses: list[HouseSpace]
    pillars: int
    cathedral: bool


class PrintedTile(TypedDict):
    kind: str  # crest, contract, helper or character
    name: str
    text: str
    cost: list[Amount]
    reward: list[Amount]
    action: str | None
    crest: int | None
    face: int | None  # a character's place among those of its action


class PrintedBuilding(TypedDict):
    rooms: int
    food: int
    reward: list[Amount]
    marker: int
    text: str


class KingSpace(TypedDict):
    space: int
    vp: int


Landscape = Literal["standard", "base"]


class Components(TypedDict):
    """The pack, as it is in play at this table size."""

    players: int
    rounds: int
    passes: int
    die_ap: list[int]  # by die value
    start: str
    landscape: Landscape
    roads: list[tuple[str, str]]
    warehouse: int
    contract_costs: list[int]
    towns: dict[str, PrintedTown]
    tiles: dict[str, PrintedTile]
    buildings: list[PrintedBuilding]
    contract_spaces: list[ContractSpace]
    king: list[KingSpace]
    building_vp: list[int]
    names: dict[str, str]
    actions: dict[str, str]
