"""The edition with no server: built, served by a plain file server from a sub-path, and played."""

import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import settled
from tests.support.home_page import action
from tests.support.server import PATIENCE

BUILD_SITE = Path(__file__).parents[2] / "scripts" / "build_site.py"
SUB_PATH = "juegos/tiletum"
SHOWN = """async () => {
  const find = (selector) => document.querySelector(selector);
  for (const end = Date.now() + PATIENCE; Date.now() < end; await new Promise((go) => setTimeout(go, 20))) {
    const board = find("table-board[data-version][aria-busy=false]");
    if (board && !find("all-moves details[open]")) find("all-moves summary")?.click();
    const moves = [...document.querySelectorAll("[data-move]")].map((each) => each.dataset.move);
    const isOver = find('[data-key="result"]');
    if (board && (moves.length || isOver)) return { version: +board.dataset.version, moves };
  }
  throw new Error("nobody got to move");
}""".replace("PATIENCE", str(PATIENCE * 1000))


def build(www):
    """Gives the site's folder."""
    built = subprocess.run(
        [sys.executable, BUILD_SITE, www / SUB_PATH], capture_output=True, encoding="utf-8"
    )
    assert built.returncode == 0, built.stderr
    return www / SUB_PATH


def release_of(folder):
    [release] = folder.glob("release-*")
    return release.name


class FileServer:
    """Python's own. `asked` lists the paths, and a file named in `cut_off` breaks off half way."""

    def __init__(self, www):
        self.asked, self.cut_off = [], set()
        outer = self

        class Handler(SimpleHTTPRequestHandler):
            def copyfile(self, source, outputfile):
                outer.asked.append(self.path)
                content = source.read()
                outputfile.write(
                    content[: len(content) // 2] if Path(self.path).name in outer.cut_off else content
                )

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128  # a page asks for dozens of modules at once

            def handle_error(self, *_):
                pass  # a page that is closed hangs up

        self._server = Server(("127.0.0.1", 0), partial(Handler, directory=www))
        self.url = f"http://127.0.0.1:{self._server.server_port}/{SUB_PATH}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def started(page):
    """Wait until the download is over and Python runs."""
    expect(page.locator(".loading:empty")).to_be_attached()


def new_game(page, second="apprentice", seed=7):
    """From the home page. `second` is a bot's level, or "person"."""
    action(page, "new").click()
    if second == "person":
        page.locator('[data-kind="person"]').last.click()
    else:
        page.locator(".seat-card select").select_option(second)
    page.locator("#seed").fill(str(seed))
    action(page, "start").click()
    page.wait_for_url("**/table.html?t=*")
    settled(page)


def shown(page):
    """The board's version and its moves, once it is a person's move. With the game over there are none."""
    return page.evaluate(SHOWN)


def press_move(page, move):
    """In the list that `shown` has opened. Confirmations must be off."""
    while page.locator("dialog[open]").count():  # a round's summary, or a choice
        page.keyboard.press("Escape")
    shown(page)
    page.locator(f'[data-move="{move}"]').click()


def play(page, choose=lambda moves: moves[0]):
    """Gives the move, once it is on the board."""
    now = shown(page)
    press_move(page, move := choose(now["moves"]))
    settled(page, now["version"] + 1)
    return move


def saved_file(page, press):
    with page.expect_download() as download:
        press()
    return json.loads(download.value.path().read_bytes())
