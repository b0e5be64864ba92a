"""The map and the tiles' faces: landscapes, road spaces, the closed cathedral, and room for it all."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LAPTOP, PHONE, WIDE, layout_faults, serious_faults
from tests.support.table_page import can, game_where
from tiletum import Game
from tiletum.formats.pack import standard_pack

MAP_CHECK = (Path(__file__).parent.parent / "support" / "map_check.js").read_text()
# No game has all of it at once: a fair wherever one can be, a walk to everywhere, and a crowd in every place.
FILL_THE_MAP = """([fairTowns, crowd, built]) => {
  const map = document.querySelector("town-map");
  const position = structuredClone(map.position);
  const { view, figures, components } = position;
  const ids = Object.keys(components.towns);
  const walk = { path: [], piece: "merchant", cost: [{ n: 4 }] };
  position.play = { spots: Object.fromEntries(ids.map((id) => [`town:${id}`, { offers: [walk] }])) };
  figures.fairs = [components.start, ...fairTowns].map((town) => ({ town, held: false }));
  const seats = (count) => Array.from({ length: count }, (_, seat) => seat % components.players);
  view.players = ids.flatMap((id) => seats(crowd).map(() => ({ merchant: id, cathedrals: [] })));
  position.colours = view.players.map((_, seat) => position.colours[seat % components.players]);
  for (const id of built ? ids : []) {
    const { houses, pillars } = components.towns[id];
    if (houses.length) view.towns[id].houses = seats(houses.length);
    view.towns[id].pillars = seats(pillars);
  }
  map.viewpoint = () => position;
  map.render();
}"""


def show_map(at):
    if at.touch:
        at.page.locator('[data-opens="map"]').tap()
    expect(at.page.locator(".town").first).to_be_visible()
    return at.page


@pytest.mark.parametrize(
    ("size", "players", "lang"),
    [
        (DESKTOP, 4, "es"),
        (DESKTOP, 2, "en"),
        (WIDE, 3, "es"),
        (PHONE, 4, "es"),
        (PHONE, 3, "en"),
        (LAPTOP, 4, "es"),
    ],
)
def test_nothing_on_the_standard_map_overlaps_however_full_it_is(sit, size, players, lang):
    page = show_map(sit(Game(players, 1, "standard"), size=size, lang=lang))
    assert page.evaluate(MAP_CHECK) == []
    for crowd, built in [(1, False), (2, True), (2 * players, False)]:
        page.evaluate(FILL_THE_MAP, [standard_pack().data["map"]["fair_towns"], crowd, built])
        assert page.evaluate(MAP_CHECK) == [], crowd


def test_the_map_check_sees_faults(sit):
    page = sit(Game(2, 1, "standard")).page
    page.evaluate(
        """() => {
          const town = (id) => document.querySelector(`[data-spot="town:${id}"]`);
          town("paris").style.cssText = town("troyes").style.cssText;
          town("wien").style.left = "100%";
          town("lyon").querySelector("bdi").append(" on the Rhône and the Saône");
        }"""
    )
    found = " ".join(page.evaluate(MAP_CHECK))
    assert all(fault in found for fault in ("overlaps", "leaves the map", "is cut short"))


def test_the_standard_towns_stand_on_their_own_shores(sit):
    page = sit(Game(2, 1, "standard")).page
    # Each town brings a patch of ground, so only the first two outlines count: the continent and England.
    shores = page.evaluate(
        """() => {
          const lands = [...document.querySelectorAll(".land path")].slice(0, 2);
          return Object.fromEntries([...document.querySelectorAll(".town")].map((town) => {
            const { x, y, width, height } = town.getBoundingClientRect();
            const centre = new DOMPoint(x + width / 2, y + height / 2);
            const holds = (land) => land.isPointInFill(centre.matrixTransform(land.getScreenCTM().inverse()));
            return [town.dataset.spot, ["continent", "England"][lands.findIndex(holds)] ?? "sea"];
          }));
        }"""
    )
    assert len(shores) == 29
    overseas = {spot: shore for spot, shore in shores.items() if shore != "continent"}
    assert overseas == {"town:london": "England", "town:london-brugge": "sea"}


def test_an_old_game_keeps_its_landscape(sit):
    page = sit(Game(2, 1, "base")).page
    expect(page.locator(".scenery")).to_have_attribute("data-landscape", "base")
    expect(page.locator(".road-space, .padlock")).to_have_count(0)


def merchant_ready(game):
    turn = game.view()["turn"]
    at_home = game.view()["players"][game.to_move or 0]["merchant"] == "tiletum"
    return at_home and turn["ap"].get("merchant", 0) >= 3 and can("merchant", "end")(game)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_a_piece_walks_to_a_road_space_and_stands_on_it(sit, size):
    game = game_where(merchant_ready, pack="standard")
    at = sit(game, size=size)
    page, space = show_map(at), at.spot("town:london-brugge")
    expect(space).to_have_accessible_name(re.compile(r"^The road between .*London.*\(available\)$"))
    expect(space.locator(".walk-cost")).to_have_text("2")
    expect(space.locator(".ribbon, .skyline, .plots")).to_have_count(0)
    assert layout_faults(page) + serious_faults(page) == []
    if not at.touch:
        at.spot("town:london").locator("bdi").hover()
        expect(page.locator(".road-space.on-path")).to_have_attribute("data-spot", "town:london-brugge")
    at.press(space)
    if at.shows(".card"):
        at.press(page.locator(".card button.offer").first)
    at.moved()
    assert at.view()["players"][game.to_move]["merchant"] == "london-brugge"
    expect(space.locator(f'[data-thing="merchant:{game.to_move}"]')).to_be_visible()
    expect(page.locator(".on-path")).to_have_count(0)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_closed_cathedral_has_nothing_to_build_and_says_why(sit, size):
    game = Game(4, 1, "standard")
    (closed,) = (id for id, town in game.view()["towns"].items() if town["closed"])
    at = sit(game, size=size)
    page, town = show_map(at), at.spot(f"town:{closed}")
    expect(page.locator(".padlock")).to_have_count(1)
    expect(page.locator(".plaque")).to_have_count(8)
    expect(town.locator(".plaque, .pillar-plot")).to_have_count(0)
    expect(town).to_have_accessible_name(re.compile("closed"))
    padlock = town.locator(".padlock")
    at.press(padlock) if at.touch else padlock.hover()
    expect(page.locator(".card" if at.touch else ".tooltip")).to_contain_text("closed", ignore_case=True)


@pytest.mark.parametrize("name", ["standard", "base"])
def test_every_tile_holds_its_face_at_every_size(sit, name):
    spills = sit(Game(2, 1, name)).page.evaluate(
        """async () => {
          const { tileFace } = await import("/static/art/tiles.js");
          const { components } = document.querySelector("town-map").position;
          const holder = document.body.appendChild(document.createElement("div"));
          return [[60, ""], [44, ""], [39, "small-tiles"], [32, "small-tiles"]].flatMap(([size, look]) => {
            holder.className = look;
            holder.style.setProperty("--tile", `${size}px`);
            return Object.keys(components.tiles).filter((id) => {
              holder.replaceChildren(tileFace(components, id));
              const tile = holder.firstChild.getBoundingClientRect();
              return [...holder.querySelectorAll(".reward > *")].some((effect) => {
                const { left, right, top, bottom } = effect.getBoundingClientRect();
                const beyond = [tile.left - left, right - tile.right, tile.top - top, bottom - tile.bottom];
                return Math.max(...beyond) > 1.5;
              });
            }).map((id) => `${id} at ${size} px`);
          });
        }"""
    )
    assert spills == []
