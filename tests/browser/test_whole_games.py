"""Whole games, each played in one way only: by mouse on the board, by keyboard, by touch."""

import random

from playwright.sync_api import expect

from tests.support.browser import PHONE, layout_faults, settled
from tests.support.server import bot_to_move
from tests.support.table_page import TablePage, restless_move
from tests.support.varied_games import EVERY_KIND, NEW_KINDS, kinds_used, varied_game
from tiletum import Game

# Seeds with which `varied_game` meets all the kinds of move that its test asks for.
MOUSE_SEED, KEYBOARD_SEED, TOUCH_SEED = 35, 78, 98
TAB_OF = {"architect": "map", "merchant": "map", "character": "offers", "contract": "offers"}


def thing_to_click(gesture):
    """Where a player would look for this move. None if it is a button by the prompt."""
    view = gesture.view
    player = view["players"][gesture.seat]
    match gesture.about:
        case {"verb": "die", "colour": colour, "rolled": rolled}:
            return f"die:{rolled}:{colour}"
        case {"verb": "architect" | "merchant" | "choose-town", "town": town}:
            return f"town:{town}"
        case {"verb": "house"}:
            return f"house:{player['merchant']}"
        case {"verb": "pillar"}:
            return f"pillar:{player['architect']}"
        case {"verb": "cathedral", "town": town}:
            return f"cathedral:{town}"
        case {"verb": "take-king"}:
            return "king-tile"
        case {"verb": "take-architect" | "take-merchant" as verb}:
            return f"tile:{player[verb.removeprefix('take-')]}"
        case {"verb": "hire", "tile": tile}:
            return f"character:{view['character_offer'].index(tile) + 1}"
        case {"verb": "refresh"}:
            return "refresh"
        case {"verb": "contract", "place": place}:
            return f"contract:{place}"
        case {"verb": "lodge" | "crest" | "fulfil" | "use", "tile": tile}:
            return f"warehouse:{player['warehouse'].index(tile)}"
        case {"verb": "buy", "resource": wanted} | {"verb": "trade", "got": wanted}:
            return f"resource:{wanted}"
        case {"verb": "choose-resource", "resource": wanted}:
            return f"resource:{wanted}"
        case {"verb": "choose-action", "action": action}:
            return f"action:{action}"
        case {"verb": "choose-building", "building": building}:
            return f"building:{building}"
    return None


def button_for(at, gesture):
    control = {"end": "end", "done": "finish"}.get(gesture.about["verb"])
    return at.control(control) if control else at.offer(*gesture.moves)


def play_through(at, gestures, seats, make):
    """`make` plays a gesture of these seats on the page. Another seat's are sent from elsewhere."""
    summaries = 0
    for gesture in gestures:
        if gesture.seat in seats:
            make(at, gesture)
        else:
            at.table.play(*gesture.moves)
        at.moved()
        summaries += at.shows("dialog.round-summary")
        while at.shows("dialog.round-summary, dialog.picker"):
            put_away(at, make)
    assert summaries == 4
    expect_final_scores(at)
    return kinds_used(at.table.record(), gestures, seats)


def put_away(at, make):
    if make is by_keyboard:
        at.page.keyboard.press("Escape")
    elif at.shows("dialog.round-summary"):
        at.answer("continue")
    else:
        at.press(at.page.locator("dialog.picker .dialog-actions button").first)
    at.page.evaluate("new Promise(requestAnimationFrame)")


def expect_final_scores(at):
    table = at.table.get()
    assert table["status"] == "over"
    for player in table["view"]["players"]:
        expect(at.page.locator("dialog.final .podium")).to_contain_text(str(player["vp"]))


def by_mouse(at, gesture):
    key = thing_to_click(gesture)
    at.press(at.spot(key) if key else button_for(at, gesture))
    match gesture.about:
        case {"verb": "lodge", "building": building, "floor": floor} if at.shows(".card"):
            at.press(at.spot(f"room:{building}:{floor}"))
        case {"verb": "crest", "building": building} if at.shows(".card"):
            at.press(at.spot(f"crest:{building}"))
        case _ if at.shows(".card"):
            at.press(at.offer(*gesture.moves).last)
    if at.shows("dialog.confirm"):
        at.answer("yes")


def test_a_game_by_clicking_the_board_uses_every_kind_of_move(sit):
    gestures, _ = varied_game(MOUSE_SEED, {0, 1}, EVERY_KIND)
    at = sit(Game(2, MOUSE_SEED, "standard"))
    assert play_through(at, gestures, {0, 1}, by_mouse) == EVERY_KIND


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


def by_keyboard(at, gesture):
    page, keys, verb = at.page, at.page.keyboard, gesture.about["verb"]
    if verb in ("end", "done"):
        keys.press("e" if verb == "end" else "f")
    elif verb == "die":
        press_until(page, "Tab", f'[data-spot="{thing_to_click(gesture)}"]')
        keys.press("Enter")
        press_until(page, "ArrowDown", f'[data-moves="{";".join(gesture.moves)}"]')
        keys.press("Enter")
    else:
        keys.press("/")
        keys.insert_text(gesture.moves[0])
        keys.press("Enter")
    if at.shows("dialog.confirm"):
        press_until(page, "Tab", '[data-answer="yes"]')
        keys.press("Enter")
    settled(page, at.version + 1)
    if focus_matches(page, "all-moves *"):
        keys.press("Escape")


def test_a_game_by_keyboard_alone_uses_every_new_kind_of_move(sit):
    gestures, _ = varied_game(KEYBOARD_SEED, {0}, NEW_KINDS)
    at = sit(Game(2, KEYBOARD_SEED, "standard"))
    assert play_through(at, gestures, {0}, by_keyboard) >= NEW_KINDS


def test_a_game_of_rules_1_against_the_apprentice_from_the_list_of_moves(server, open_page):
    table = server.create([{"name": "Isabel"}, {"bot": "apprentice"}], seed=5, pack="base")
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
        move = "end" if "end" in listed and chance.random() < 0.7 else restless_move(listed, chance)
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


def test_a_game_by_touch_on_a_phone_uses_every_new_kind_of_move(sit):
    gestures, _ = varied_game(TOUCH_SEED, {0}, NEW_KINDS)
    at = sit(Game(2, TOUCH_SEED, "standard"), size=PHONE, lang="es")
    checked, in_play, sought = set(), [], []

    def by_touch(at, gesture):
        turn, tab = gesture.view["turn"], at.page.locator("table-board").get_attribute("data-showing")
        actions = [each["action"] for each in turn["extras"]] + [a for a, n in turn["ap"].items() if n]
        if actions and actions != in_play and not turn["choice"]:
            assert tab == TAB_OF[actions[0]], "the tab follows the action in play"
        in_play[:] = actions
        if (tab, bool(turn["extras"])) not in checked:
            assert layout_faults(at.page) == []
            checked.add((tab, bool(turn["extras"])))
        key = thing_to_click(gesture)
        if key is None or at.offer(*gesture.moves).count():
            at.press(button_for(at, gesture))
        else:
            if at.bring_into_sight(at.spot(key)):
                sought.append(key)
            at.press(at.spot(key))
            at.choose_on_card(*gesture.moves)
        if at.shows("dialog.confirm"):
            at.answer("yes")

    assert play_through(at, gestures, {0}, by_touch) >= NEW_KINDS
    assert checked >= {("wheel", False), ("map", False), ("offers", False), ("map", True)}
    assert all(key.startswith("cathedral:") for key in sought), "only a cathedral takes a tap on a tab"
