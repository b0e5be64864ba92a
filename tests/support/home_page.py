"""The home page and the waiting room as a person uses them."""

import json
import re
from urllib.parse import urlsplit

from tests.support.browser import layout_faults, serious_faults, settled
from tests.support.player import Player
from tiletum.server import cookie

AWKWARD_NAMES = ("<img src=x onerror=f()>", "👩‍👩‍👧 Zoë & {n} %s", "ليلى بنت أحمد", "W" * 24)


def action(page, name):
    """The button for this, in the topmost dialog if one is open."""
    dialogs = page.locator("dialog[open]")
    return (dialogs.last if dialogs.count() else page).locator(f'[data-action="{name}"]')


def agree(page):
    page.locator('dialog [data-answer="yes"]').click()


def from_menu(page, label):
    page.locator('[data-control="menu"]').click()
    page.get_by_role("button", name=label).click()


def upload(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        action(page, button).click()
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def downloaded(page, button):
    with page.expect_download() as download:
        action(page, button).click()
    return json.loads(download.value.path().read_bytes())


def shown_link(page):
    return page.locator("shown-link input").last.input_value()


def player_of(page, server):
    [key] = [each["value"] for each in page.context.cookies() if each["name"] == cookie.NAME]
    return Player(server.http, key)


def arrived(page, server):
    """The table that the page has gone to, with the token that it holds there."""
    page.wait_for_url(re.compile(r"/t/[^#]*$"))
    page.locator("table-board:is([data-version], [data-move]), .waiting-room").first.wait_for(
        state="attached"
    )
    id = urlsplit(page.url).path.split("/")[2]
    return player_of(page, server).at(id)


def hold(page, *tables):
    """Give the browser these tables' tokens, as release 1.0 kept them."""
    held = [{"id": table.id, "token": table.token} for table in tables]
    page.evaluate("(held) => localStorage['tiletum.tables'] = JSON.stringify(held)", held)
    page.reload()


def join(page, name):
    page.locator('form [name="name"]').fill(name)
    action(page, "join").click()


def play_listed(page, table, move):
    """Click a move in the "all moves" list, and wait for its answer. Confirmations must be off."""
    settled(page, table["version"])
    while page.locator("dialog[open]").count():  # a round's summary, or a choice
        page.keyboard.press("Escape")
    if not page.locator("all-moves details[open]").count():
        page.locator("all-moves summary").click()
    with page.expect_response("**/moves?*") as answer:
        page.locator(f'[data-move="{move}"]').click()
    assert answer.value.ok


def faults(page):
    return layout_faults(page) + serious_faults(page)
