"""A turn and the table's screens in Firefox and in WebKit. `TILETUM_SHOTS=FOLDER` keeps their screenshots."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from tests.support import webdriver
from tests.support.browser import FIVE_SIZES, LAPTOP, layout_faults
from tests.support.table_page import stage, table_of
from tiletum import Game


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other(request, tmp_path_factory):
    with getattr(webdriver, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def shown(other, table):
    version = table.get()["version"]
    other.wait_for(f"!!document.querySelector('table-board[data-version=\"{version}\"][aria-busy=false]')")


def check_screen(other, name):
    other.wait_for("document.getAnimations().length === 0")
    other.evaluate("new Promise((resolve) => setTimeout(resolve, 500))")  # pictures are decoded unannounced
    picture = other.screenshot()
    if folder := os.environ.get("TILETUM_SHOTS"):
        (Path(folder) / f"{type(other).__name__}-{name}.png").write_bytes(picture)
    assert ImageStat.Stat(Image.open(io.BytesIO(picture)).convert("L")).stddev[0] > 20, "it is blank"
    assert layout_faults(other) == [], name


def test_the_home_page_shows_its_title(other, server):
    other.open(server.url, LAPTOP)
    other.wait_for("document.querySelector('#menu').childElementCount")
    assert other.evaluate("getComputedStyle(document.querySelector('h1 img')).visibility") == "visible"
    check_screen(other, "home")


def test_a_turn_is_played(other, server):
    game = Game(2, 1, "standard")
    sector = next(each for each in game.view()["wheel"] if each["dice"] and each["action"] == "merchant")
    table = table_of(server, game)
    other.open(table.url, LAPTOP)
    other.click(f'[data-spot="die:{sector["value"]}:{sector["dice"][0]}"]')
    check_screen(other, "card")
    assert other.evaluate("document.querySelector('.card').offsetHeight") < LAPTOP[1] * 0.7
    other.click(".card button.offer")
    other.click('.lit[data-spot="town:paris"] bdi')
    other.click('.card [data-moves="merchant paris"]')
    other.wait_for("!!document.querySelector('[data-spot=\"town:paris\"] .piece-merchant')")
    other.click('[data-control="end"]')
    other.click('dialog [data-answer="yes"]')
    table.wait(lambda now: now["view"]["to_move"] != game.to_move)
    shown(other, table)
    assert table.record()["moves"][-2:] == ["merchant paris", "end"]
    check_screen(other, "played")


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_every_tab_is_right(other, server, size):
    table = table_of(server, stage("middle", 4))
    other.open(table.url, size)
    shown(other, table)
    assert tuple(other.evaluate("[innerWidth, innerHeight]")) == size
    for tab in other.evaluate(
        "[...document.querySelectorAll('[data-opens]')].map((tab) => tab.dataset.opens)"
    ) or [""]:
        if tab:
            other.click(f'[data-opens="{tab}"]')
        check_screen(other, f"{size[0]}x{size[1]}-{tab}")
