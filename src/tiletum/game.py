"""The checked, public face of the engine."""

import json
import operator
import os
from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

from tiletum.engine.components import Pack
from tiletum.engine.history import Played, links, own_move, replayed, try_move
from tiletum.engine.moves import Move
from tiletum.engine.options import Options, Setup
from tiletum.engine.rules import apply, can_be_undone, legal_moves
from tiletum.engine.scoring import leader
from tiletum.engine.setup import new_state, redealt
from tiletum.engine.snapshot import restore, snapshot
from tiletum.engine.state import Event, State
from tiletum.engine.terms import OVER
from tiletum.errors import IllegalMove, SetupError, illegal_move
from tiletum.formats.pack import BUILT_IN, base_pack, built_in
from tiletum.formats.quoting import quoted
from tiletum.formats.record import MAX_SEED, Record, RecordError, options_refusal, parse_record
from tiletum.text import msg
from tiletum.view import view


class Game:
    """A game of Tiletum, from set-up to final scoring.

    `players` is 2, 3 or 4. The same `seed` (0 to 2**64 - 1) and `pack` always give the same game.
    `pack` is "standard" (the published game), "base" (our first reconstruction, and the default) or a Pack.
    `wrap_steps` is how many steps of 2 gold lie between a 6 and a 1: 2, or 1 as a table option.
    `even_start` is a table option: those who start later in the turn order start with more VP.
    """

    # `state`, `setup`, `from_setup` and `from_state` are for the project's own layers: no part of the API.
    __slots__ = ("__weakref__", "_last", "_origin", "state")

    def __init__(
        self,
        players: int = 2,
        seed: int | None = None,
        pack: Pack | str | None = None,
        wrap_steps: int = 2,
        even_start: bool = False,
    ) -> None:
        self._begin(new_state(checked_setup(players, seed, pack, wrap_steps, even_start=even_start), None))

    def _begin(self, origin: State) -> None:
        self._origin = origin
        self._last: Played | None = None
        self.state = origin.copy()

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        """The start of a game whose set-up has been checked."""
        return cls.from_state(new_state(setup, None))

    @classmethod
    def from_record(cls, data: object) -> Self:
        """The game that a record describes. A bad one raises RecordError."""
        record = parse_record(data)
        game = cls.from_setup(record.setup)
        for number, move in enumerate(record.moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                raise RecordError(
                    msg(
                        "Move {number} of the record, {move}, is illegal. {reason}",
                        number=number,
                        move=quoted(move),
                        reason=error.message,
                    )
                ) from error
        return game

    @classmethod
    def from_state(cls, state: State) -> Self:
        """A game with no moves yet that goes on from this state, which it keeps."""
        game = cls.__new__(cls)
        game._begin(state)
        return game

    def legal_moves(self) -> list[Move]:
        """By rising index, each once. Empty when the game is over."""
        return legal_moves(self.state)

    def play(self, move: Move | str) -> None:
        """Play a move or its notation, or raise IllegalMove and change nothing."""
        played = try_move(self.state, move, self._last)
        if played is None:
            error = self.refusal(move)
            assert error is not None
            raise error
        self._last = played

    def refusal(self, move: Move | str) -> IllegalMove | None:
        """The error that `play` would raise, or None for a legal move."""
        return illegal_move(self.state, move)

    def can_be_undone(self, move: Move | str) -> bool:
        """Whether this move, played now, could be taken back."""
        known = own_move(self.state, move)
        return known is not None and can_be_undone(self.state, known)

    @property
    def can_undo(self) -> bool:
        return self._last is not None and self._last.can_undo

    def undo(self) -> None:
        """Take back the last move, unless it revealed something or passed play on."""
        last = self._last
        if last is None:
            raise IllegalMove("nothing_to_undo", "turn", {}, self.pack)
        if not last.can_undo:
            raise IllegalMove("cannot_be_undone", "turn", {"move": str(last.move)}, self.pack)
        self._last = last.previous
        self.state = replayed(self._origin, self._last)

    @property
    def is_over(self) -> bool:
        return self.state.phase == OVER

    @property
    def to_move(self) -> int | None:
        """The seat, from 0, that must decide. None when the game is over."""
        state = self.state
        return None if state.phase == OVER else state.player.seat

    @property
    def scores(self) -> list[int]:
        """VP by seat."""
        return [player.vp for player in self.state.players]

    @property
    def winner(self) -> int | None:
        """The winning seat. None until the end."""
        return leader(self.state) if self.is_over else None

    @property
    def players(self) -> int:
        return len(self.state.players)

    @property
    def pack(self) -> Pack:
        return self.state.pack

    @property
    def rules(self) -> int:
        """1 or 2: the pack's format."""
        return self.pack.rules.number

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def wrap_steps(self) -> int:
        return self.setup.options.wrap_steps

    @property
    def even_start(self) -> bool:
        return self.setup.options.even_start

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return [link.move for link in links(self._last, 0)]

    @property
    def move_count(self) -> int:
        return 0 if self._last is None else self._last.number

    @property
    def events(self) -> list[dict[str, Any]]:
        """What has happened so far, as JSON data. Each event has a `type`; none holds anything hidden."""
        opening: list[Event] = []
        if self.setup.seed is not None:
            new_state(self.setup, opening)
        told: list[dict[str, Any]] = json.loads(json.dumps(opening))
        return told + self.events_since(0)

    def events_since(self, move_count: int) -> list[dict[str, Any]]:
        """The events of the moves after the first so many. Those of each move begin with a `move` event."""
        wanted = links(self._last, move_count)
        untold = next((link for link in wanted if link.events is None), None)
        if untold is not None:  # `play` is quick because nobody listens to it, so play these moves again
            state = replayed(self._origin, untold.previous)
            for link in links(self._last, untold.number - 1):
                state.events = []
                apply(state, link.move)
                link.events = json.dumps(state.events, separators=(",", ":"))[1:-1]
        events: list[dict[str, Any]] = json.loads(f"[{','.join(str(link.events) for link in wanted)}]")
        return events

    def view(self) -> dict[str, Any]:
        """The public state as JSON data."""
        return dict(view(self.state))

    def record(self) -> dict[str, Any]:
        """JSON data from which `from_record` makes this game again. It holds the seed."""
        if self.setup.seed is None:
            raise RecordError(msg("A redealt game has no history, and so no record."))
        moves = [str(move) for move in self.moves]
        return Record(self.setup, moves).to_data()

    def copy(self) -> Self:
        """An independent game with the same future."""
        game = object.__new__(type(self))
        game._origin = self._origin
        game._last = self._last
        game.state = self.state.copy()
        return game

    def redealt(self, seed: int) -> Self:
        """A copy with no history, and with all that is hidden drawn afresh from `seed`."""
        return self.from_state(redealt(self.state, checked_seed(seed)))

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[object, ...]:
        origin = snapshot(self._origin) if self.setup.seed is None else None
        return self.setup, origin, [str(move) for move in self.moves]

    def __setstate__(self, saved: tuple[Setup, Any, Iterable[str]]) -> None:
        setup, origin, moves = saved
        self._begin(restore(setup, origin) if setup.seed is None else new_state(setup, None))
        for move in moves:
            self.play(move)

    def __str__(self) -> str:
        from tiletum.text.board import draw

        return draw(self.view(), self.pack)

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"round {self.state.round}, seat {self.to_move} to move"
        return f"<Game: {status}, scores {self.scores}>"


def checked_setup(players: object, seed: object, pack: object, wrap_steps: object, **flags: object) -> Setup:
    """From the arguments of `Game`. Raises SetupError."""
    size = _whole(players, 2, 4)
    if size is None:
        raise SetupError(msg("A game has 2, 3 or 4 players, not {value}.", value=quoted(players)))
    steps = _whole(wrap_steps, 1, 2)
    if steps is None:
        raise SetupError(msg("wrap_steps is 1 or 2, not {value}.", value=quoted(wrap_steps)))
    for name, flag in flags.items():
        if flag not in (False, True):
            raise SetupError(msg("{option} is true or false, not {value}.", option=name, value=quoted(flag)))
    components = _checked_pack(pack)
    options = Options(steps, **{name: bool(flag) for name, flag in flags.items()})
    if (refusal := options_refusal(components, options)) is not None:
        raise SetupError(refusal)
    return Setup(
        components, size, int.from_bytes(os.urandom(8)) if seed is None else checked_seed(seed), options
    )


def _checked_pack(pack: object) -> Pack:
    if pack is None or isinstance(pack, Pack):
        return pack or base_pack()
    if isinstance(pack, str) and (name := pack.strip().lower()) in BUILT_IN:
        return built_in(name)
    raise SetupError(
        msg(
            'A pack is "standard", "base" or what load_pack(path) gives; {value} is not one.',
            value=quoted(pack),
        )
    )


def checked_seed(seed: object) -> int:
    number = _whole(seed, 0, MAX_SEED)
    if number is None:
        raise SetupError(
            msg("A seed is a whole number from 0 to {most}, not {value}.", most=MAX_SEED, value=quoted(seed))
        )
    return number


def _whole(value: object, least: int, most: int) -> int | None:
    """The value as a plain int if it is a whole number in that range, NumPy's included."""
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, SupportsIndex):
            return None
        value = operator.index(value)
    return value if least <= value <= most else None
