"""The home page: starting games, finding them again, and opening files."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import settled
from tests.support.files import SAVES, SMALL_PACK
from tests.support.home_page import AWKWARD_NAMES, action, arrived, hold, upload
from tests.support.table_page import game_where
from tiletum import Game, bots, load_pack
from tiletum.formats.pack import built_in_text, standard_pack
from tiletum.formats.pack_faults import PackError


@pytest.fixture
def home(server, open_page):
    return open_page(server.url, expected=["422"])


def seat(page, number):
    return page.get_by_role("group", name=f"Seat {number}", exact=True)


def start(page, server):
    action(page, "start").click()
    return arrived(page, server)


def test_every_level_is_two_clicks_away_and_a_double_click_makes_one_table(server, home):
    action(home, "level").click()
    offered = home.eval_on_selector_all("[data-level]", "(all) => all.map((each) => each.dataset.level)")
    assert offered == list(bots.NAMES)
    home.locator('[data-level="random"]').dblclick()
    assert [each["bot"] for each in arrived(home, server).get()["seats"]] == [None, "random"]
    home.go_back()
    expect(home.locator(".game-card")).to_have_count(1)
    action(home, "play").click()
    table = arrived(home, server).get()
    assert (table["seats"][1]["bot"], table["rules"], table["even_start"]) == ("apprentice", 2, False)


def test_the_guided_game_starts_in_one_click(server, home):
    action(home, "learn").click()
    assert arrived(home, server).get()["guided"]
    settled(home)


def test_a_new_table_is_made_as_it_was_set_up(server, home):
    action(home, "new").click()
    seat(home, 1).get_by_label("Name").fill("  Inés ")
    for _ in range(2):
        action(home, "add").first.click()
    expect(action(home, "add")).to_have_count(0)
    seat(home, 3).get_by_role("button", name="Here").click()
    seat(home, 4).get_by_label("Level").select_option("random")
    seat(home, 1).get_by_role("button", name="Yellow").click()
    seat(home, 2).get_by_role("button", name="Remove").click()
    home.get_by_label("Changing a 6").check()
    home.get_by_label("Seed").fill(" 18446744073709551615 ")
    table = start(home, server)
    assert [(each["name"], each["bot"], each["colour"]) for each in table.get()["seats"]] == [
        ("Inés", None, "yellow"),
        ("Player 2", None, "green"),
        (None, "random", "red"),
    ]
    assert (table.record()["seed"], table.record()["wrap_steps"]) == ("18446744073709551615", 1)
    assert (table.record()["pack"]["name"], table.record()["even_start"]) == ("standard", False)

    home.goto(server.url)
    action(home, "play").click()
    assert arrived(home, server).get()["seats"][0]["name"] == "Inés"


def test_an_even_start_shows_its_figures_and_the_waiting_room_tells_of_it(server, home):
    action(home, "new").click()
    for vp in standard_pack().even_start[:2]:
        figures = ", ".join(f"+{n}" if n else "0" for n in vp)
        expect(home.locator("#about-even-start")).to_contain_text(f"By turn order: {figures}.")
        action(home, "add").first.click()
    home.get_by_label("Even start").check()
    seat(home, 2).get_by_role("button", name="Invited").click()
    assert start(home, server).get()["even_start"]
    expect(home.locator(".terms")).to_contain_text("Even start")
    expect(home.locator(".terms")).not_to_contain_text("first edition")


def test_the_first_edition_can_be_chosen_and_has_no_even_start(server, home):
    action(home, "new").click()
    even_start = home.get_by_label("Even start")
    even_start.check()
    upload(home, "pack", "small.toml", SMALL_PACK.read_bytes())
    expect(home.locator("#about-even-start")).to_contain_text("This pack has no figures")
    home.get_by_label("Remove this pack").click()
    expect(even_start).to_be_checked()
    home.get_by_label("first edition").check()
    expect(even_start).to_be_disabled()
    expect(even_start).not_to_be_checked()
    seat(home, 2).get_by_role("button", name="Invited").click()
    table = start(home, server).get()
    assert (table["rules"], table["even_start"]) == (1, False)
    expect(home.locator(".terms")).to_contain_text("first edition")


def test_an_opened_record_keeps_its_pack_and_options(server, home):
    record = Game(2, 7, "standard", wrap_steps=1, even_start=True).record()
    upload(home, "record", "game.json", record | {"seats": [{"name": "Uno"}, {"name": "Dos"}]})
    action(home, "play-on").click()
    assert start(home, server).record().items() >= record.items()


def test_inviting_a_friend_sets_the_seed_aside_and_offers_hints(server, home):
    action(home, "new").click()
    home.get_by_label("Seed").fill("7")
    expect(home.get_by_label("hints")).to_have_count(0)
    seat(home, 2).get_by_role("button", name="Invited").click()
    expect(home.get_by_label("Seed")).to_be_disabled()
    expect(home.get_by_label("Seed")).to_have_value("")
    home.get_by_label("hints").check()
    table = start(home, server).get()
    assert (table["status"], table["hints"]) == ("waiting", True)


def test_a_bad_seed_or_name_is_explained_and_nothing_typed_is_lost(server, home):
    action(home, "new").click()
    home.get_by_label("Name").fill("Inés")
    for seed in ("seven", "-1", "1.5", "1e3", str(2**64)):
        home.get_by_label("Seed").fill(seed)
        expect(home.get_by_role("alert")).to_have_count(0)
        home.keyboard.press("Enter")
        expect(home.get_by_role("alert")).to_contain_text("a whole number from 0 to 18446744073709551615")
    expect(home.get_by_label("Name")).to_have_value("Inés")
    home.get_by_label("Seed").fill("\N{FULLWIDTH DIGIT SEVEN}")
    home.get_by_label("Name").fill("n" * 500)
    home.keyboard.press("Enter")
    expect(home.get_by_role("alert")).to_contain_text("A name can have at most")
    home.get_by_label("Name").fill("Inés")
    assert start(home, server).record()["seed"] == "7"


def test_a_click_outside_the_form_does_not_throw_it_away(home):
    action(home, "new").click()
    seat(home, 1).get_by_label("Name").fill("Inés")
    home.mouse.click(5, 5)
    expect(seat(home, 1).get_by_label("Name")).to_have_value("Inés")


def test_names_stay_text_from_the_form_to_the_list_of_games(server, home):
    action(home, "new").click()
    for number, name in enumerate(AWKWARD_NAMES, 1):
        if number > 2:
            action(home, "add").first.click()
        seat(home, number).get_by_role("button", name="Here").click()
        seat(home, number).get_by_label("Name").fill(name)
    assert tuple(each["name"] for each in start(home, server).get()["seats"]) == AWKWARD_NAMES
    home.goto(server.url)
    expect(home.locator(".game-card bdi")).to_have_text(list(AWKWARD_NAMES))
    expect(home.locator(".game-card img")).to_have_count(0)


def test_every_fault_of_a_pack_is_shown_and_a_good_one_is_played(server, home, tmp_path):
    bad = tmp_path / "<b>mine.toml"
    bad.write_text(built_in_text("base").replace("[map]", "[mapp]").replace("[dice]", "[dice]\nsides = 8"))
    with pytest.raises(PackError) as refusal:
        load_pack(bad)
    assert len(refusal.value.faults) > 1
    action(home, "new").click()
    upload(home, "pack", bad.name, bad.read_bytes())
    expect(home.get_by_role("alert")).to_contain_text(f"{bad.name} cannot be used")
    for fault in refusal.value.faults:
        expect(home.get_by_role("alert")).to_contain_text(fault.say("en"))
    upload(home, "pack", "huge.toml", b"#" * (2**20 + 1))
    expect(home.get_by_role("alert")).to_contain_text("larger than 1 MB")

    pack = load_pack(SMALL_PACK)
    upload(home, "pack", "small.toml", SAVES["UTF-16"](SMALL_PACK.read_text()))
    expect(action(home, "pack")).to_have_text(pack.name)
    expect(home.locator(".problem, .advice")).to_have_count(0)
    home.get_by_label("Level").select_option("master")
    expect(home.locator(".problem, .advice")).to_have_count(0)  # its network plays any pack
    home.get_by_label("Level").select_option("random")
    assert start(home, server).fetch("pack").json() == pack.data
    settled(home)


def test_games_that_wait_for_the_player_come_first_and_ended_ones_last(server, home):
    mine, theirs, waiting = server.create(), *(server.create([{"name": "Uno"}, {"open": True}]) for _ in "ab")
    guest = theirs.join("Dos")
    mover = theirs.get()["view"]["to_move"]
    over, closed = server.create(record=game_where(lambda game: game.is_over).record()), server.create()
    closed.post("close")
    hold(home, closed, over, waiting, (guest, theirs)[mover], mine)
    expect(home).to_have_title("(1) Tiletum")
    action(home, "all-games").click()
    names = ("Uno", "Dos")
    winner = names[over.get()["view"]["winner"]]
    expect(home.locator("dialog .game-standing")).to_have_text(
        ["Your turn", f"{names[mover]} to play", "Waiting for players", "Closed", f"{winner} won"]
    )
    home.locator("dialog .game-card").first.click()
    assert arrived(home, server).id == mine.id


def test_a_bad_record_is_refused_with_the_reason(home):
    record = Game(2, 7).record()
    for content, reason in [
        (b"", "empty"),
        (b"<html>", "JSON"),
        (json.dumps(record).encode()[:200], "JSON|cut"),
        (record | {"format": 99}, "newer"),
        (record | {"moves": ["end"]}, "[Mm]ove 1"),
        (b" " * (5 * 2**20 + 1), "5 MB"),
    ]:
        upload(home, "record", "game.json", content)
        expect(home.get_by_role("dialog", name="game.json cannot be opened")).to_contain_text(
            re.compile(reason)
        )
        home.keyboard.press("Escape")
    home.reload()
    expect(action(home, "play")).to_be_visible()
    expect(home.locator(".game-card")).to_have_count(0)


def test_a_record_is_played_on_with_its_seats(server, home):
    game = game_where(lambda game: game.view()["round"] == 2 and game.to_move == 0, players=3)
    seats = [
        {"name": "Inés", "colour": "green"},
        {"bot": "random", "colour": "mauve"},
        {"bot": "my_module:Bot", "colour": "red"},
    ]
    upload(home, "record", "game.json", SAVES["UTF-16"](json.dumps(game.record() | {"seats": seats})))
    action(home, "play-on").click()
    table = start(home, server).get()
    assert table["view"] == game.view()
    assert [(each["name"], each["bot"], each["colour"]) for each in table["seats"]] == [
        ("Inés", None, "green"),
        (None, "random", "blue"),
        ("my_module:Bot", None, "red"),
    ]


@pytest.mark.parametrize("last_round", [2, None])
def test_a_record_is_replayed_as_it_is_and_stays_out_of_the_list(server, home, last_round):
    record = game_where(lambda game: game.is_over or game.view()["round"] == last_round).record()
    upload(home, "record", "game.json", record | {"seats": [{"bot": "random"}, {"bot": "apprentice"}]})
    action(home, "replay").click()
    table = arrived(home, server)
    expect(home).to_have_title("Replay · Random, Apprentice · Tiletum")
    assert table.record()["moves"] == record["moves"]
    home.goto(server.url)
    expect(action(home, "play")).to_be_visible()
    expect(home.locator(".game-card")).to_have_count(0)


def test_the_language_follows_the_browser_until_it_is_switched(server, open_page):
    page = open_page(server.url, lang="es-MX")
    expect(action(page, "play")).to_contain_text("Jugar ahora")
    page.get_by_role("button", name="English").click()
    expect(action(page, "play")).to_contain_text("Play now")
    page.reload()
    for credit in ("Simone Luciani", "Daniele Tascini", "Board&Dice", "2022", "unofficial"):
        expect(page.get_by_role("contentinfo")).to_contain_text(credit)


def test_a_server_out_of_reach_is_reported_and_the_button_works_afterwards(server, open_page):
    page = open_page(server.url, expected=["ERR_INTERNET_DISCONNECTED"])
    action(page, "play").wait_for()
    page.context.set_offline(True)
    action(page, "play").click()
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    action(page, "play").click()
    assert arrived(page, server).get()["status"] == "playing"
