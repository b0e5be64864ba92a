import json

from tiletum.cli import run
from tiletum.formats.pack import base_pack, built_in_text, read_pack


def test_the_exported_pack_is_the_base_pack(capsysbinary):
    assert run(["pack", "export"]) == 0
    assert read_pack(capsysbinary.readouterr().out) is base_pack()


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
    assert capsys.readouterr().out == "The pack “Mío” is ready to play. Towns: 25. Roads: 40. Tiles: 125.\n"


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
        "El paquete tiene 2 errores:\n"
        f"  Línea {line_of('warehouse =')}, player_board.warehouse: "
        "Debe ser un número entero de 1 a 20, no -4.\n"
        f"  Línea {line_of('pairs')}, map.roads[3][2]: "
        'No existe la ciudad "pairs". ¿Querías decir "paris"?\n',
    )


def test_schema_prints_a_json_schema(capsys):
    assert run(["pack", "schema"]) == 0
    assert "map" in json.loads(capsys.readouterr().out)["required"]
