"""What the checker refuses, where it points and what it says."""

import copy
import datetime
import json

import jsonschema
import pytest

from tests.support.files import SMALL_PACK
from tiletum.formats.pack import base_pack, load_pack, pack_from_data, schema_text
from tiletum.formats.pack_faults import PackError
from tiletum.formats.pack_shape import MAX_TILES, MAX_TOWNS, json_schema

BASE = base_pack().data
GONE = object()
TOWN = {"name": "New", "at": [1, 1]}


def edited(changes):
    data = copy.deepcopy(BASE)
    for path, value in changes.items():
        *above, last = [int(step) if step.isdigit() else step for step in path.split(".")]
        table = data
        for step in above:
            table = table[step]
        if value is GONE:
            del table[last]
        else:
            table[last] = value
    return data


def faults(changes):
    with pytest.raises(PackError) as caught:
        pack_from_data(edited(changes))
    assert all(fault.say("es") != fault.say("en") for fault in caught.value.faults)
    return [str(fault) for fault in caught.value.faults]


def new_town(name):
    towns = BASE["map"]["towns"] | {name: TOWN}
    return {"map.towns": towns, "map.roads": [*BASE["map"]["roads"], ["paris", name]]}


# The change, the place that is named, and part of what is said. Each is exactly one fault.
FAULTS = [
    ({"colour": "red"}, "colour", "The keys here are: format, name"),
    ({"king.coruption": [0, 1, 2], "king.corruption": GONE}, "king.coruption", 'mean "corruption"?'),
    ({"tiles.helper": BASE["tiles"]["helpers"], "tiles.helpers": GONE}, "tiles.helper", 'mean "helpers"?'),
    ({"tiles.helpers.gold-3": {"glod": 3}}, "tiles.helpers.gold-3.glod", 'mean "gold"?'),
    ({"tiles.helpers": GONE}, "tiles.helpers", "missing"),
    ({"format": GONE}, "format", "missing"),
    ({"format": 0}, "format", "from 1 to 2, not 0"),
    ({"name": ""}, "name", "text of 1 to 60 characters"),
    ({"name": datetime.date(2022, 1, 1)}, "name", "not 2022-01-01"),
    ({"map.towns.paris.name": "\x1b[2J"}, "map.towns.paris.name", r'"\x1b[2J" holds'),
    ({"map.towns.Paris": TOWN}, "map.towns", '"paris" is given twice'),
    ({"map.start": "tiletun"}, "map.start", 'no town "tiletun". Did you mean "tiletum"?'),
    ({"map.fair_towns.1": "london"}, "map.fair_towns[2]", "listed twice"),
    ({"map.fair_towns": ["london", "lyon"]}, "map.fair_towns", "2 entries, and needs at least 3"),
    ({"map.roads.2": ["tiletum", "pairs"]}, "map.roads[3][2]", 'mean "paris"?'),
    ({"map.roads.2": ["paris", "paris"]}, "map.roads[3]", "back to itself"),
    ({"map.roads.2": ["london", "tiletum"]}, "map.roads[3]", "have a road already"),
    ({"map.roads.2": ["paris"]}, "map.roads[3]", "1 entry, and needs exactly 2"),
    ({"map.towns.island": TOWN}, "map.towns.island", "No roads lead here"),
    (new_town("le mans"), "map.towns.le mans", 'Did you mean "le-mans"?'),
    (new_town("<b>"), "map.towns.<b>", "cannot be an id"),
    (new_town("stone"), "map.towns.stone", "resource, action or building"),
    (new_town("King"), "map.towns.king", "resource, action or building"),
    (new_town("3"), "map.towns.3", "resource, action or building"),
    ({"map.towns.paris.at.0": float("nan")}, "map.towns.paris.at[1]", "a number from 0 to 100"),
    ({"map.towns.paris.tile": 5}, "map.towns.paris.tile", "from 2 to 4, not 5"),
    ({"map.towns.paris.cathedral": GONE}, "map.towns.paris.cathedral", "has pillar spaces"),
    ({"map.towns.paris.houses.0.reward": {"joker": 1}}, "map.towns.paris.houses[1].reward.joker", "plain"),
    ({"map.cathedral_costs.0": GONE}, "map.cathedral_costs", "Cathedrals: 9; cost tiles: 8"),
    ({"tiles.characters.host-vp.reward": {"house": True}}, "tiles.characters.host-vp.reward.house", "plain"),
    ({"tiles.characters.host-vp.action": "joker"}, "tiles.characters.host-vp.action", "is not one of"),
    ({"tiles.helpers.joker-1.gold": 1}, "tiles.helpers.joker-1", "must stand alone"),
    ({"tiles.helpers.joker-1.boost": 1}, "tiles.helpers.joker-1", "must stand alone"),
    ({"tiles.helpers.recolour.recolour": False}, "tiles.helpers.recolour.recolour", "true, not false"),
    ({"tiles.helpers.gold-3.gold": -3}, "tiles.helpers.gold-3.gold", "from 0 to 99, not -3"),
    ({"tiles.helpers.any-2.any": 10**5000}, "tiles.helpers.any-2.any", "from 0 to 30"),
    ({"tiles.helpers.lion": {"vp": 1}}, "tiles.helpers.lion", "taken, in tiles.crests"),
    ({"tiles.crests": [*BASE["tiles"]["crests"], "Lion"]}, "tiles.crests[7]", "listed twice"),
    ({"tiles.contracts.w2.vp": "3"}, "tiles.contracts.w2.vp", 'whole number from 0 to 999, not "3"'),
    ({"tiles.contracts.w2.vp": True}, "tiles.contracts.w2.vp", "not true"),
    ({"tiles.contracts.w2.vp": 2.5}, "tiles.contracts.w2.vp", "not 2.5"),
    ({"piles.bonus.from_3.0": "loin"}, "piles.bonus.from_3[1]", 'mean "lion"?'),
    ({"piles.bonus.tiles.0": "host-vp"}, "piles.bonus.tiles[1]", "is in tiles.characters"),
    ({"piles.contract_costs": [1, 2, 3, 4]}, "piles.contract_costs", "exactly 5"),
    ({"dice.drawn.1": 8}, "dice.drawn[2]", "3 players need from 9 to 15 dice"),
    ({"dice.drawn.0": 11}, "dice.drawn[1]", "2 players need from 6 to 10 dice"),
    ({"dice": [8]}, "dice", "a table"),
    ({"king.corruption": [0, 1]}, "king.corruption", "at least 3"),
    ({"king.first_space": 1}, "king.first_space", "from 1 to 21, but must include 0"),
    ({"king.first_space": -21}, "king.first_space", "from -21 to -1, but must include 0"),
    ({"fairs.tiles": BASE["fairs"]["tiles"][:3]}, "fairs.tiles", "at least 4"),
    ({"fairs.tiles.0.counts": "house"}, "fairs.tiles[1].counts", 'mean "houses"?'),
    ({"player_board.buildings.5": GONE}, "player_board.buildings", "exactly 6"),
    ({"player_board.buildings.0.rooms": 4}, "player_board.buildings[1].rooms", "from 0 to 3"),
    ({"scoring.buildings": [0] * 8}, "scoring.buildings", "exactly 7"),
    (
        {"tiles.helpers": BASE["tiles"]["helpers"] | {f"h{n}": {"vp": 1} for n in range(MAX_TILES)}},
        "tiles.helpers",
        f"the limit is {MAX_TILES}",
    ),
]


@pytest.mark.parametrize(("changes", "place", "said"), FAULTS, ids=[place for _, place, _ in FAULTS])
def test_a_fault_is_reported_once_with_its_place(changes, place, said):
    [fault] = faults(changes)
    assert fault.startswith(f"{place}: ")
    assert said in fault


def test_faults_of_every_kind_are_listed_together():
    changes = {
        "dice.drawn.0": 2,
        "kings": BASE["king"] | {"corruption": [1]},
        "king": GONE,
        "map.towns.paris.at": "here",
        "map.roads.2": ["tiletum", "pairs"],
        "piles.character.tiles.0": "nobody",
    }
    assert {fault.partition(":")[0] for fault in faults(changes)} == {
        "dice.drawn[1]",
        "kings",
        "king.corruption",
        "map.towns.paris.at",
        "map.roads[3][2]",
        "piles.character.tiles[1]",
    }


def test_too_many_towns_are_named_before_the_flood_of_faults_that_follows():
    towns = BASE["map"]["towns"] | {f"t{number}": TOWN for number in range(MAX_TOWNS)}
    with pytest.raises(PackError, match="more than 100 faults") as caught:
        pack_from_data(edited({"map.towns": towns}))
    assert len(caught.value.faults) == 100
    assert str(caught.value.faults[0]) == f"map.towns: It has 525 entries, and the limit is {MAX_TOWNS}."


def test_braces_in_a_pack_are_not_taken_for_figures():
    assert faults({"map.start": "{heading}"}) == ['map.start: There is no town "{heading}".']


@pytest.mark.parametrize("data", [None, 7, "base", [], {}, {1: 2}, object()])
def test_other_data_is_not_a_pack(data):
    with pytest.raises(PackError, match="not a Tiletum pack"):
        pack_from_data(data)


def test_data_that_holds_itself_is_refused():
    data = {"format": 1}
    data["map"] = data
    with pytest.raises(PackError, match="nested too deeply"):
        pack_from_data(data)


def test_the_shipped_schema_is_that_of_the_checker():
    assert json.loads(schema_text()) == json_schema(), "the docstring of pack_shape.py says how to renew it"


def test_an_editor_with_the_schema_tells_good_packs_from_bad():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    editor = jsonschema.Draft202012Validator(json.loads(schema_text()))
    editor.validate(BASE)
    editor.validate(load_pack(SMALL_PACK).data)
    for changes in ({"colour": 1}, {"tiles.helpers.joker-1.gold": 1}, {"player_board.warehouse": 0}):
        assert not editor.is_valid(edited(changes))
