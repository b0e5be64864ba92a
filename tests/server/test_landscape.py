"""Which landscape the page draws under a pack's towns."""

import copy

import pytest

from tiletum.formats.pack import built_in, pack_from_data
from tiletum.scene.components import components


def landscape_of(name, edit):
    data = copy.deepcopy(built_in(name).data) | {"name": "my-box"}
    for town in data["map"]["towns"].values():
        town["at"] = edit(*town["at"])
    return components(pack_from_data(data), 2, "en")["landscape"]


@pytest.mark.parametrize("name", ["standard", "base"])
def test_a_pack_and_a_copy_with_its_towns_moved_a_little_have_its_landscape(name):
    assert components(built_in(name), 2, "en")["landscape"] == name
    assert landscape_of(name, lambda x, y: [x + 4, y - 4]) == name


def test_the_same_towns_laid_out_another_way_do_not_get_the_standard_coast():
    assert landscape_of("standard", lambda x, y: [100 - x, y]) == "base"
