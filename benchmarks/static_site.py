"""The edition with no server, in real Chromium with a profile on disk, served from loopback.

Download: every file that the first visit keeps, gzipped as a host would send it.
Later visits: the CPU time of all the browser's processes, from asking for a page until a game in
progress can be played, or until the home page lists it.
Master's turn: whole games between two of them, a turn here and the same turn in the browser, in CPU time.
Freezing: the longest task of the page's main thread, from the end of a turn until the master has thought.

    python benchmarks/static_site.py [--visits N] [--games N]

It needs the development dependencies, Chromium and what the site's build needs. Measure a compiled install.
"""

import argparse
import gzip
import json
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

sys.path.append(str(Path(__file__).parent.parent))

from tests.support.browser import FLAGS, PHONE, chromium_path
from tests.support.server import hasty_move
from tests.support.site import FileServer, build, new_game, play, release_of, shown, started
from tiletum import Game
from tiletum.tables.bot_turn import play_turn

READY = """(selector) => new Promise(function look(resolve) {
  document.querySelector(selector) ? resolve() : setTimeout(look, 20, resolve);
})"""
LONGEST_TASK = """() => {
  window.longest = 0;
  const note = (list) => list.getEntries().forEach(({ duration }) => longest = Math.max(longest, duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""
START_PYTHON = """async () => {
  const { startPython } = await import(new URL("../static/local/python.js", location.href));
  window.python = await startPython("../python/");
}"""


def browser_cpu() -> float:
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4]) if "chrom" in process.name() else 0
    return total


def later_visits(page: Page, url: str, ready: str, visits: int) -> str:
    spent = []
    for _ in range(visits):
        time.sleep(1.5)  # the browser finishes with the page before
        before = browser_cpu()
        page.goto(url)
        page.evaluate(READY, ready)
        spent.append(browser_cpu() - before)
    return f"median {statistics.median(spent):.2f} s of CPU ({' '.join(f'{each:.2f}' for each in spent)})"


def longest_task(page: Page) -> float:
    page.evaluate(LONGEST_TASK)
    longest = 0.0
    for _ in range(3):
        while (move := hasty_move({"legal_moves": shown(page)["moves"]})) != "end":
            play(page, lambda _, move=move: move)
        play(page, lambda _: "end")
        page.evaluate("longest = 0")
        shown(page)
        longest = max(longest, page.evaluate("longest"))
    return longest


def master_ratio(page: Page, games: int) -> str:
    page.evaluate(START_PYTHON)

    def run(code: str) -> str:
        return page.evaluate("(code) => python.runPython(code)", code)

    run("import json, tiletum; from tiletum.tables.bot_turn import play_turn")
    here = there = turns = alike = 0.0
    for seed in range(games):
        game = Game(2, seed, "standard")
        run(f"game = tiletum.Game(2, {seed}, 'standard')")
        while not game.is_over:
            start = time.process_time()
            moves = play_turn("master", game)
            here += time.process_time() - start
            start = browser_cpu()
            alike += moves == json.loads(run("json.dumps(play_turn('master', game))"))
            there += browser_cpu() - start
            turns += 1
            run(f"for move in {moves}: game.play(move)")
            for move in moves:
                game.play(move)
    times = f"{there / turns:.2f} s against {here / turns:.2f} s"
    return f"{there / here:.2f} times native ({times}); the same moves in {alike:.0f} of {turns:.0f} turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--visits", type=int, default=9)
    parser.add_argument("--games", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(Path(folder) / "www")
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*") if path.is_file())
        print(f"first download: {size / 1e6:.2f} MB", flush=True)
        browser = playwright.chromium.launch_persistent_context(
            Path(folder) / "profile",
            executable_path=chromium_path(),
            args=FLAGS,
            locale="es",
            viewport=dict(zip(("width", "height"), PHONE, strict=True)),
        )
        with FileServer(Path(folder) / "www") as host:
            page = browser.pages[0]
            page.goto(host.url)
            started(page)
            page.evaluate("""localStorage["tiletum.settings"] = '{"confirm": false, "volume": 0}'""")
            new_game(page, "master")
            print(f"longest task while the master thinks: {longest_task(page):.0f} ms", flush=True)
            table = page.url
            print("a game:", later_visits(page, table, ".lit[data-spot^=die]", options.visits), flush=True)
            print("the home page:", later_visits(page, host.url, ".game-card", options.visits), flush=True)
            page.goto(f"{host.url}{release_of(site)}/ui/")  # a mere list of files
            if options.games:
                print("master's turn:", master_ratio(page, options.games))
        browser.close()


if __name__ == "__main__":
    main()
