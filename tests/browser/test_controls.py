"""Undo, Restart turn and End turn stay put, and every press that is meant counts."""

import random
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.support.browser import FIVE_SIZES, LAPTOP, PHONE, layout_faults, settled
from tests.support.gifts import having_used_gift, holding_gift
from tests.support.server import bot_to_move
from tests.support.table_page import TablePage, can, game_where, legal, restless_move, table_of
from tiletum import Game
from tiletum.engine.terms import CAUSES

FIXED = ("undo", "restart", "end")
EXTRAS = ("architect", "merchant", "character", "contract")
KINDS = {*CAUSES, *EXTRAS, "several resources"} - {"plain", "boost", "repeat-all"}  # these ask nothing


def kind_of(game):
    turn = game.view()["turn"]
    if turn["choice"] == "resource" and turn["choice_amount"] > 1 and turn["choice_cause"] == "reward":
        return "several resources"
    return turn["choice_cause"] or (turn["extras"] and turn["extras"][0]["action"]) or None


@cache
def two_moves_before_each_kind():
    """A game, and two moves that open that kind of choice or extra action and can both be taken back."""
    found = {}
    for seed in range(400):
        game, chance = Game(2, seed, "standard"), random.Random(seed)
        before = [None, None]
        while not game.is_over:
            earlier = game.copy()
            game.play(move := restless_move(legal(game), chance))
            before = [before[1], (earlier, move) if game.can_undo and move != "done" else None]
            if all(before) and (kind := kind_of(game)) and "done" not in legal(before[1][0]):
                found.setdefault(kind, (before[0][0], [move for _, move in before]))
        if found.keys() >= KINDS:
            return found
    raise AssertionError(f"never met {KINDS - found.keys()}")


def places(at):
    return [at.control(name).bounding_box() for name in FIXED]


def press_at(at, box, count=1):
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if at.touch:
        return at.page.touchscreen.tap(x, y)
    at.page.mouse.move(x, y)
    at.page.mouse.down(click_count=count)
    return at.page.mouse.up(click_count=count)


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_two_presses_at_undos_place_take_back_two_steps_whatever_is_open(server, sit, size):
    at = sit(Game(2, 1, "standard"), size=size, lang="es")
    fixed = places(at)
    for kind, (game, moves) in two_moves_before_each_kind().items():
        table = table_of(server, game)
        at.page.goto(table.url)
        at = TablePage(at.page, table)
        before = at.played()
        for move in moves:
            table.play(move)
            at.moved()
        assert places(at) == fixed, kind
        assert layout_faults(at.page) == [], kind
        for count in (1, 2):
            press_at(at, fixed[0], count)
        settled(at.page, at.version + 2)
        assert at.played() == before, kind


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_nothing_takes_their_places_in_the_others_turns_or_at_the_end(server, open_page, size):
    game = game_where(lambda game: can("end")(game) and game.to_move == game.view()["turn_order"][0])
    seats = [{"name": "Isabel"} if seat == game.to_move else {"bot": "random"} for seat in range(2)]
    table = server.create(seats, record=game.record())
    at = TablePage(page := open_page(table.url, size, settings={"animate": True}), table)
    fixed = places(at)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    table.play("end")
    table.wait(lambda now: not bot_to_move(now))
    expect(at.control("skip")).to_be_visible()
    assert (places(at), layout_faults(page)) == (fixed, [])
    page.clock.resume()
    table.finish()
    page.reload()
    page.locator("dialog.final .dialog-close").click()
    expect(page.get_by_role("button", name="Final scores")).to_be_visible()
    assert (places(at), layout_faults(page)) == (fixed, [])


def rich(game):
    turn, player = game.view()["turn"], game.view()["players"][game.to_move]
    return (
        can("buy")(game)
        and not can("trade")(game)
        and not turn["extras"]
        and player["resources"]["gold"] >= 6
    )


def test_slow_double_clicks_buy_three_times_and_take_all_three_back(sit):
    at = sit(game_where(rich))
    before = at.played()
    for thing, added in ((at.spot("resource:wool"), ["buy wool"] * 3), (at.control("undo"), [])):
        box = thing.bounding_box()
        for count in (1, 2, 3):
            at.page.wait_for_timeout(450)
            press_at(at, box, count)
        at.version = settled(at.page, at.version + 3)
        assert at.played() == before + added


def test_presses_made_while_the_server_is_slow_are_not_lost(sit):
    at = sit(game_where(rich))
    before, held = at.played(), []
    at.page.route("**/moves?*", lambda route: held.append(route), times=1)
    for thing in (at.spot("resource:wool"), at.spot("resource:iron"), at.control("undo")):
        press_at(at, thing.bounding_box())
    while not held:
        at.page.wait_for_timeout(20)
    held[0].continue_()
    settled(at.page, at.version + 3)
    assert at.played() == [*before, "buy wool"]


def test_end_turn_waits_for_the_move_before_it(sit):
    at = sit(game_where(rich), settings={"confirm": False})
    held = []
    at.page.route("**/moves?*", lambda route: held.append(route), times=1)
    for thing in (at.spot("resource:wool"), at.control("end")):
        press_at(at, thing.bounding_box())
    while not held:
        at.page.wait_for_timeout(20)
    held[0].continue_()
    settled(at.page, at.version + 2)
    assert at.played()[-2:] == ["buy wool", "end"]


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_the_chat_leaves_them_clear(server, open_page, size):
    host = server.create([{"name": "Isabel"}, {"open": True}])
    host.join("Lorenzo")
    at = TablePage(open_page(host.url, size), host)
    at.press(at.page.locator(".chat-button"))
    expect(at.page.locator(".chat-panel")).to_be_visible()
    assert layout_faults(at.page) == []


def test_a_grey_undo_says_why(sit):
    at = sit(Game(2, 1))
    at.control("undo").click(force=True)
    expect(at.page.locator(".toast")).to_contain_text("nothing to take back")
    game = game_where(can("refresh"))
    game.play("refresh")
    at = sit(game)
    at.control("undo").click(force=True)
    expect(at.page.locator(".toast")).to_contain_text("revealed something")


def test_shortcuts_work_on_a_russian_keyboard(sit):
    at = sit(holding_gift({"gold": 1}))
    keys = at.page.context.new_cdp_session(at.page)
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "я", "code": "KeyZ", "modifiers": 2})
    at.moved()
    assert len(at.played()) < 2


def test_picked_resources_survive_a_reload(sit):
    at = sit(having_used_gift({"any": 2}))
    at.page.get_by_role("button", name="Choose resources").click()
    at.page.locator('[data-pick="iron"]').click()
    at.page.reload()
    at.page.locator('[data-pick="food"]').click()
    at.answer("yes")
    at.moved()
    assert at.played()[-2:] == ["choose iron", "choose food"]


def test_both_answers_about_the_kings_tile_show_their_lock(sit):
    at = sit(game_where(can("take king", "skip")))
    for move in ("take king", "skip"):
        expect(at.offer(move).locator('use[href="#line-lock"]')).to_have_count(1)
