import pytest

from tests.engine.invariants import positions
from tests.support.positions import position
from tiletum import Game
from tiletum.coach.plans import headline, moves_of, outcome, shortfall, steps


def told(game, *notations):
    moves = [game.pack.move(notation) for notation in notations]
    labels = [str(step.label) for step in steps(game.state, moves)]
    return labels, [str(sentence) for sentence in outcome(game.state, moves)]


def test_a_walk_is_one_step_and_a_house_counts_for_each_fair_in_its_town():
    game = position(dice=["wool 2"], fair=("houses", "troyes"))
    labels, gains = told(game, "die wool 2", "merchant paris", "merchant troyes", "house", "end")
    assert labels == [
        "Take the wool 2",
        "Move the merchant to Troyes",
        "Build a house in Troyes",
        "End the turn",
    ]
    assert gains == [
        "Gains 2 wool.",
        "Builds a house in Troyes.",
        "Earns 4 VP more at this round's fair.",
        "Gets into the fair of round 3.",
    ]


def test_goods_are_told_net_and_purchases_are_one_step():
    game = position(die="wool 1", gold=4, iron=1, warehouse=["w2-i1"])
    labels, gains = told(game, "buy wool", "buy wool", "fulfil w2-i1", "end")
    assert labels[0] == "Buy 2 wool"
    assert gains == ["Scores 5 VP now.", "Spends 4 gold and 1 iron.", "Frees 1 pillar."]


def test_leaving_the_fair_is_said():
    game = position(die="wool 1", ap={"merchant": 1}, merchant="paris", fair=("houses", "paris"))
    assert told(game, "merchant rouen", "end")[1] == ["Misses this round's fair."]


def test_a_turn_that_ends_in_a_refresh_names_no_new_character():
    game = position(die="wool 1", ap={"character": 3}, character_offer=["mason-gold"])
    assert told(game, "hire mason-gold", "refresh")[1] == [
        "Keeps the mason (3 gold) for later.",
        "What to do next depends on the characters that turn up.",
    ]


@pytest.mark.parametrize(
    ("behind", "place", "words"),
    [(0, 0, "The coach's choice"), (0.2, 1, "About as good"), (0.5, 1, "About 1 VP worse")],
)
def test_an_alternative_says_how_far_behind_it_is(behind, place, words):
    assert str(shortfall(behind, place)) == words


@pytest.mark.parametrize("pack", ["standard", "base"])
def test_every_move_of_a_game_can_be_told_in_spanish(pack):
    for game in positions(Game(3, seed=5, pack=pack), 5):
        for move in game.legal_moves()[::9]:
            [step] = steps(game.state, [move])
            words = [step.label, *outcome(game.state, [move])]
            assert all(each.say("es") != each.say("en") for each in words), move


def test_the_answer_about_the_kings_tile_says_what_it_keeps():
    game = Game(2, 7, "standard")
    while game.view()["phase"] != "king":
        game.play(next(move for move in ("skip", "end", game.legal_moves()[0]) if not game.refusal(move)))
    [label], [gain] = told(game, "take king")
    assert gain == f"Keeps {label.removeprefix('Take ').removesuffix(' from the king')} for later."
    assert told(game, "skip")[1] == ["Keeps a warehouse space free."]


@pytest.mark.parametrize(
    ("played", "better", "title"),
    [
        ("die wool 2", "buy iron;die iron 2", "Take the iron 2"),
        ("die wool 2", "die wool 2;merchant paris", "The same die, with this: Move the merchant to Paris"),
        ("die wool 2;buy iron", "die wool 2", "The same die, without this: Buy 1 iron"),
        ("die wool 2;buy iron", "buy iron;die wool 2", "The same steps, played another way"),
    ],
)
def test_a_better_turn_is_headed_by_what_sets_it_apart(played, better, title):
    state = position(dice=["wool 2", "iron 2"], gold=2).state
    ways = [steps(state, moves_of(state, [*way.split(";"), "end"])) for way in (better, played)]
    assert (str(headline(ways[1])), str(headline(*ways))) == ("Take the wool 2", title)
