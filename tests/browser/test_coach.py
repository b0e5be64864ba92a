"""The guided first game, the hint and the review, as a player meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.summary import RECORDS
from tests.support.browser import DESKTOP, DOUBLE_TAP_MS, PHONE, layout_faults, serious_faults, settled
from tests.support.coaching import WASTED, with_wasted_turn
from tests.support.gifts import die_for, gift_game
from tests.support.server import Server, Table, answer
from tests.support.table_page import TablePage
from tiletum import Game
from tiletum.coach.page import plan_data
from tiletum.coach.weighing import turns
from tiletum.scene.play import made

# Finds what the coach rings, the innermost layer's first: a dialog or card covers the board.
RINGED = """() => {
  const root = document.querySelector("dialog[open], .card") ?? document.querySelector("table-board");
  if (root.matches(".confirm")) return root.querySelector("[data-answer=yes]");
  const ringed = [...root.querySelectorAll("button, [data-spot]")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).outline.endsWith("solid 4px"));
  return ringed.find((each) => each.matches("[data-spot^=warehouse]")) ?? ringed.at(-1) ?? null;
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach"), coach_effort="quick", bot_workers=1) as server:
        yield server


def click_what_is_ringed(page):
    """One step, as a learner makes it: on the board, and then on whatever that opens."""
    version = settled(page)
    while settled(page) == version:
        ringed = page.evaluate_handle(RINGED).as_element()
        assert ringed, "nothing is ringed"
        if page.viewport_size["width"] == PHONE[0]:
            page.wait_for_timeout(DOUBLE_TAP_MS)  # or the table takes it for the second half of a double tap
            ringed.tap()
        else:
            ringed.click()


def new_lesson(server):
    return Table(server.http, **answer(server.http.post("/ui/lessons", json={"name": "Ana"}), 201))


def read_notes(page):
    while page.wait_for_selector("[data-coach=next], [data-task]").get_attribute("data-task") is None:
        page.locator("[data-coach=next]").press("Enter")


@pytest.mark.parametrize(("lang", "size", "title"), [("en", DESKTOP, "Welcome"), ("es", PHONE, "Esto es")])
def test_the_guided_round_is_finished_by_clicking_what_is_ringed(server, open_page, lang, size, title):
    page = open_page(server.url, size, lang)
    page.click("[data-action=learn]")
    expect(page.locator(".guide h2")).to_contain_text(title)
    assert serious_faults(page) == []
    seen = []
    while "farewell" not in seen:
        page.wait_for_selector("[data-task], [data-coach=next], .round-summary")
        if page.locator(".round-summary").count():
            page.press("[data-answer=continue]", "Enter")
            continue
        seen.append(page.get_attribute("[data-idea]", "data-idea"))
        assert layout_faults(page) == [], seen[-1]
        if seen[-1] == "house":
            assert serious_faults(page) == []
        if page.locator("[data-coach=next]").count():
            page.press("[data-coach=next]", "Enter")
        else:
            click_what_is_ringed(page)
    assert {"welcome", "house", "fulfil", "corruption", "cathedral", "extra", "crest", "fair"} <= set(seen)
    expect(page.locator(".dock")).to_be_hidden()
    expect(page.locator("[data-control=hint]")).to_be_visible()
    state = Table(server.http, page.url.split("/")[-1]).get()
    assert (state["view"]["round"], state["seats"][1]["bot"]) == (2, "apprentice")


def test_the_guide_survives_a_reload_a_stray_move_and_an_undo_and_can_be_left(server, open_page):
    table = new_lesson(server)
    page = open_page(table.url)
    read_notes(page)
    task = page.locator("[data-task]")
    first = task.get_attribute("data-task")
    page.reload()
    expect(task).to_have_attribute("data-task", first)
    expect(page.locator(".guide a")).to_have_attribute("href", f"/rules?table={table.id}#merchant")

    version = table.play("die wool 1")["version"]
    settled(page, version)
    expect(page.locator(".guide-astray")).to_be_visible()
    assert task.get_attribute("data-task").split(";")[0] in table.get()["legal_moves"]
    page.click("[data-control=undo]")
    expect(task).to_have_attribute("data-task", first)

    page.click("[data-coach=leave]")
    expect(page.locator(".spotlit")).to_have_count(0)
    page.reload()
    settled(page)
    expect(page.locator("[data-control=hint]")).to_be_visible()
    page.wait_for_function(
        "performance.getEntriesByType('resource').some((each) => each.name.endsWith('/lesson'))"
    )
    expect(page.locator(".dock")).to_be_hidden()
    page.click("[data-control=menu]")
    page.get_by_role("button", name="Bring back the guide").click()
    read_notes(page)
    page.click("[data-coach=play]")
    table.wait(lambda state: state["view"]["turn"]["die"])


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_a_hint_shows_three_turns_and_follows_the_player_through_one(server, open_page, size):
    table = server.create(pack="standard", seed=7)
    seat = table.get()["view"]["to_move"]
    page = open_page(table.url, size)
    settled(page)
    page.click("[data-control=hint]")
    tabs = page.locator(".dock .segments button")
    expect(tabs).to_have_text(["Best", "Second", "Third"])
    expect(page.locator(".plan-outcome")).to_contain_text("The coach's choice.")
    assert serious_faults(page) == layout_faults(page) == []
    tabs.nth(1).click()
    expect(page.locator(".plan-outcome strong")).to_contain_text("About")
    expect(page.locator(".plan-why")).to_contain_text("best reply")
    first = page.locator("[aria-current=step]").text_content()

    click_what_is_ringed(page)
    expect(page.locator("[aria-current=step] .step-number")).to_have_text("2")
    page.locator("[data-control=undo]").press("Enter")
    expect(page.locator("[aria-current=step]")).to_have_text(first)
    while page.locator(".plan-steps").count():
        version = settled(page)
        page.press("[data-coach=play]", "Enter")
        settled(page, version + 1)
    assert table.get()["view"]["to_move"] != seat or page.locator("[data-coach=again]").is_visible()


def hinted(sit, game, moves):
    """A table whose open hint is this turn."""
    at = sit(game)
    plan = plan_data(game.state, moves, "en") | {"verdict": "Good", "why": "", "reply": None}
    advice = {"after": made(game), "plans": [plan]}
    at.page.route("**/hint", lambda route: route.fulfill(json=advice))
    at.page.click("[data-control=hint]")
    return at, plan["steps"]


def stored_moves(table):
    return [event["move"] for event in table.events() if event["type"] == "move"]


@pytest.mark.parametrize(
    ("gift", "rest"),
    [
        # A road space, a `done` that the table plays, one that the player does, and one that End turn does.
        (
            {"architect_steps": 2, "architect_pillar": 1, "merchant_steps": 2, "contract": 2},
            "use gift;architect brugge;architect london-brugge;done;merchant paris;done;"
            "buy food;trade wool iron;choose gold;done;end",
        ),
        ({"merchant_steps": 1, "merchant_house": 1}, "use gift;merchant paris;house;end"),
        ({"pillar": True}, "use gift;choose paris;end"),
    ],
)
def test_a_hint_rings_each_new_kind_of_move_and_ticks_it_off(sit, gift, rest):
    game = gift_game(gift, start={"gold": [4, 4, 4, 4]})
    moves = [die_for(game, "character"), "take wheel", *rest.split(";")]
    at, steps = hinted(sit, game, moves)
    for number, step in enumerate(steps, 1):
        expect(at.page.locator("[aria-current=step] .step-number")).to_have_text(str(number))
        goal = len(stored_moves(at.table)) + len(step["moves"])
        while len(stored_moves(at.table)) < goal:
            click_what_is_ringed(at.page)
    assert stored_moves(at.table) == moves


def test_a_hint_plays_a_hire_and_then_finishes_its_extra_action(sit):
    game = gift_game({"character": 2})
    for move in (die_for(game, "character"), "take wheel", "use gift"):
        game.play(move)
    first, second = game.view()["character_offer"][:2]
    moves = [f"hire {first}", "done", f"hire {second}", "end"]
    at, _ = hinted(sit, game, moves)
    for _ in moves:
        version = settled(at.page)
        at.page.press("[data-coach=play]", "Enter")
        settled(at.page, version + 1)
    assert stored_moves(at.table)[3:] == moves


def test_a_walk_to_another_town_leaves_the_hint(sit):
    game = gift_game({"merchant_steps": 1, "merchant_house": 1})
    for move in (die_for(game, "character"), "take wheel", "use gift"):
        game.play(move)
    at, _ = hinted(sit, game, ["merchant paris", "done", "refresh"])
    at.page.wait_for_selector(".plan-steps")
    at.press(at.spot("town:troyes"))
    at.press(at.offer("merchant troyes"))
    expect(at.page.locator("[data-coach=again]")).to_be_visible()


def test_a_hint_holds_only_after_the_moves_that_it_was_asked_after(server, open_page):
    table = server.create(pack="standard", seed=7)
    first, *_, other = table.get()["legal_moves"]
    page = open_page(table.url)
    settled(page, table.play(first)["version"])
    page.click("[data-control=hint]")
    page.wait_for_selector(".plan-steps")
    for die, shown in [(other, "[data-coach=again]"), (first, ".plan-steps"), (other, "[data-coach=again]")]:
        table.undo()
        settled(page, table.play(die)["version"])
        expect(page.locator(shown)).to_be_visible()
    page.click("[data-coach=again]")
    expect(page.locator("[aria-current=step] .step-number")).to_have_text("1")
    expect(page.locator(".plan-steps .step-die")).to_have_count(0)


def test_a_table_with_hints_off_offers_neither_hint_nor_review(server, open_page):
    host = server.create([{"name": "Uno"}, {"open": True}])
    host.join("Dos")
    page = open_page(host.url, expected=["403"])
    settled(page)
    expect(page.locator("[data-control=end]")).to_be_visible()
    expect(page.locator("[data-control=hint]")).to_have_count(0)
    page.goto(f"{server.url}/t/{host.id}/review")
    expect(page.get_by_role("alert")).to_contain_text("hints off")


def test_the_final_screen_leads_to_the_review(server, open_page):
    record = json.loads(
        next(path for path in RECORDS if path.stem == "rules-2-two-finished").read_text("utf-8")
    )
    page = open_page(server.create(record=record).url, PHONE, "es")
    page.click("[data-action=review]")
    expect(page.locator(".review progress[max='24']")).to_be_visible()
    expect(page.locator(".costly-turns > li")).to_have_count(3)
    expect(page.locator(".chart-end")).to_have_text(
        [str(vp) for vp in sorted(Game.from_record(record).scores)][::-1]
    )
    assert serious_faults(page) == layout_faults(page) == []
    page.locator(".answer > summary").first.click()
    assert serious_faults(page) == layout_faults(page) == []
    page.locator(".answer a").first.click()
    page.wait_for_selector("table-board[data-turn]")
    assert serious_faults(page) == layout_faults(page) == []


def test_a_costly_turn_is_shown_on_the_board_and_can_be_played_again(server, open_page):
    game = with_wasted_turn(even_start=True, wrap_steps=1)
    table = server.create(record=game.record())
    page = open_page(table.url)
    settled(page)
    page.click("[data-control=menu]")
    page.get_by_role("link", name="Review the game").click()
    card = page.locator(f".costly-turns [data-turn='{WASTED + 1}']")
    expect(card.locator(".way.played")).to_be_visible()
    expect(card.locator(".costly-why")).to_contain_text("it loses about")
    expect(page.locator(".habits strong").first).to_be_visible()
    expect(card.locator(".way.better")).to_be_hidden()
    card.get_by_text("Show the better turn").click()
    card.get_by_role("link", name="Show me").click()
    page.wait_for_selector(f"table-board[data-turn='{WASTED + 1}']")
    better = page.locator(".plan-steps li").all_text_contents()
    assert serious_faults(page) == layout_faults(page) == []
    page.get_by_role("button", name="Reply").click()
    expect(page.locator(".plan-outcome")).to_contain_text("best reply")
    expect(page.locator(".die-spot.spotlit").first).to_be_visible()
    page.get_by_role("button", name="Played").click()
    expect(page.locator(".plan-steps li")).to_have_count(2)
    assert page.locator(".plan-steps li").all_text_contents() != better
    expect(page.locator(".die-spot.spotlit").first).to_be_visible()

    page.click("table-board [data-coach=play-from]")
    page.wait_for_url(lambda url: table.id not in url)
    settled(page)
    again = Table(server.http, page.url.split("/")[-1])
    played = [event["move"] for event in again.events() if event["type"] == "move"]
    assert played == game.record()["moves"][: len(played)] and played.count("end") == WASTED
    assert [again.get()[key] for key in ("rules", "even_start", "wrap_steps")] == [2, True, 1]
    assert not any(seat["open"] for seat in again.get()["seats"])
    expect(page.locator(".die-spot.lit").first).to_be_visible()
    expect(page.locator(".plan-steps li")).to_have_text(better)
    expect(page.locator(".way-back")).to_have_attribute("href", f"/t/{table.id}/review")
    page.goto(server.url)
    expect(page.locator(".game-standing")).to_have_text(["Your turn", "Practice"])


@pytest.mark.parametrize(("lang", "size"), [("en", DESKTOP), ("es", PHONE)])
def test_a_costly_turn_is_tried_again_without_its_answer_and_then_stepped_through(
    server, open_page, lang, size
):
    game = with_wasted_turn()
    table = server.create(record=game.record())
    page = open_page(table.url, size, lang)
    settled(page)
    page.goto(f"{server.url}/t/{table.id}/review")
    page.click(f".costly-turns [data-turn='{WASTED + 1}'] [data-coach=try]")
    at = TablePage(page, table)
    expect(page.locator(".practice-task")).to_be_visible()
    expect(page.locator(".plan-steps, .spotlit")).to_have_count(0)
    assert serious_faults(page) == layout_faults(page) == []

    die = str(game.moves[turns(game)[WASTED][0]])  # this time with its tile
    at.press(page.locator(f'[data-spot="die:{die.split()[2]}:{die.split()[1]}"]').first)
    at.press(at.offer(die, "take wheel"))
    at.moved()
    page.reload()
    at = TablePage(page, table)
    expect(at.control("undo")).not_to_have_attribute("aria-disabled", "true")
    place = at.control("end").bounding_box()
    at.press(at.control("end"))
    at.answer("yes")
    worth = page.locator(".practice-worth")
    expect(worth.locator("li")).to_have_count(2)
    assert at.control("end").bounding_box() == place
    assert serious_faults(page) == layout_faults(page) == []
    told = worth.text_content()
    page.reload()
    expect(worth).to_have_text(told)

    at.press(page.locator("[data-coach=retry]"))
    expect(page.locator(".practice-task")).to_be_visible()
    expect(at.control("undo")).to_have_attribute("aria-disabled", "true")
    at.press(at.control("best"))
    page.wait_for_selector(".plan-steps")
    click_what_is_ringed(page)
    page.reload()
    expect(page.locator("[aria-current=step] .step-number")).to_have_text("2")
    assert serious_faults(page) == layout_faults(page) == []
    while page.locator(".plan-steps").count():
        version = settled(page)
        page.press("[data-coach=play]", "Enter")
        settled(page, version + 1)
    if page.locator(".practice.under-way").count():  # it ended with a refresh, and the rest is the player's
        expect(page.locator("[data-coach=again]")).to_have_count(0)
    else:
        expect(worth.locator(".own b")).to_have_text(re.compile("^0 "))

    assert table.record()["moves"] == game.record()["moves"]
    at.press(page.locator(".way-back"))
    page.wait_for_selector(".costly-turns")
    page.goto(server.url)
    expect(page.locator(".game-card")).to_have_count(1)


@pytest.mark.parametrize(("turn", "status", "words"), [(1, "409", "not reviewed"), (9, "404", "no turn 9")])
def test_a_turn_that_cannot_be_tried_says_why_and_leads_to_the_review(server, open_page, turn, status, words):
    table = server.create(record=with_wasted_turn().record())
    answer(table.post("close"))
    page = open_page(f"{server.url}/t/{table.id}/try/{turn}", expected=[status])
    expect(page.locator(".practice-fault")).to_contain_text(words)
    expect(page.locator(".offline")).to_have_count(0)
    page.get_by_role("link", name="Back to the review").click()
    page.wait_for_selector(".costly-turns")
