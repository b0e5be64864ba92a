import json

import pytest

from tests.games.summary import RECORDS
from tiletum import Game
from tiletum.cli import run

STORED = {path.stem: path for path in RECORDS}
TEXT = STORED["three-finished"].read_text("utf-8")
DATA = json.loads(TEXT)
GAME = Game.from_record(DATA)


def replay(path, *options):
    return run(["replay", str(path), "--lang", "en", *options])


def test_json_is_the_last_view(capsys):
    assert replay(STORED["three-finished"], "--json") == 0
    assert json.loads(capsys.readouterr().out) == GAME.view()


def test_the_result_names_the_winner_and_everyones_total(tmp_path, capsys):
    names = ["Ana", "[red]Luis", "Bea\x1b[2J"]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(DATA | {"seats": [{"name": name} for name in names]}))
    assert replay(path, "--log", "--board") == 0
    out = capsys.readouterr().out
    assert out.splitlines()[-1].startswith(names[GAME.winner][:3])
    assert out.splitlines()[-2].split() == ["Total", *map(str, sorted(GAME.scores, reverse=True))]
    assert "[red]Luis" in out
    assert "\x1b" not in out


def test_an_unfinished_game_says_who_is_to_move(capsys):
    assert replay(STORED["two-choosing-a-town"]) == 0
    assert "is to move" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_reads_the_same_however_an_editor_saved_it(encoding, tmp_path, capsys):
    moves = [f" {move.upper().replace(' ', '  ')}" for move in DATA["moves"]]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(DATA | {"moves": moves}, indent=1), encoding, newline="\r\n")
    assert replay(path, "--json") == 0
    assert json.loads(capsys.readouterr().out) == GAME.view()


BAD = {
    "truncated": (TEXT[:900], "cut short"),
    "not JSON": ("die wool 3\nend\n", "JSON"),
    "newer": (json.dumps(DATA | {"format": 99}), "newer"),
    "too large": (TEXT + " " * 6 * 2**20, "5 MB"),
    "illegal": (json.dumps(DATA | {"moves": [*DATA["moves"][:2], "take king"]}), "Move 3"),
}


@pytest.mark.parametrize("command", [["replay"], ["play", "--resume"]], ids=["replay", "resume"])
@pytest.mark.parametrize(("text", "cause"), BAD.values(), ids=BAD)
def test_a_bad_record_gets_one_clear_line_and_is_left_untouched(command, text, cause, tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_bytes(text.encode())
    assert run([*command, str(path), "--lang", "en"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), path.read_bytes()) == ("", 1, text.encode())
    assert cause in err
