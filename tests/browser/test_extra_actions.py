"""Rules 2 at the table: the die with or without its tile, and extra actions that ask for little."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, layout_faults, serious_faults
from tests.support.gifts import die_for, gift_game, having_used_gift, holding_gift

CHAIN = {"architect_steps": 1, "architect_pillar": 1, "merchant_steps": 2, "contract": 1}
STEPS = {"architect_steps": 1, "merchant_steps": 2}
NOWHERE = {"architect_pillar": 1, "merchant_house": 1}  # both pieces are in Tiletum


def spot_of(die):
    _, colour, value = die.split()
    return f"die:{value}:{colour}"


def labels(at, selector):
    return [each.get_attribute("aria-label") for each in at.page.locator(f"{selector} .points").all()]


def tab(at):
    return at.page.locator("table-board").get_attribute("data-showing")


def type_move(at, move):
    at.page.keyboard.press("/")
    at.page.keyboard.insert_text(move)
    at.page.keyboard.press("Enter")


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_prompt_shows_what_is_in_play_and_what_waits(sit, size):
    game = having_used_gift(CHAIN)
    at = sit(game, size=size)
    assert labels(at, ".in-play") == ["Extra architect action: 1 step, 1 pillar"]
    assert labels(at, ".waiting") == [
        "Extra merchant action: 2 steps",
        "Extra contract action: 1 AP",
        f"{game.view()['turn']['ap']['character']} AP: character",
    ]
    assert layout_faults(at.page) + serious_faults(at.page) == []


def test_a_phones_tab_follows_the_action_in_play(sit):
    at = sit(holding_gift({"merchant_steps": 1}), size=PHONE)
    assert tab(at) == "offers"
    for key, move, then in [("warehouse:0", "use gift", "map"), ("town:paris", "merchant paris", "offers")]:
        at.press(at.spot(key))
        at.press(at.offer(move))
        at.moved()
        assert tab(at) == then


def test_one_gesture_takes_the_die_with_its_tile_another_without_and_one_undo_takes_both_back(sit):
    game = gift_game({"gold": 1})
    at, die = sit(game), die_for(game, "character")
    for answer in ("take wheel", "skip"):
        at.press(at.spot(spot_of(die)))
        assert layout_faults(at.page) + serious_faults(at.page) == []
        at.press(at.offer(die, answer))
        at.moved()
        assert at.played() == [die, answer]
        at.press(at.control("undo"))
        at.moved()
        assert at.played() == []


def test_a_typed_die_leaves_the_question_of_its_tile_to_be_answered(sit):
    game = gift_game({"gold": 1})
    at, die = sit(game), die_for(game, "character")
    type_move(at, die)
    at.moved()
    expect(at.page.locator("turn-prompt")).to_contain_text(
        "Take the helper (1 gold) with your die, or leave it."
    )
    expect(at.offer("skip")).to_have_text("Leave it")
    at.press(at.offer("take wheel"))
    at.moved()
    assert at.played() == [die, "take wheel"]


def test_idle_extra_actions_close_unasked_however_the_move_was_made_and_undo_goes_past_them(sit):
    at = sit(holding_gift(NOWHERE))
    for make in (lambda: at.press(at.spot("warehouse:0")), lambda: type_move(at, "use gift")):
        make()
        expect(at.page.locator("dialog.confirm")).to_contain_text(re.compile("free pillar.*free house"))
        at.answer("yes")
        at.moved()
        assert at.played()[2:] == ["use gift", "done", "done"]
        assert not at.shows(".action-line")
        at.press(at.control("undo"))
        at.moved()
        assert at.played()[2:] == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_finishing_warns_of_what_is_lost_and_shifts_neither_undo_nor_end_turn(sit, size):
    at = sit(having_used_gift({"merchant_steps": 2}), size=size, lang="es")
    places = [at.control(name).bounding_box() for name in ("undo", "end")]
    at.press(at.control("finish"))
    expect(at.page.locator("dialog.confirm")).to_contain_text("Perderías 2 pasos del mercader.")
    at.answer("yes")
    at.moved()
    assert at.played()[-1] == "done"
    assert not at.shows('[data-control="finish"]')
    assert [at.control(name).bounding_box() for name in ("undo", "end")] == places


def test_end_turn_closes_what_is_open_and_names_all_that_is_lost(sit):
    at = sit(having_used_gift(STEPS))
    at.press(at.control("end"))
    expect(at.page.locator("dialog.confirm")).to_contain_text(
        re.compile("End your turn.*character AP, 1 step of the architect and 2 steps of the merchant")
    )
    at.answer("yes")
    at.moved()
    assert at.played()[3:] == ["done", "done", "end"]


def test_end_turn_says_that_a_helpers_action_must_be_begun_and_links_to_this_tables_rule(sit):
    at = sit(having_used_gift({"merchant": 2}))
    expect(at.control("finish")).to_be_disabled()
    at.control("end").click(force=True)
    expect(at.page.locator(".toast")).to_contain_text("must be begun")
    book = f"/rules?table={at.table.id}"
    expect(at.page.locator(".toast .rule-link")).to_have_attribute("href", f"{book}#extra-actions")
    expect(at.page.locator(".corner a.rules")).to_have_attribute("href", book)


def test_a_die_whose_contract_could_never_be_fulfilled_asks_first(sit):
    game = gift_game(tile="w9", player_board={"contract_spaces": [{"vp": 0, "pillar": True}]})
    for move in ("take wheel", "skip"):  # a turn each, and the first player keeps a contract
        game.play(game.legal_moves()[0])
        game.play(move)
        if game.view()["turn"]["choice"]:
            game.play("choose king")
        game.play("end")
    sector = next(each for each in game.view()["wheel"] if each["dice"] and each["tile"])
    at, die = sit(game), f"die {sector['dice'][0]} {sector['value']}"
    at.press(at.spot(spot_of(die)))
    at.press(at.offer(die, "take wheel"))
    expect(at.page.locator("dialog.confirm")).to_contain_text("could never be fulfilled")
