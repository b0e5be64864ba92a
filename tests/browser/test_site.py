"""The edition with no server, in real browsers, from a sub-path of a plain file server."""

import json
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.site_build.site import assemble
from tests.games import summary
from tests.games.test_stored_games import PINNED, as_pinned
from tests.support import needs, webdriver
from tests.support.box_page import enter_final, field, idle
from tests.support.browser import FLAGS, LAPTOP, PHONE, chromium_path, settled
from tests.support.home_page import action, agree, faults, from_menu, upload
from tests.support.server import PATIENCE, hasty_move, wait_until
from tests.support.site import (
    SHOWN,
    SUB_PATH,
    FileServer,
    build,
    new_game,
    play,
    press_move,
    release_of,
    saved_file,
    shown,
    started,
)
from tests.support.table_page import restless_move, stage
from tiletum import Game, load_pack

SAMPLE = Path(__file__).parents[1] / "local" / "samples" / "backup-1.json"
QUOTA_MEMORY_MS = 31_000  # for so long Chromium goes by the room that it last found


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    if not shutil.which("micromamba"):
        needs.missing("micromamba")
    build(folder := tmp_path_factory.mktemp("www"))
    return folder


@pytest.fixture
def host(www):
    with FileServer(www) as host:
        yield host


@pytest.fixture
def visit(host, open_page):
    def visit(path="", **options):
        page = open_page(host.url + path, settings={"confirm": False}, **options)
        started(page)
        return page

    return visit


def record_of(page, label="Download the record"):
    return saved_file(page, lambda: from_menu(page, label))


def test_a_phone_plays_master_offline_in_spanish_and_opens_the_review(host, visit):
    page = visit(size=PHONE, lang="es", expected=["net::ERR_INTERNET_DISCONNECTED"])
    expect(page.get_by_text("ya funciona sin conexión")).to_be_visible()
    host.stop()
    page.context.set_offline(True)
    page.reload()
    action(page, "level").tap()
    page.locator('[data-level="master"]').tap()
    page.wait_for_url("**/table.html?t=*")

    chance, reloads = random.Random(1), 0
    while (now := shown(page))["moves"]:
        is_choice = all(move.startswith(("choose", "take", "skip")) for move in now["moves"])
        if is_choice and not reloads:
            page.reload()
            assert shown(page) == now
            reloads += 1
        play(page, lambda moves: restless_move(moves, chance))
    assert reloads == 1

    while not page.locator("dialog.final").count():
        page.keyboard.press("Escape")
        page.wait_for_timeout(300)
    record = saved_file(page, action(page, "download").tap)
    assert [seat["bot"] for seat in record["seats"]] == [None, "master"]
    scores = sorted(Game.from_record(record).scores, reverse=True)
    expect(page.locator(".podium .seal")).to_have_text([str(score) for score in scores])

    page.locator('dialog a[href*="review.html"]').tap()
    page.locator('[data-coach="try"]').first.tap(timeout=600_000)
    page.wait_for_url("**/try.html?*")
    assert shown(page)["moves"]
    page.goto(f"{host.url}me.html")
    expect(page.locator(".totals dd").first).to_have_text("1")
    assert faults(page) == []


def test_the_stored_games_give_the_same_results_in_the_browser(www, host, open_page):
    page = open_page(f"{host.url}{release_of(www / SUB_PATH)}/ui/", expected=["404"])  # a mere list of files
    files = {f"/games/records/{path.name}": path.read_text("utf-8") for path in summary.RECORDS}
    files["/games/summary.py"] = Path(summary.__file__).read_text("utf-8")
    program = f"""
import json, pathlib, runpy, tiletum.engine.rules
for name, text in json.loads({json.dumps(files)!r}).items():
    pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(name).write_text(text, "utf-8")
games = runpy.run_path("/games/summary.py")
assert tiletum.engine.rules.__file__.endswith(".so")
json.dumps({{path.stem: games["summary"](path) for path in games["RECORDS"]}})
"""
    script = """async (program) => {
      const { startPython } = await import(new URL("../static/local/python.js", location.href));
      return (await startPython("../python/")).runPython(program);
    }"""
    found = json.loads(page.evaluate(script, program))
    assert {name: as_pinned(found[name], pinned) for name, pinned in PINNED.items()} == PINNED


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_it_starts_and_plays_a_turn_in_other_browsers(host, tmp_path, name):
    with getattr(webdriver, name)(tmp_path) as other:
        other.open(host.url, LAPTOP)
        other.wait_for("!!document.querySelector('.loading:empty') && !!navigator.serviceWorker.controller")
        other.evaluate("""localStorage['tiletum.settings'] = '{"confirm": false, "animate": false}'""")
        other.click('[data-action="play"]')
        other.wait_for("!!document.querySelector('.lit[data-spot^=die]')")
        move = None
        while move != "end":
            now = other.evaluate(SHOWN)
            move = hasty_move({"legal_moves": now["moves"]})
            other.evaluate(f"""document.querySelector('[data-move="{move}"]').click()""")
            other.wait_for(f"document.querySelector('table-board').dataset.version > {now['version']}")
        assert other.evaluate(SHOWN)["version"] > now["version"] + 1  # the bot has replied

        # A worker that outlived its page could keep the database locked.
        assert len(other.evaluate("navigator.locks.query()")["held"]) == 1
        other.evaluate("history.back()")
        other.click(".game-card")
        other.wait_for("!!document.querySelector('table-board[data-version]')")
        assert other.evaluate(SHOWN)["version"] > now["version"] + 1


def test_the_guide_hints_rule_book_box_and_score_pad_need_no_server(host, visit):
    page = visit()
    action(page, "learn").click()
    expect(page.locator(".guide-text").first).to_be_visible()
    page.goto(f"{host.url}rules.html?q=can+a+score+go+below+0")
    expect(page.locator(".results li").first).to_contain_text("0")

    page.goto(f"{host.url}box.html#offer")
    field(page, "piles.contract_costs.0").locator("input").fill("7")
    action(page, "steps").click()
    idle(page)
    with page.expect_download() as download:
        action(page, "download").click()
    assert load_pack(download.value.path()).contract_costs[0] == 7
    action(page, "save").first.click()
    page.get_by_role("link", name="Saved").click()
    new_game(page)
    assert record_of(page)["pack"]["piles"]["contract_costs"][0] == 7
    shown(page)
    page.locator('[data-control="hint"]').click()
    expect(page.locator(".dock-play")).to_be_visible()

    page.goto(f"{host.url}score.html")
    page.locator('[data-go="final"]').click()
    enter_final(page, [(90, 5, 2, 3, 7), (80, 4, 4, 1, 3)])
    action(page, "result").click()
    expect(page.locator(".podium li").first).to_contain_text("106")


def test_a_record_of_a_server_is_replayed_and_played_on_and_an_invitation_is_explained(host, visit):
    page, game = visit(size=PHONE, lang="es"), stage("middle", 3)
    action(page, "new").tap()
    page.locator('[data-kind="friend"]').last.tap()
    expect(page.locator(".hosting")).to_contain_text("tiletum serve --share")
    expect(action(page, "start")).to_be_disabled()
    assert faults(page) == []
    page.keyboard.press("Escape")
    upload(page, "record", "deep.json", b"[" * 100_000)
    expect(page.locator("dialog .problem")).to_contain_text("niveles")
    page.keyboard.press("Escape")
    upload(page, "record", "game.json", game.record())
    action(page, "replay").tap()
    page.locator("table-board[data-move]").wait_for()
    page.goto(host.url)
    upload(page, "record", "game.json", game.record())
    action(page, "play-on").tap()
    action(page, "start").tap()
    page.wait_for_url("**/table.html?t=*")
    game = game.copy()
    game.play(play(page))
    assert Game.from_record(record_of(page, "Descargar la partida")).view() == game.view()


def test_two_tabs_that_move_at_once_leave_one_whole_game(visit):
    page = visit()
    new_game(page, "person")
    tab = page.context.new_page()
    tab.goto(page.url)
    first, second = shown(page)["moves"][:2]
    shown(tab)
    at_once = """([move, time]) => {
      const button = document.querySelector(`[data-move="${move}"]`);
      setTimeout(() => button.click(), time - Date.now());
    }"""
    time = page.evaluate("Date.now() + 1000")
    for each, move in ((page, first), (tab, second)):
        each.evaluate(at_once, [move, time])
    records = []
    for each in (page, tab):
        settled(each, 2)
        records.append(record_of(each)["moves"])
    assert records in ([[first]] * 2, [[second]] * 2)
    version = shown(tab)["version"]
    play(page)
    settled(tab, version + 1)


def test_a_crashed_worker_starts_again_from_the_stored_game(visit):
    page = visit()
    new_game(page, "person")
    moves = [play(page)]
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close())")
    moves.append(play(page))
    assert record_of(page)["moves"] == moves


def test_with_storage_full_the_player_is_told_and_loses_no_move(host, visit):
    page = visit(size=PHONE)
    new_game(page, "person")
    moves = [play(page)]
    storage, origin = page.context.new_cdp_session(page), {"origin": page.evaluate("location.origin")}
    storage.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.wait_for_timeout(QUOTA_MEMORY_MS)
    before = shown(page)
    press_move(page, before["moves"][0])
    expect(page.locator("dialog.unsaved")).to_contain_text("no room left")
    assert page.locator(".toast").count() == 0
    assert faults(page) == []
    assert saved_file(page, action(page, "export").tap)["moves"] == moves
    assert shown(page) == before

    storage.send("Storage.overrideQuotaForOrigin", origin)
    moves.append(play(page, lambda moves: moves[-1]))
    page.reload()
    assert record_of(page)["moves"] == moves


def test_a_game_whose_storage_is_erased_can_still_be_downloaded(host, visit):
    page = visit()
    new_game(page, "person")
    moves = [play(page)]
    origin = page.evaluate("location.origin")
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"}
    )
    press_move(page, shown(page)["moves"][0])
    expect(page.locator("dialog.unsaved")).to_contain_text("erased")
    assert saved_file(page, action(page, "export").click)["moves"] == moves


def test_with_site_data_blocked_no_game_begins_and_the_rule_book_still_opens(host, browser, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = {"executable_path": chromium_path(), "args": FLAGS}
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as profile:
        profile.set_default_timeout(PATIENCE * 1000)
        page = profile.new_page()
        page.goto(host.url)
        action(page, "play").click()
        expect(page.locator(".toast")).to_contain_text("does not let Tiletum keep games")
        page.get_by_role("link", name="Rule book").click()
        expect(page.locator("#king-phase")).to_be_visible()


def test_a_browser_without_webassembly_is_told_so(host, open_page):
    page = open_page("about:blank", lang="es")
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.locator(".too-old")).to_contain_text("necesita WebAssembly")


def test_the_home_page_shows_at_once_and_a_download_that_is_cut_off_goes_on(host, open_page):
    host.cut_off.add("stdlib.bin")
    page = open_page(host.url, PHONE, "es")
    expect(page.get_by_text("Se ha cortado la descarga")).to_be_visible()
    expect(action(page, "play")).to_be_visible()
    assert 0 < page.locator("progress").evaluate("(bar) => bar.value") < 1
    assert faults(page) == []
    host.cut_off.clear()
    started(page)
    assert sum(path.endswith("pyodide.asm.wasm") for path in host.asked) == 1
    new_game(page)


def test_a_new_release_waits_for_the_game_and_fetches_only_what_changed(www, tmp_path, open_page):
    site = shutil.copytree(www, tmp_path / "www") / SUB_PATH
    with FileServer(tmp_path / "www") as host:
        page = open_page(host.url, settings={"confirm": False})
        started(page)
        new_game(page, "person")
        moves, table, old = [play(page)], page.url, release_of(site)

        files = shutil.move(site / old, tmp_path / "files")
        (files / "static" / "local" / "local.css").write_text("/* newer */")
        (site / "service-worker.js").unlink()
        new = assemble(files, site)
        host.asked.clear()
        home = page.context.new_page()
        home.goto(host.url)
        is_waiting = "navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)"
        wait_until(lambda: home.evaluate(is_waiting))  # the browser looks for one at each visit
        assert [path for path in host.asked if new in path] == [f"/{SUB_PATH}/{new}/static/local/local.css"]
        for each in (home, page):
            each.reload()
            assert old in each.content()
        moves.append(play(page))

        page.locator("a.brand").click()
        expect(page.locator(".game-card")).to_be_visible()
        assert new in page.content()
        page.goto(table)
        assert new in page.content()
        assert record_of(page)["moves"] == moves


def test_all_the_data_is_saved_to_a_file_and_restored_in_another_browser(host, visit):
    page = visit("me.html", size=PHONE, lang="es")
    upload(page, "restore", "copia.json", stage("early", 2).record())
    expect(page.locator(".toast")).to_contain_text("no es una copia de seguridad")
    upload(page, "restore", "copia.json", SAMPLE.read_bytes())
    expect(page.locator(".totals dd").first).to_have_text("2")
    page.goto(host.url)
    new_game(page, "person")
    moves, table = [play(page)], page.url
    page.goto(f"{host.url}me.html")
    everything = saved_file(page, action(page, "backup").tap)
    action(page, "forget").tap()
    agree(page)
    page.wait_for_url(host.url)
    page.goto(table)
    expect(page.locator(".dead-end")).to_contain_text("copia de seguridad")

    other = visit("me.html")
    upload(other, "restore", "copia.json", everything)
    expect(other.locator(".toast")).to_contain_text("3 games")
    other.goto(table)
    assert record_of(other)["moves"] == moves
