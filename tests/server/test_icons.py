"""Every effect has a drawing. The page would take one without for a crest, and show plain arms."""

import re
from importlib.resources import files

import pytest

from tiletum.formats.pack import BUILT_IN, built_in
from tiletum.scene.components import components
from tiletum.text import names

SYMBOLS = set(
    re.findall(r'<symbol id="([^"]+)"', (files("tiletum") / "web/art/icons.svg").read_text("utf-8"))
)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_effect_and_crest_of_a_built_in_pack_is_drawn(name):
    drawn = components(built_in(name), 4, "en")
    houses = [space for town in drawn["towns"].values() for space in town["houses"]]
    things = [*drawn["tiles"].values(), *drawn["buildings"], *houses]
    icons = {
        f"icon-{effect['icon']}" for thing in things for effect in thing["reward"] + thing.get("cost", [])
    }
    crests = {f"crest-{id}" for id, tile in drawn["tiles"].items() if tile["kind"] == "crest"}
    assert len(icons) > 15
    assert (icons | crests) - SYMBOLS == set()


def test_so_is_every_amount_that_an_edited_pack_can_name():
    assert {f"icon-{names.amount(kind, 1).drawn('en')['icon']}" for kind in names.AMOUNTS} - SYMBOLS == set()
