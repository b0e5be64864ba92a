"""Double clicks, lost connections, bad links and lost storage."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, new_page, settled
from tests.support.server import Server, answer
from tests.support.table_page import TablePage, can, game_where
from tiletum import Game


def slow_double_click(at, locator, between):
    """Two clicks that the browser counts as one double click, with the page ready for more in between."""
    locator.hover()
    for count in (1, 2):
        at.page.mouse.down(click_count=count)
        at.page.mouse.up(click_count=count)
        if count == 1:
            between()
    assert settled(at.page) == at.version


def test_a_double_click_makes_one_move(sit):
    def rich(game):
        return can("buy")(game) and game.view()["players"][game.to_move]["resources"]["gold"] >= 6

    at = sit(game_where(rich), settings={"confirm": False})
    before = len(at.played())
    at.page.locator("all-moves summary").click()
    slow_double_click(at, at.page.locator('[data-move="buy wool"]'), at.moved)
    at.page.locator('[data-move="buy iron"]').dblclick()
    at.moved()
    assert at.played()[before:] == ["buy wool", "buy iron"]


def test_a_double_click_never_answers_the_next_prompt(sit):
    at = sit(game_where(lambda game: game.view()["turn"]["ap"]["merchant"] > 1))
    before = at.played()
    slow_double_click(at, at.control("end"), lambda: None)
    expect(at.page.locator("dialog.confirm")).to_be_visible()
    assert at.played() == before


def test_a_double_tap_does_not_press_what_the_first_tap_brought_up(sit):
    at = sit(Game(2, 1), size=PHONE)
    box = at.page.locator(".die-spot.lit").first.bounding_box()
    touch = at.page.context.new_cdp_session(at.page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    now = at.page.evaluate("Date.now() / 1000")
    # The taps carry their own times, so that a busy machine cannot turn them into two single ones.
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [point] if kind == "touchStart" else []
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now + step / 20}
        )
    expect(at.page.locator(".card")).to_be_visible()
    assert settled(at.page) == at.version
    assert at.played() == []


def test_a_lost_connection_shows_itself_and_recovers_with_no_reload(tmp_path, open_page):
    with Server(tmp_path) as server:
        table = server.create(seed=1)
        at = TablePage(page := open_page(table.url, expected=["ERR_", "WebSocket"]), table)
        page.evaluate("window.neverReloaded = true")
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")
        page.locator(".die-spot.lit").first.click()
        page.locator(".card button.offer").first.click()
        expect(page.locator(".toast")).to_contain_text("may not have arrived")
        server.start()
        table.play(table.get()["legal_moves"][0])
        at.moved()
        expect(page.get_by_role("alert")).to_be_empty()
        at.control("undo").click()
        at.moved()
        assert at.played() == []
        assert page.evaluate("neverReloaded")


def test_a_move_whose_answer_is_lost_shows_in_both_tabs_and_play_goes_on(sit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    at = sit(Game(2, 1), expected=["ERR_"])
    tab = at.page.context.new_page()
    tab.goto(at.page.url)
    other = TablePage(tab, at.table)
    at.page.route("**/moves?*", lose_the_answer, times=1)
    at.page.locator(".die-spot.lit").first.click()
    at.page.locator(".card button.offer").first.click()
    expect(at.page.locator(".toast")).to_contain_text("may not have arrived")
    at.moved()
    other.moved()
    other.control("undo").click()
    at.moved()
    expect(at.page.locator(".die-spot.lit").first).to_be_visible()
    assert at.played() == []


def test_a_seat_survives_a_reload_and_a_bad_link(sit):
    at = sit(Game(2, 1))
    assert "#" not in at.page.url
    at.page.goto(f"{at.page.url}#seat=not-a-token")
    expect(at.page.locator(".toast")).to_contain_text("no longer holds a seat")
    at.page.reload()
    expect(at.page.locator(".die-spot.lit").first).to_be_visible()


def test_the_owner_key_reclaims_a_table_in_an_empty_browser(server, open_page):
    key, seats = "a-key-of-this-owner", [{"name": "Isabel"}, {"name": "Lorenzo"}]
    made = answer(server.http.post("/api/tables", json={"seats": seats}, headers={"X-Owner-Key": key}), 201)
    page = open_page(f"{server.url}/t/{made['id']}#key={key}")
    expect(page.locator(".die-spot.lit").first).to_be_visible()
    assert key not in page.url


def test_a_closed_table_offers_no_move(sit):
    at = sit(Game(2, 1))
    answer(at.table.post("close"))
    expect(at.page.locator("turn-prompt")).to_contain_text("closed")
    expect(at.page.locator(".lit")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_browser_that_is_too_old_is_told_so(server, browser, lang):
    page = new_page(browser, lang=lang)
    page.goto(server.url)
    expect(page.locator(".too-old")).to_have_count(0)
    page.add_init_script("delete Map.groupBy")
    for url in (server.url, server.create().url, f"{server.url}/rules"):
        page.goto(url)
        expect(page.locator(".too-old")).to_contain_text({"en": "too old", "es": "demasiado antiguo"}[lang])
    page.context.close()
