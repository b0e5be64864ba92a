import pytest

from tests.support.positions import position
from tiletum import Game, bots
from tiletum.bots.standing import lead_and_chance
from tiletum.coach import hints, weighing
from tiletum.coach.verdicts import judged
from tiletum.engine.setup import redealt


def played(turns, wasted=None):
    """Apprentice's game, but for one turn in which the player takes the first die and does nothing."""
    game, bot = Game(2, 4, "standard"), bots.create("apprentice")
    while not game.is_over and (done := [str(move) for move in game.moves].count("end")) < turns:
        if done == wasted and game.view()["phase"] == "action":
            game.play("end" if game.refusal("end") is None else game.legal_moves()[0])
        else:
            game.play(bot.choose(game))
    return game


def test_a_hint_is_three_different_whole_turns_best_first():
    game = played(5)
    advice = hints.hint(game, hints.GLANCE)
    assert len({tuple(each.moves) for each in advice}) == 3
    assert advice[0].behind == 0
    for each in advice:
        trial = game.copy()
        for move in each.moves:
            trial.play(move)
        assert each.moves[-1] in ("end", "refresh")


@pytest.mark.parametrize("turns", [0, 5, 12])
def test_what_is_hidden_changes_no_hint(turns):
    game = played(turns)
    assert hints.hint(game, hints.GLANCE) == hints.hint(game.redealt(99), hints.GLANCE)


def test_what_is_hidden_changes_no_verdict():
    game = played(5)
    moves = played(6, wasted=5).moves[len(game.moves) :]
    verdicts = [
        weighing.weigh_turn(state, moves, hints.GLANCE) for state in (game.state, redealt(game.state, 9))
    ]
    assert verdicts[0] == verdicts[1]


@pytest.mark.slow
def test_a_review_judges_each_turn_and_ends_on_the_real_result():
    game = played(25)
    spans = weighing.turns(game)
    verdicts = judged(game, [weighing.weigh(game, *span, hints.GLANCE) for span in spans])
    assert len(verdicts) == 24
    assert verdicts[-1].prospects == game.scores
    assert verdicts[-1].chances[game.winner] == 1
    for verdict in verdicts:
        replay = weighing.after(game, verdict.start)
        assert replay.to_move == verdict.seat
        assert str(game.moves[verdict.end - 1]) == "end"
        assert (verdict.cost > 0) == bool(verdict.better)
        for move in verdict.better:
            replay.play(move)


def test_wasting_a_turn_raises_its_cost():
    games = played(20), played(20, wasted=19)
    fair, wasted = (weighing.weigh(game, *weighing.turns(game)[19], hints.GLANCE) for game in games)
    assert wasted.cost > fair.cost + 3


def test_a_lead_counts_for_more_as_the_end_nears():
    assert lead_and_chance([100, 100], 0, 5) == pytest.approx((0, 0.5))
    assert lead_and_chance([100, 100, 100, 100], 2, 5)[1] == pytest.approx(0.25)
    assert 0.5 < lead_and_chance([105, 100], 0, 9)[1] < lead_and_chance([105, 100], 0, 1)[1] < 1


def assert_explained(cost, why, game):
    assert sum(why.values()) == pytest.approx(cost, abs=0.01)
    assert set(why) == ({*game.view()["players"][0]["vp_by_source"], "rivals"} if cost else set())


@pytest.mark.parametrize("turns", [2, 5, 9, 20])
def test_a_hint_says_where_each_turn_falls_short_and_how_the_rival_would_answer(turns):
    game = played(turns)
    advice = hints.hint(game, hints.GLANCE)
    assert any(each.why for each in advice)
    for each in advice:
        assert_explained(each.behind, each.why, game)
        assert bool(each.reply) == (each.moves[-1] == "end" and turns != 5)  # that one ends the round
        trial = game.copy()
        for move in each.moves + each.reply:
            trial.play(move)


def test_a_wasted_turn_is_explained_and_answered():
    game = played(20, wasted=19)
    weighed = weighing.weigh(game, *weighing.turns(game)[19], hints.GLANCE)
    assert weighed.cost > 0
    assert_explained(weighed.cost, weighed.why, game)
    assert weighed.reply[-1] in ("end", "refresh")
    for move in weighed.reply:
        game.play(move)


def test_a_contract_left_unpaid_in_the_last_turn_costs_its_vp_less_those_of_its_goods():
    game = position(round=4, last_turn=True, pack="standard", warehouse=["w9"], wool=9)
    weighed = weighing.weigh_turn(game.state, [game.pack.table.end], hints.GLANCE)
    assert weighed.why["contracts"] == 17
    assert weighed.why["resources"] in (-2, -3)
    assert weighed.cost == pytest.approx(17 + weighed.why["resources"])
