"""From the first click to the final scores, with real server processes that die on the way."""

import re
import socket

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, settled
from tests.support.home_page import action, arrived, join, play_listed, shown_link
from tests.support.server import Server, bot_to_move, hasty_move

UNASKED = {"confirm": False}
OUT_OF_REACH = ["net::ERR_", "WebSocket"]


def play(table, pages, until=lambda now: False):
    """Each person clicks their moves in their own page. Gives the table where they stop."""
    while (now := table.wait(lambda now: not bot_to_move(now)))["status"] == "playing" and not until(now):
        play_listed(pages[now["view"]["to_move"]], now, hasty_move(now))
    return now


def mid_turn_of(round):
    return lambda now: now["view"]["round"] == round and now["view"]["turn"]["die"]


def expect_scores(page, over):
    assert over["status"] == "over"
    settled(page, over["version"])
    page.locator('dialog.round-summary [data-answer="continue"]').click()
    scores = sorted((player["vp"] for player in over["view"]["players"]), reverse=True)
    shown = [str(vp).replace("-", "\N{MINUS SIGN}") for vp in scores]
    expect(page.locator("dialog.final .podium .seal")).to_have_text(shown)


def printed_address(server):
    return re.findall(r"http://\S+", server.log)[-1]


@pytest.mark.quick
def test_one_click_from_a_bare_tiletum_leads_to_a_scored_game(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")  # the test brings its own
    with Server(tmp_path, command=()) as server, socket.socket() as squatter:
        page = open_page(printed_address(server), settings=UNASKED, expected=OUT_OF_REACH)
        action(page, "play").click()
        table = arrived(page, server)
        assert [seat["bot"] for seat in table.get()["seats"]] == [None, "apprentice"]

        play(table, [page], until=mid_turn_of(1))
        page.reload()

        left = play(table, [page], until=mid_turn_of(2))
        server.kill()
        squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        squatter.bind(("127.0.0.1", old_port := server.settings["port"]))
        squatter.listen()
        page.goto("about:blank")
        assert server.start().settings["port"] != old_port
        page.goto(printed_address(server))
        page.get_by_role("link", name=re.compile("^Your turn.*Round 2")).click()
        assert table.get() == left

        play(table, [page], until=mid_turn_of(3))
        page.evaluate("localStorage.clear()")
        page.context.clear_cookies()
        page.reload()
        expect(page.locator("turn-prompt")).to_contain_text("You are watching")
        page.goto(printed_address(server))
        page.get_by_role("link", name=re.compile("^Your turn.*Round 3")).click()

        expect_scores(page, play(table, [page]))


def test_two_browsers_finish_an_invited_game_across_a_restart_and_going_offline(open_page, tmp_path, db):
    with Server(tmp_path, db=db) as server:
        host = open_page(server.url, settings=UNASKED, expected=OUT_OF_REACH)
        action(host, "new").click()
        host.get_by_role("button", name="Invited").last.click()
        action(host, "start").click()
        table = arrived(host, server)
        friend = open_page(shown_link(host), PHONE, "es", settings=UNASKED, expected=OUT_OF_REACH)
        join(friend, "Inés")
        table.wait(lambda now: now["status"] == "playing")
        pages = [host, friend]

        left = play(table, pages, until=mid_turn_of(2))
        server.kill()
        for page in pages:
            expect(page.locator(".offline")).to_be_visible()
        server.start()
        for page in pages:
            expect(page.locator(".offline")).to_be_hidden()
        assert table.get() == left

        play(table, pages, until=lambda now: mid_turn_of(3)(now) and now["view"]["to_move"] == 0)
        friend.context.set_offline(True)
        expect(friend.locator(".offline")).to_be_visible()
        missed = play(table, pages, until=lambda now: now["view"]["to_move"] == 1)
        assert settled(friend) < missed["version"]
        friend.context.set_offline(False)
        expect(friend).to_have_title("● Tu turno · Tiletum")

        over = play(table, pages)
        for page in pages:
            expect_scores(page, over)
