"""The system's Chromium, and the checks that every page must pass."""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.support import needs
from tests.support.server import PATIENCE

DESKTOP, WIDE, LAPTOP = (1440, 900), (1920, 1080), (1366, 640)
PHONE, TALL_PHONE, SIDEWAYS, TABLET = (360, 640), (390, 844), (844, 390), (820, 1180)
FIVE_SIZES = (PHONE, SIDEWAYS, TABLET, LAPTOP, WIDE)
DOUBLE_TAP_MS = 400  # Chromium's own limit, which is longer than the page's
BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=PATIENCE * 1000)


def chromium_path():
    return next(filter(None, map(shutil.which, BROWSERS)), None) or needs.missing("Chromium")


@contextmanager
def launch():
    chromium = chromium_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser, size=DESKTOP, lang="en", **options):
    """A page in a browser profile of its own. At a phone's or a tablet's size it has a touch screen."""
    phone = min(size) < 500 or size == TABLET
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        locale=lang,
        **{"has_touch": phone, "is_mobile": phone, **options},
    )
    context.set_default_timeout(PATIENCE * 1000)
    return context.new_page()


def tap(locator):
    """A single tap. The page drops one that follows another too closely, as half of a double tap."""
    locator.page.wait_for_timeout(DOUBLE_TAP_MS)
    locator.tap()


def settled(page, version=1):
    """Wait until the table shows that version or a later one and takes input. Gives the version shown."""
    return page.evaluate(
        """([wanted, patience]) => new Promise((resolve, reject) => {
          const look = () => {
            const board = document.querySelector("table-board");
            const shown = Number(board?.dataset.version);
            if (board?.ariaBusy === "false" && shown >= wanted) resolve(shown);
            else if (performance.now() > deadline) reject(new Error(`version ${wanted} was never shown`));
            else setTimeout(look, 4);
          };
          const deadline = performance.now() + patience * 1000;
          look();
        })""",
        [version, PATIENCE],
    )


def serious_faults(page):
    """What axe finds serious or critical, WCAG 2.2's rules included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false, rules: {'target-size': {enabled: true}}})"
        ".then((results) => results.violations)"
    )
    return [
        f"{fault['id']}: {node['target']} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def layout_faults(page):
    """Sideways scrolling, overlapping controls, clipped or tiny text, touch targets under 44 px, and
    anything that covers the turn's controls."""
    return page.evaluate(_layout_check())


@cache
def _layout_check():
    return (Path(__file__).parent / "layout_check.js").read_text("utf-8")
