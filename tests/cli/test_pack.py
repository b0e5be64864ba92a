import json

import pytest

from tests.support.files import SMALL_PACK_2
from tiletum.cli import run
from tiletum.formats.pack import BUILT_IN, base_pack, built_in_text, read_pack


def test_the_exported_pack_is_the_base_pack(capsysbinary):
    assert run(["pack", "export", "--lang", "en"]) == 0
    printed, note = capsysbinary.readouterr()
    assert printed == built_in_text("base").encode()
    assert read_pack(printed) is base_pack()
    assert note.count(b"\n") == 1
    assert note.endswith(b"tiletum pack export standard\n")


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_named_pack_is_exported_with_no_remark(name, capsysbinary):
    assert run(["pack", "export", name.title()]) == 0
    assert capsysbinary.readouterr() == (built_in_text(name).encode(), b"")


def test_export_names_the_packs_that_there_are(capsys):
    assert run(["pack", "export", "mine.toml", "--lang", "en"]) == 1
    assert capsys.readouterr() == (
        "",
        'The built-in packs are standard and base, not "mine.toml". To write a file, use --output.\n',
    )


def test_export_never_writes_over_a_file(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    assert run(["pack", "export", "--output", str(path)]) == 0
    assert path.read_text(encoding="utf-8") == built_in_text("base")
    path.write_text("an evening's work")
    assert run(["pack", "export", "--output", str(path), "--lang", "en"]) == 1
    assert "exists already" in capsys.readouterr().err
    assert path.read_text() == "an evening's work"


def test_check_describes_a_good_pack(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    path.write_text(built_in_text("base").replace('name = "base"', 'name = "Mío"'), encoding="utf-16")
    assert run(["pack", "check", str(path), "--lang", "en"]) == 0
    assert capsys.readouterr().out == (
        "The pack “Mío” is ready to play. Towns: 25. Roads: 40. Tiles: 125.\n"
        "It has format 1, so it is played under rules 1: our first edition, not the published game.\n"
    )


def test_check_counts_towns_apart_from_road_spaces(capsys):
    assert run(["pack", "check", str(SMALL_PACK_2), "--lang", "es"]) == 0
    assert capsys.readouterr().out == (
        "El set de componentes «Río Grande» está listo para jugar. Ciudades: 4. Caminos: 5. Losetas: 35.\n"
        "Su mapa tiene además 1 casilla de camino.\n"
        "Es del formato 2, así que se juega con las reglas 2: el juego publicado.\n"
    )


@pytest.mark.parametrize("name", BUILT_IN)
def test_check_knows_a_built_in_pack_by_its_name_or_its_content(name, tmp_path, capsys):
    path = tmp_path / "copy.toml"
    assert run(["pack", "export", name, "--output", str(path)]) == 0
    for wanted in (name, str(path)):
        assert run(["pack", "check", wanted, "--lang", "en"]) == 0
        assert capsys.readouterr().out.endswith(f"Its content is the same as the {name} pack's.\n")


def test_check_lists_every_fault_in_the_chosen_language(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    text = (
        built_in_text("base")
        .replace("warehouse = 4", "warehouse = -4")
        .replace('"tiletum", "paris"', '"tiletum", "pairs"')
    )
    path.write_text(text, encoding="utf-8")

    def line_of(part):
        return text.count("\n", 0, text.index(part)) + 1

    assert run(["pack", "check", str(path), "--lang", "es"]) == 1
    assert capsys.readouterr() == (
        "",
        "El set de componentes tiene 2 errores:\n"
        f"  Línea {line_of('warehouse =')}, player_board.warehouse: "
        "Debe ser un número entero de 1 a 20, no -4.\n"
        f"  Línea {line_of('pairs')}, map.roads[3][2]: "
        'No existe la ciudad "pairs". ¿Querías decir "paris"?\n',
    )


def test_schema_prints_a_json_schema(capsys):
    assert run(["pack", "schema"]) == 0
    assert "map" in json.loads(capsys.readouterr().out)["required"]
