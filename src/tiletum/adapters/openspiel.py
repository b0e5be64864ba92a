"""Tiletum as the OpenSpiel game `python_tiletum`. Importing this registers it.

Chance is explicit, so that a search cannot see the future. A move that could reveal something waits
for a chance node, whose outcome deals all that is hidden afresh; only then is the move played.
"""

import hashlib
import json
from typing import Any

import numpy as np

from tiletum.adapters import common
from tiletum.adapters.bounds import longest_game
from tiletum.adapters.observation import VERSIONS, Observation, Observer, is_helper_joker
from tiletum.errors import SetupError
from tiletum.formats.quoting import quoted
from tiletum.game import Game
from tiletum.text import msg

with common.rl_extra():
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["TiletumGame", "TiletumState"]

OUTCOMES = 64  # of each chance node, all equally likely
SETUP_NODES = 8  # one alone would allow only 64 set-ups

GAME_TYPE = pyspiel.GameType(
    short_name="python_tiletum",
    long_name="Python Tiletum",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 2, "wrap_steps": 2, "pack": "", "even_start": False},
)


class TiletumGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = GAME_TYPE.parameter_specification | (params or {})
        pack = common.chosen_pack(params["pack"] or None)
        table = Game(**params | {"pack": pack, "seed": 0})
        if table.rules == 1:
            del params["even_start"]  # it is always off, and would change the game's name as a string
        info = pyspiel.GameInfo(
            num_distinct_actions=len(pack.moves),
            max_chance_outcomes=OUTCOMES,
            num_players=table.players,
            min_utility=-1 / (table.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=longest_game(pack, table.players),
        )
        super().__init__(GAME_TYPE, info, params)
        self.pack = pack
        self.setup = table.setup
        self.observer = Observer(pack, table.players)

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own way restores none of the attributes above."""
        return TiletumGame, (self.get_parameters(),)

    def new_initial_state(self) -> "TiletumState":
        return TiletumState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(SETUP_NODES + self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Any:
        if params or (iig_obs_type and (iig_obs_type.perfect_recall or not iig_obs_type.public_info)):
            return IIGObserverForPublicInfoGame(iig_obs_type, params)  # which refuses any parameter
        return PositionObserver(self.observer)


class TiletumState(pyspiel.State):  # type: ignore[misc]
    # `clone` calls this and then deep-copies each attribute, so both must stay cheap.
    def __init__(self, game: TiletumGame) -> None:
        super().__init__(game)
        self._game: Game | None = None  # until set-up is over
        self._pending: int | None = None  # the move that waits for chance
        self._seed = 0  # all the outcomes so far, mixed

    def position(self) -> Game | None:
        """A copy of the position, for Tiletum's own bots and views. None during set-up."""
        return self._game and self._game.copy()

    def current_player(self) -> Any:
        if self._game is None or self._pending is not None:
            return pyspiel.PlayerId.CHANCE
        seat = self._game.to_move
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._game is not None and self._game.is_over

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self._game is None else common.returns(self._game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / OUTCOMES) for outcome in range(OUTCOMES)]

    def _legal_actions(self, player: int) -> list[int]:
        assert self._game is not None
        return [move.index for move in self._game.legal_moves()]

    def _apply_action(self, action: int) -> None:
        if self._game is None or self._pending is not None:
            self._apply_chance(action)
            return
        move = common.move_for(self._game.pack, action)
        if self._game.can_be_undone(move):
            self._game.play(move)
        elif refusal := self._game.refusal(move):
            raise refusal
        else:
            self._pending = action

    def _apply_chance(self, outcome: int) -> None:
        if not 0 <= outcome < OUTCOMES:
            raise SetupError(
                msg(
                    "A chance outcome is from 0 to {most}, not {value}.",
                    most=OUTCOMES - 1,
                    value=quoted(outcome),
                )
            )
        mixed = hashlib.blake2b(f"{self._seed} {outcome}".encode(), digest_size=8)
        self._seed = int.from_bytes(mixed.digest())
        if self._game is not None and self._pending is not None:
            self._game = self._game.redealt(self._seed)
            self._game.play(self._game.pack.moves[self._pending])
            self._pending = None
        elif self.move_number() + 1 == SETUP_NODES:
            self._game = common.dealt(self.get_game().setup, self._seed)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"chance {action}"
        return str(common.move_for(self.get_game().pack, action))

    def __str__(self) -> str:
        """The view, a key to a line. OpenSpiel asks for this far too often to draw the board each time."""
        if self._game is None:
            return f"set-up: {self.history_str()}"
        lines = [f"{key}: {json.dumps(value)}" for key, value in _described(self._game).items()]
        if self._pending is not None:
            lines.append(f"waiting for chance: {self._game.pack.moves[self._pending]}")
        return "\n".join(lines)


class PositionObserver:
    """OpenSpiel's observer protocol: `tensor`, with its named parts in `dict`."""

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        self.tensor = np.zeros(observer.size, np.float32)
        self.dict = {name: part for name, part in observer.parts(self.tensor).items() if part.size}

    def __reduce__(self) -> tuple[object, ...]:
        """The parts of a plain copy would no longer be views of its tensor."""
        return PositionObserver, (self._observer,), self.tensor

    def __setstate__(self, tensor: Observation) -> None:
        self.tensor[:] = tensor

    def set_from(self, state: TiletumState, player: int) -> None:
        self.tensor[:] = 0 if state._game is None else self._observer.observe(state._game, player)

    def string_from(self, state: TiletumState, player: int) -> str:
        return str(state)


def _described(game: Game) -> dict[str, Any]:
    """The view, as an observation string has it. That of version 0 stays without the view's later keys."""
    view = game.view()
    if VERSIONS[game.rules] == 0:
        del view["rules"], view["turn"]["extras"]
        for fair in view["fairs"]:
            del fair["bonus"]
        for town in view["towns"].values():
            del town["closed"]
            if town["cathedral"]:
                del town["cathedral"]["next_vp"]
    else:
        view["turn"]["helper_joker"] = is_helper_joker(game.state)
    return view


pyspiel.register_game(GAME_TYPE, TiletumGame)
