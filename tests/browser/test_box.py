"""The pack editor, and what "my box" then does."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.box_page import field, idle, open_step
from tests.support.browser import FIVE_SIZES, PHONE, settled, tap
from tests.support.edited_packs import edited
from tests.support.home_page import AWKWARD_NAMES, action, arrived, faults, player_of, upload
from tests.support.server import answer, bot_to_move, hasty_move
from tests.support.table_page import TablePage
from tiletum import Game, load_pack

PAGES = (
    *(
        "fairs",
        "king",
        "offer",
        "contracts",
        "cathedrals/costs",
        "cathedrals/tiles",
        "towns/hamburg",
        "roads",
    ),
    *("counts/bonus", "doubtful/figures", "places", "faces/crests", "fair-tiles", "board", "start"),
)


@pytest.fixture
def editor(server, open_page):
    def editor(step="", **options):
        page = open_page(f"{server.url}/box#{step}", **options)
        idle(page)
        return page

    return editor


def plus(page, id, times=1):
    for _ in range(times):
        field(page, id).locator('[data-by="1"]').tap()


def download(page):
    with page.expect_download() as file:
        action(page, "download").tap()
    return file.value


def wished_move(table):
    """Go to Lyon and build there, and stay away from the king."""
    view, legal = table["view"], table["legal_moves"]
    actions = {each["value"]: each["action"] for each in view["wheel"]}
    dice = [move for move in legal if move.startswith("die")]
    dice.sort(key=lambda move: {"merchant": 0, "joker": 1, "king": 3}.get(actions[int(move[-1])], 2))
    wishes = ["house"] if view["players"][0]["merchant"] == "lyon" else ["merchant lyon"]
    return next((move for move in [*wishes, "choose merchant", *dice] if move in legal), hasty_move(table))


def test_a_box_entered_by_touch_in_spanish_is_played_downloaded_and_opened_again(server, editor, tmp_path):
    page = editor(size=PHONE, lang="es", settings={"confirm": False})
    expect(page.get_by_text("Quedan 9 partes por revisar")).to_be_visible()
    action(page, "onward").tap()
    plus(page, "fairs.bonus.0", 3)
    tap(action(page, "onward"))
    for space in range(-5, 1):
        field(page, f"king.space.{space}").locator("input").fill("21")
    action(page, "steps").tap()
    page.locator('[data-step="towns"]').tap()
    page.locator(".picker").select_option("towns/lyon")
    field(page, "map.towns.lyon.houses.0.reward:add").locator("select").select_option("iron")
    plus(page, "map.towns.lyon.houses.0.reward.iron", 8)
    field(page, "map.towns.lyon.houses.1.players").locator("select").select_option("2")
    field(page, "map.towns.lyon.houses.1.reward:add").locator("select").select_option("iron")
    field(page, "map.towns.lyon.houses.1.reward.iron").locator("input").fill("9")
    action(page, "steps").tap()
    page.locator('[data-step="roads"]').tap()
    page.locator('[data-town="tiletum"]').tap()
    page.locator('[data-town="lyon"]').tap()
    expect(page.locator('.road[data-from="tiletum"][data-to="lyon"]')).to_be_attached()
    action(page, "steps").tap()
    page.locator('[data-step="counts"]').tap()
    plus(page, "piles.bonus.tiles.goods", 2)
    action(page, "steps").tap()
    idle(page)
    expect(page.get_by_text("Quedan 8 partes por revisar")).to_be_visible()
    action(page, "save").last.tap()
    page.get_by_role("link", name="Guardada").tap()

    action(page, "level").tap()
    page.locator('[data-level="master"]').tap()
    table = arrived(page, server)
    at = TablePage(page, table)
    while (state := table.wait(lambda state: not bot_to_move(state)))["status"] == "playing":
        settled(page, state["version"])
        while at.shows("dialog[open]"):
            page.keyboard.press("Escape")
        if not at.shows("all-moves details[open]"):
            page.locator("all-moves summary").tap()
        with page.expect_response("**/moves?*"):
            at.press(page.locator(f'[data-move="{wished_move(state)}"]'))
    game = Game.from_record(table.record())
    assert_each_change_had_its_effect(game)

    page.goto(f"{server.url}/box")
    file = download(page)
    assert file.suggested_filename == "Mi-caja.toml"
    file.save_as(saved := tmp_path / "caja.toml")
    checked = subprocess.run([sys.executable, "-m", "tiletum", "pack", "check", saved], capture_output=True)
    assert (checked.returncode, checked.stderr) == (0, b"")
    assert load_pack(saved) == game.state.pack

    other = editor(size=PHONE, lang="es")
    upload(other, "open", "caja.toml", saved.read_bytes())
    expect(other.get_by_text("12 diferencias con el juego estándar")).to_be_visible()
    assert download(other).path().read_bytes() == saved.read_bytes()


def assert_each_change_had_its_effect(game):
    replay, seen = Game(2, int(game.record()["seed"]), game.state.pack), set()
    start = replay.view()
    laid = [start["king_tile"], *(each["tile"] for each in [*start["wheel"], *start["towns"].values()])]
    assert [*laid, *(tile.id for tile in replay.state.bonus_pile)].count("goods") == 3
    for move in map(str, game.moves):
        is_mine, before = replay.to_move == 0, replay.view()["players"][0]
        replay.play(move)
        if is_mine and move == "merchant lyon" and before["merchant"] == "tiletum":
            seen.add("road")
        if is_mine and move == "house":
            assert replay.view()["players"][0]["resources"]["iron"] == before["resources"]["iron"] + 9
            seen.add("house")
    assert seen == {"road", "house"}
    [fair, *_] = [event for event in game.events if event["type"] == "fair"]
    value = start["fairs"][0]["vp"] + 3
    for each in fair["standings"]:
        assert start["fairs"][0]["counts"] == "king" or each["vp"] == each["count"] * value
    assert start["fairs"][0]["bonus"] == 3
    scored = [each for each in game.events if each["type"] == "scored" and each["source"] == "king"]
    assert any(each["seat"] == 0 and each["vp"] == 21 for each in scored)


def test_the_draft_its_faults_and_its_undo_outlast_a_reload(editor):
    page = editor("king")
    space = field(page, "king.space.2")
    space.locator("input").fill("x")
    expect(space.get_by_role("alert")).to_contain_text("whole number")
    page.reload()
    expect(space.locator("input")).to_have_value("x")
    action(page, "steps").click()
    expect(page.locator(".lacks")).to_contain_text("Space 2")
    expect(action(page, "save").first).to_be_disabled()
    page.go_back()
    action(page, "undo").click()
    expect(space.locator("input")).to_have_value("1")
    page.keyboard.press("Control+Shift+Z")
    expect(space.locator("input")).to_have_value("x")


def test_edits_wait_while_the_server_is_away_and_reach_another_tab(editor):
    page = editor("offer", expected=["net::ERR_FAILED"])
    page.route("**/ui/box", lambda route: route.abort())
    for _ in range(3):
        field(page, "piles.contract_costs.0").locator('[data-by="1"]').click()
    expect(page.get_by_role("alert")).to_contain_text("Your draft is kept.")
    tab = page.context.new_page()
    tab.goto(page.url)
    idle(tab)
    page.unroute("**/ui/box")
    for each in (tab, page):
        idle(each)
        expect(field(each, "piles.contract_costs.0").locator("input")).to_have_value("4")


def test_a_file_that_is_no_pack_leaves_the_draft_alone(editor):
    page = editor(expected=["422"])
    field(page, "name").locator("input").fill(AWKWARD_NAMES[0])
    idle(page)
    upload(page, "open", "photo.png", b"\x89PNG\r\n\x1a\n\0\0")
    expect(page.locator("dialog")).to_contain_text("not a Tiletum pack")
    page.reload()
    expect(field(page, "name").locator("input")).to_have_value(AWKWARD_NAMES[0])


def test_a_town_is_dragged_added_and_named(editor):
    page = editor("places")
    before = page.locator('[data-town="lyon"]').bounding_box()
    page.locator('[data-town="lyon"]').hover()
    page.mouse.down()
    page.mouse.move(before["x"] - 40, before["y"] + 20, steps=4)
    page.mouse.up()
    expect(field(page, "map.towns.lyon.at")).to_contain_text("Standard: 34, 70")
    assert page.locator('[data-town="lyon"]').bounding_box()["x"] < before["x"] - 50
    field(page, "towns:add").locator("input").fill(AWKWARD_NAMES[0])
    page.keyboard.press("Enter")
    expect(page.locator("printed-map").get_by_text(AWKWARD_NAMES[0])).to_be_attached()


def test_my_box_is_what_new_games_and_the_rule_book_use_until_it_is_turned_off(server, open_page):
    page = open_page(server.url)
    player, pack = player_of(page, server), edited({"name": AWKWARD_NAMES[0], "king.last_vp": 77})
    answer(player.post("box/keep", pack=pack.data))
    page.goto(f"{server.url}/rules")
    expect(page.locator("#king-phase")).to_contain_text("77 VP")
    page.locator('[name="use-box"]').click()
    expect(page.locator("#king-phase")).not_to_contain_text("77 VP")
    for name in ("standard", AWKWARD_NAMES[0]):
        page.goto(server.url)
        if name != "standard":
            with page.expect_response("**/ui/me/box/use"):
                page.locator('[name="use-box"]').click()
        action(page, "play").click()
        assert answer(arrived(page, server).fetch("pack"))["name"] == name

    page.goto(server.url)
    action(page, "new").click()
    expect(action(page, "pack")).to_have_text(AWKWARD_NAMES[0])
    page.locator('[data-kind="friend"]').last.click()
    action(page, "start").click()
    friend = open_page(f"{server.url}/t/{arrived(page, server).id}", PHONE, "es")
    action(friend, "differences").tap()
    expect(friend.locator(".differences li")).to_have_text(
        "PV del líder de la pista del rey en la ronda 4477"
    )
    assert faults(friend) == []


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_every_step_fits_every_screen(editor, size):
    page = editor("king", size=size, lang="es")
    field(page, "king.space.-5").locator("input").fill("mal")
    idle(page)
    action(page, "steps").click()
    page.locator("summary").click()
    assert faults(page) == []
    for step in PAGES:
        open_step(page, step)
        if step in ("roads", "places"):
            page.locator(".picker").select_option("strasbourg")
        assert faults(page) == [], step


def test_a_double_click_checks_or_removes_one_thing(editor):
    page = editor("fairs")
    action(page, "onward").dblclick(delay=100)
    field(page, "king.space.-5:remove").dblclick(delay=300)
    idle(page)
    expect(field(page, "king.space.-4")).to_be_visible()
    expect(page.locator('[name="checked"]')).not_to_be_checked()


def test_a_draft_asks_before_it_replaces_a_box_saved_on_another_device(server, editor):
    page = editor("offer")
    action(page, "onward").click()
    idle(page)
    player = player_of(page, server)
    answer(player.post("box/keep", pack=edited({"name": "From the phone"}).data))
    action(page, "steps").click()
    action(page, "save").first.click()
    page.locator('dialog [data-answer="no"]').click()
    assert answer(player.post("box"))["name"] == "From the phone"
    action(page, "revert").click()
    expect(field(page, "name").locator("input")).to_have_value("From the phone")
    expect(page.locator(".advice")).to_have_count(0)
