import pickle
from collections import Counter

import pytest

from tiletum import Game
from tiletum.engine.options import Setup
from tiletum.formats.pack import base_pack
from tiletum.lab.arena.match import Match, play_batch
from tiletum.lab.arena.tally import Tally


def match(*bots, games=6, **options):
    return Match(bots, games, Setup(base_pack(), len(bots), 40), **options)


def test_each_seed_is_played_with_each_bot_in_each_seat():
    outcomes = play_batch(match("random", "random", "random"), range(6)).outcomes
    played = Counter(
        (each.seed, bot, result.seat) for each in outcomes for bot, result in enumerate(each.results)
    )
    assert played == {(seed, bot, seat): 1 for seed in (40, 41) for bot in range(3) for seat in range(3)}


def test_an_outcome_agrees_with_its_record():
    (outcome,) = play_batch(match("random", "random", "random", keep_records=True), range(1, 2)).outcomes
    game = Game.from_record(outcome.record)
    first, second, _ = sorted(game.scores, reverse=True)
    for result in outcome.results:
        assert result.vp == game.scores[result.seat] == sum(result.vp_by_source.values())
        assert result.won == (result.seat == game.winner)
        assert result.margin == (first - second if result.won else result.vp - first)
        assert result.starting_place == (result.seat - Game(3, 40).to_move) % 3
        assert result.clock.turns == 12


def test_the_totals_take_no_more_room_after_many_games():
    played = match("random", "random")
    tally, batch = Tally(played), play_batch(played, range(4))
    tally.add(batch)
    size = len(pickle.dumps(tally))
    for _ in range(2000):
        tally.add(batch)
    assert len(pickle.dumps(tally)) < size + 500


@pytest.mark.parametrize(
    ("guest", "cause"),
    [
        ("Crashing", "IndexError: list index out of range (guests.py, line"),
        ("Peeking", "no record"),
        ("Cheating", "It played “fulfil w5-i5”."),
        ("Silent", "It returned None"),
        ("Exiting", "SystemExit"),
    ],
)
def test_a_bots_fault_stops_the_batch_with_a_record_that_shows_it(guest, cause):
    batch = play_batch(match("random", f"tests.lab.guests:{guest}"), range(6))
    assert (batch.outcomes, batch.failure.entrant) == ([], 1)
    assert cause in str(batch.failure.cause)
    assert guest == "Exiting" or Game.from_record(batch.failure.record).to_move == 1
