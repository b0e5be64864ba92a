import json
from urllib.parse import urlsplit

import pytest

from tests.support.browser import DESKTOP, launch, new_page
from tests.support.server import Server
from tests.support.table_page import NAMES, TablePage, table_of


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, so does an event loop, which other tests cannot have."""
    with launch() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def open_page(browser):
    """Opens an address in a new profile. A console error or a request to another host fails the test.

    `settings` are the table's, which by default has no animation or sound. `expected` lists parts of the
    console errors that the test provokes, such as "422".
    """
    pages, faults = [], []

    def open_page(url, size=DESKTOP, lang="en", settings=None, expected=(), **options):
        expected = (*expected, "net::ERR_CONNECTION_")  # a test's own server stops before its pages close

        def on_console(message):
            if message.type == "error" and not any(part in message.text for part in expected):
                faults.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
                faults.append(f"loaded from another host: {request.url}")

        page = new_page(browser, size, lang, **options)
        pages.append(page)
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("request", on_request)
        stored = json.dumps(json.dumps({"animate": False, "volume": 0, **(settings or {})}))
        page.add_init_script(f"if (location.host) localStorage['tiletum.settings'] ??= {stored}")
        page.goto(url)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def sit(server, open_page):
    """Opens a table that goes on from a game's position, with everyone at one screen."""

    def sit(game, names=NAMES, **options):
        table = table_of(server, game, names)
        return TablePage(open_page(table.url, **options), table)

    return sit
