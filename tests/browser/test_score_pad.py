"""The score pad, for a game on a real table."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.box_page import count, enter_final, idle, seat_players
from tests.support.browser import FIVE_SIZES, PHONE, tap
from tests.support.edited_packs import edited
from tests.support.home_page import AWKWARD_NAMES, action, agree, faults, player_of
from tests.support.server import answer

LEVEL = [(90, 5, 2, 3, 7), (100, 3, 0, 3, 7), (80, 4, 4, 1, 3), (70, 2, 4, 0, 4)]


def step(page, name):
    page.locator(f'[data-step="{name}"]').click()


def test_a_game_is_set_up_scored_with_the_player_s_box_and_added_to_their_history(server, open_page):
    page = open_page(server.url, PHONE, "es")
    box = edited({"name": "Mía", "fairs.bonus": [0, 0, 0, 2], "king.last_vp": 7})
    answer(player_of(page, server).post("box/keep", pack=box.data))
    page.get_by_role("link", name="Bloc de puntos").tap()
    seat_players(page, ["Ana", "Bea"])
    page.locator('[data-go="setup"]').tap()
    action(page, "draw").tap()
    page.locator(".tasks input").first.tap()
    expect(page.locator(".rose")).to_be_visible()
    lots = page.locator(".tasks").inner_text()
    page.reload()
    expect(page.locator(".tasks input").first).to_be_checked()
    assert page.locator(".tasks").inner_text() == lots

    step(page, 3)
    for _ in range(2):
        tap(page.locator('[data-space="3"]'))
    page.locator('[data-ahead="1"]').tap()
    page.locator('[name="tile"]').select_option(label="2 PV por cada casa en el mapa")
    page.locator('[name="attends"]').first.tap()
    count(page, "houses", 0).fill("3")
    count(page, "score", 0).fill("50")
    count(page, "score", 1).fill("55")
    expect(page.locator(".outcome tbody tr")).to_have_text(["Bea+9—+9 64", "Ana+2+123 × 4+14 64"])

    page.locator('[data-go="final"]').tap()
    enter_final(page, [(None, 3, 2, 0, 0), (None, 2, 3, 0, 3)])
    action(page, "result").tap()
    expect(page.get_by_role("heading", name="Gana Bea")).to_be_visible()  # round 4 has settled the tie
    action(page, "history").tap()
    page.locator('dialog [data-seat="0"]').tap()
    expect(page.get_by_role("button", name="Actualizar mi historial")).to_be_visible()
    action(page, "new").tap()
    agree(page)
    expect(page.locator('[name="name"]').first).to_have_value("Ana")

    page.goto(f"{server.url}/me")
    expect(page.locator(".pad-games li")).to_contain_text("Bea 70 · Ana 70")
    assert faults(page) == []
    action(page, "remove").tap()
    agree(page)
    expect(page.locator(".pad-games")).to_have_count(0)


def test_impossible_counts_are_questioned_and_the_result_is_shared(server, open_page):
    page = open_page(f"{server.url}/score", permissions=["clipboard-read", "clipboard-write"])
    seat_players(page, AWKWARD_NAMES[:2])
    page.locator('[data-go="final"]').click()
    enter_final(page, [(90, 9, -1, None, 7), LEVEL[2]])
    action(page, "result").click()
    for thing, words in [("houses", "more than 8"), ("pillars", "fewer than 0"), ("buildings", "missing")]:
        expect(count(page, thing, 0)).to_have_attribute("aria-invalid", "true")
        expect(page.locator(f"#fault-{thing}-0")).to_contain_text(words)
    expect(count(page, "houses", 0)).to_be_focused()

    enter_final(page, LEVEL[:1])
    action(page, "result").click()
    expect(page.locator("h1")).to_have_text(f"{AWKWARD_NAMES[0]} wins")
    action(page, "share").click()
    action(page, "copy").click()
    assert f"\n1. {AWKWARD_NAMES[0]}: 106 VP\n2. " in page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        action(page, "download").click()
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert len(picture.getcolors(2**16)) > 100  # it has writing on it


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_every_step_fits_every_screen_and_final_scoring_takes_one(server, open_page, size):
    page = open_page(f"{server.url}/score", size, "es")

    def check():
        idle(page)
        assert faults(page) == []

    seat_players(page, AWKWARD_NAMES)
    check()
    step(page, "setup")
    check()
    action(page, "draw").click()
    check()
    step(page, 1)
    for space in (3, 3, 3, -5):
        page.locator(f'[data-space="{space}"]').click()
    page.locator('[name="tile"]').select_option(index=3)
    for seat in (0, 1):
        page.locator(f'[data-ahead="{seat}"]').click()
    page.locator('[name="attends"]').first.click()
    for thing in ("houses", "pillars"):
        count(page, thing, 0).fill("2")
    expect(page.locator(".outcome table")).to_be_visible()
    check()

    step(page, "final")
    enter_final(page, LEVEL)
    check()
    assert page.locator("#score input").count() == 4 * 5
    assert page.evaluate("document.documentElement.scrollHeight") <= size[1]
    action(page, "result").click()
    page.locator('dialog [data-ahead="1"]').click()
    check()
    agree(page)
    expect(page.locator(".podium li").first).to_contain_text("Zoë")
    check()
    action(page, "share").click()
    check()


def test_the_pad_follows_a_newer_box_and_back_goes_to_the_step_before(server, open_page):
    page = open_page(f"{server.url}/score")
    seat_players(page, ["Ana", "ana"])
    player = player_of(page, server)
    answer(player.post("box/keep", pack=edited({"name": "First"}).data))
    page.reload()
    expect(page.locator('[name="use-box"]')).to_be_checked()
    step(page, "final")
    enter_final(page, LEVEL[2:])
    answer(player.post("box/keep", pack=edited({"name": "Second", "scoring.buildings": [50] * 7}).data))
    page.reload()
    action(page, "newer-box").click()
    action(page, "result").click()
    expect(page.locator(".podium li")).to_contain_text(["Ana1146", "ana 22129"])
    expect(page.locator(".ledger tbody tr").first).to_contain_text("8070")

    for is_another in (False, True):
        action(page, "history").click()
        if is_another:
            page.locator('[name="another"]').check()
        page.locator('dialog [data-seat="0"]').click()
        expect(page.locator("dialog")).to_have_count(0)
    assert len(player.profile()["pad_games"]) == 2
    page.go_back()
    expect(count(page, "houses", 0)).to_have_value("4")
