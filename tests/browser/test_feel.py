"""Sound, vibration, applause, and seeing whose things are whose."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.gifts import holding_gift
from tests.support.table_page import can, game_where, legal
from tiletum import Game

LISTEN = """
  Object.assign(window, { contexts: 0, voices: 0, buzzes: 0 });
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts++; } };
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...given) { voices++; start.apply(this, given); };
  navigator.vibrate = () => ++buzzes;
"""
PAINTED = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)))"


def listening(at):
    at.page.add_init_script(LISTEN)
    at.page.reload()
    expect(at.page.locator(".lit").first).to_be_attached()
    return at


def take_a_die(at):
    at.press(at.page.locator(".die-spot.lit").first)
    at.press(at.page.locator(".card button.offer").first)
    at.moved()
    at.page.evaluate(PAINTED)


def test_nothing_sounds_before_the_first_gesture_or_once_it_is_turned_off(sit):
    at = listening(sit(Game(2, 1), size=PHONE, settings={"volume": 0.5}))
    at.table.play(at.table.get()["legal_moves"][0])
    at.moved()
    at.page.evaluate(PAINTED)
    assert at.page.evaluate("[contexts, voices]") == [0, 0]
    at.press(at.control("undo"))
    at.moved()
    take_a_die(at)
    assert at.page.evaluate("contexts === 1 && voices > 0 && buzzes > 0")

    at.press(at.control("menu"))
    at.page.get_by_label("Sound").fill("0")
    at.page.get_by_label("Vibrate").uncheck()
    at.page.reload()
    at.press(at.control("undo"))
    at.moved()
    take_a_die(at)
    assert at.page.evaluate("[voices, buzzes]") == [0, 0]


def test_every_sound_is_short_and_quiet_but_can_be_heard(sit):
    measured = sit(Game(2, 1)).page.evaluate(
        """async () => {
          const { schedule, SOUNDS } = await import("/static/lib/sound.js");
          return Promise.all(Object.keys(SOUNDS).map(async (name) => {
            const context = new OfflineAudioContext(1, 3 * 44100, 44100);
            schedule(context, name, 0, 1);
            const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
            const peak = levels.reduce((most, level) => Math.max(most, level));
            return [name, peak, levels.findLastIndex((level) => level > 0.001) / 44100];
          }));
        }"""
    )
    assert {name for name, _, _ in measured} >= {"die", "coins", "cart", "hammer", "bell", "fair"}
    assert [each for each in measured if not (0.04 < each[1] < 0.6 and each[2] < 1.5)] == []


@pytest.mark.parametrize(("vp", "applause"), [(14, []), (20, ["+20in one turn!"])])
def test_only_a_big_turn_is_applauded(sit, vp, applause):
    at = sit(holding_gift({"vp": vp}), settings={"animate": True})
    at.page.evaluate(
        """() => {
          window.shown = [];
          const look = (changes) => changes.forEach(({ addedNodes }) =>
            addedNodes.forEach((node) => node.matches?.(".applause") && shown.push(node.textContent)));
          new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    at.press(at.spot("warehouse:0"))
    at.moved()
    at.page.evaluate(PAINTED)
    assert at.page.evaluate("shown") == applause


def lit_colours(page):
    return page.eval_on_selector_all(
        ".town .piece",
        """(pieces) => [...new Set(pieces.filter((piece) => getComputedStyle(piece).opacity === "1")
          .map((piece) => piece.getAttribute("class").split("colour-")[1]))].sort()""",
    )


def test_pointing_at_a_player_lights_their_pieces(sit):
    page = sit(Game(3, 1, "standard")).page
    rival = page.locator(".rival").first
    rival.locator(".name-tag").hover()
    assert lit_colours(page) == [rival.get_attribute("data-owner")]
    page.locator(".brand").hover()
    assert lit_colours(page) == ["blue", "green", "red"]


def test_a_finger_lights_each_player_in_turn(sit):
    at = sit(Game(2, 1, "standard"), size=PHONE)
    at.bring_into_sight(button := at.page.locator(".map-owners"))
    for colours in (["red"], ["blue"], ["blue", "red"]):
        at.press(button)
        assert lit_colours(at.page) == colours


def test_a_cathedral_rises_as_it_is_built(sit):
    game = game_where(can("cathedral"), 3, "standard")
    move = next(move for move in legal(game) if move.startswith("cathedral"))
    at = sit(game, settings={"animate": True})
    skyline = at.spot(f"town:{move.split()[1]}").locator(".skyline use")
    expect(skyline).to_have_attribute("href", "#skyline-cathedral-0")
    at.table.play(move)
    expect(skyline).to_have_attribute("href", "#skyline-cathedral-1")


def test_the_characters_of_each_action_have_several_faces(sit):
    faces = sit(Game(2, 1, "standard")).page.evaluate(
        """async () => {
          const { portrait } = await import("/static/art/tiles.js");
          const { tiles } = document.querySelector("town-map").position.components;
          const characters = Object.values(tiles).filter(({ kind }) => kind === "character");
          const picture = (tile) =>
            getComputedStyle(document.body.appendChild(portrait(tile))).backgroundImage;
          return [...Map.groupBy(characters, ({ action }) => action).values()]
            .map((group) => new Set(group.map(picture).filter((each) => each !== "none")).size);
        }"""
    )
    assert faces == [3] * 5
