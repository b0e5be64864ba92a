from functools import partial

from tests.support import positions
from tests.support.positions import ap, extras, legal, me, play

position = partial(positions.position, pack="standard", cathedral_costs={"paris": (3, 4)})


def verbs(game):
    return {str(move).split()[0] for move in game.legal_moves()}


def test_an_extra_action_allows_only_its_own_moves_and_tasks_but_helpers():
    game = position(ap={"architect": 3}, gold=2, wool=2, warehouse=["merchant-2", "gold-3", "w2"])
    game.play("use merchant-2")
    assert verbs(game) == {"merchant", "buy", "fulfil"}
    game.play("merchant paris")
    assert verbs(game) == {"merchant", "house", "buy", "fulfil", "done"}


def test_it_closes_when_spent_and_play_returns_to_what_it_interrupted():
    game = position(die="wool 1", ap={"architect": 3}, warehouse=["merchant-2"])
    play(game, "use merchant-2", "merchant paris", "house")
    assert (extras(game), ap(game)) == ([], {"architect": 3})
    assert verbs(game) == {"architect", "end"}


def test_done_loses_the_rest_and_can_be_undone():
    game = position(die="wool 2", ap={"merchant": 1}, warehouse=["merchant-3"])
    play(game, "use merchant-3", "merchant paris", "done")
    assert (extras(game), ap(game)) == ([], {"merchant": 1})
    game.undo()
    assert extras(game) == [("merchant", 2, 0, 0)]


def test_a_helpers_action_must_be_begun_even_through_a_joker():
    game = position(warehouse=["joker-1"], gold=2)
    play(game, "use joker-1", "choose merchant", "buy wool")
    assert game.view()["turn"]["extras"][0]["must_spend"]
    assert not legal(game, "done")


def test_a_helpers_action_that_can_pay_for_nothing_waits_for_done():
    game = position(warehouse=["contract-2"])  # nothing on offer, and nothing to trade
    game.play("use contract-2")
    assert list(map(str, game.legal_moves())) == ["done"]


def test_a_repeat_adds_its_rewards_up_and_need_not_be_begun():
    game = position(
        warehouse=["repeat"],
        rooms={2: ["host-character-1", "host-character-2"]},
        character_offer=["mason-step"],
    )
    play(game, "use repeat", "choose 2")
    assert extras(game) == [("character", 3, 0, 0)]
    assert legal(game, "done")


def test_a_step_only_walks_and_a_placement_only_builds():
    game = position(ap={"character": 1}, warehouse=["mason-step-pillar"], town_tiles={"paris": "lion"})
    play(game, "lodge mason-step-pillar 1 1", "architect paris")
    assert extras(game) == [("architect", 0, 0, 1)]
    assert verbs(game) == {"pillar", "done"}
    game.play("pillar")
    assert (extras(game), game.view()["towns"]["paris"]["pillars"]) == ([], [0])


def test_a_step_or_a_placement_is_used_before_an_ap():
    pack = positions.edited(
        "standard", "tiles.helpers.goods", {"merchant": 1, "merchant_steps": 1, "merchant_house": 1}
    )
    game = position(pack=pack, warehouse=["goods"])
    play(game, "use goods", "merchant paris")
    assert extras(game) == [("merchant", 1, 0, 1)]
    game.play("house")
    assert extras(game) == [("merchant", 1, 0, 0)]


def test_one_rewards_actions_line_up_in_order_ahead_of_those_open():
    game = position(warehouse=["character-3", "trader-both"])
    play(game, "use character-3", "lodge trader-both 1 1")
    assert extras(game) == [("architect", 0, 1, 0), ("merchant", 0, 1, 0), ("character", 2, 0, 0)]
    assert verbs(game) == {"architect", "done"}


def test_an_action_closes_before_its_last_moves_reward_opens_the_next():
    game = position(warehouse=["character-2", "host-character-1"])
    play(game, "use character-2", "lodge host-character-1 1 2")
    assert extras(game) == [("character", 1, 0, 0)]


def test_a_choice_is_answered_before_the_action_that_came_with_it():
    game = position(ap={"character": 1}, warehouse=["notary-contract-2"])
    game.play("lodge notary-contract-2 1 1")
    assert (extras(game), verbs(game)) == ([("contract", 2, 0, 0)], {"choose"})
    game.play("choose wool")
    assert verbs(game) == {"trade", "done"}


def test_a_marker_never_adds_to_an_extra_action_and_a_new_one_goes_to_the_die():
    game = position(die="wool 3", warehouse=["character-3", "host-food-1"], crests={5: "lion"})
    play(game, "use character-3", "lodge host-food-1 5 1")
    assert (extras(game), ap(game)) == ([("character", 2, 0, 0)], {"character": 1})


def test_a_boost_and_king_ap_open_no_action():
    game = position(die="wool 1", ap={"architect": 1}, warehouse=["boost-2", "king-3"])
    play(game, "use boost-2", "use king-3")
    assert (extras(game), ap(game), me(game)["king"]) == ([], {"architect": 3}, 3)
