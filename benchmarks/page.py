"""The page in real Chromium, against a real `tiletum serve` on loopback.

First load: every byte transferred, headers included, until the page is ready, with an empty cache.
Clicks: four people play the standard pack at one 1440x900 screen, with animation on. A click counts from the
browser's own time stamp of it until the frame that shows its result has been drawn: a card, or the board
after the move.

    python benchmarks/page.py [--moves N]

It needs the development dependencies and Chromium. Measure a compiled install.
"""

import argparse
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page

sys.path.append(str(Path(__file__).parent.parent))

from tests.support.browser import launch, new_page, settled
from tests.support.server import Server
from tests.support.table_page import game_where, table_of

STOPWATCH = """() => {
  const board = document.querySelector("table-board");
  const shown = () => `${board.dataset.version} ${document.querySelector(".card, dialog[open]")?.innerHTML}`;
  document.addEventListener("click", (click) => {
    const [before, version] = [shown(), board.dataset.version];
    window.lastClick = new Promise((resolve) => {
      // A message sent from an animation frame arrives once that frame has been drawn.
      const { port1, port2 } = new MessageChannel();
      const moved = () => board.dataset.version !== version;
      port1.onmessage = () => resolve([moved(), performance.now() - click.timeStamp]);
      const watch = new MutationObserver(() => {
        if (board.ariaBusy === "true" || shown() === before) return;
        requestAnimationFrame(() => {
          // A card closes just before its move is sent, and that is not yet the answer.
          if (board.ariaBusy === "true") return;
          watch.disconnect();
          port2.postMessage(0);
        });
      });
      watch.observe(document.body, { attributeFilter: ["data-version"], childList: true, subtree: true });
    });
  }, { capture: true });
}"""


def first_load(browser: Browser, url: str, ready: str) -> tuple[int, int]:
    """Bytes and requests. Spanish is the heavier language, since it needs the catalogue."""
    page = new_page(browser, lang="es")
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    page.goto(url, wait_until="networkidle")
    page.wait_for_selector(ready)
    page.context.close()
    return sum(sizes), sum(map(bool, sizes))


def next_target(page: Page, chance: random.Random) -> Locator:
    """Something that a player might click now."""
    for selector in (
        'dialog [data-answer="yes"]:enabled',
        "[data-pick]",
        ".card button.offer",
        ".answers button",
    ):
        if (found := page.locator(selector)).count():
            return found.first
    lit, end = page.locator("button.lit:not(.resource)"), page.locator('[data-control="end"]')
    if end.is_enabled() and (not lit.count() or chance.random() < 0.3):
        return end
    return lit.nth(chance.randrange(lit.count()))


def click_times(browser: Browser, url: str, moves: int) -> dict[bool, list[float]]:
    """Milliseconds, by whether the click made a move."""
    page, chance, times = new_page(browser), random.Random(1), defaultdict(list)
    page.goto(url)
    settled(page)
    page.evaluate(STOPWATCH)
    while len(times[True]) < moves and not page.locator("dialog.final").count():
        if page.locator("dialog.round-summary").count():
            page.keyboard.press("Escape")
            page.wait_for_selector("dialog.round-summary", state="detached")
            continue
        next_target(page, chance).click()
        moved, elapsed = page.evaluate("lastClick")
        times[moved].append(elapsed)
        page.wait_for_timeout(300)  # a quick player's pace
    page.context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--moves", type=int, default=60, help="moves to time, at least 5 (default: 60)")
    moves = max(5, parser.parse_args().moves)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch() as browser:
        game = game_where(lambda game: game.view()["round"] == 3, players=4, pack="standard")
        table = table_of(server, game)
        pages = {"home page": (server.url, "main button"), "table in round 3": (table.url, ".spot.lit")}
        for name, (url, ready) in pages.items():
            size, requests = first_load(browser, url, ready)
            print(f"First load of the {name}: {size / 1000:.0f} kB in {requests} requests")
        times = click_times(browser, table.url, moves)
    kinds = {"Any click": times[True] + times[False], "Opening a card": times[False], "A move": times[True]}
    for name, sample in kinds.items():
        median, slow = statistics.median(sample), statistics.quantiles(sample, n=10)[-1]
        print(f"{name}: median {median:.0f} ms, 90th percentile {slow:.0f} ms ({len(sample)} clicks)")


if __name__ == "__main__":
    main()
