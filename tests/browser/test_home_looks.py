"""Every screen around the table passes axe and the layout check, with awkward names on it."""

import pytest

from tests.support.browser import DESKTOP, PHONE, settled
from tests.support.home_page import AWKWARD_NAMES, action, agree, faults, hold, upload
from tiletum import Game

SCREENS = pytest.mark.parametrize(
    ("size", "lang"), [(DESKTOP, "en"), (PHONE, "es")], ids=["desktop", "phone"]
)
PEOPLE = [{"name": name} for name in AWKWARD_NAMES]


def check(page, selector):
    page.locator(selector).first.wait_for()
    assert faults(page) == [], selector


@SCREENS
def test_the_home_page_and_its_dialogs(server, open_page, size, lang):
    page = open_page(server.url, size, lang, expected=["422"], reduced_motion="reduce")
    tables = [server.create(PEOPLE[:players]) for players in (2, 3, 4, 4)]
    tables[0].post("close")
    hold(page, *tables, server.create([PEOPLE[3], {"open": True}]))
    check(page, ".game-card")
    for button, shown in [("all-games", "dialog .game-card"), ("level", ".rival")]:
        action(page, button).click()
        check(page, shown)
        page.keyboard.press("Escape")

    action(page, "new").click()
    action(page, "add").first.click()
    page.locator('[data-kind="friend"]').last.click()
    upload(page, "pack", "W" * 80 + ".toml", b"name = 3")
    check(page, ".problem")
    page.keyboard.press("Escape")

    upload(page, "record", "W" * 80 + ".json", Game(4, 7).record() | {"seats": PEOPLE})
    check(page, ".record-seats")


@SCREENS
def test_the_waiting_room_and_the_hosts_controls(server, open_page, size, lang):
    table = server.create([PEOPLE[3], {"open": True}, {"open": True}, PEOPLE[0]])
    table.join(AWKWARD_NAMES[2])
    link = table.url.partition("#")[0]
    page = open_page(f"{link}#invite={table.invite}", size, lang, expected=["404"])
    check(page, '[data-action="join"]')
    page.goto(table.url)
    check(page, ".advice")

    table.join(AWKWARD_NAMES[1])
    settled(page)
    page.locator('[data-control="menu"]').click()
    page.get_by_role("button", name={"en": "Players and links", "es": "Jugadores y enlaces"}[lang]).click()
    check(page, ".roster")
    action(page, "reissue").first.click()
    check(page, "form.stack")
    agree(page)
    check(page, "shown-link input")

    page.goto(f"{server.url}/t/nowhere")
    check(page, ".dead-end")
