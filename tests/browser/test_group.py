"""What a group needs around its game: chat, a way back to one's seat, and what one has missed."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, settled
from tests.support.clock import let_time_pass
from tests.support.home_page import (
    AWKWARD_NAMES,
    action,
    agree,
    arrived,
    faults,
    hold,
    join,
    play_listed,
    player_of,
    shown_link,
)
from tests.support.player import Player
from tests.support.push_service import PushService
from tests.support.sample_databases import SAMPLES, sample_file
from tests.support.server import Server, Table, answer, hasty_move, together, wait_until
from tiletum.cli import run

HOST_AND_FRIEND = [{"name": "Uno"}, {"open": True}]


def begin(server, **options):
    """As its host and as the friend, whose turn it is."""
    host = server.create(HOST_AND_FRIEND, pack="standard", **options)
    friend = host.join("Dos")
    if host.get()["view"]["to_move"] == 0:
        host.pass_turn()
    return host, friend


def test_chat_is_text_and_is_unread_until_it_is_opened(server, open_page):
    host, friend = begin(server)
    page = open_page(host.url, PHONE)
    chat = page.locator('[data-control="chat"]')
    for count, name in enumerate(AWKWARD_NAMES, 1):
        answer(friend.post("chat", text=name), 201)
        expect(chat).to_have_text(str(count))
    expect(chat).to_have_accessible_name("Chat: 4 unread messages")
    expect(page.locator(".toast")).to_be_visible()
    chat.click()
    assert page.locator(".toast").count() == 0
    expect(page.get_by_role("log", name="Chat")).to_be_focused()  # a phone's keyboard would cover it
    page.get_by_role("textbox", name="Write a message").fill("W" * 494)
    page.keyboard.type(" fem /\n")  # the table's shortcuts are plain letters here
    expect(page.locator(".chat-lines li p")).to_have_text([*AWKWARD_NAMES, "W" * 494 + " fem /"])
    assert faults(page) == []
    page.keyboard.press("Escape")
    expect(chat).to_be_focused()
    wait_until(lambda: player_of(page, server).games()[0]["unread"] == 0)
    page.reload()
    expect(chat).to_have_accessible_name("Chat")


def test_a_half_typed_message_outlives_the_start_and_the_panel(server, open_page):
    table = server.create(HOST_AND_FRIEND)
    page = open_page(table.url, PHONE)
    field = page.get_by_role("textbox", name="Write a message")
    field.press_sequentially("Are we")
    table.join("Dos")
    expect(page.locator(".chat-panel input")).to_be_focused()
    page.keyboard.type(" all")
    page.keyboard.press("Escape")
    page.locator('[data-control="chat"]').click()
    expect(field).to_be_focused()
    page.keyboard.type(" here?\n")
    expect(page.locator(".chat-lines li p")).to_have_text(["Are we all here?"])
    expect(field).to_have_value("")


def test_a_round_s_summary_waits_for_a_message_to_be_sent(server, open_page):
    host, friend = begin(server)
    page = open_page(host.url)
    page.locator('[data-control="chat"]').click()
    page.get_by_role("textbox", name="Write a message").press_sequentially("What a")
    while (view := host.get()["view"])["round"] == 1:
        (host, friend)[view["to_move"]].pass_turn()
    settled(page, host.get()["version"])
    page.keyboard.type(" fair\n")
    expect(page.locator(".chat-lines li p")).to_have_text(["What a fair"])
    expect(page.locator("dialog.round-summary")).to_be_visible()


def test_a_friend_is_told_that_the_table_was_deleted(server, open_page):
    host, friend = begin(server)
    page = open_page(friend.url, PHONE, expected=["404"])
    page.locator('[data-control="chat"]').click()
    answer(host.post_ui("delete"))
    expect(page.get_by_role("heading", name="This table has been deleted")).to_be_visible()
    expect(page.locator(".offline, table-chat")).to_have_count(0)
    expect(page).to_have_title("Tiletum")


def test_a_friend_on_another_browser_gets_their_seat_once_the_host_agrees(server, open_page):
    table = server.create([*HOST_AND_FRIEND, {"open": True}])
    table.join("Inés")
    host = open_page(table.url)
    page = open_page(shown_link(host), PHONE)
    join(page, "ines")
    agree(page)
    expect(host.locator("dialog .claim-code")).to_have_text(page.locator(".claim-code").inner_text())
    assert faults(page) + faults(host) == []
    agree(host)
    expect(page.get_by_text("Your seat is ready")).to_be_visible()
    assert table.get()["seats"][2]["open"]

    invitation = shown_link(host)
    table.join("Tres")
    late = open_page(invitation)
    late.locator(".roster li").filter(has_text="Tres").get_by_role("button", name="This is my seat").click()
    expect(late.locator(".claim-code")).to_be_visible()
    late.reload()
    expect(late.locator(".claim-code")).to_be_visible()
    assert faults(late) == []
    host.locator('dialog [data-answer="no"]').click()
    expect(late.locator(".toast")).to_contain_text("has not confirmed")
    assert arrived(late, server).get_ui("me")["seats"] == []


def test_a_host_who_opens_a_friend_s_link_keeps_their_own_seat(server, open_page):
    host, friend = begin(server)
    page = open_page(host.url)
    settled(page)
    page.goto(friend.url)
    expect(page).to_have_title("● Your turn · Tiletum")
    me = arrived(page, server).get_ui("me")
    assert (me["seats"], me["host"]) == ([0, 1], True)


def test_coming_back_shows_what_was_missed_and_leads_to_the_next_game(server, open_page):
    (host, friend), (other_host, other_friend) = begin(server, turn_seconds=3600), begin(server)
    page = open_page(f"{server.url}/me", settings={"confirm": False})
    player = player_of(page, server)
    for table in (host, other_host):
        player.hold(table)
    other_friend.pass_turn()
    now = friend.pass_turn()
    page.goto(f"{server.url}/t/{host.id}")
    expect(page.locator(".catch-up")).to_contain_text("Dos")
    assert faults(page) == []
    action(page, "caught-up").click()
    expect(page.locator("turn-notes .clock")).to_contain_text("Time left")
    while now["view"]["to_move"] == 0:
        play_listed(page, now, hasty_move(now))
        now = host.get()
    action(page, "tell").click()
    assert shown_link(page) == f"Dos, it is your turn in Tiletum: {page.url}"
    page.keyboard.press("Escape")
    action(page, "next-game").click()
    page.wait_for_url(f"**/t/{other_host.id}")


def test_no_notice_goes_to_someone_who_is_looking(open_page, tmp_path):
    with PushService() as service, Server(tmp_path, push_services=service.url, notice_delay=3600) as server:
        host, friend = begin(server)
        page = open_page(host.url)
        devices = [service.new_device() for _ in range(2)]
        away = Player(server.http)
        for player, device in zip((player_of(page, server), away), devices, strict=True):
            player.hold(host)
            answer(player.post("push/subscribe", **device.subscription))
        settled(page)
        version = friend.pass_turn()["version"]
        looking = player_of(page, server)
        wait_until(lambda: answer(looking.post(f"tables/{host.id}"))["seen_version"] == version)
        wait_until(lambda: let_time_pass(tmp_path / "tiletum.db", 3600) or devices[1].notices)
    assert devices[0].posts == 0


def test_where_notices_cannot_work_the_page_says_why(server, open_page):
    page = open_page("about:blank", PHONE)
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    page.goto(f"{server.url}/me")
    expect(page.locator("push-switch")).to_contain_text("Add to Home Screen")
    expect(page.locator('[name="notify"]')).to_be_disabled()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and json.loads(manifest["data"])["display"] == "standalone"
    for icon in json.loads(manifest["data"])["icons"]:
        assert page.request.get(server.url + icon["src"]).ok


def test_with_cookies_blocked_the_seat_stays_in_the_address(server, open_page):
    page = open_page("about:blank", expected=["401"])
    page.route(
        "**/ui/me/**",
        lambda route: (
            page.context.clear_cookies(),
            route.fulfill(response=route.fetch(headers={"content-type": "application/json"})),
        ),
    )
    page.goto(server.url)
    action(page, "play").click()
    expect(page.locator("dialog")).to_contain_text("blocks cookies")
    page.reload()
    expect(page).to_have_title("● Your turn · Tiletum")


def test_an_open_page_follows_a_restored_backup(open_page, tmp_path):
    with Server(tmp_path, db=tmp_path / "games.db") as server:
        host, friend = begin(server)
        page = open_page(host.url, expected=["net::ERR_", "WebSocket"])
        settled(page)
        assert run(["backup", str(tmp_path / "backup.db"), "--db", str(tmp_path / "games.db")]) == 0
        friend.pass_turn()
        expect(page).to_have_title("● Your turn · Tiletum")
        server.stop()
        server.settings["db"] = tmp_path / "backup.db"
        server.start()
        expect(page).to_have_title("Dos to play · Tiletum")
        friend.pass_turn()
        expect(page).to_have_title("● Your turn · Tiletum")


def test_the_links_and_stored_seats_of_the_first_release_join_their_player(open_page, tmp_path, db):
    assert run(["backup", "--restore", str(sample_file(tmp_path, "0001")), "--db", db]) == 0
    sample = json.loads((SAMPLES / "0001.json").read_text("utf-8"))
    with Server(tmp_path, db=db) as server:
        kept = {
            each["state"]["status"]: Table(server.http, each["id"], each["token"], each["invite"])
            for each in sample["tables"]
        }
        stored = open_page(server.url)
        hold(stored, kept["playing"], kept["over"])
        expect(stored.locator(".game-card")).to_have_count(2)
        stored.evaluate("localStorage.clear()")
        stored.reload()
        stored.get_by_role("link", name="Your turn").click()
        expect(stored).to_have_title("● Your turn · Tiletum")

        linked = open_page(kept["playing"].url)
        expect(linked).to_have_title("● Your turn · Tiletum")
        linked.goto(f"{server.url}/t/{kept['waiting'].id}#invite={kept['waiting'].invite}")
        join(linked, "Dos")
        settled(linked)
        assert len(player_of(linked, server).games()) == 2
        expect(open_page(f"{server.url}/#key={sample['key']}").locator(".game-card")).to_have_count(4)


@pytest.mark.parametrize(("size", "lang"), [((1440, 900), "en"), (PHONE, "es")])
def test_a_player_s_page_and_their_group_s_standings(server, open_page, size, lang):
    page = open_page(f"{server.url}/me", size, lang)
    player, friend = player_of(page, server), Player(server.http)
    host = player.create(HOST_AND_FRIEND, pack="standard")
    seat = friend.join(host, AWKWARD_NAMES[0])
    together(host, seat).finish()
    host, seat = player.hold(host.rematch()), friend.hold(seat.rematch())
    together(host, seat).finish()
    wait_until(lambda: len(player.profile()["ratings"]) == 3)
    page.reload()
    expect(page.locator("#me")).to_contain_text(str(player.profile()["ratings"][-1]["mean"])[-3:])
    expect(page.locator("#me")).to_contain_text(AWKWARD_NAMES[0])
    assert faults(page) == []
    page.goto(f"{server.url}/t/{host.id}")
    expect(page.locator("group-standings tbody tr")).to_have_count(2)
    assert faults(page) == []


def test_a_player_hides_a_game_deletes_another_and_then_themselves(server, open_page):
    page = open_page(server.url)
    player = player_of(page, server)
    hidden, deleted = player.create(), player.create()
    page.reload()
    action(page, "remove").first.click()
    page.get_by_label("Delete it for everyone").check()
    agree(page)
    expect(page.locator(".game-card")).to_have_count(1)
    action(page, "remove").click()
    agree(page)
    expect(page.locator(".game-card")).to_have_count(0)
    assert [server.http.get(table.path).status_code for table in (hidden, deleted)] == [200, 404]
    page.goto(f"{server.url}/me")
    action(page, "unhide").click()
    expect(action(page, "unhide")).to_have_count(0)
    action(page, "forget").click()
    agree(page)
    page.wait_for_url(f"{server.url}/")
    expect(action(page, "play")).to_be_visible()
    assert server.http.get(hidden.path).status_code == 404 and player_of(page, server).key != player.key
