"""Whole games, each played in one way only: by mouse on the board, by keyboard, by touch."""

import random

from playwright.sync_api import expect

from tests.support.browser import PHONE, layout_faults, settled, tap
from tests.support.server import bot_to_move
from tests.support.table_page import TablePage, legal, restless_move
from tiletum import Game

EVERY_KIND = {
    *("die", "die as", "take wheel", "architect", "pillar", "take architect"),
    *("merchant", "house", "take merchant", "hire", "refresh", "lodge", "contract", "trade"),
    *("buy", "fulfil", "crest", "cathedral", "use", "take king", "skip", "end"),
    *("choose resource", "choose action", "choose town", "choose building"),
}
SEED_WITH_EVERY_KIND = 2


def kind_of(move, view):
    verb, *words = move.split()
    if verb == "choose":
        return f"choose {view['turn']['choice']}"
    return move if verb == "take" else "die as" if "as" in words else verb


def varied_game(seed):
    """A short game's moves, each with the view before it: any new kind of move, or else end the turn."""
    game, chance, seen, steps = Game(2, seed), random.Random(seed), set(), []
    while not game.is_over:
        view, moves = game.view(), legal(game)
        new = [move for move in moves if kind_of(move, view) not in seen | {"end"}]
        hasty = "end" in moves and chance.random() < 0.15
        move = chance.choice(new) if new else "end" if hasty else restless_move(moves, chance)
        seen.add(kind_of(move, view))
        steps.append((move, view))
        game.play(move)
    return steps, seen, game


def thing_to_click(move, view):
    """Where a player would look for this move. None if it is a button by the prompt."""
    player = view["players"][view["to_move"]]
    match move.split():
        case ["die", colour, value, *_]:
            return f"die:{value}:{colour}"
        case ["architect" | "merchant", town]:
            return f"town:{town}"
        case ["house"]:
            return f"house:{player['merchant']}"
        case ["pillar"]:
            return f"pillar:{player['architect']}"
        case ["cathedral", town]:
            return f"cathedral:{town}"
        case ["take", "wheel"]:
            return f"wheel:{view['turn']['die']['value']}"
        case ["take", "king"]:
            return "king-tile"
        case ["take", piece]:
            return f"tile:{player[piece]}"
        case ["hire", tile]:
            return f"character:{view['character_offer'].index(tile) + 1}"
        case ["refresh"]:
            return "refresh"
        case ["contract", place]:
            return f"contract:{place}"
        case ["lodge" | "crest" | "fulfil" | "use", tile, *_]:
            return f"warehouse:{player['warehouse'].index(tile)}"
        case ["buy", wanted] | ["trade", _, wanted]:
            return f"resource:{wanted}"
        case ["choose", answer]:
            return f"{view['turn']['choice']}:{answer}"
    return None


def click_move(at, move, view):
    key = thing_to_click(move, view)
    at.press(at.spot(key) if key else at.control("end") if move == "end" else at.offer(move))
    match move.split():
        case ["lodge", _, building, floor] if at.shows(".card"):
            at.press(at.spot(f"room:{building}:{floor}"))
        case ["crest", _, building] if at.shows(".card"):
            at.press(at.spot(f"crest:{building}"))
        case _ if at.shows(".card"):
            at.press(at.offer(move).last)
    if at.shows("dialog.confirm"):
        at.answer("yes")
    at.moved()


def expect_final_scores(at):
    table = at.table.get()
    assert table["status"] == "over"
    for player in table["view"]["players"]:
        expect(at.page.locator("dialog.final .podium")).to_contain_text(str(player["vp"]))


def test_a_game_by_clicking_the_board_uses_every_kind_of_move(sit):
    steps, kinds, finished = varied_game(SEED_WITH_EVERY_KIND)
    assert kinds == EVERY_KIND
    at = sit(Game(2, SEED_WITH_EVERY_KIND))
    summaries = 0
    for move, view in steps:
        click_move(at, move, view)
        if at.shows("dialog.round-summary"):
            summaries += 1
            at.answer("continue")
        if at.shows("dialog.picker"):
            at.page.get_by_role("button", name="Look at the board").click()
    assert at.played() == finished.record()["moves"]
    assert summaries == 4
    expect_final_scores(at)


def my_turn(at):
    """The table once the bots have played and the page has caught up."""
    table = at.table.wait(lambda table: not bot_to_move(table))
    at.version = settled(at.page, table["version"])
    return table


def focus_matches(page, selector):
    return page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def press_until(page, key, selector):
    for _ in range(150):
        if focus_matches(page, selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reached {selector}")


def test_a_game_against_the_apprentice_by_keyboard_alone(server, open_page):
    table = server.create([{"name": "Isabel"}, {"bot": "apprentice"}], seed=5)
    at = TablePage(page := open_page(table.url), table)
    chance, keys = random.Random(5), page.keyboard
    my_turn(at)
    press_until(page, "Tab", ".die-spot.lit")
    keys.press("Enter")
    keys.press("Enter")
    at.moved()
    assert at.view()["turn"]["die"]
    press_until(page, "Tab", "all-moves summary")
    keys.press("Enter")

    while True:
        now = my_turn(at)
        while at.shows("dialog.round-summary, dialog.picker"):
            keys.press("Escape")
            page.evaluate("new Promise(requestAnimationFrame)")
        if now["status"] == "over":
            break
        assert focus_matches(page, "all-moves *"), "focus survives every update"
        listed = page.eval_on_selector_all("[data-move]", "(all) => all.map((each) => each.dataset.move)")
        assert sorted(listed) == sorted(now["legal_moves"])
        move = "end" if "end" in listed and chance.random() < 0.4 else restless_move(listed, chance)
        if not focus_matches(page, "input"):
            keys.press("/")
        if listed.index(move) < 6:
            press_until(page, "ArrowDown", f'[data-move="{move}"]')
        else:
            keys.insert_text(move)
        keys.press("Enter")
        if at.shows("dialog.confirm"):
            press_until(page, "Tab", '[data-answer="yes"]')
            keys.press("Enter")
        at.moved()
    expect_final_scores(at)
    expect(page.locator("#announcer")).to_contain_text("Apprentice")


def tap_something_lit(at, chance, table):
    page = at.page
    if at.shows("dialog.picker"):
        while page.locator('[data-answer="yes"]').is_disabled():
            tap(page.locator("[data-pick]").nth(chance.randrange(5)))
        return at.answer("yes")
    if at.shows(".answers button"):
        return tap(page.locator(".answers button").first)
    # No tab is ever chosen here: the one on show must be where the action is.
    lit = page.locator(".middle button.lit:visible")
    if "end" in table["legal_moves"] and (not lit.count() or chance.random() < 0.35):
        return tap(at.control("end"))
    assert lit.count(), "the tab follows the action"
    tap(lit.nth(chance.randrange(lit.count())))
    return tap(page.locator(".card button.offer").first)


def test_a_game_by_touch_on_a_phone(server, open_page):
    table = server.create([{"name": "Isabel"}, {"bot": "random"}], seed=3)
    at = TablePage(open_page(table.url, PHONE, "es"), table)
    chance, tabs = random.Random(3), set()
    while True:
        now = my_turn(at)
        if at.shows("dialog.round-summary"):
            at.answer("continue")
        if now["status"] == "over":
            break
        tab = at.page.locator("table-board").get_attribute("data-showing")
        if tab not in tabs:
            assert layout_faults(at.page) == []
        tabs.add(tab)
        tap_something_lit(at, chance, now)
        if at.shows("dialog.confirm"):
            at.answer("yes")
        at.moved()
    assert tabs >= {"wheel", "map", "offers"}
    expect_final_scores(at)
