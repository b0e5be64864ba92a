"""Playing on the board: previews, reasons, warnings, shortcuts, undo, typed moves and the others' turns."""

import random
import re

from playwright.sync_api import expect

from tests.support.browser import settled
from tests.support.server import bot_to_move
from tests.support.table_page import TablePage, can, game_where, legal, restless_move
from tiletum import Game


def mover(view):
    return view["players"][view["to_move"]]


def just_took(action, ap):
    """A condition: the player holds at least this many AP of the action, and no choice is open."""
    return lambda game: "end" in legal(game) and game.view()["turn"]["ap"][action] >= ap


def test_a_die_shows_what_it_gives_and_every_value_it_can_become(sit):
    game = game_where(lambda game: can("die")(game) and mover(game.view())["resources"]["gold"] == 3)
    sector = next(each for each in game.view()["wheel"] if each["value"] in (2, 3, 4, 5) and each["dice"])
    value, colour = sector["value"], sector["dice"][0]
    at = sit(game)
    die = at.spot(f"die:{value}:{colour}")
    die.hover()
    gains = at.page.get_by_role("tooltip").locator(".gain")
    expect(gains).to_have_accessible_name(re.compile(f"{value} {colour}"))
    die.click()
    offers = at.page.locator(".card button.offer")
    assert [each.get_attribute("data-moves") for each in offers.all()] == [
        f"die {colour} {value}",
        f"die {colour} {value} as {value - 1}",
        f"die {colour} {value} as {value + 1}",
    ]
    expect(offers.last.locator(".cost")).to_have_accessible_name("Pay 2 gold.")
    assert at.table.get()["version"] == at.version


def test_what_cannot_be_used_says_why_and_links_to_the_rule(sit):
    at = sit(Game(2, 1))
    expect(at.spot("character:1")).not_to_have_class(re.compile(r"\blit\b"))
    at.spot("character:1").click()
    expect(at.page.locator(".card .refusal")).to_contain_text("AP")
    expect(at.page.locator(".card button.offer")).to_have_count(0)
    expect(at.page.locator(".card .rule-link")).to_have_attribute(
        "href", re.compile(rf"^/rules\?table={at.table.id}#[a-z-]+$")
    )


def test_every_spot_explains_itself_without_an_id(sit):
    game = game_where(lambda game: game.view()["round"] == 3 and len(mover(game.view())["warehouse"]) > 2, 4)
    at = sit(game)
    cards = at.page.evaluate(
        """() => [...document.querySelectorAll("[data-spot]:not(.lit, .rival, .rival *)")].map((spot) => {
          spot.click();
          return `${spot.ariaLabel} ${document.querySelector(".card").innerText}`;
        })"""
    )
    tiles = game.pack.data["tiles"]
    ids = [id for kind in ("contracts", "helpers", "characters") for id in tiles[kind] if "-" in id]
    assert len(cards) > 80
    assert [card for card in cards if any(word in card for word in [*ids, "undefined", "{"])] == []


def test_a_far_town_is_one_click_and_one_undo(sit):
    at = sit(game := game_where(just_took("merchant", 3)))
    before, start = at.played(), mover(game.view())["merchant"]
    far = at.page.locator(".town.lit", has=at.page.locator(".walk-cost", has_text="3")).first
    far.locator("bdi").hover()
    expect(at.page.locator(".road.on-path")).to_have_count(3)
    far.locator("bdi").click()
    if at.shows(".card"):
        at.page.locator(".card button.offer").first.click()
    at.moved()
    assert f"town:{mover(at.view())['merchant']}" != f"town:{start}"
    assert len(at.played()) == len(before) + 3
    at.control("undo").click()
    at.moved()
    assert at.played() == before


def test_restart_takes_back_the_whole_turn(sit):
    at = sit(Game(2, 1))
    expect(at.control("undo")).to_be_disabled()
    for _ in range(2):
        at.table.play(next(move for move in at.table.get()["legal_moves"] if move != "end"))
        at.moved()
    at.control("restart").click()
    at.moved()
    assert at.played() == []


def test_ending_with_ap_left_asks_first_unless_turned_off(sit):
    at = sit(game_where(just_took("architect", 2)))
    at.control("end").click()
    expect(at.page.locator("dialog.confirm")).to_contain_text("architect AP")
    at.answer("no")
    assert at.table.get()["version"] == at.version
    at.control("menu").click()
    at.page.get_by_label("Ask before").uncheck()
    at.page.reload()
    settled(at.page)
    at.control("end").click()
    at.moved()
    assert at.played()[-1] == "end"


def test_a_move_that_cannot_be_undone_says_so_beforehand(sit):
    at = sit(game_where(can("hire")))
    at.spot("character:1").click()
    expect(at.page.locator(".card")).to_contain_text("cannot be undone")
    assert at.table.get()["version"] == at.version


def test_several_resources_are_picked_in_one_dialog(sit):
    def two_to_choose(game):
        turn = game.view()["turn"]
        return turn["choice"] == "resource" and turn["choice_amount"] == 2

    at = sit(game_where(two_to_choose))
    at.page.get_by_role("button", name="Choose resources").click()
    at.page.locator('[data-pick="iron"]').click()
    expect(at.page.locator('[data-answer="yes"]')).to_be_disabled()
    at.page.locator('[data-pick="food"]').click()
    at.page.get_by_role("button", name="Put back: food").click()
    at.page.locator('[data-pick="iron"]').click()
    at.answer("yes")
    at.moved()
    assert at.played()[-2:] == ["choose iron", "choose iron"]


def test_typed_moves_complete_and_a_refusal_gives_its_reason(sit):
    at = sit(game_where(can("architect")), expected=["422"])
    keys, field = at.page.keyboard, at.page.get_by_label("Type a move")
    keys.press("/")
    keys.type("arc")
    keys.press("Tab")
    expect(field).to_have_value("architect ")
    field.fill("  REFRESH ")
    keys.press("Enter")
    expect(at.page.locator(".toast")).to_contain_text("AP")
    expect(at.page.locator(".toast a")).to_have_attribute("href", re.compile(r"^/rules\?table=.+#"))
    expect(field).to_have_value("  REFRESH ")


def test_arrow_keys_reach_what_tab_leaves_out(sit):
    at = sit(Game(2, 1))
    at.spot("contract:1").focus()
    at.page.keyboard.press("ArrowRight")
    expect(at.spot("contract:2")).to_be_focused()
    expect(at.page.get_by_role("tooltip")).to_be_visible()


def test_people_who_share_a_screen_each_see_their_own_board(sit):
    at = sit(game := game_where(can("end"), players=3), settings={"confirm": False})
    board = at.page.locator("table-board player-board .name-tag")
    names = [seat["name"] for seat in at.table.get()["seats"]]
    expect(board).to_have_text(names[game.to_move])
    at.control("end").click()
    game.play("end")
    expect(board).to_have_text(names[game.to_move])
    expect(at.page.locator("turn-prompt .who")).to_have_text(names[game.to_move])


def test_a_watcher_can_look_but_not_play(server, open_page):
    table = server.create(seed=1)
    at = TablePage(open_page(table.url.split("#")[0]), table)
    expect(at.page.locator("turn-prompt")).to_contain_text("You are watching")
    expect(at.page.locator(".lit, [data-move]")).to_have_count(0)


def test_the_others_turns_play_out_move_by_move_and_can_be_skipped(server, open_page):
    game = game_where(lambda game: can("end")(game) and game.to_move == game.view()["turn_order"][0], 4)
    seats = [{"name": "Isabel"} if seat == game.to_move else {"bot": "random"} for seat in range(4)]
    table = server.create(seats, record=game.record())
    at = TablePage(page := open_page(table.url, settings={"animate": True, "confirm": False}), table)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    at.control("end").click()
    last = table.wait(lambda now: now["version"] > at.version and not bot_to_move(now))
    caption = page.locator("turn-prompt .caption")
    first = caption.text_content()
    expect(page.locator(".lit")).to_have_count(0)
    page.clock.run_for(1700)
    expect(caption).not_to_have_text(first)
    at.control("skip").click()
    page.clock.resume()
    assert settled(page, last["version"]) == last["version"]
    expect(page.locator(".die-spot.lit").first).to_be_visible()


def flights_after_a_die(at):
    at.page.evaluate(
        """() => {
          window.flown = [];
          const watch = (changes) => changes.forEach(({ target, addedNodes }) => {
            if (target.className === "sky") flown.push(...[...addedNodes].map((node) => node.innerHTML));
          });
          new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    at.table.play(at.table.get()["legal_moves"][0])
    at.moved()
    return at.page.evaluate("flown")


def test_things_travel_unless_the_reader_prefers_no_motion(sit):
    moving = sit(Game(2, 1), settings={"animate": True})
    assert any('data-place="hand"' in flight for flight in flights_after_a_die(moving))
    still = sit(Game(2, 1), settings={"animate": True}, reduced_motion="reduce")
    assert flights_after_a_die(still) == []


def test_the_language_changes_in_the_middle_of_a_turn(sit):
    at = sit(game_where(can("end")))
    at.control("menu").click()
    at.page.get_by_role("button", name="Español").click()
    at.page.get_by_role("button", name="Cerrar").click()
    expect(at.control("end")).to_have_text("Terminar turno")
    expect(at.page.locator("action-wheel")).to_contain_text("Arquitecto")
    expect(at.page.locator("story-log")).to_contain_text("Toma")
    expect(at.page.locator("html")).to_have_attribute("lang", "es")


def test_what_is_kept_between_moves_is_what_a_fresh_page_draws(sit):
    drawn = """() => [...document.querySelectorAll(".town, .town *, .rival, .rival *")].map((each) =>
      [each.getAttribute("class"), each.ariaLabel, each.dataset.picture, each.textContent])"""
    at = sit(game_where(can("house"), players=3))
    chance = random.Random(3)
    for _ in range(3):
        for _ in range(3):
            table = at.table.play(restless_move(at.table.get()["legal_moves"], chance))
            settled(at.page, table["version"])
        at.page.wait_for_function("document.getAnimations().length === 0")
        kept = at.page.evaluate(drawn)
        at.page.reload()
        settled(at.page, table["version"])
        assert kept == at.page.evaluate(drawn)
