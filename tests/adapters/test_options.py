"""A table option that the adapters have never heard of still reaches each game that they deal."""

from collections import namedtuple

import pytest

import tiletum
from tests.support import needs
from tiletum.adapters.gymnasium import TiletumEnv
from tiletum.adapters.pettingzoo import raw_env
from tiletum.engine.options import Options

LATER_OPTIONS = namedtuple("LaterOptions", [*Options._fields, "rich_start"])(*Options(), rich_start=True)


@pytest.mark.parametrize("environment", [raw_env, TiletumEnv])
def test_a_reset_keeps_every_option(environment):
    env = environment(players=2)
    env.game = tiletum.Game.from_setup(env.game.setup._replace(options=LATER_OPTIONS))
    env.reset(seed=5)
    assert (env.game.setup.seed, env.game.setup.options) == (5, LATER_OPTIONS)


def test_openspiel_s_set_up_keeps_every_option():
    needs.library("pyspiel")
    game = tiletum.adapters.openspiel.TiletumGame()
    game.setup = game.setup._replace(options=LATER_OPTIONS)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(0)
    assert state.position().setup.options == LATER_OPTIONS
