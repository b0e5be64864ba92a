"""The replay viewer."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, layout_faults, serious_faults
from tests.support.stories import AWKWARD_SEATS, played


@pytest.fixture(scope="module")
def game():
    return played(4, 3)


@pytest.fixture(scope="module")
def address(server, game):
    return f"{server.url}/t/{server.create(AWKWARD_SEATS, record=game.record()).id}/replay"


def shows(page, moves):
    expect(page.locator("table-board")).to_have_attribute("data-move", str(moves))


def test_it_steps_by_move_and_by_turn_and_the_address_follows(open_page, address, game):
    first_end = list(map(str, game.moves)).index("end") + 1
    page = open_page(address)
    shows(page, 0)
    for step, moves in [("next", 1), ("skip", first_end), ("prev", first_end - 1), ("rewind", 0)]:
        page.click(f"[data-step={step}]")
        shows(page, moves)
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowRight")
    shows(page, first_end + 1)
    expect(page).to_have_url(f"{address}#{first_end + 1}")
    expect(page.locator("story-log .chapter-turn")).to_have_count(2)
    expect(page.locator("story-log .chapter-turn").last.locator("li")).to_have_count(1)
    page.click("[data-step=last]")
    shows(page, game.move_count)
    expect(page.locator("story-log .chapter-turn")).to_have_count(48)
    page.get_by_role("slider").fill("0")
    expect(page.locator("story-log .chapter-turn")).to_have_count(1)


def test_it_plays_by_itself_and_stops_at_the_end(open_page, address, game):
    page = open_page(f"{address}#{game.move_count - 2}")
    page.click("[data-step=play]")
    shows(page, game.move_count)
    expect(page.locator("[data-step=play]")).to_be_focused()
    page.click("[data-open=chart]")
    expect(page.locator("dialog.final .podium li")).to_have_count(4)


@pytest.mark.parametrize(("size", "lang"), [(DESKTOP, "es"), (PHONE, "en")])
def test_a_link_opens_its_position_which_nobody_can_play_on(open_page, address, size, lang):
    page = open_page(f"{address}#150", size, lang)
    shows(page, 150)
    view = played(4, 3, moves=150).view()
    expect(page.locator(".score .seal").first).to_have_text(str(view["players"][view["to_move"]]["vp"]))
    expect(page.locator("table-board .lit")).to_have_count(0)
    assert serious_faults(page) + layout_faults(page) == []
    page.click("[data-open=menu]")
    expect(page.locator("#position-link")).to_have_value(f"{address}#150")
    assert serious_faults(page) + layout_faults(page) == []


def test_a_change_of_language_keeps_the_position(open_page, address):
    page = open_page(f"{address}#40")
    page.click("[data-open=menu]")
    page.get_by_role("button", name="Español").click()
    expect(page.locator("story-log .chapter-title").first).to_contain_text("Ronda 1")
    expect(page.get_by_role("slider", include_hidden=True)).to_have_attribute(
        "aria-valuetext", re.compile("^Jugada 40 de")
    )


def test_a_position_that_the_game_lacks_shows_the_nearest(open_page, address, game):
    page = open_page(f"{address}#99999")
    shows(page, game.move_count)
    page.goto(f"{address}#nonsense")
    shows(page, 0)


def test_a_lost_request_says_so_and_the_next_step_works(open_page, address):
    page = open_page(f"{address}#5", expected=["ERR_FAILED"])
    shows(page, 5)
    page.route("**/scene?*", lambda route: route.abort(), times=1)
    page.click("[data-step=next]")
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.click("[data-step=next]")
    shows(page, 6)


def test_an_unknown_table_says_why_it_cannot_be_replayed(server, open_page):
    page = open_page(f"{server.url}/t/nothing/replay", expected=["404"])
    expect(page.locator(".fault")).to_contain_text("This game cannot be replayed")
