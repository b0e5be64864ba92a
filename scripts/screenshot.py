"""Make the README's picture of a game in progress: `python scripts/screenshot.py [FILE]`.

It needs the development dependencies and Chromium.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

import tiletum

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT))

from tests.support.browser import launch, new_page, settled  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.table_page import table_of  # noqa: E402

SEED = 7
PLAYERS = 4


def game_in_progress() -> tiletum.Game:
    """The apprentice plays every seat until, in round 3, a merchant is about to set out."""
    game, bot = tiletum.Game(PLAYERS, SEED), tiletum.bots.create("apprentice")
    while (view := game.view())["round"] < 3 or view["turn"]["ap"]["merchant"] < 2:
        game.play(bot.choose(game))
    return game


def main() -> None:
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "docs" / "images" / "table.png"
    game = game_in_progress()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch() as browser:
        page = new_page(browser, reduced_motion="reduce", device_scale_factor=1.25)
        page.goto(table_of(server, game).url, wait_until="networkidle")
        settled(page)
        picture = Image.open(io.BytesIO(page.screenshot()))
    target.parent.mkdir(parents=True, exist_ok=True)
    picture.convert("RGB").save(target, optimize=True)
    print(target)


if __name__ == "__main__":
    main()
