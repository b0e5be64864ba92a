"""The pack editor and the score pad, as a person uses them."""

from playwright.sync_api import expect

from tests.support.pads import FINAL_COUNTS


def idle(page):
    """Wait until the server has answered all that was entered."""
    expect(page.locator("main > div")).to_have_attribute("aria-busy", "false")


def field(page, id):
    return page.locator(f'[data-field="{id}"]')


def open_step(page, id):
    page.evaluate("(id) => location.hash = id", id)
    page.locator(f'[data-group="{id}"]').first.wait_for(state="attached")


def seat_players(page, names):
    idle(page)
    for seat, name in enumerate(names):
        if page.locator('[name="name"]').count() <= seat:
            page.locator('[data-action="add"]').click()
        page.locator('[name="name"]').nth(seat).fill(name)


def count(page, thing, seat):
    return page.locator(f'[name="{thing}"][data-seat="{seat}"]')


def enter_final(page, counts):
    for seat, numbers in enumerate(counts):
        for thing, n in zip(FINAL_COUNTS, numbers, strict=True):
            if n is not None:
                count(page, thing, seat).fill(str(n))
