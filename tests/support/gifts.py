"""Real games that reach an extra action in a few moves: every bonus tile of their pack is the same gift."""

import copy

from tiletum import Game
from tiletum.formats.pack import pack_from_data, standard_pack


def gift_game(reward=None, tile="gift", **edits):
    """`tile` lies everywhere; with a reward it is a new helper. `edits` are values by section and key."""
    data = copy.deepcopy(standard_pack().data)
    if reward:
        data["tiles"]["helpers"][tile] = reward
    data["piles"]["bonus"] = {"tiles": [tile] * 48}
    for section, values in edits.items():
        data[section] |= values
    pack = pack_from_data(data)
    return next(game for seed in range(99) if die_for(game := Game(2, seed, pack), "character"))


def die_for(game, action):
    """A move that takes a die of that action with at least 3 AP, if there is one."""
    sector = next(each for each in game.view()["wheel"] if each["action"] == action)
    return sector["dice"] and sector["value"] <= 4 and f"die {sector['dice'][0]} {sector['value']}"


def holding_gift(reward):
    """The player has taken a character die, and the gift with it."""
    game = gift_game(reward)
    game.play(die_for(game, "character"))
    game.play("take wheel")
    return game


def having_used_gift(reward):
    game = holding_gift(reward)
    game.play("use gift")
    return game
