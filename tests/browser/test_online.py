"""The waiting room, links, turn alerts, and the controls that keep a table from getting stuck."""

import io
import sqlite3
from contextlib import closing
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect

from tests.support.browser import settled
from tests.support.home_page import (
    AWKWARD_NAMES,
    action,
    agree,
    downloaded,
    faults,
    from_menu,
    join,
    play_listed,
    shown_link,
)
from tests.support.server import Server, answer, hasty_move

HOST_AND_FRIEND = [{"name": "Uno"}, {"open": True}]
# Notes what the page asks of the speaker, and lets it go ahead.
LISTEN = """() => {
  window.heard = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { heard.push("tone"); start.call(this, when); };
  document.hasFocus = () => false;
}"""


def watch_link(table):
    return table.url.partition("#")[0]


def invitation(table):
    return f"{watch_link(table)}#invite={table.invite}"


def row(page, name):
    return page.locator(".roster li").filter(has_text=name)


def pass_turn(table, seat):
    while (now := table.get())["view"]["to_move"] == seat:
        table.play(hasty_move(now))


@pytest.fixture
def pair(server):
    """A game under way, as its host and as the friend, whose turn it is."""
    host = server.create(HOST_AND_FRIEND)
    friend = host.join("Dos")
    pass_turn(host, 0)
    return host, friend


@pytest.mark.quick
def test_the_waiting_room_shows_who_has_joined_until_the_game_starts(server, open_page):
    table = server.create([*HOST_AND_FRIEND, {"open": True}])
    host = open_page(table.url, permissions=["clipboard-read", "clipboard-write"])
    expect(host.locator(".advice")).to_contain_text(f"serve --host 0.0.0.0 --port {server.settings['port']}")
    expect(host.locator(".qr-code")).to_have_count(0)
    action(host, "copy").click()
    expect(action(host, "copy")).to_have_text("Copied")
    assert host.evaluate("navigator.clipboard.readText()") == invitation(table)

    friend = open_page(invitation(table), expected=["422"])
    expect(action(friend, "join")).to_be_visible()
    assert friend.url == watch_link(table)
    friend.reload()
    for name, reason in [("   ", "cannot be empty"), ("n" * 500, "at most")]:
        join(friend, name)
        expect(friend.locator(".problem")).to_contain_text(reason)
    join(friend, AWKWARD_NAMES[0])
    expect(host.locator(".roster bdi")).to_have_text(["Uno", AWKWARD_NAMES[0], "Open seat"])
    expect(friend.get_by_text("Your seat is ready")).to_be_visible()
    expect(friend.locator("shown-link, [data-action=bot], [data-action=close]")).to_have_count(0)

    friend.goto(invitation(table))
    expect(friend).to_have_url(watch_link(table))
    expect(action(friend, "join")).to_have_count(0)

    row(host, "Open seat").get_by_role("button", name="Give to a bot").click()
    host.get_by_role("combobox").select_option("random")
    agree(host)
    for page in (host, friend):
        settled(page)
        expect(page.locator(".waiting-room")).to_have_count(0)
    assert table.get()["seats"][2]["bot"] == "random"


def test_a_wrong_or_late_invitation_says_so(server, open_page):
    table = server.create(HOST_AND_FRIEND)
    page = open_page(invitation(table)[:-3], expected=["403"])
    join(page, "Tres")
    expect(page.locator(".problem")).to_contain_text("not for this table")
    table.join("Dos")
    expect(page.locator("dialog.players")).to_contain_text("Every seat is taken")
    expect(page.locator("turn-prompt")).to_contain_text("You are watching")


def test_a_shared_server_gives_its_public_address_as_link_and_qr_code(open_page, tmp_path):
    with Server(tmp_path, public_url="https://tiletum.example") as server:
        table = server.create(HOST_AND_FRIEND)
        page = open_page(table.url, expected=["ERR_CONNECTION", "WebSocket"])
        link = f"https://tiletum.example/t/{table.id}#invite={table.invite}"
        assert shown_link(page) == link
        drawing = io.BytesIO()
        segno.make_qr(link, error="m").save(drawing, kind="svg", omitsize=True, light="white", xmldecl=False)
        assert unquote(page.locator(".qr-code").get_attribute("src")).endswith(drawing.getvalue().decode())
        page.locator(".qr-code").evaluate("(image) => image.decode()")
        assert faults(page) == []
        expect(page.locator(".advice")).to_have_count(0)


def test_the_personal_link_brings_the_seat_and_the_watch_link_does_not(pair, open_page):
    _, friend = pair
    page = open_page(friend.url)
    from_menu(page, "Players and links")
    action(page, "watch-link").click()
    other = open_page(shown_link(page), settings={"confirm": False})
    expect(other.locator("turn-prompt")).to_contain_text("You are watching")
    page.keyboard.press("Escape")
    action(page, "seat-link").click()
    other.goto(shown_link(page))
    agree(other)
    other.get_by_role("link", name="Your turn").click()
    expect(other).to_have_title("● Your turn · Tiletum")
    now = friend.get()
    play_listed(other, now, hasty_move(now))


def test_a_turn_is_told_by_title_and_only_on_request_by_sound(pair, open_page):
    host, friend = pair
    page = open_page(host.url)
    expect(page).to_have_title("Dos to play · Tiletum")
    page.evaluate(LISTEN)
    page.locator('[data-control="menu"]').click()
    pass_turn(friend, 1)
    expect(page).to_have_title("● Your turn · Tiletum")
    assert page.evaluate("heard") == []

    page.get_by_label("Ring a bell").check()
    page.wait_for_function("() => heard.splice(0).length")  # the bell is tried out
    pass_turn(host, 0)
    expect(page).to_have_title("Dos to play · Tiletum")
    assert page.evaluate("heard") == []
    pass_turn(friend, 1)
    page.wait_for_function("() => heard.includes('tone')")


def test_a_seat_reissued_under_the_same_name_leaves_the_old_device_watching(pair, open_page):
    host, friend = pair
    page = open_page(friend.url)
    settled(page)
    expect(page.locator('[data-control="end"]')).to_be_visible()
    answer(host.post("seats/1/reissue"))
    expect(page.locator("turn-prompt")).to_contain_text("You are watching.")
    expect(page.locator(".spot.lit")).to_have_count(0)


def test_a_player_resigns_and_the_host_gives_the_seat_back(pair, open_page):
    host, friend = pair
    page = open_page(friend.url)
    from_menu(page, "Resign to a bot")
    agree(page)
    expect(page.locator("turn-prompt")).to_contain_text("You are watching")
    assert host.wait(lambda table: table["view"]["to_move"] == 0)["seats"][1]["bot"] == "apprentice"

    hosting = open_page(host.url)
    from_menu(hosting, "Players and links")
    row(hosting, "Dos (Apprentice)").get_by_role("button", name="Give to a person").click()
    agree(hosting)
    page.goto(shown_link(hosting))
    pass_turn(host, 0)
    expect(page).to_have_title("● Your turn · Tiletum")


def test_a_host_who_resigned_can_sit_down_again_and_is_still_the_host(pair, open_page):
    host, friend = pair
    page = open_page(host.url)
    from_menu(page, "Players and links")
    action(page, "resign").click()
    agree(page)
    row(page, "Uno").get_by_role("button", name="Give to a person").click()
    page.get_by_label("I will play it myself").check()
    agree(page)
    expect(row(page, "Uno")).to_contain_text("You")
    page.reload()
    from_menu(page, "Players and links")
    row(page, "Dos").get_by_role("button", name="New link").click()
    agree(page)
    assert "#seat=" in shown_link(page)
    assert friend.post("moves", version=friend.get()["version"], move="end").status_code == 403


def test_the_host_closes_the_table_and_anyone_can_download_it(pair, open_page):
    host, friend = pair
    page, other = open_page(host.url), open_page(friend.url)
    from_menu(page, "Players and links")
    action(page, "close").click()
    page.locator('[data-answer="no"]').click()
    assert host.get()["status"] == "playing"
    action(page, "close").click()
    agree(page)
    expect(other.locator("turn-prompt")).to_contain_text("closed")
    expect(page.locator("dialog")).to_have_count(0)
    assert downloaded(other, "export") == host.record()


def test_a_table_closed_before_it_began_and_an_unknown_one_lead_home(server, open_page):
    table = server.create(HOST_AND_FRIEND)
    page = open_page(invitation(table), expected=["404"])
    expect(action(page, "join")).to_be_visible()
    table.post("close")
    expect(page.get_by_role("heading", name="This table is closed")).to_be_visible()
    page.goto(f"{server.url}/t/nowhere")
    expect(page.get_by_role("heading", name="There is no table here")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(action(page, "play")).to_be_visible()


def test_a_damaged_game_is_closed_by_its_host_and_then_downloaded(open_page, tmp_path):
    with Server(tmp_path, db=tmp_path / "games.db") as server:
        table = server.create(HOST_AND_FRIEND)
        friend = table.join("Dos")
        now = table.get()
        (table, friend)[now["view"]["to_move"]].play(move := hasty_move(now))
        server.stop()
        with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
            database.execute("UPDATE tables SET setup = json_set(setup, '$.seed', 'seven')")
        server.start()

        page = open_page(friend.url, expected=["409"])
        expect(page.get_by_role("heading", name="This game is damaged")).to_be_visible()
        expect(page.locator(".dead-end button")).to_have_count(0)
        page = open_page(table.url, expected=["409"])
        action(page, "close").click()
        agree(page)
        expect(page.locator("dialog")).to_have_count(0)
        assert downloaded(page, "export")["moves"] == [move]
        assert faults(page) == []


def test_a_table_from_a_newer_release_is_not_called_damaged(open_page, tmp_path):
    with Server(tmp_path, db=tmp_path / "games.db") as server:
        table = server.create(pack="standard")
        with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
            database.execute("UPDATE tables SET setup = json_set(setup, '$.rules', 3), version = 2")
        page = open_page(table.url, expected=["409"])
        expect(page.get_by_role("heading", name="This table needs a newer Tiletum")).to_be_visible()
        expect(page.locator(".dead-end button")).to_have_count(0)
