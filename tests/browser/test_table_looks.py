"""The table at every size: accessible, uncluttered, legible in grey, and true to an edited pack."""

import copy
import io
import itertools

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, FIVE_SIZES, PHONE, TALL_PHONE, layout_faults, serious_faults
from tests.support.table_page import can, game_where, stage
from tiletum import Game
from tiletum.formats.pack import base_pack, pack_from_data

AWKWARD_NAMES = ("<img src=x onerror=alert(1)><b>Ana</b>", "🎲🏰👑" * 8, "محمد بن عبد الله الطنجي", "W" * 40)


def in_round(number):
    def condition(game):
        view = game.view()
        return view["round"] == number and view["pass"] == 3 and can("merchant", "end")(game)

    return condition


@pytest.mark.parametrize("size", FIVE_SIZES)
@pytest.mark.parametrize(
    ("when", "players", "lang"), [("early", 2, "en"), ("middle", 4, "es"), ("final", 4, "es")]
)
def test_nothing_overlaps_or_is_clipped_and_axe_is_content(sit, size, when, players, lang):
    at = sit(stage(when, players), size=size, lang=lang)
    for screen in at.tabs():
        assert layout_faults(at.page) + serious_faults(at.page) == [], screen


@pytest.mark.parametrize(
    "size", [DESKTOP, TALL_PHONE, (1366, 768), (1280, 720), (1024, 768), (768, 1024), (667, 375)]
)
def test_so_it_is_at_other_common_sizes(sit, size):
    at = sit(game_where(in_round(4), 4, "standard"), size=size, lang="es")
    for screen in at.tabs():
        assert layout_faults(at.page) == [], screen


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_forced_dark_changes_nothing_and_high_contrast_outlines_what_is_lit(sit, size):
    at = sit(stage("middle", 4), size=size)
    page = at.page
    page.wait_for_selector(".chapter", state="attached")
    usual = picture(page)
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    dark = picture(page)
    assert max(ImageStat.Stat(ImageChops.difference(usual, dark)).mean) < 1

    page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    assert ImageStat.Stat(ImageChops.difference(usual, picture(page))).mean[0] > 10, "it is really forced"

    page.emulate_media(forced_colors="active", color_scheme="dark")
    outlines = "(all) => [...new Set(all.map((each) => getComputedStyle(each).outlineStyle))]"
    assert page.eval_on_selector_all(".spot.lit", outlines) == ["solid"]
    assert page.eval_on_selector_all(".spot:not(.lit)", outlines) == ["none"]
    for screen in at.tabs():
        assert layout_faults(page) == [], screen


@pytest.mark.parametrize("size", FIVE_SIZES)
def test_so_it_is_with_what_opens_over_the_table(sit, size):
    at = sit(game_where(in_round(2), 3), size=size, lang="es")
    openers = {
        ".town.lit:has(.plot.lit) bdi": ".card",
        "all-moves summary": ".drawer",
        '[data-control="end"]': "dialog.confirm",
        '[data-control="menu"]': "dialog.menu",
        ".rival-head": "dialog.board-dialog",
    }
    for opener, opened in openers.items():
        if at.touch:
            at.page.locator(f'[data-opens="{"rivals" if opener == ".rival-head" else "map"}"]').tap()
        at.press(at.page.locator(opener).first)
        expect(at.page.locator(opened)).to_be_visible()
        assert layout_faults(at.page) + serious_faults(at.page) == [], opened
        at.page.keyboard.press("Escape")
        expect(at.page.locator(opened)).to_be_hidden()


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
@pytest.mark.parametrize("choice", ["action", "resource"])
def test_the_answers_to_a_choice_fit_by_the_prompt(sit, size, choice):
    at = sit(game_where(lambda game: game.view()["turn"]["choice"] == choice), size=size, lang="es")
    expect(at.page.locator(".answers button").first).to_be_in_viewport(ratio=1)
    assert layout_faults(at.page) == []


def test_the_layout_check_sees_faults(sit):
    page = sit(Game(2, 1)).page
    page.evaluate(
        """() => {
          const [one, other] = document.querySelectorAll(".town");
          other.style.cssText = one.style.cssText;
          document.querySelector(".brand").style.cssText = "position: fixed; z-index: 9; inset: 70% 0 0 50%";
          document.querySelector(".round-stage").style.fontSize = "10px";
          document.querySelector(".market h2").append("too long ".repeat(40));
        }"""
    )
    found = " ".join(layout_faults(page))
    assert all(fault in found for fault in ("overlaps", "under 12 px", "spills out", "is covered"))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_awkward_names_stay_text_and_break_no_layout(sit, size):
    at = sit(game_where(in_round(1), 4), names=AWKWARD_NAMES, size=size)
    for screen in at.tabs():
        assert layout_faults(at.page) == [], screen
    shown = at.page.locator(".rival .name-tag, .score .name-tag").all_text_contents()
    assert sorted(shown) == sorted(AWKWARD_NAMES)
    expect(at.page.locator("img")).to_have_count(0)


def grey_difference(pictures):
    """The least difference between any two, as the mean over their pixels, from 0 to 255."""
    greys = [Image.open(io.BytesIO(picture)).convert("L").resize((24, 24)) for picture in pictures]
    pairs = itertools.combinations(greys, 2)
    return min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in pairs)


def test_dice_and_players_can_be_told_apart_in_greyscale(sit):
    page = sit(Game(4, 1)).page
    # The same face on the same ground, so that only what tells them apart differs.
    page.evaluate(
        """async () => {
          const { badge, die, piece } = await import("/static/art/pieces.js");
          const { openDialog } = await import("/static/widgets/dialog.js");
          const seats = ["red", "blue", "green", "yellow"];
          const dice = ["gold", "food", "wool", "stone", "iron"].map((colour) => die(colour, 3));
          const things = [...dice, ...seats.map(badge), ...seats.map((colour) => piece("house", colour))];
          openDialog({ title: "" }, () => things);
        }"""
    )
    for kind, count in ((".die", 5), (".badge", 4), (".piece", 4)):
        pictures = [each.screenshot() for each in page.locator(f"dialog {kind}").all()]
        assert len(pictures) == count
        assert grey_difference(pictures) > 12, kind


def edited_pack():
    """More towns, some on one spot or in the sea, a longer track, a larger warehouse, new tiles."""
    data = copy.deepcopy(base_pack().data)
    towns, start = data["map"]["towns"], data["map"]["start"]
    for number, at in enumerate([[0, 0], [100, 100], [50, 50], [50, 50], [2, 70], [30, 100]]):
        name = f"<i>Villa</i> del Río Seco {number}"
        towns[f"villa-{number}"] = {"name": name, "at": at, "tile": 2, "houses": [{"players": 2}] * 3}
        data["map"]["roads"].append([start, f"villa-{number}"])
    data["king"]["vp"] += list(range(16, 30))
    data["player_board"]["warehouse"] = 7
    data["player_board"]["contract_spaces"] += [{"vp": 6, "pillar": True}] * 2
    data["tiles"]["crests"].append("griffin")
    data["tiles"]["helpers"]["feast"] = {"food": 2, "gold": 1, "vp": 2}
    data["tiles"]["contracts"]["mixed"] = {"cost": {"wool": 10, "iron": 1}, "vp": 25}
    data["piles"]["bonus"]["tiles"] += ["griffin", "feast", "mixed"] * 8
    return pack_from_data(data)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_an_edited_pack_draws_correctly(sit, size):
    at = sit(game_where(in_round(1), 4, edited_pack()), size=size)
    if not at.touch:  # so large a map starts zoomed out
        at.page.get_by_label("Zoom in").click()
    for screen in at.tabs():
        assert layout_faults(at.page) == [], screen
    expect(at.page.locator(".town")).to_have_count(31)
    expect(at.spot("town:villa-0")).to_contain_text("<i>Villa</i>")
    expect(at.page.locator(".king-space")).to_have_count(35)
    expect(at.page.locator(".warehouse-slots > *")).to_have_count(7)
