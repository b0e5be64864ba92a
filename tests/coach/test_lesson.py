import random

import pytest

from tests.support.coaching import OLD_LESSON_SEED, play_turn
from tests.support.gifts import having_used_gift
from tests.support.positions import play, position
from tiletum import Game
from tiletum.coach import hints, weighing
from tiletum.coach.lesson import guidance, script
from tiletum.coach.lesson.ideas import IDEAS, idea_of
from tiletum.coach.review import costliest
from tiletum.coach.verdicts import judged
from tiletum.engine import verbs
from tiletum.formats.pack import standard_pack
from tiletum.rulebook import Rulebook
from tiletum.scene.warnings import warning

OF_RULES_2 = {"wheel-tiles", "tile-with-die", "extra", "done", "steps", "placement", "road-spaces", "closed"}


def first_game():
    return Game(2, script().seed, script().pack)


def obey(game, told):
    play(game, *told.step.moves)


def obey_turn(game):
    """What was taught."""
    taught, moves = [], []
    while verbs.END not in moves:
        told = guidance(game, 0)
        taught.append(told.idea.id)
        moves += [move.verb for move in told.step.moves]
        obey(game, told)
    return taught


def guided_round(game):
    """All that a learner is told, who obeys against the lesson's rival."""
    told = []
    while game.state.round == 1:
        if game.to_move == 1:
            play_turn(game, script().rival)
            continue
        told.append(now := guidance(game, 0))
        assert not now.astray
        assert game.rules == 1 or warning(game.state, now.step.moves) is None
        obey(game, now)
    return [*told, guidance(game, 0)]


def ideas_in(told):
    return {idea.id: idea for each in told for idea in (*each.notes, each.idea) if idea}


def second_turn():
    game = first_game()
    obey_turn(game)
    play_turn(game)
    return game


def next_moves(game):
    return [str(move) for move in guidance(game, 0).step.moves]


def dice_as_rolled(game):
    return [move for move in game.legal_moves() if move.verb == verbs.DIE and move.level == move.where]


def after_rival_takes(game, die):
    """With its tile."""
    game = game.copy()
    game.play(die)
    while game.to_move == 1:
        game.play(next(move for move in ("take wheel", "choose king", "end") if not game.refusal(move)))
    return game


def test_the_script_shows_each_main_idea_and_is_never_warned_against():
    told = guided_round(first_game())
    ideas = ideas_in(told)
    assert list(ideas) == [
        *("welcome", "dice", "wheel-tiles", "merchant", "road-spaces", "travel", "house", "town-tile"),
        *("fulfil", "end", "corruption", "architect", "pillar", "cathedral", "closed", "use", "extra"),
        *("character", "hire", "lodge", "crest", "choice", "marker", "fair"),
        *("new-round", "leader", "other-actions", "gold", "final-scoring", "farewell"),
    ]
    assert [str(move) for move in told[0].step.moves] == ["die iron 2", "take wheel"]
    progress = [each.progress for each in told]
    assert progress == sorted(set(progress))
    assert (progress[-1], told[-1].step) == (1, None)
    assert "one number lower" in str(ideas["new-round"].text)
    assert str(ideas["leader"].text).endswith("In round 4 the prize is 4 VP.")
    assert str(ideas["marker"].text).endswith("It adds to this turn's die too.")


def test_the_coach_finds_no_much_better_use_for_any_of_the_scripted_dice():
    game = first_game()
    guided_round(game)
    for start, end in weighing.turns(game)[:6:2]:
        assert weighing.weigh(game, start + 1, end, hints.GLANCE).cost < 10  # a wasted die costs far more


def test_the_review_blames_the_learner_only_for_turns_that_were_their_own():
    obedient, idle = first_game(), first_game()
    guided_round(obedient)
    play(idle, "die iron 2", "take wheel", "end")
    for game, blamed in [(obedient, []), (idle, [0])]:
        verdicts = judged(game, [weighing.Weighing(30.0, ["end"], 100.0) for _ in weighing.turns(game)])
        assert costliest(verdicts, 0) == blamed
    assert costliest(judged(obedient, [weighing.Weighing(30.0, ["end"], 100.0)] * 6), 1)


def test_the_guide_does_not_end_on_the_script_when_a_stray_move_has_left_more_to_do():
    game = second_turn()
    while next_moves(game) != ["end"]:
        obey(game, guidance(game, 0))
    assert warning(game.state, [game.pack.move("end")]) is None
    game.state.merchant_ap = 3  # as a reward that the script did not count on
    assert next_moves(game) != ["end"]


def test_the_guide_offers_no_restart_once_a_hire_has_made_it_impossible():
    game = second_turn()
    obey_turn(game)
    play_turn(game)
    obey(game, guidance(game, 0))
    game.play([move for move in game.legal_moves() if move.verb == verbs.HIRE][-1])
    game.play("refresh")
    assert not guidance(game, 0).astray


def test_a_guided_table_of_rules_1_plays_on_and_is_taught_only_its_own_rules():
    ideas = ideas_in(guided_round(Game(2, OLD_LESSON_SEED, "base")))
    assert {"welcome", "wheel-tile", "fair", "farewell"} <= set(ideas) and not OF_RULES_2 & set(ideas)
    assert "one number higher" in str(ideas["new-round"].text)
    assert "round 4" not in str(ideas["leader"].text)


@pytest.mark.parametrize("seed", range(8))
def test_the_guide_has_a_legal_step_whatever_either_player_does(seed):
    game, chance = first_game(), random.Random(seed)
    while game.state.round == 1:
        told = guidance(game, 0)
        if game.to_move == 1:
            assert told.step is None
            game.play(chance.choice(game.legal_moves()))
        elif chance.random() < seed / 10:
            assert game.refusal(told.step.moves[0]) is None
            game.play(chance.choice(game.legal_moves()))
        else:
            obey(game, told)


def test_no_die_that_the_rival_takes_spoils_the_second_turn():
    game = first_game()
    obey_turn(game)
    for die in dice_as_rolled(game):
        taught = obey_turn(after_rival_takes(game, die))
        assert taught[:4] == ["architect", "travel", "pillar", "cathedral"], die


def test_no_one_die_that_the_rival_takes_spoils_the_third_turn():
    game = second_turn()
    obey_turn(game)
    for die in dice_as_rolled(game):
        taught = obey_turn(after_rival_takes(game, die))
        assert taught[:4] == ["character", "hire", "lodge", "crest"], die


@pytest.mark.parametrize("stray", [["die wool 1", "take wheel"], ["die iron 2", "skip"]])
def test_another_die_or_the_die_without_its_contract_is_astray_until_it_is_undone(stray):
    game = first_game()
    first = next_moves(game)
    play(game, *stray)
    assert guidance(game, 0).astray
    while game.can_undo:
        game.undo()
    assert next_moves(game) == first


def test_a_die_played_alone_is_followed_by_its_tile():
    game = first_game()
    game.play("die iron 2")
    assert (guidance(game, 0).idea.id, next_moves(game)) == ("tile-with-die", ["take wheel"])


def test_the_scripted_moves_can_come_in_another_order():
    game = first_game()
    play(game, "die iron 2", "take wheel", "fulfil i2")
    told = guidance(game, 0)
    assert (told.idea.id, told.astray) == ("travel", False)


def test_a_stray_move_inside_the_extra_action_is_astray_and_the_turn_can_still_be_ended():
    game = second_turn()
    while game.state.extra is None:
        obey(game, guidance(game, 0))
    game.play("merchant antwerpen-hamburg")
    assert guidance(game, 0).astray
    obey_turn(game)
    assert game.to_move == 1


def test_finishing_an_extra_action_is_a_step_of_its_own():
    game = having_used_gift({"architect_pillar": 1})  # in Tiletum, which has no cathedral
    told = guidance(game, game.to_move)
    assert (told.idea.id, [str(move) for move in told.step.moves]) == ("done", ["done"])


def test_steps_placements_and_same_costs_are_not_taught_as_plain_ones():
    game = having_used_gift({"merchant_steps": 1, "merchant_house": 1})
    for move, idea in [("merchant paris", "steps"), ("house", "placement")]:
        assert idea_of(game.state, game.pack.move(move)).id == idea
        game.play(move)
    game = position(pack="standard", warehouse=["s3"], stone=3)
    assert idea_of(game.state, game.pack.move("fulfil s3 stone")).id == "fulfil-same"


def test_the_lesson_ends_with_the_learners_first_die_of_the_second_round():
    game = first_game()
    while game.state.round == 1 or game.to_move == 1:
        game.play("end" if game.refusal("end") is None else game.legal_moves()[0])
    assert guidance(game, 0).notes
    game.play(game.legal_moves()[0])
    assert guidance(game, 0) is None


def test_every_idea_links_to_a_chapter_of_the_rule_book():
    topics = {chapter.id for chapter in Rulebook(standard_pack()).chapters("en")}
    ideas = IDEAS | ideas_in(guided_round(first_game()))
    assert {idea.rule for idea in ideas.values()} <= topics
