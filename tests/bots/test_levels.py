import random
from statistics import fmean

import pytest

from tests.support.positions import position
from tiletum import Game, IllegalMove, bots
from tiletum.bots import planner
from tiletum.bots.levels import BEYOND_THE_ROUND
from tiletum.bots.weights import names
from tiletum.engine.terms import RESOURCES


def play_out(game, players):
    while not game.is_over:
        game.play(players[game.to_move].choose(game))
    return game


def play_turn(game, bot):
    moves = []
    while "end" not in moves:
        moves.append(str(bot.choose(game)))
        game.play(moves[-1])
    return moves


def test_an_unknown_name_lists_the_bots():
    with pytest.raises(ValueError, match=", ".join(bots.NAMES)):
        bots.create("wizard")


@pytest.mark.parametrize("name", bots.NAMES)
def test_no_bot_moves_in_a_finished_game(name):
    game = play_out(Game(seed=1), [bots.create("random")] * 2)
    with pytest.raises(IllegalMove, match="over"):
        bots.create(name).choose(game)


def test_apprentice_scores_like_a_beginner():
    games = [play_out(Game(3, seed), [bots.create("apprentice")] * 3) for seed in range(10)]
    assert 90 <= fmean(score for game in games for score in game.scores) <= 130


@pytest.mark.slow
def test_apprentice_spends_most_of_what_its_extra_actions_give():
    games = [play_out(Game(4, seed, "standard"), [bots.create("apprentice")] * 4) for seed in range(8)]
    events = [event for game in games for event in game.events]
    for kinds in (["ap"], ["steps", "placements"]):
        given, lost = (
            sum(event[kind] for event in events if event["type"] == told for kind in kinds)
            for told in ("extra", "extra_closed")
        )
        assert lost < given / 2, kinds
    paid_in = {event["resource"] for event in events if event.get("verb") == "fulfil"}
    assert paid_in == {None, *RESOURCES}
    assert 110 <= fmean(score for game in games for score in game.scores) <= 150


def test_a_turn_is_planned_once_and_again_after_each_reveal(monkeypatch):
    searches = []
    search = planner.search
    monkeypatch.setattr(planner, "search", lambda *args: searches.append(1) or search(*args))
    game = play_out(Game(2, 3), [bots.create("apprentice"), bots.create("apprentice")])
    verbs = [str(move).split()[0] for move in game.moves]
    assert verbs.count("hire") > 0
    assert len(searches) == verbs.count("end") + verbs.count("hire")


def test_a_bot_copes_when_someone_else_makes_half_its_moves():
    rng, bot = random.Random(5), bots.create("apprentice")
    for seed in range(2):
        game = Game(2 + seed % 3, seed, ("base", "standard")[seed % 2])
        while not game.is_over:
            before = game.view()
            move = bot.choose(game)
            assert move in game.legal_moves()
            assert game.view() == before
            game.play(move if rng.random() < 0.5 else rng.choice(game.legal_moves()))


@pytest.mark.parametrize("name", ["journeyman", "master"])
def test_it_finds_the_chain_that_wins_the_last_turn(name):
    # Only the wool die pays for the contract, and only if gold buys the missing iron.
    game = position(
        round=4,
        pass_number=3,
        turn_order=[1, 0],
        dice=["wool 5", "stone 6"],
        warehouse=["w5-i5"],
        wool=0,
        iron=4,
        gold=2,
    )
    moves = play_turn(game, bots.create(name))
    assert moves[0] == "die wool 5"
    assert "fulfil w5-i5" in moves


def test_artisan_sees_no_further_than_the_round():
    assert set(names()) > BEYOND_THE_ROUND

    def worth_of_the_king(level, round_number):
        """Of ten spaces, in the round's last turn."""
        games = [position(pack="standard", round=round_number, last_turn=True, king=at) for at in (1, 11)]
        behind, ahead = (bots.create(level).best_plan(game.state).value for game in games)
        return ahead - behind

    assert worth_of_the_king("artisan", 1) == pytest.approx(worth_of_the_king("artisan", 3), abs=0.1)
    assert worth_of_the_king("journeyman", 1) > worth_of_the_king("journeyman", 3) + 5
