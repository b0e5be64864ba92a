"""Tiletum as a PettingZoo AEC environment. An action is the index of a move."""

from typing import Any

import numpy as np

from tiletum.adapters import common
from tiletum.adapters.observation import Observer, action_mask
from tiletum.engine.components import Pack
from tiletum.formats.files import FilePath
from tiletum.game import Game, checked_seed

with common.rl_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]


def env(
    players: int = 4,
    pack: Pack | FilePath | None = None,
    wrap_steps: int = 2,
    render_mode: str | None = None,
    even_start: bool = False,
) -> Any:
    """The environment, with PettingZoo's check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(players, pack, wrap_steps, render_mode, even_start))


class raw_env(AECEnv):  # type: ignore[misc]  # PettingZoo's own name for the unwrapped class
    """`game` is the Game being played, and `observer` names the parts of an observation."""

    metadata = {"name": "tiletum_v0", "render_modes": common.RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 4,
        pack: Pack | FilePath | None = None,
        wrap_steps: int = 2,
        render_mode: str | None = None,
        even_start: bool = False,
    ) -> None:
        super().__init__()
        self.game = Game(players, 0, common.chosen_pack(pack), wrap_steps, even_start)
        self.observer = Observer(self.game.pack, self.game.players)
        self.metadata = self.metadata | {"name": f"tiletum_v{self.observer.version}"}
        self.render_mode = common.checked_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._seeds = np.random.default_rng()
        moves = len(self.game.pack.moves)
        # Each agent has spaces of its own, since a space holds the generator that samples from it.
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.observer.upper_bounds(), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the game is `Game(seed=seed)`, and the games of later resets follow from it."""
        if seed is None:
            seed = int.from_bytes(self._seeds.bytes(8))
        else:
            self._seeds = np.random.default_rng(checked_seed(seed))
        self.game = common.dealt(self.game.setup, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {
            "observation": self.observer.observe(self.game, seat),
            "action_mask": action_mask(self.game, seat),
        }

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises IllegalMove, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self.game.play(common.move_for(self.game.pack, action))
            self._pass_on()

    def render(self) -> str | None:
        return common.rendered(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""

    def _pass_on(self) -> None:
        seat = self.game.to_move
        if seat is not None:
            self.agent_selection: str = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, common.returns(self.game), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"vp": vp} for agent, vp in zip(self.agents, self.game.scores, strict=True)}
        if self.render_mode == "human":
            self.render()
