"""A match, and the playing of its games in a worker."""

import random
import time
import traceback
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from tiletum import Game, IllegalMove, Move
from tiletum.bots import Bot
from tiletum.engine.options import Setup
from tiletum.lab.arena import entrants
from tiletum.text import Message, msg
from tiletum.workers import peak_memory

Record = dict[str, Any]


@dataclass(frozen=True)
class Match:
    """Games are numbered from 0. Each seed in turn is played once with each bot in each seat."""

    bots: tuple[str, ...]
    games: int
    setup: Setup  # of the first game
    keep_records: bool = False

    def seed(self, number: int) -> int:
        assert self.setup.seed is not None
        return (self.setup.seed + number // len(self.bots)) % 2**64

    def seat(self, number: int, entrant: int) -> int:
        return (entrant + number) % len(self.bots)

    def name(self, number: int) -> str:
        """A game's seed and rotation, to name its files."""
        return f"{self.seed(number)}-{number % len(self.bots) + 1}"


@dataclass
class Clock:
    """A bot's thinking time, in CPU seconds."""

    seconds: float = 0.0
    turns: int = 0
    longest_turn: float = 0.0

    def add(self, other: "Clock") -> None:
        self.seconds += other.seconds
        self.turns += other.turns
        self.longest_turn = max(self.longest_turn, other.longest_turn)


@dataclass(frozen=True)
class BotResult:
    """How one bot did in one game."""

    seat: int
    starting_place: int  # from 0
    won: bool
    vp: int
    margin: int  # over the best of the others
    vp_by_source: dict[str, int]
    clock: Clock


@dataclass(frozen=True)
class Outcome:
    number: int
    seed: int
    results: list[BotResult]  # in the order that the bots were entered
    record: Record | None


@dataclass(frozen=True)
class BotFailure:
    """A game that a bot spoilt. The record ends at the position that it was asked about."""

    number: int
    entrant: int
    cause: Message
    record: Record


@dataclass(frozen=True)
class Batch:
    outcomes: list[Outcome]
    failure: BotFailure | None  # in the game after those
    seconds: float
    peak_memory: int | None


def play_batch(match: Match, numbers: range) -> Batch:
    started = time.perf_counter()
    outcomes = []
    failure = None
    for number in numbers:
        result = play_game(match, number)
        if isinstance(result, BotFailure):
            failure = result
            break
        outcomes.append(result)
    return Batch(outcomes, failure, time.perf_counter() - started, peak_memory())


def play_game(match: Match, number: int) -> Outcome | BotFailure:
    game = Game.from_setup(match.setup._replace(seed=match.seed(number)))
    starting_order = game.view()["turn_order"]
    seats = [match.seat(number, entrant) for entrant in range(len(match.bots))]
    clocks = [Clock() for _ in seats]

    entrant = 0
    try:
        players = []
        _seed_shared_generators(match, number)
        for entrant, entry in enumerate(match.bots):
            players.append(entrants.create(entry, _private_seed(match, number, entrant)))
        while game.to_move is not None:
            entrant = seats.index(game.to_move)
            if cause := _play_turn(game, players[entrant], clocks[entrant]):
                return BotFailure(number, entrant, cause, game.record())
    except (Exception, SystemExit) as error:
        return BotFailure(number, entrant, _crash(error), game.record())

    scores = game.scores
    boards = game.view()["players"]
    results = [
        BotResult(
            seat=seat,
            starting_place=starting_order.index(seat),
            won=game.winner == seat,
            vp=scores[seat],
            margin=scores[seat] - max(vp for other, vp in enumerate(scores) if other != seat),
            vp_by_source=boards[seat]["vp_by_source"],
            clock=clock,
        )
        for seat, clock in zip(seats, clocks, strict=True)
    ]
    return Outcome(number, match.seed(number), results, game.record() if match.keep_records else None)


def _play_turn(game: Game, bot: Bot | entrants.Guest, clock: Clock) -> Message | None:
    """Play until the bot ends its turn or play passes on. Returns what it did wrong, if anything."""
    seat = game.to_move
    seconds = 0.0
    ended = False
    while game.to_move == seat and not ended:
        started = time.thread_time()
        move = bot.choose(game)
        seconds += time.thread_time() - started
        if not isinstance(move, Move | str):
            return msg("It returned {value}, which is not a move.", value=f"{move!r:.60}")
        try:
            game.play(move)
        except IllegalMove as refusal:
            return msg("It played “{move}”. {reason}", move=f"{move!s:.60}", reason=refusal.message)
        ended = str(move).strip().lower() == "end"
    clock.add(Clock(seconds, int(ended), seconds))  # a King-phase choice takes time, but is no turn
    return None


def _crash(error: BaseException) -> Message:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return msg(
        "It crashed with {error} ({file}, line {line}).",
        error=" ".join(f"{type(error).__name__}: {error}".split())[:300],
        file=Path(place.filename).name,
        line=place.lineno,
    )


def _private_seed(match: Match, number: int, owner: object) -> int:
    """Hashed, so that a bot's own seed does not tell it the game's."""
    key = f"arena {match.seed(number)} {number % len(match.bots)} {owner}"
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())


def _seed_shared_generators(match: Match, number: int) -> None:
    """A bot that simply calls `random.choice` must play the same game in whichever worker."""
    if any(map(entrants.is_guest, match.bots)):
        import numpy as np

        seed = _private_seed(match, number, "shared")
        random.seed(seed)
        np.random.seed(seed % 2**32)
