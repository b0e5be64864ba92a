"""Digests of all that the adapters give over seeded games, for a version that must never change.

python tests/adapters/digests.py [PACK] > tests/adapters/samples/vN.json

It uses only public names, so that it also runs with the release that a sample is to be made by.
"""

import hashlib
import json
import random
import sys

import numpy as np
import pyspiel

from tiletum.adapters import gymnasium, openspiel, pettingzoo


class Eventful:
    """Picks by verb, and seldom `end`, which fills the boards. Our own bots may change between releases."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, game):
        by_verb = {}
        for move in game.legal_moves():
            by_verb.setdefault(str(move).split()[0], []).append(move)
        weights = [1 if verb in ("end", "buy", "trade", "done") else 20 for verb in by_verb]
        [moves] = self.rng.choices(list(by_verb.values()), weights)
        return moves[int(self.rng.random() * len(moves))]


def through_pettingzoo(table):
    env, bot = pettingzoo.env(**table), Eventful(1)
    env.reset(seed=table["players"])
    yield env.metadata["name"], env.possible_agents, [str(move) for move in env.unwrapped.game.pack.moves]
    yield list(env.unwrapped.observer.shapes.items())
    yield env.observation_space("player_0")["observation"].high
    for agent in env.agent_iter():
        seen, reward, over, _, info = env.last()
        yield from (seen["observation"], seen["action_mask"], (agent, reward, over, info))
        env.step(None if over else bot.choose(env.unwrapped.game).index)


def through_gymnasium(table):
    env, bot, over = gymnasium.TiletumEnv(opponents=Eventful(2), **table), Eventful(3), False
    yield env.reset(seed=10 + table["players"])[0]
    while not over:
        seen, reward, over, _, info = env.step(bot.choose(env.game).index)
        yield from (seen, info["action_mask"], (reward, info["vp"]))


def through_openspiel(table):
    game, bot = pyspiel.load_game(openspiel.GAME_TYPE.short_name, table), Eventful(4)
    yield str(game).replace(table.get("pack", "the path"), "PACK")
    yield game.num_distinct_actions(), game.max_game_length(), game.min_utility(), game.max_utility()
    has_fixed_strings = game.pack.data["format"] == 1  # later ones follow the view, which may gain keys
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(int(bot.rng.random() * openspiel.OUTCOMES))
        else:
            yield state.legal_actions(), state.observation_string() if has_fixed_strings else None
            if state.move_number() % 10 == 0:  # a tensor is slow to cross into OpenSpiel
                yield np.array(state.observation_tensor())
            state.apply_action(bot.choose(state.position()).index)
    yield state.returns(), state.history()


def digest(items):
    whole = hashlib.sha256()
    for item in items:
        whole.update(
            item.astype("<f4").tobytes() if isinstance(item, np.ndarray) else json.dumps(item).encode()
        )
    return whole.hexdigest()[:16]


def digests(pack=None):
    tables = [{"players": 2}, {"players": 3, "wrap_steps": 1}, {"players": 4}]
    return {
        f"{play.__name__} {table['players']}": digest(play(table | ({"pack": pack} if pack else {})))
        for play in (through_pettingzoo, through_gymnasium, through_openspiel)
        for table in tables
    }


if __name__ == "__main__":
    print(json.dumps(digests(*sys.argv[1:]), indent=2))
