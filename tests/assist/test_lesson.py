import random

import pytest

from tiletum import Game
from tiletum.assist.lesson import guidance, script
from tiletum.assist.lesson.ideas import IDEAS
from tiletum.assist.warnings import warning
from tiletum.formats.pack import base_pack
from tiletum.text.rulebook import Rulebook

# It takes the dice that the lesson has no use for.
OBLIGING_RIVAL = ["die wool 2", "end", "die food 2", "end", "die stone 3", "end"]


def first_game():
    return Game(2, script().seed)


def obey(game, told):
    for move in told.step.moves:
        game.play(move)


def test_the_script_shows_each_main_idea_and_is_never_warned_against():
    game, rival, taught, progress = first_game(), iter(OBLIGING_RIVAL), [], []
    while game.state.round == 1:
        if game.to_move == 1:
            game.play(next(rival, "skip"))
            continue
        told = guidance(game, 0)
        assert warning(game, told.step.moves[0]) is None and not told.astray
        taught += [idea.id for idea in (*told.notes, told.idea)]
        progress.append(told.progress)
        obey(game, told)
    assert list(dict.fromkeys(taught)) == [
        *("welcome", "dice", "merchant", "travel", "house", "town-tile", "fulfil", "wheel-tile", "end"),
        *("corruption", "architect", "pillar", "cathedral", "use"),
        *("character", "hire", "lodge", "crest", "free-house", "fair"),
    ]
    assert progress == sorted(set(progress))
    closing = guidance(game, 0)
    assert (closing.progress, closing.step, closing.notes[-1].id) == (1, None, "farewell")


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
    while game.to_move == 0:
        obey(game, guidance(game, 0))
    for die in [move for move in game.legal_moves() if len(str(move).split()) == 3]:
        after = game.copy()
        after.play(die)
        while after.to_move == 1:
            after.play("choose king" if after.refusal("end") else "end")
        assert guidance(after, 0).idea.id == "architect", die


def test_another_die_is_astray_until_it_is_undone():
    game = first_game()
    first = guidance(game, 0)
    game.play("die food 5")
    game.play("take wheel")
    game.play("crest stag 1")
    assert guidance(game, 0).astray
    while game.can_undo:
        game.undo()
    assert guidance(game, 0).step.moves == first.step.moves


def test_the_scripted_moves_can_come_in_another_order():
    game = first_game()
    game.play("die iron 4")
    game.play("take wheel")
    told = guidance(game, 0)
    assert (told.idea.id, told.astray) == ("travel", False)


def test_the_lesson_ends_with_the_learners_first_die_of_the_second_round():
    game = first_game()
    while game.state.round == 1 or game.to_move == 1:
        game.play("end" if game.refusal("end") is None else game.legal_moves()[0])
    assert guidance(game, 0).notes
    game.play(game.legal_moves()[0])
    assert guidance(game, 0) is None


def test_every_idea_links_to_a_chapter_of_the_rule_book():
    topics = {chapter.id for chapter in Rulebook(base_pack()).chapters("en")}
    assert {idea.rule for idea in IDEAS.values()} <= topics
