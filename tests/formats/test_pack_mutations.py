"""Whatever is done to a pack, the checker refuses it with PackError or it is played, worded and drawn."""

import copy
import json
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tiletum
from tests.support.files import SMALL_PACK, SMALL_PACK_2
from tests.support.stories import event_lines
from tiletum.adapters.bounds import longest_game, longest_line
from tiletum.engine.extras import open_extras
from tiletum.formats.pack import BUILT_IN, built_in, built_in_text, load_pack, pack_from_data, read_pack
from tiletum.formats.pack_faults import PackError
from tiletum.formats.record import MAX_MOVES
from tiletum.text import LANGUAGES, names
from tiletum.text.moves import label
from tiletum.text.tiles import tile_text

NUMBERS = [-100, -1, 0, 0, 1, 2, 3, 4, 5, 6, 20, 30, 99, 999, 10**9, 2**64]
ODDITIES = [None, True, False, 1.5, float("inf"), "", "a b", "gold", "2", "\ud800", "İ", [], {}, [[]], [{}]]


def spots(node):
    """Every table or list in the data, with each of its keys."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from spots(node[key])


def mutate(data, rng):
    # A section is picked first, or the long lists of tiles would get nearly every change.
    section = rng.choice([key for key in data if isinstance(data[key], dict | list) and data[key]])
    near = [*spots(data[section]), (data, section)]
    node, key = rng.choice(near)
    value = node[key]
    match rng.choice(["like"] * 5 + ["drop", "add", "cut", "odd", "rename"]):
        case "like" if type(value) is int:
            node[key] = rng.choice(NUMBERS)
        case "like":
            node[key] = copy.deepcopy(rng.choice([n[k] for n, k in near if type(n[k]) is type(value)]))
        case "drop":
            del node[key]
        case "add" if isinstance(node, list):
            node.extend(copy.deepcopy(value) for _ in range(rng.choice((1, 5))))
        case "add":
            other, its_key = rng.choice([(n, k) for n, k in near if isinstance(n, dict)])
            node[its_key] = copy.deepcopy(other[its_key])
        case "cut" if isinstance(node, list):
            del node[key:]
        case "rename" if isinstance(node, dict):
            node[rng.choice([key.upper(), key[1:], key + "s", "wool", "road", "same"])] = node.pop(key)
        case _:
            node[key] = copy.deepcopy(rng.choice(ODDITIES))


def play_to_the_end(pack, rng):
    game = tiletum.Game(
        rng.choice((2, 3, 4)), rng.randrange(2**64), pack, rng.choice((1, 2)), bool(pack.even_start)
    )
    words = [tile_text(pack, tile) for tile in pack.tile_by_id] + [
        names.town(pack, town) for town in pack.town_by_id
    ]
    line = longest_line(pack)
    assert len(set(pack.moves)) == len(pack.moves)  # no two read alike
    for _ in range(min(MAX_MOVES, longest_game(pack, game.players))):
        if game.is_over:
            break
        # By verb, so that the rare moves, which use what was changed, are not drowned by dice and trades.
        moves = [str(move) for move in game.legal_moves()]
        verb = rng.choice(sorted({move.split()[0] for move in moves}))
        move = pack.move(rng.choice([move for move in moves if move.split()[0] == verb]))
        words.append(label(game.state, move))
        game.play(move)
        assert len(open_extras(game.state)) <= line
        if rng.random() < 0.005:
            assert str(game)
    assert game.is_over
    assert min(game.scores) >= 0
    assert str(game)
    lang = rng.choice(LANGUAGES)
    assert all(each.say(lang) for each in words + event_lines(pack, game.events, "ABCD"))
    replayed = tiletum.Game.from_record(json.loads(json.dumps(game.record(), sort_keys=True)))
    assert replayed.view() == game.view()


def outcome(original, seed):
    rng, data = random.Random(seed), copy.deepcopy(original)
    for _ in range(rng.choice((1, 1, 2, 3))):
        mutate(data, rng)
    try:
        pack = pack_from_data(data)
    except PackError as error:
        assert error.say("en").encode() != error.say("es").encode()
        return "refused"
    play_to_the_end(pack, rng)
    return "played"


PACKS = [*map(built_in, BUILT_IN), load_pack(SMALL_PACK), load_pack(SMALL_PACK_2)]


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
@pytest.mark.fuzz
def test_a_mutated_pack_is_refused_or_plays_to_the_end(pack):
    outcomes = Counter(outcome(pack.data, seed) for seed in range(200))
    assert min(outcomes["refused"], outcomes["played"]) > 40


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.fuzz
def test_a_pack_that_drifts_far_from_a_built_in_one_still_plays(name):
    """Keeping each accepted change reaches corners that a few changes cannot: bare piles, tiny tracks."""
    rng, pack = random.Random(1), built_in(name)
    for step in range(1, 601):
        data = copy.deepcopy(pack.data)
        mutate(data, rng)
        try:
            pack = pack_from_data(data)
        except PackError:
            continue
        finally:
            if step % 30 == 0:
                play_to_the_end(pack, rng)
    assert all(pack.data[key] != built_in(name).data[key] for key in ("king", "map", "piles", "player_board"))


@pytest.mark.parametrize("name", BUILT_IN)
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(place=st.randoms(), cut=st.integers(0, 30), insert=st.binary(max_size=4))
def test_damaged_bytes_are_refused_or_play_to_the_end(name, place, cut, insert):
    raw = built_in_text(name).encode()
    start = place.randrange(len(raw))
    try:
        pack = read_pack(raw[:start] + insert + raw[start + cut :])
    except PackError as error:
        assert all(line.isprintable() for line in str(error).split("\n"))
    else:
        play_to_the_end(pack, random.Random(start))
