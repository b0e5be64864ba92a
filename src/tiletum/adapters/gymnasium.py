"""Tiletum as a Gymnasium environment: one agent, in seat 0, against bots. Importing this registers it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tiletum import bots
from tiletum.adapters import common
from tiletum.adapters.observation import Observation, Observer, action_mask
from tiletum.engine.components import Pack
from tiletum.errors import IllegalMove, SetupError
from tiletum.formats.files import FilePath
from tiletum.game import Game, checked_seed
from tiletum.text import msg

with common.rl_extra():
    import gymnasium
    from gymnasium import spaces

__all__ = ["TiletumEnv"]

SEAT = 0  # no advantage: the first player is drawn at random
ILLEGAL_REWARD = -1.0  # never better than losing

Info = dict[str, Any]


class TiletumEnv(gymnasium.Env[Observation, np.int64]):
    """`opponents` is a bot for all the other seats, or a list with one for each.

    A bot is a name, or an object with `choose(game)`. `game` is the Game being played, and `observer`
    names the parts of an observation.
    """

    metadata = {"render_modes": common.RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    usual_pack = "base"

    def __init__(
        self,
        players: int = 2,
        opponents: Any = "apprentice",
        pack: Pack | FilePath | None = None,
        wrap_steps: int = 2,
        render_mode: str | None = None,
        even_start: bool = False,
    ) -> None:
        self.game = Game(players, 0, common.chosen_pack(pack, self.usual_pack), wrap_steps, even_start)
        self.observer = Observer(self.game.pack, self.game.players)
        self.metadata = self.metadata | {"name": f"tiletum_v{self.observer.version}"}
        self.render_mode = common.checked_render_mode(render_mode)
        self.action_space = spaces.Discrete(len(self.game.pack.moves))
        self.observation_space = spaces.Box(0, self.observer.upper_bounds(), dtype=np.float32)
        others = self.game.players - 1
        is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
        self._opponents = list(opponents) if is_list else [opponents] * others
        if len(self._opponents) != others:
            raise SetupError(
                msg(
                    "Give one opponent for all the other seats, or a list of {others}, not of {given}.",
                    others=others,
                    given=len(self._opponents),
                )
            )
        self._seat_bots()  # now, so that a wrong name is reported where it was given

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """With a seed, the game is `Game(seed=seed)`, and the games of later resets follow from it."""
        super().reset(seed=None if seed is None else checked_seed(seed))
        seed = self._draw_seed() if seed is None else seed
        self.game = common.dealt(self.game.setup, seed)
        self._seat_bots()
        self._let_bots_play()
        return self.observer.observe(self.game, SEAT), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask forbids ends the episode, since Gymnasium's tools sample with no mask."""
        try:
            self.game.play(common.move_for(self.game.pack, action))
        except IllegalMove as error:
            info = self._info() | {"illegal_move": str(error)}
            return self.observer.observe(self.game, SEAT), ILLEGAL_REWARD, True, False, info
        self._let_bots_play()
        reward = common.returns(self.game)[SEAT]
        return self.observer.observe(self.game, SEAT), reward, self.game.is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, under the name that sb3-contrib's MaskablePPO looks for."""
        return action_mask(self.game, SEAT).view(np.bool_)

    def render(self) -> Any:
        return common.rendered(self.game, self.render_mode)

    def _draw_seed(self) -> int:
        return int.from_bytes(self.np_random.bytes(8))

    def _seat_bots(self) -> None:
        self._bots = {
            seat: bot if hasattr(bot, "choose") else bots.create(bot, self._draw_seed())
            for seat, bot in enumerate(self._opponents, SEAT + 1)
        }

    def _let_bots_play(self) -> None:
        while (seat := self.game.to_move) is not None and seat != SEAT:
            self.game.play(self._bots[seat].choose(self.game))
        if self.render_mode == "human":
            self.render()

    def _info(self) -> Info:
        return {"action_mask": action_mask(self.game, SEAT), "vp": self.game.scores[SEAT]}


class StandardEnv(TiletumEnv):
    """The same, playing the published game when no pack is named."""

    usual_pack = "standard"


gymnasium.register("Tiletum-v0", entry_point=f"{__name__}:TiletumEnv")
gymnasium.register("Tiletum-v1", entry_point=f"{__name__}:StandardEnv")
