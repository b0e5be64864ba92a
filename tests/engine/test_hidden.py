"""The order of the piles, face-down corruption and future dice never show."""

import json
from collections import Counter
from itertools import islice

import pytest

from tests.engine.invariants import positions
from tiletum import Game, RecordError, bots
from tiletum.engine.snapshot import snapshot

SEED = 987_654_321_987_654_321
HIDDEN = {"seed_label", "refreshes", "corruption", "bonus_pile", "contract_pile", "character_pile"}


def with_other_secrets(game):
    """The same public position, made without `redealt`, so that the two can be checked against each other."""
    other = game.copy()
    state = other.state
    state.seed_label, state.refreshes = "another future", state.refreshes + 1
    for pile in ("bonus_pile", "contract_pile", "character_pile"):
        setattr(state, pile, getattr(state, pile)[::-1])
    shown = game.view()["corruption"]
    unseen = sorted((Counter(game.pack.data["king"]["corruption"]) - Counter(shown)).elements())
    lowest, highest = (shown + tokens[: 3 - len(shown)] for tokens in (unseen, unseen[::-1]))
    state.corruption = highest if state.corruption == lowest else lowest
    return other


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_that_differ_only_in_what_is_hidden_look_the_same(players):
    for game in positions(Game(players, SEED, "standard"), players):
        other = with_other_secrets(game)
        assert snapshot(other.state) != snapshot(game.state)
        assert (other.view(), other.legal_moves()) == (game.view(), game.legal_moves())
        assert snapshot(other.redealt(3).state) == snapshot(game.redealt(3).state)


def test_a_move_that_can_be_undone_reveals_nothing_in_the_view_or_its_events():
    for game in islice(positions(Game(3, SEED, "standard"), 1), 0, None, 4):
        for move in filter(game.can_be_undone, game.legal_moves()):
            one, other = game.redealt(1), game.redealt(2)
            one.play(move)
            other.play(move)
            assert (one.view(), one.events) == (other.view(), other.events)


def test_events_name_only_tiles_and_tokens_that_are_face_up_by_then():
    def strings(data):
        if isinstance(data, dict | list):
            return set().union(*map(strings, data.values() if isinstance(data, dict) else data))
        return {data}

    seen = set()
    for game in positions(Game(4, SEED), 1):
        view = game.view()
        seen |= strings(view)
        events = game.events_since(game.move_count - 1) if game.move_count else game.events
        assert strings(events) & game.pack.tile_by_id.keys() <= seen
        tokens = [event["value"] for event in events if event["type"] == "corruption"]
        assert tokens in ([], view["corruption"][-1:])
    assert str(SEED) not in json.dumps([view, game.events, str(game), repr(game)])


def test_a_redeal_changes_only_what_is_hidden_and_keeps_the_same_tiles_and_tokens():
    for game in islice(positions(Game(3, SEED), 2), 0, None, 10):
        was, now = snapshot(game.state), snapshot(game.redealt(4).state)
        assert {name for name in was if was[name] != now[name]} <= HIDDEN
        for pile in ("bonus_pile", "contract_pile", "character_pile"):
            assert sorted(was[pile]) == sorted(now[pile])
        assert not Counter(now["corruption"]) - Counter(game.pack.data["king"]["corruption"])
        assert game.redealt(4).view() == game.view()


def test_each_redeal_has_a_future_of_its_own_even_with_the_games_seed():
    def second_round(game):
        view = next(each.view() for each in positions(game, 1) if each.view()["round"] == 2)
        return json.dumps([place["dice"] for place in view["wheel"]])

    game = Game(3, 7)
    futures = [game.copy(), game.redealt(7), game.redealt(8)]
    assert len({tuple(tile.id for tile in each.state.character_pile) for each in futures}) == 3
    assert len(set(map(second_round, futures))) == 3


def test_a_redealt_game_has_no_history():
    game = Game(2, SEED)
    game.play(game.legal_moves()[0])
    fresh = game.redealt(1)
    assert (game.can_undo, fresh.can_undo, fresh.events) == (True, False, [])
    with pytest.raises(RecordError):
        fresh.record()


# The searching bots are slow uncompiled, so they are tried at fewer turns.
TURNS_TRIED = {"artisan": slice(1, None, 5), "journeyman": slice(1, None, 15), "master": slice(17, 18)}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow if name in TURNS_TRIED else ()) for name in bots.NAMES]
)
@pytest.mark.parametrize("pack", ["base", "standard"])
def test_a_bots_choices_do_not_depend_on_what_is_hidden(name, pack):
    turns = [
        game.copy()
        for game in positions(Game(2, SEED, pack), 3)
        if game.view()["phase"] == "action" and not game.view()["turn"]["die"] and not game.can_undo
    ][TURNS_TRIED.get(name, slice(None))]
    assert turns
    for one in turns:
        other = with_other_secrets(one)
        bot, twin = bots.create(name, seed=5), bots.create(name, seed=5)
        while True:
            move = bot.choose(one)
            assert twin.choose(other) == move
            if not one.can_be_undone(move):  # from here on the two games differ in public too
                break
            one.play(move)
            other.play(move)
