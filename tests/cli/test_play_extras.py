"""What rules 2 add to a terminal game: extra actions, the wheel's tile, road spaces and `same` costs."""

import io
import sys
from unittest.mock import Mock

import pytest

from tests.support.positions import extras, position
from tiletum.cli import console
from tiletum.cli.terminal.seats import Seat
from tiletum.cli.terminal.session import Session

# The pillar has nowhere to go, since Tiletum has no cathedral.
IDLE = {"die": "wool 3", "ap": {"character": 3}, "warehouse": ["mason-pillar"]}
TWO_STEPS = {"die": "wool 3", "ap": {"character": 3}, "warehouse": ["mason-both"]}


@pytest.fixture
def play(monkeypatch, capsys):
    """Gives the game afterwards, and what was printed. A built position has no record to save."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(console, "_chosen", "en")

    def play(typed, before=(), **facts):
        game = position(pack="standard", **facts)
        for move in before:
            game.play(move)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        session = Session(game, [Seat("Ana"), Seat("Luis")], Mock(path="game.json"))
        session.run()
        return session.game, *capsys.readouterr()

    return play


def moves(game):
    return [str(move) for move in game.moves]


@pytest.mark.parametrize("gold", [0, 2], ids=["with no other move", "with only a purchase"])
def test_an_extra_action_that_can_do_nothing_closes_unasked(play, gold):
    game, out, _ = play("lodge mason-pillar 4 1\n", gold=gold, **IDLE)
    assert moves(game) == ["lodge mason-pillar 4 1", "done"]
    assert "In play" not in out


def test_it_closes_too_in_a_game_that_was_left_there(play):
    game, out, _ = play("", ["lodge mason-pillar 4 1"], **IDLE)
    assert (extras(game), "In play" in out) == ([], False)


@pytest.mark.parametrize("between", ["; ", "\n"])
def test_moves_copied_from_a_record_may_still_say_done(play, between):
    played = ["lodge mason-pillar 4 1", "done", "end"]
    game, _, err = play(between.join(played), **IDLE)
    assert (moves(game), err) == (played, "")


@pytest.mark.parametrize(("command", "kept"), [("undo", ["buy wool"]), ("restart", [])])
def test_undo_steps_over_a_done_that_was_not_asked_for(play, command, kept):
    game, _, err = play(f"buy wool; lodge mason-pillar 4 1\n{command}\n", gold=2, **IDLE)
    assert (moves(game), err) == (kept, "")


def test_undo_says_so_when_the_move_before_that_done_must_stand(play):
    lodgers = ["mason-step", None, None], ["trader-step", None], ["host-food-1", None]
    rooms = dict(enumerate([*lodgers, ["notary-wool-1"], ["courtier-vp-2"]], 1))  # no room costs just 1 AP
    facts = {"rooms": rooms, "character_offer": ["mason-steps"], "piles": {"character": []}}
    game, _, err = play("use character-2; hire mason-steps\nundo\n", warehouse=["character-2"], **facts)
    assert moves(game) == ["use character-2", "hire mason-steps", "done"]
    assert "hire mason-steps" in err


def test_end_closes_all_that_is_open_but_for_a_helpers_action_not_yet_begun(play):
    game, _, _ = play("lodge mason-both 4 1; end\n", **TWO_STEPS)
    assert moves(game) == ["lodge mason-both 4 1", "done", "done", "end"]
    game, _, err = play("use merchant-2; end\n", die="wool 3", warehouse=["merchant-2"])
    assert (moves(game), err.count("\n")) == (["use merchant-2"], 1)


def test_steps_walk_through_a_road_space_to_a_town_called_by_its_spanish_name(play):
    facts = TWO_STEPS | {"warehouse": ["mason-steps"], "architect": "brugge"}
    game, out, err = play("lodge mason-steps 4 1\narchitect Burdeos\narchitect Londres\n", **facts)
    assert moves(game)[1:] == ["architect london-brugge", "architect london"]
    assert "2      London" in out
    assert err == "It is 4 steps to Bordeaux, and you have 2 steps of the architect.\n"


def test_the_map_comes_once_the_wheels_tile_is_settled(play):
    _, out, _ = play("die wool 1\nskip\n", dice=["wool 1"], wheel_tiles={"architect": "lion"})
    choosing, walking = out.split("Ana> ")[1:]
    assert "take wheel  lion crest" in choosing
    assert ("Map" in choosing, "Map" in walking) == (False, True)


def test_each_way_to_pay_a_contract_is_listed_and_the_help_explains_it(play):
    game, out, _ = play("help\nfulfil s3 stone\n", warehouse=["s3"], stone=3, gold=4, wool=2)
    listed, helped, _ = out.split("Ana> ")
    assert [kind for kind in ("gold", "wool", "stone") if f"fulfil s3 {kind}" in listed] == ["gold", "stone"]
    assert "“done”" in helped and "“fulfil s3 stone”" in " ".join(helped.split())
    assert game.scores[0] == 13
