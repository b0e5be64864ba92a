"""The map and the tiles' faces: each pack's landscape, road spaces, the closed cathedral, and room for it all."""

import copy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, WIDE, layout_faults, serious_faults
from tests.support.table_page import can, game_where
from tiletum import Game
from tiletum.formats.pack import built_in, standard_pack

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
  view.players = ids.flatMap((id) => seats(crowd).map(() => ({ merchant: id })));
  position.colours = view.players.map((_, seat) => position.colours[seat % components.players]);
  for (const id of built ? ids : []) {
    const { houses, pillars } = components.towns[id];
    if (houses.length) view.towns[id].houses = seats(houses.length);
    view.towns[id].pillars = seats(pillars);
  }
  map.update(position);
}"""


def show_map(at):
    if at.touch:
        at.page.locator('[data-opens="map"]').tap()
    expect(at.page.locator(".town").first).to_be_visible()
    return at.page


@pytest.mark.parametrize(
    ("size", "players", "lang"),
    [(DESKTOP, 4, "es"), (DESKTOP, 2, "en"), (WIDE, 3, "es"), (PHONE, 4, "es"), (PHONE, 3, "en")],
)
def test_nothing_on_the_standard_map_overlaps_however_full_it_is(sit, size, players, lang):
    page = show_map(sit(Game(players, 1, "standard"), size=size, lang=lang))
    assert page.evaluate(MAP_CHECK) + layout_faults(page) == []
    for crowd, built in [(1, False), (2, True), (2 * players, False)]:
        page.evaluate(FILL_THE_MAP, [standard_pack().data["map"]["fair_towns"], crowd, built])
        assert page.evaluate(MAP_CHECK) == [], crowd
