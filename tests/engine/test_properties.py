"""Properties that hold at every position of random games."""

import copy
import json
import pickle
from functools import cache
from itertools import islice

import pytest
from hypothesis import Phase, given, settings
from hypothesis import seed as fixed_seed
from hypothesis import strategies as st

from tests.engine.invariants import check_random_game, positions
from tiletum import Game, IllegalMove, Move
from tiletum.engine import rules
from tiletum.engine.costs import cost
from tiletum.engine.extras import open_extras
from tiletum.engine.snapshot import snapshot
from tiletum.engine.terms import NONE, RESOURCES
from tiletum.formats.pack import base_pack, built_in, pack_from_data, standard_pack
from tiletum.text.moves import label

SEEDS = st.integers(0, 2**64 - 1)
TABLE_SIZES = pytest.mark.parametrize("players", [2, 3, 4])


@cache
def rich_pack(name="base"):
    """Wealthy players and short piles: random play then fills boards and runs things out."""
    data = copy.deepcopy(built_in(name).data)
    data["start"]["resources"] = dict.fromkeys(("food", "wool", "stone", "iron"), 40)
    data["player_board"]["warehouse"] = 6
    data["piles"]["contract"]["tiles"] = data["piles"]["contract"]["tiles"][:12]
    data["piles"]["character"]["tiles"] = data["piles"]["character"]["tiles"][::4]
    data["king"]["vp"] = data["king"]["vp"][:9]
    return pack_from_data(data)


def rich_standard_pack():
    return rich_pack("standard")


PACKS = pytest.mark.parametrize("pack", [base_pack, rich_pack, standard_pack, rich_standard_pack])


def whole(game):
    """All of a game, hidden parts and history included."""
    return snapshot(game.state), game.moves, game.can_undo


@PACKS
@TABLE_SIZES
@pytest.mark.parametrize("games", [10, pytest.param(60, marks=pytest.mark.fuzz)])
def test_pieces_dice_and_tiles_are_conserved_and_nothing_goes_negative(players, pack, games):
    @settings(max_examples=games, deadline=None, database=None, phases=[Phase.generate])
    @fixed_seed(f"{players} {pack.__name__} {games}")
    @given(seed=SEEDS, wrap_steps=st.sampled_from([1, 2]))
    def holds(seed, wrap_steps):
        check_random_game(Game(players, seed, pack(), wrap_steps), seed)

    holds()


@pytest.mark.parametrize(
    ("players", "pack"), [(2, rich_pack), (3, base_pack), (4, rich_pack), (3, rich_standard_pack)]
)
def test_a_move_is_refused_exactly_when_it_is_not_listed_and_then_changes_nothing(players, pack):
    for game in positions(Game(players, 5, pack()), 5):
        before, listed = whole(game), set(game.legal_moves())
        for move in game.pack.moves:
            if move in listed:
                assert game.refusal(move) is None
                continue
            try:
                game.play(move)
            except IllegalMove:
                continue
            pytest.fail(f"{move} was not listed, yet was played")
        assert whole(game) == before


@PACKS
def test_undo_is_exact_and_refused_only_for_moves_that_reveal_or_pass_play_on(pack):
    earlier = []
    for game in positions(Game(3, 6, pack()), 6):
        loaded = Game.from_record(game.record()) if game.move_count % 10 == 0 else game.copy()
        for was, phase in reversed(earlier):
            if phase == "king" or str(loaded.moves[-1]).split()[0] in ("hire", "refresh", "end"):
                break
            assert loaded.can_undo
            loaded.undo()
            assert whole(loaded) == was
        stuck = whole(loaded)
        assert not loaded.can_undo
        with pytest.raises(IllegalMove):
            loaded.undo()
        assert whole(loaded) == stuck
        earlier.append((whole(game), game.view()["phase"]))


ROUND_TRIPS = {
    "copy": Game.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "record": lambda game: Game.from_record(json.loads(json.dumps(game.record()))),
}


@pytest.mark.parametrize("round_trip", ROUND_TRIPS.values(), ids=ROUND_TRIPS)
@pytest.mark.parametrize(("players", "pack"), [(2, rich_pack), (4, base_pack), (2, standard_pack)])
def test_a_round_trip_is_exact_at_every_move(players, pack, round_trip):
    for game in positions(Game(players, 7, pack(), wrap_steps=1), 7):
        twin = round_trip(game)
        assert whole(twin) == whole(game)
        assert twin.legal_moves() == game.legal_moves()
    assert twin.events == game.events


@pytest.mark.parametrize("pack", ["base", "standard"])
def test_a_redealt_game_pickles_at_every_move(pack):
    for game in positions(Game(2, 8, pack).redealt(1), 8):
        assert whole(pickle.loads(pickle.dumps(game))) == whole(game)


@PACKS
def test_nothing_played_on_a_copy_reaches_the_original(pack):
    """Copies share their lists, so one change made in place would show here."""
    for game in positions(Game(3, 9, pack()), 9):
        before = whole(game)
        for move in game.legal_moves():
            game.copy().play(move)
        game.redealt(1)
        assert whole(game) == before


def test_changing_a_view_a_record_or_events_does_not_change_the_game():
    def wreck(data):
        for part in list(data.values() if isinstance(data, dict) else data):
            if isinstance(part, dict | list):
                wreck(part)
        data.clear()

    *_, game = islice(positions(Game(3, 10), 10), 120)
    readings = (game.view, game.record, game.legal_moves, lambda: game.events, lambda: game.scores)
    before = copy.deepcopy([read() for read in readings])
    for read in readings:
        wreck(read())
    assert [read() for read in readings] == before


@TABLE_SIZES
@pytest.mark.parametrize("pack", [rich_pack, rich_standard_pack])
def test_the_events_account_for_every_resource_and_vp(players, pack):
    game = Game(players, 11, pack())
    counted = [{"vp": player["vp"], **player["resources"]} for player in game.view()["players"]]
    *_, game = positions(game, 11)
    for event in json.loads(json.dumps(game.events)):
        if event["type"] == "scored":
            counted[event["seat"]]["vp"] += event["vp"]
        elif event["type"] in ("gained", "paid"):
            counted[event["seat"]][event["resource"]] += event["amount"] * (
                1 if event["type"] == "gained" else -1
            )
    assert counted == [{"vp": player["vp"], **player["resources"]} for player in game.view()["players"]]


@TABLE_SIZES
def test_dice_and_corruption_depend_on_the_seed_alone(players):
    def chance(style):
        rolls, tokens = {}, {}
        for game in positions(Game(players, 12), style):
            view = game.view()
            rolls.setdefault(view["round"], [place["dice"] for place in view["wheel"]])
            tokens[view["round"]] = view["corruption"]
        return game.moves, (rolls, tokens)

    (some_moves, some_chance), (other_moves, other_chance) = chance(1), chance(2)
    assert some_moves != other_moves
    assert some_chance == other_chance


def test_a_move_is_equal_and_hashable_by_notation_also_after_pickling():
    table = base_pack().moves
    assert [move.index for move in table] == list(range(len(table)))
    assert len({str(move) for move in table}) == len(set(table)) == len(table)
    assert set(pickle.loads(pickle.dumps(table))) == set(table)


@PACKS
def test_a_move_takes_what_its_cost_says_and_its_event_spells_it_out(pack):
    def in_hand(state, action):
        line = [
            (each.ap, each.steps, each.placements) for each in open_extras(state) if each.action == action
        ]
        return [sum(column) for column in zip((state.held_ap(action), 0, 0), *line, strict=True)]

    before = None
    for game in positions(Game(2, 13, pack()), 13):
        if before:
            move, events = game.moves[-1], game.events_since(before.move_count)
            price = cost(before.state, move)
            paid = {
                RESOURCES.index(each["resource"]): each["amount"] for each in events if each["type"] == "paid"
            }
            assert paid == price.resources
            if price.action != NONE and not any(each["type"] in ("ap", "extra") for each in events):
                had, has = (in_hand(each.state, price.action) for each in (before, game))
                assert [was - now for was, now in zip(had, has, strict=True)] == list(price[2:])
            told = " ".join(str(value) for key, value in events[0].items() if key != "move").replace("-", " ")
            assert set(str(move).replace("-", " ").split()) - {"as"} <= set(told.split())
        before = game.copy()


def test_a_move_of_no_known_verb_is_never_taken_for_another():
    state, odd = Game(seed=1).state, Move("dance", 0, 99, 0, 0, 0)
    for ask in (rules.refusal, rules.apply, cost, label):
        with pytest.raises(ValueError, match="dance"):
            ask(state, odd)
