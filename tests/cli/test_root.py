import locale
import os
import signal
import subprocess
import sys

import pytest

from tiletum.bots import NAMES
from tiletum.cli import console, replay, run
from tiletum.engine import COMPILED

COMMANDS = ["start", "play", "rules", "review", "replay", "arena", "train", "pack", "serve", "backup"]
TILETUM = [sys.executable, "-m", "tiletum"]


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for name in console.LOCALE_VARIABLES:
        monkeypatch.delenv(name, raising=False)


def test_the_version_says_whether_the_engine_is_compiled(capsys):
    assert run(["--version"]) == 0
    assert ("not compiled" in capsys.readouterr().out) != COMPILED


def test_the_overview_lists_every_command(capsys):
    assert run(["--help"]) == 0
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.strip()}
    assert listed >= set(COMMANDS)


@pytest.mark.parametrize("command", ["", *COMMANDS, "pack check", "pack export"])
def test_every_help_page_is_in_both_languages(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    pages = []
    for lang in ("en", "es"):
        assert run([*command.split(), "--lang", lang, "--help"]) == 0
        pages.append({line.strip() for line in capsys.readouterr().out.splitlines()} - {""})
    assert any(line.startswith("--lang en|es") for line in pages[0])
    assert not pages[0] & pages[1]


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({}, "en"),
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
    ],
)
def test_the_language_comes_from_the_locale(variables, lang, monkeypatch, capsys):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    run(["--help"])
    assert capsys.readouterr().out.startswith({"en": "Usage:", "es": "Uso:"}[lang])


@pytest.mark.parametrize(
    ("name", "lang"), [("Spanish_Mexico", "es"), ("Estonian_Estonia", "en"), (None, "en")]
)
def test_on_windows_the_language_comes_from_the_system(name, lang, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getlocale", lambda: (name, "1252"))
    console.choose_language(None)
    assert console.language() == lang


@pytest.mark.parametrize(
    ("line", "spanish"),
    [
        ("plya", "¿Querías decir «play»?"),
        ("xyzzy", "Los comandos son: start, play"),
        ("pack", "Falta un comando"),
        ("pack chek", "¿Querías decir «check»?"),
        ("replay", "Falta PARTIDA."),
        ("replay a b", "Argumento inesperado: b."),
        ("replay a --jsno", "¿Querías decir --json?"),
        ("replay a --zzz", "No existe la opción --zzz."),
        ("replay a --json=1", "--json no lleva valor."),
        ("arena random random --games", "--games necesita un valor."),
        ("arena random random --games many", "--games debe ser un número entero entre 1 y"),
        ("arena random random --games 0", "--games debe ser un número entero entre 1 y 1000000000."),
        ("play --wrap-steps 3", "--wrap-steps debe ser un número entero entre 1 y 2."),
        ("review a --player 0", "--player debe ser un número entero, como mínimo 1."),
        ("--port many", "--port debe ser un número entero. Consulta «tiletum start --help»."),
        ("pack --zzz", "No existe la opción --zzz. Consulta «tiletum pack --help»."),
        ("pack export -o", "-o necesita un valor. Consulta «tiletum pack export --help»."),
        ("play --lang fr", "en, es"),
    ],
)
def test_a_usage_error_is_one_line_in_the_users_language(line, spanish, capsys):
    assert run(["--lang=ES", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert spanish in err


@pytest.mark.parametrize(
    "line", ["--lang es pack check base", "pack --lang=es check base", "PACK Check base --lang ES"]
)
def test_the_language_may_be_given_anywhere(line, capsys):
    assert run(line.split()) == 0
    assert "Ciudades: 25" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["play", "arena"])
def test_help_names_the_bots(command, capsys):
    assert run([command, "--help"]) == 0
    assert ", ".join(NAMES) in " ".join(capsys.readouterr().out.split())


def test_what_follows_two_dashes_is_no_option(capsys):
    assert run(["replay", "--", "--lang"]) == 1
    assert "Cannot read --lang" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["help pack check", "pack check -h"])
def test_help_has_other_spellings(line, capsys):
    assert run(line.split()) == 0
    assert capsys.readouterr().out.startswith("Usage: tiletum pack check FILE")


def test_a_file_that_may_not_be_read_is_a_usage_error(monkeypatch, capsys):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert run(["replay", __file__]) == 2
    assert "no permission" in capsys.readouterr().err


@pytest.mark.parametrize("seed", ["-1", "abc", "1.5", str(2**64), "9" * 5000], ids=lambda seed: seed[:20])
def test_a_wrong_seed_names_the_allowed_values(seed, capsys):
    assert run(["arena", "random", "random", "--seed", seed]) != 0
    assert "from 0 to 18446744073709551615" in capsys.readouterr().err


def test_a_fault_of_our_own_is_one_line_unless_debugging(monkeypatch, capsys):
    monkeypatch.setattr(replay, "command", lambda: 1 / 0)
    assert run(["replay"]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    monkeypatch.setenv("TILETUM_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        run(["replay"])


def test_ctrl_c_ends_a_command_quietly(monkeypatch, capsys):
    monkeypatch.setattr(replay, "command", lambda: signal.default_int_handler(signal.SIGINT, None))
    assert run(["replay"]) == 130
    assert capsys.readouterr() == ("", "")


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
@pytest.mark.parametrize("line", ["pack export", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*TILETUM, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
    assert done.returncode != 0


def test_help_loads_none_of_the_heavy_libraries():
    code = "import sys, tiletum.cli; tiletum.cli.run(['--help']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    assert not {"numpy", "scipy", "jax", "fastapi", "sqlalchemy", "prompt_toolkit"} & set(loaded.split())
