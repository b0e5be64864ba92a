"""Make the README's picture of a game, on a desktop and on a phone: `python scripts/screenshot.py [FILE]`.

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

from tests.support.browser import DESKTOP, TALL_PHONE, launch, new_page, settled  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.table_page import table_of  # noqa: E402

SEED = 7
PLAYERS = 4
GAP = 30


def game_in_progress() -> tiletum.Game:
    """The turn of a game between apprentices that starts with the most to look at."""
    game, bot = tiletum.Game(PLAYERS, SEED, "standard"), tiletum.bots.create("apprentice")
    turns = []
    while not game.is_over:
        if game.view()["turn"]["die"] is None:
            turns.append(game.copy())
        game.play(bot.choose(game))
    return max(turns, key=things_on_show)


def things_on_show(game: tiletum.Game) -> int:
    view = game.view()
    player = view["players"][game.to_move]
    lodgers = sum(bool(room) for building in player["buildings"] for room in building["rooms"])
    on_wheel = sum(len(set(sector["dice"])) + bool(sector["tile"]) for sector in view["wheel"])
    return on_wheel + 2 * (lodgers + len(player["warehouse"]) + len(player["contracts"]))


def main() -> None:
    target = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "docs" / "images" / "table.png"
    game = game_in_progress()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch() as browser:
        url, shots = table_of(server, game).url, []
        for size, scale in ((DESKTOP, 1.25), (TALL_PHONE, 1.25 * DESKTOP[1] / TALL_PHONE[1])):
            page = new_page(browser, size, reduced_motion="reduce", device_scale_factor=scale)
            page.goto(url, wait_until="networkidle")
            settled(page)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    desktop, phone = shots
    picture = Image.new("RGB", (desktop.width + GAP + phone.width, desktop.height), "white")
    picture.paste(desktop)
    picture.paste(phone, (desktop.width + GAP, 0))
    target.parent.mkdir(parents=True, exist_ok=True)
    # A palette halves the file. Pillow dithers only to a palette that it is given.
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    picture.quantize(palette=palette).save(target, optimize=True)
    print(target)


if __name__ == "__main__":
    main()
