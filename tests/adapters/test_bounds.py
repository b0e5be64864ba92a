"""No game passes the limits by which arrays are sized."""

import copy
import random

import pytest

import tiletum
from tests.support.files import SMALL_PACK_2
from tests.support.positions import extras, play, position
from tiletum.adapters.bounds import longest_game, longest_line
from tiletum.adapters.observation import Observer
from tiletum.formats.pack import pack_from_data, standard_pack

SMALL = tiletum.load_pack(SMALL_PACK_2)
ALL_FOUR = {"architect": 1, "merchant": 1, "character": 1, "contract": 1}


def small(change):
    data = copy.deepcopy(SMALL.data)
    change(data)
    return pack_from_data(data)


def test_the_line_of_the_small_pack_by_hand():
    # A helper opens 2, each of 7 rooms 2, each of 2 contract spaces 2, and the crest spaces 1 + 4 + 1.
    # Each of 1 + 4 houses may repeat a building, for 2.
    assert longest_line(SMALL) == 2 + 14 + 4 + 6 + 10


def test_the_length_of_the_small_pack_by_hand():
    turns = 12 * (4 + 0.5 + 10 * 1.5)
    character = 2 + 2 + 1.5  # arriero: two dones, a step and a house, and a trade
    contracts = 2 * (1 + 4)  # pan: two dones, a step and an AP
    repeat = 1 + 3 * character
    crests = 6 + 5 + 1 + 1 + (1 + 7 * character) + 1 + 3.5
    each_player = turns + 6 / 2 + 7 * character + contracts + crests + 3
    helpers = 10 + 2.5 + 2.5 + 1 + repeat + 3 * 5 + 1 + 2 * 6
    assert longest_game(SMALL, 2) == 2 * each_player + 4 + helpers + repeat + 8 == 782


def test_the_longest_possible_line_fits_the_observation():
    def only_contracts_and_a_helper_open_extras(data):
        board, tiles = data["player_board"], data["tiles"]
        board["buildings"] = [{"rooms": 0, "food": 0, "reward": {}}] * 6
        board["houses"] = 0
        tiles["contracts"]["lana"] = {"cost": {}, "vp": 0, "reward": ALL_FOUR}
        tiles["helpers"]["gremio"] = ALL_FOUR

    pack = small(only_contracts_and_a_helper_open_extras)
    game = position(pack=pack, warehouse=["gremio", "lana", "lana"])
    play(game, "use gremio", "fulfil lana", "fulfil lana")
    assert len(extras(game)) == longest_line(pack) == 12
    observer = Observer(pack, 2)
    parts = observer.parts(observer.observe(game, 0))
    assert parts["extra_actions"].argmax(axis=1).tolist() == [0, 1, 2, 3] * 3
    assert parts["must_spend"].tolist() == [0] * 8 + [1] * 4


def dawdle(game, rng):
    """Plays as many moves as it can find: it ends a turn or an extra action only when it must."""
    while not game.is_over:
        by_verb = {}
        for move in map(str, game.legal_moves()):
            by_verb.setdefault(move.split()[0], []).append(move)
        verbs = [verb for verb in by_verb if verb not in ("end", "done", "skip", "buy")]
        verbs = verbs or [verb for verb in by_verb if verb == "buy"] or list(by_verb)
        game.play(rng.choice(by_verb[rng.choice(verbs)]))
        assert len(game.view()["turn"]["extras"]) <= longest_line(game.pack)
    return game.move_count


def generous(data):
    for character in data["tiles"]["characters"].values():
        character["reward"] = dict.fromkeys(("character", "contract", "any", "merchant_steps", "gold"), 30)
    data["tiles"]["helpers"] = {name: {"repeat": "all"} for name in data["tiles"]["helpers"]}


@pytest.mark.parametrize("players", [2, 4])
def test_dawdling_stays_within_the_length_on_standard(players):
    moves = dawdle(tiletum.Game(players, 1, "standard"), random.Random(1))
    assert moves <= longest_game(standard_pack(), players) < 5 * moves


def test_the_length_grows_with_rewards_that_chain():
    pack = small(generous)
    assert (
        longest_game(SMALL, 2) < dawdle(tiletum.Game(2, 1, pack), random.Random(1)) <= longest_game(pack, 2)
    )
