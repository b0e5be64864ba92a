"""The words for where a difference comes from, and for the habit behind a game's differences."""

from dataclasses import replace

import pytest

from tests.support.positions import position
from tiletum.coach.habits import costliest_habit
from tiletum.coach.verdicts import Verdict
from tiletum.coach.why import RIVALS, WHERE, die_left, gains, losses
from tiletum.engine.terms import VP_SOURCES
from tiletum.text import msg


def said(sentences, lang="en"):
    return " ".join(sentence.say(lang) for sentence in sentences)


def test_every_source_that_a_turn_can_change_has_its_words():
    assert set(WHERE) == set(VP_SOURCES) - {"start"}


def test_the_large_parts_are_said_largest_first_with_one_that_goes_the_other_way():
    why = {"fairs": 9.2, "king": 21.8, RIVALS: 6.0, "contracts": -8.4, "map": 0.3}
    assert said(losses(why, 2)) == (
        "Against the best play, "
        "by the end of the game it loses about 22 VP on the king track, 9 at the fairs and 6 by helping the "
        "rival. In return it earns about 8 VP in contracts."
    )
    assert said(gains(why, 3, msg("Against the turn played")), "es") == (
        "Frente al turno jugado, de aquí al final de la partida gana en torno a 22 PV en la pista del rey, "
        "9 en las ferias y 6 por frenar a los rivales. A cambio pierde en torno a 8 PV en contratos."
    )


def test_what_is_too_small_to_name_is_said_together_so_that_the_figures_add_up():
    small = {"fairs": 2.0, "map": 2.0, "rewards": 2.0}
    assert said(losses({"king": 20.0, **small}, 2)).endswith("20 VP on the king track and 6 in other ways.")
    against = {source: -vp for source, vp in small.items()}
    assert said(losses({"king": 20.0, **against}, 2)).endswith("2 in the final count of houses and pillars.")


@pytest.mark.parametrize("why", [{}, {"king": 0.3, "fairs": 0.2}])
def test_next_to_nothing_has_no_reason(why):
    assert losses(why, 2) == gains(why, 2, msg("Against the turn played")) == []


@pytest.mark.parametrize(
    ("dice", "reply", "is_left"),
    [
        (["wool 2", "iron 1"], "die iron 1", True),
        (["wool 2", "iron 1", "iron 1"], "die iron 1", False),  # the better turn would have left one too
        (["wool 2", "iron 1", "food 3"], "die food 3", False),
    ],
)
def test_a_die_is_left_to_the_rival_only_if_the_better_turn_denies_it(dice, reply, is_left):
    left = die_left(position(dice=dice).state, ["die wool 2", "end"], ["die iron 1", "end"], [reply, "end"])
    assert str(left) == (reply if is_left else "None")


def turn(game, played, better, **why):
    played, better = ([*way.split(";"), "end"] for way in (played, better))
    return Verdict(0, 0, game.state, game.state, played, False, sum(why.values()), better, why, [], [], [])


def unpaid(**why):
    return turn(
        position(die="wool 1", wool=2, iron=1, gold=2, warehouse=["w2-i1"]), "buy food", "fulfil w2-i1", **why
    )


def walked_away(**why):
    game = position(die="wool 1", ap={"merchant": 1}, merchant="troyes", fair=("houses", "paris"))
    return turn(game, "merchant lyon", "merchant paris", **why)


def habit(*turns):
    return tuple(map(str, costliest_habit(turns, turns[0].seat)))


def test_the_habit_is_the_one_that_cost_most_over_the_game_and_not_in_one_turn():
    assert habit(walked_away(fairs=12.0), unpaid(contracts=8.0), unpaid(contracts=9.0, fairs=-2.0)) == (
        "Fulfil your contracts sooner: pick the die, or buy the goods, that lets you pay them.",
        "In 2 of your turns the better play fulfilled more contracts. "
        "Those turns cost you about 15 VP in all. It shows best in round 1, turn 1.",
    )
    assert habit(walked_away(fairs=12.0), unpaid(contracts=8.0))[0].startswith("Get into the fairs")


def test_a_thing_that_was_overdone_as_often_as_neglected_is_no_habit():
    neglected = unpaid(contracts=12.0)
    overdone = replace(unpaid(contracts=-10.0, map=21.0), played=neglected.better, better=neglected.played)
    assert habit(neglected, walked_away(fairs=8.0))[0].startswith("Fulfil")
    assert habit(neglected, overdone, walked_away(fairs=8.0))[0].startswith("Get into the fairs")


def test_a_deed_is_not_blamed_for_vp_that_were_lost_elsewhere():
    advice, evidence = habit(unpaid(king=8.0))
    assert advice.endswith("earns more on the king track.") and evidence.endswith("about 8 VP.")
    assert habit(unpaid(rivals=8.0))[0].endswith("leaves less to the next player.")


def test_a_turn_thrown_away_is_blamed_on_its_idle_ap():
    thrown = turn(
        position(dice=["wool 2"]),
        "die wool 2",
        "die wool 2;merchant paris;merchant troyes;house",
        fairs=6.0,
        map=4.0,
    )
    assert habit(thrown)[0].startswith("Take a die whose AP you can use")


def test_a_player_who_lost_nothing_has_no_habit():
    lost = unpaid(contracts=8.0)
    assert costliest_habit([lost], 1 - lost.seat) is None
    assert costliest_habit([unpaid(contracts=0.2)], lost.seat) is None
