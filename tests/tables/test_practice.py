"""Trying a turn of a review again."""

import json

import pytest

from tests.support.coaching import WASTED, with_wasted_turn
from tiletum import Game
from tiletum.coach import hints, tries, weighing
from tiletum.coach.review import to_kept
from tiletum.coach.weighing import Weighing
from tiletum.errors import IllegalMove
from tiletum.tables import listing
from tiletum.tables.errors import Conflict, Forbidden, NotFound, Refused
from tiletum.tables.limits import Limits
from tiletum.tables.memory import MemoryStore
from tiletum.tables.players import Player
from tiletum.tables.practice import Practice
from tiletum.tables.requests import NewTable
from tiletum.tables.service import Tables

KEY = "the-owner-key-of-a-test"
GAME = with_wasted_turn(6)
TURNS = weighing.turns(GAME)
PLAYED = [[str(move) for move in GAME.moves[start:end]] for start, end in TURNS]


def die_for(game, action):
    """Changed, if need be."""
    value = next(place["value"] for place in game.view()["wheel"] if place["action"] == action)
    return next(move for move in map(str, game.legal_moves()) if move[:3] + move[-1] == f"die{value}")


def idle_turn(game):
    """With few AP, so that it is not the wasted one."""
    die = max(move for move in map(str, game.legal_moves()) if move.startswith("die") and move[-1] > "3")
    game.play(die)
    moves = [die]
    while game.refusal("end"):
        game.play(answer := game.legal_moves()[0])
        moves.append(str(answer))
    return [*moves, "end"]


BETTER = [idle_turn(weighing.after(GAME, start)) for start, _ in TURNS[: WASTED + 1]]


@pytest.fixture
def tables():
    return Tables(MemoryStore(), Limits(coach_effort="quick"))


def create(tables, game=GAME, seats=({"name": "Ana"}, {"name": "Luis"}), **more):
    return tables.create(NewTable(seats=list(seats), record=game.record(), **more), KEY)


def reviewed(tables, **more):
    """Of its first three turns, the wasted one cost most, and then the same player's first."""
    made = create(tables, **more)
    weighings = [Weighing(cost, better, 100.0) for cost, better in zip([5.0, 9.0, 20.0], BETTER, strict=True)]
    tables.store.keep_review(made.id, json.dumps(to_kept(weighings)))
    return made


def listed(tables):
    player = Player(tables, KEY)
    player.adopt({}, [KEY])
    return listing.games(tables, player)


def practice(tables, made, place=WASTED):
    return Practice(tables, made.id, made.token, place + 1)


def test_a_try_is_played_on_the_position_before_the_turn_and_leaves_no_trace(tables):
    made = reviewed(tables)
    start = practice(tables, made).tried([], 0, "en")
    assert start["scene"]["view"] == weighing.after(GAME, TURNS[WASTED][0]).view()
    assert not start["scene"]["play"]["can_undo"]
    *moves, end = BETTER[WASTED]
    later = practice(tables, made).tried(moves, len(moves) - 1, "en")
    assert (later["scene"]["play"]["made"], len(later["frames"])) == (moves, 1)
    assert later["log"][:-1] == start["log"][:-1] and later["log"][-1]["lines"]
    ended = practice(tables, made).tried([*moves, end], len(moves), "en")
    assert (ended["scene"]["play"], ended["scene"]["view"]) == (None, later["scene"]["view"])
    assert [(game["id"], game["practice"]) for game in listed(tables)] == [(made.id, False)]
    assert tables.get(made.id).moves == GAME.record()["moves"]


def test_costly_turns_lead_on_to_the_same_players_next(tables):
    made = reviewed(tables)
    assert [practice(tables, made, place).exercise("en")["next"] for place in (WASTED, 0, 1)] == [
        1,
        None,
        None,
    ]


def test_the_reviews_own_two_turns_are_worth_what_it_said(tables):
    again = practice(tables, reviewed(tables))
    told = [again.verdict(again.known_weighing(turn), "en") for turn in (PLAYED[WASTED], BETTER[WASTED])]
    assert [(each["title"], each["first"], each["now"]) for each in told] == [
        ("About the same as before", 20, 20),
        ("As good as the best turn", 20, 0),
    ]
    assert again.known_weighing([PLAYED[WASTED][0], "take wheel", "end"]) is None
    titles = [again.verdict(Weighing(cost, [], 0.0), "en")["title"] for cost in (5.6, 21.0)]
    assert titles == ["About 14 VP better than before", "About 1 VP worse than before"]


def test_a_try_is_weighed_as_the_review_would_weigh_it(tables):
    tried = tries.weigh(practice(tables, reviewed(tables)).game, PLAYED[WASTED], hints.GLANCE)
    assert tried.cost == pytest.approx(weighing.weigh(GAME, *TURNS[WASTED], hints.GLANCE).cost) and tried.cost


def test_nothing_hidden_shows_in_a_try():
    game = Game(2, 7, "standard")
    game.play(die_for(game, "merchant"))
    game.play("take wheel")
    game.state.character_ap = 2
    twins = [game, game.redealt(1), game.redealt(2)]
    assert len({each.state.character_pile[-1].id for each in twins}) > 1
    views = []
    for twin in twins:
        again = tries.practice_game(twin, [])
        for move in [f"hire {game.view()['character_offer'][0]}", "refresh", "end"]:
            again.play(move)
            views.append(again.view())
    assert views[:3] == views[3:6] == views[6:]


def test_a_character_that_the_real_turn_turned_up_turns_up_again():
    game = Game(2, 7, "standard")
    hire = f"hire {game.view()['character_offer'][0]}"
    moves = [game.pack.move(move) for move in (die_for(game, "character"), "take wheel", hire)]
    again = tries.practice_game(game, moves)
    for move in moves:
        game.play(move)
        again.play(move)
    assert again.view() == game.view()
    assert again.state.character_pile != game.state.character_pile


def test_a_try_is_for_those_who_may_see_the_review(tables):
    made, silent = reviewed(tables), reviewed(tables, hints=False)
    for table, token in [(made, None), (silent, silent.token)]:
        with pytest.raises(Forbidden):
            Practice(tables, table.id, token, 1)
        tables.close(table.id, table.token)
        assert Practice(tables, table.id, None, 1).tried([], 0, "es")["scene"]["play"]


def test_bad_tries_are_refused_with_their_reason(tables):
    made = reviewed(tables)
    again = practice(tables, made)
    for place in (-1, len(TURNS)):
        with pytest.raises(NotFound, match="There is no turn"):
            practice(tables, made, place)
    with pytest.raises(Conflict, match="not reviewed"):
        practice(tables, made, WASTED + 1).exercise("en")
    with pytest.raises(IllegalMove):
        again.tried(["end"], 0, "en")
    with pytest.raises(Refused, match="nothing can follow"):
        again.tried(PLAYED[WASTED] + PLAYED[WASTED + 1], 0, "en")
    with pytest.raises(Refused, match="End the turn first"):
        again.whole_turn(PLAYED[WASTED][:-1])


def test_playing_on_makes_a_table_that_is_listed_as_practice_and_knows_its_review(tables):
    seat = weighing.after(GAME, TURNS[WASTED][0]).to_move
    seats = [{"bot": "random"} if each == seat else {"name": "Luis"} for each in range(2)]
    made = reviewed(tables, seats=seats)
    created = practice(tables, made).play_on("Ana", KEY)
    table = tables.get(created.id)
    assert table.moves == GAME.record()["moves"][: TURNS[WASTED][0]]
    assert (table.seats[seat].name, table.seats[1 - seat].bot) == ("Ana", "journeyman")
    assert table.rights(created.token)["practice"] == {"table": made.id, "turn": WASTED + 1}
    assert table.rights(None)["practice"] is None
    last = listed(tables)[-1]
    assert (last["id"], last["practice"], last["your_turn"]) == (created.id, True, False)
