"""What each tab of a phone holds, and what stays in sight."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SIDEWAYS, TABLET, TALL_PHONE, WIDE, layout_faults
from tests.support.table_page import can, game_where, stage
from tiletum import Game

EMPTY_SHARE = (Path(__file__).parent.parent / "support" / "empty_share.js").read_text()


def expect_in_sight(at, *selectors):
    for selector in selectors:
        things = at.page.locator(selector).all()
        assert things, selector
        for thing in things:
            expect(thing).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("size", [PHONE, TALL_PHONE, SIDEWAYS])
def test_a_die_is_chosen_from_one_tab_with_the_offers_one_tap_away(sit, size):
    at = sit(Game(4, 1, "standard"), size=size, lang="es")
    purse = (".resource", ".warehouse-slots > *", ".status")
    expect_in_sight(at, ".die-spot", "action-wheel .tile", ".king-spaces", ".corruption", ".coming", *purse)
    at.press(at.page.locator('[data-opens="offers"]'))
    expect_in_sight(at, ".market .tile", ".room", ".crest-space", *purse)
    expect(at.page.locator("[data-opens]")).to_have_count(4)


def test_a_tablet_shows_the_dice_the_offers_and_the_whole_map_at_once(sit):
    at = sit(Game(4, 1, "standard"), size=TABLET)
    expect_in_sight(at, ".die-spot", ".market .tile", ".fair", ".king-spaces", ".town", ".resource")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("when", ["early", "middle", "final"])
def test_no_tab_is_more_than_a_quarter_empty(sit, when, players):
    at = sit(stage(when, players), size=TALL_PHONE)
    expect(at.page.locator(".chapter").first).to_be_attached()
    shares = {tab: at.page.evaluate(EMPTY_SHARE) for tab in at.tabs()}
    assert max(shares.values()) <= 0.25, shares


def test_the_measure_sees_an_empty_tab(sit):
    page = sit(Game(2, 1), size=TALL_PHONE).page
    page.locator(".wheel").evaluate("(wheel) => wheel.remove()")
    assert page.evaluate(EMPTY_SHARE) > 0.5


def test_the_map_is_drawn_before_its_tab_is_opened(sit):
    at = sit(Game(2, 1, "standard"), size=PHONE)
    expect(at.page.locator(".town")).to_have_count(29)
    at.page.evaluate("document.querySelector('table-board').spotlight(['town:wien'])")
    expect(at.page.locator('.spotlit[data-spot="town:wien"]')).to_be_in_viewport(ratio=1)


def test_a_character_is_lodged_in_the_buildings_on_its_card(sit):
    game = game_where(lambda game: sum(str(move).startswith("lodge") for move in game.legal_moves()) > 4)
    move = [str(move) for move in game.legal_moves() if str(move).startswith("lodge")][-1]
    at = sit(game, size=PHONE)
    at.press(at.spot(f"warehouse:{game.view()['players'][game.to_move]['warehouse'].index(move.split()[1])}"))
    expect(at.page.locator(".card .roof")).to_have_text(list("123456"))
    expect(at.page.locator(".card button.offer")).to_have_count(1)
    assert layout_faults(at.page) == []
    at.choose_on_card(move)
    if at.shows("dialog.confirm"):
        at.answer("yes")
    at.moved()
    assert move in at.played()


def test_turning_the_screen_keeps_the_table_whole(sit):
    at = sit(game_where(can("merchant", "end"), 3, "standard"), size=PHONE)
    for width, height in (SIDEWAYS, TABLET, WIDE, TALL_PHONE):
        at.page.set_viewport_size({"width": width, "height": height})
        expect(at.page.locator("[data-opens]")).to_have_count({TABLET: 2, WIDE: 0}.get((width, height), 4))
        expect_in_sight(at, '[data-spot="resource:gold"]', ".warehouse-slots", "town-map")


def test_a_long_name_is_not_cut_where_there_is_room(sit):
    at = sit(Game(2, 1), names=["María del Carmen", "Juan Sebastián"], size=PHONE)
    assert at.page.locator(".status bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")
