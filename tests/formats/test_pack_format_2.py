"""What format 2 added: its faults in a file, with their lines, and what it means for format 1."""

import json
import tomllib

import jsonschema
import pytest

from tests.support.files import SMALL_PACK, SMALL_PACK_2
from tiletum.formats.pack import base_pack, built_in_text, load_pack, read_pack, schema_text, standard_pack
from tiletum.formats.pack_faults import PackError
from tiletum.formats.pack_shape import Names
from tiletum.text import LANGUAGES

OLD, NEW = (path.read_text(encoding="utf-8") for path in (SMALL_PACK, SMALL_PACK_2))
EDITOR = jsonschema.Draft202012Validator(json.loads(schema_text()))


def only_fault(text, old, new):
    """The one fault that this edit causes, and the edit's line."""
    assert text.count(old) == 1
    with pytest.raises(PackError) as caught:
        read_pack(text.replace(old, new))
    [fault] = caught.value.faults
    assert fault.message.say("es") != fault.message.say("en")
    return fault, text.count("\n", 0, text.index(old)) + 1


def rows(table):
    return pytest.mark.parametrize("row", table, ids=[row[1].strip() or "no " + row[0] for row in table])


FORD = "road = true\nat = [70, 72]"
FORD_ROADS = '["molino", "vado"], ["vado", "torre"]'
EVEN = "[[0, 1], [0, 2, 4], [0, 1, 3, 5]]"
TOWER = '{ en = "The Tower", es = "La Torre" }'

# Text, what it is changed to, the place that is named, and part of what is said.
SHAPE_FAULTS = [
    *(
        (FORD, f"{key} = {value}\n{FORD}", f"map.towns.vado.{key}", 'A road space has only "at"')
        for key, value in {
            "houses": "[{}]",
            "tile": 2,
            "pillars": "[2]",
            "cathedral": "[3]",
            "name": '"Ford"',
        }.items()
    ),
    ("road = true", "raod = true", "map.towns.vado.raod", 'Did you mean "road"?'),
    ("road = false", 'road = "no"', "map.towns.molino.road", "true or false"),
    *(
        ("same = 2", f"same = {value}", "tiles.contracts.pan.cost.same", f"from 1 to 99, not {shown}")
        for value, shown in [
            (0, 0),
            (100, 100),
            ('""', '""'),
            ("{}", "{…}"),
            ('"wool"', '"wool"'),
            ("true", "true"),
        ]
    ),
    ("bonus = [0, 1, 2, 3]", "bonus = [0, 1, 2]", "fairs.bonus", "3 entries, and needs exactly 4"),
    ("bonus = [0, 1, 2, 3]", "bonus = [0, -1, 2, 3]", "fairs.bonus[2]", "from 0 to 999"),
    ("{ closed = true }", "{ closed = true, stone = 3 }", "map.cathedral_costs[3].stone", "closed tile"),
    ("{ closed = true }", "{}", "map.cathedral_costs[3]", 'needs "stone" and "vp" or'),
    ("{ closed = true }", "{ closed = false }", "map.cathedral_costs[3]", 'needs "stone" and "vp" or'),
    ("{ closed = true }", "{ close = true }", "map.cathedral_costs[3].close", 'Did you mean "closed"?'),
    ("{ closed = true }", '"closed"', "map.cathedral_costs[3]", "a table"),
    ("{ stone = 2, vp = 3 }", "{ stone = 2 }", "map.cathedral_costs[1].vp", "missing"),
    (EVEN, "[[0, 1], [0, 2, 4]]", "scoring.even_start", "2 entries, and needs exactly 3"),
    (EVEN, "[[0, 1], [0, 2], [0, 1, 3, 5]]", "scoring.even_start[2]", "3 players need 3 figures"),
    (EVEN, "[[0, 1, 2], [0, 2, 4], [0, 1, 3, 5]]", "scoring.even_start[1]", "one for each place, not 3"),
    (EVEN, "[[0, 1], [0, 2, 4], 5]", "scoring.even_start[3]", "a list"),
    (EVEN, "[[0, 1000], [0, 2, 4], [0, 1, 3, 5]]", "scoring.even_start[1][2]", "from 0 to 999"),
    ("last_vp = 2", "last_vp = -2", "king.last_vp", "from 0 to 999"),
    (TOWER, '{ en = "Tower", fr = "Tour" }', "map.towns.torre.name.fr", "The languages are: en, es."),
    (TOWER, '{ en = "Tower", eu = "Dorrea" }', "map.towns.torre.name.eu", "The languages are: en, es."),
    (TOWER, '{ es = "Torre" }', "map.towns.torre.name.en", "missing"),
    (TOWER, '{ en = "Tower", es = "" }', "map.towns.torre.name.es", "text of 1 to 60 characters"),
    (TOWER, '["Tower"]', "map.towns.torre.name", "text of 1 to 60 characters"),
    ("reward = { any = 1 }", "reward = { joker = 1 }", "tiles.contracts.muro.reward.joker", "plain"),
    ("{ vp = 2, character = 1 }", "{ pillar = true }", "tiles.characters.paje.reward.pillar", "plain"),
    ("obra = { pillar = true", "obra = { pillar = true, vp = 1", "tiles.helpers.obra", "must stand alone"),
    ("obra = { pillar = true", "obra = { pillar = 2", "tiles.helpers.obra.pillar", "true, not 2"),
    ("_steps = 2", "_steps = 31", "tiles.characters.cantera.reward.architect_steps", "from 0 to 30"),
    ('"building" } }', '"all" } }', "map.towns.ávila.houses[1].reward.repeat", '"building", not "all"'),
    ('"building" } }', '"building", vp = 1 } }', "map.towns.ávila.houses[1].reward", "must stand alone"),
]
FIT_FAULTS = [
    ('start = "puerto"', 'start = "vado"', "map.start", "is a road space"),
    ('"molino", "torre"]', '"molino", "vado"]', "map.fair_towns[3]", "is a road space"),
    (TOWER, r'{ en = "Tower", es = "\u001b[2J" }', "map.towns.torre.name.es", r'"\x1b[2J" holds a control'),
    # It would read as the move that pays `pan` in stone.
    (
        "lana = {",
        '"pan stone" = { cost = {}, vp = 1 }\nlana = {',
        "tiles.contracts.pan stone",
        "holds a space",
    ),
]


@rows(SHAPE_FAULTS + FIT_FAULTS)
def test_a_bad_new_key_gets_its_line_and_cause(row):
    old, new, place, said = row
    fault, line = only_fault(NEW, old, new)
    assert (fault.line, fault.place) == (line, place)
    assert said in str(fault)


@rows(SHAPE_FAULTS)
def test_an_editor_marks_a_bad_new_key_too(row):
    assert not EDITOR.is_valid(tomllib.loads(NEW.replace(*row[:2])))


def test_same_with_no_value_at_all_is_a_slip_of_syntax():
    fault, line = only_fault(NEW, "same = 2", "same =")
    assert str(fault).startswith(f"Line {line}, column")
    assert "missing value" in str(fault)


@pytest.mark.parametrize(
    ("roads", "more"),
    [
        ('["molino", "vado"]', []),
        ('["molino", "vado"], ["vado", "senda"]', ["senda"]),
        ('["molino", "vado"], ["vado", "senda"], ["senda", "molino"]', ["senda"]),
    ],
    ids=["one road", "only to another road space", "back to the same town"],
)
def test_a_road_space_lies_between_two_towns(roads, more):
    text = NEW.replace(FORD_ROADS, roads) + "".join(f"[map.towns.{space}]\n{FORD}\n" for space in more)
    with pytest.raises(PackError) as caught:
        read_pack(text)
    headers = [text.splitlines().index(f"[map.towns.{space}]") + 1 for space in ("vado", *more)]
    assert [fault.line for fault in caught.value.faults] == headers
    assert all(
        "dead end" in str(fault) and "no tiene salida" in fault.say("es") for fault in caught.value.faults
    )


def test_a_road_may_have_two_spaces():
    roads = '["molino", "vado"], ["vado", "senda"], ["senda", "torre"]'
    pack = read_pack(f"{NEW.replace(FORD_ROADS, roads)}[map.towns.senda]\n{FORD}")
    assert [town.id for town in pack.road_ends(pack.town_by_id["senda"])] == ["torre", "molino"]


@pytest.mark.parametrize("name", ["stone", "king", "2"])
def test_a_road_space_cannot_read_like_another_answer_to_choose(name):
    with pytest.raises(PackError, match=rf"Line \d+, map.towns.{name}: .* resource, action or building"):
        read_pack(NEW.replace("vado", name))


def test_format_2_needs_the_last_king_s_vp():
    fault, _ = only_fault(NEW, "last_vp = 2", "")
    assert (fault.line, fault.place) == (NEW.splitlines().index("[king]") + 1, "king.last_vp")
    assert not EDITOR.is_valid(tomllib.loads(NEW.replace("last_vp = 2", "")))


def test_the_other_new_keys_are_optional_so_an_old_pack_moves_up_with_two_lines():
    text = OLD.replace("format = 1", "format = 2").replace("[king]", "[king]\nlast_vp = 4")
    assert read_pack(text).rules.number == 2


TOO_NEW = [
    ("start = 3", f"even_start = {EVEN}\nstart = 3", "scoring.even_start"),
    ("first_space", "last_vp = 4\nfirst_space", "king.last_vp"),
    ("tiles = [\n", "bonus = [0, 0, 0, 0]\ntiles = [\n", "fairs.bonus"),
    ("{ stone = 2, vp = 3 }", "{ closed = true }", "map.cathedral_costs[1].closed"),
    ('name = "La Torre"', 'road = false\nname = "La Torre"', "map.towns.torre.road"),
    ('"La Torre"', TOWER, "map.towns.torre.name"),
    ("{ food = 2, gold = 1 }", "{ same = 2 }", "tiles.contracts.pan.cost.same"),
    ("vp = 6 }", "vp = 6, reward = { king = 1 } }", "tiles.contracts.muro.reward"),
    ("{ boost = 1 }", "{ pillar = true }", "tiles.helpers.prisa.pillar"),
    ("{ house = true }", "{ pillar = true }", "player_board.buildings[2].reward.pillar"),
    ("{ merchant = 1 }", '{ repeat = "building" }', "map.towns.ávila.houses[1].reward.repeat"),
    *(
        (old, f"{{ {effect} = 1 }}", f"{place}.{effect}")
        for effect in ("architect_steps", "merchant_steps", "architect_pillar", "merchant_house")
        for old, place in {
            "{ boost = 1 }": "tiles.helpers.prisa",
            "{ vp = 2 }": "tiles.characters.paje.reward",
            "{ merchant = 1 }": "map.towns.ávila.houses[1].reward",
            "{ house = true }": "player_board.buildings[2].reward",
        }.items()
    ),
]


@pytest.mark.parametrize(("old", "new", "place"), TOO_NEW, ids=[place for *_, place in TOO_NEW])
def test_a_new_key_in_format_1_says_which_format_it_needs(old, new, place):
    fault, line = only_fault(OLD, old, new)
    assert (fault.line, fault.place) == (line, place)
    assert str(fault).endswith("needs format 2, and the pack says format = 1.")
    assert not EDITOR.is_valid(tomllib.loads(OLD.replace(old, new)))


def test_the_standard_pack_marked_as_format_1_is_told_only_that():
    with pytest.raises(PackError) as caught:
        read_pack(built_in_text("standard").replace("format = 2", "format = 1"))
    assert all("needs format 2" in str(fault) for fault in caught.value.faults)
    assert "map.towns.london-brugge.road" in {fault.place for fault in caught.value.faults}


def test_format_1_is_never_pointed_to_a_key_of_format_2():
    fault, _ = only_fault(OLD, "first_space", "last_vpp = 4\nfirst_space")
    assert str(fault).endswith("The keys here are: source, first_space, vp, corruption.")


def test_the_stored_pack_of_format_2_loads():
    pack = load_pack(SMALL_PACK_2)
    assert (pack.name, pack.rules.number) == ("Río Grande", 2)
    assert pack.data == tomllib.loads(NEW)
    EDITOR.validate(pack.data)
    EDITOR.validate(standard_pack().data)


def test_packs_of_format_1_keep_the_digests_that_they_were_released_with():
    assert [base_pack().digest[:16], load_pack(SMALL_PACK).digest[:16]] == [
        "bcbe9e2992295f4c",
        "f97802aac14e9104",
    ]


def test_a_name_by_language_keeps_its_letters_while_a_tile_called_name_is_folded():
    typed = NEW.replace(TOWER, '{ EN = " The  Tower", Es = "La Torre" }').replace(
        '"king", reward', '"KING", reward'
    )
    data = read_pack(typed.replace("paje", "name")).data
    assert data["map"]["towns"]["torre"]["name"] == {"en": "The Tower", "es": "La Torre"}
    assert data["tiles"]["characters"]["name"]["action"] == "king"


def test_a_name_can_be_given_in_every_language_of_the_game():
    assert tuple(Names.__annotations__) == LANGUAGES
