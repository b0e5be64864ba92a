import io
import json
import os
import subprocess
import sys

import pytest
from prompt_toolkit.document import Document

from tests.support.positions import position
from tiletum import Game, IllegalMove
from tiletum.bots import NAMES
from tiletum.cli import run
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.entries import meant
from tiletum.cli.terminal.keyboard import Choices
from tiletum.cli.terminal.menu import numbered
from tiletum.cli.terminal.seats import Seat
from tiletum.formats.pack import BUILT_IN, built_in_text
from tiletum.text import TiletumError

START = Game(2, seed=1)
DIE = str(numbered(START)[0])
TWO_PEOPLE = "Ana Luis --seed 1 --pack base"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETUM_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(monkeypatch, capsys):
    def play(options, typed="", code=0, lang="en"):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert run(["play", *options.split(), "--lang", lang]) == code
        return capsys.readouterr()

    return play


def saved_moves(path=None):
    return json.loads((path or saves.latest()).read_text("utf-8"))["moves"]


@pytest.mark.parametrize("pack", BUILT_IN)
@pytest.mark.parametrize(("lang", "wins"), [("en", " wins with "), ("es", " gana con ")])
def test_a_whole_game_can_be_played_by_numbers_on_piped_input(play, pack, lang, wins):
    out, err = play(f"Ana random --seed 4 --pack {pack} --save g.json", "1\n" * 500, lang=lang)
    game, seats = saves.load("g.json")
    assert (game.is_over, seats, err) == (True, [Seat("Ana"), Seat(bot="random")], "")
    assert wins in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ("", [Seat(), Seat(bot="apprentice")]),
        ("MASTER", [Seat(), Seat(bot="master")]),
        ("Ana --bot random --players 3", [Seat("Ana"), Seat(bot="random"), Seat(bot="apprentice")]),
        ("random random --watch", [Seat(bot="random")] * 2),
    ],
)
def test_any_mix_of_people_and_bots_can_sit_down(play, options, seats):
    seed = next(seed for seed in range(99) if Game(len(seats), seed).to_move == 0)
    play(f"{options} --seed {seed}")
    assert saves.load(saves.latest())[1] == seats


def test_a_pack_and_the_table_option_reach_the_game(play, tmp_path):
    (tmp_path / "mine.toml").write_text(built_in_text("base").replace('"Paris"', '"Lutetia"'), "utf-8")
    assert "Lutetia" in play("Ana Luis --pack mine.toml --wrap-steps 1", "map\n").out
    assert saves.load(saves.latest())[0].wrap_steps == 1


@pytest.mark.parametrize(
    ("options", "pack", "says_so"),
    [("", "standard", False), ("--seed 1", "base", True), ("--seed 1 --pack Standard", "standard", False)],
)
def test_people_get_the_published_game_and_a_seed_gives_what_it_always_gave(play, options, pack, says_so):
    _, err = play(f"Ana Luis {options}")
    assert saves.load(saves.latest())[0].pack.name == pack
    assert ("--pack standard" in err, err.count("\n")) == (says_so, says_so)


def test_a_file_comes_before_the_built_in_pack_of_its_name(play, tmp_path):
    (tmp_path / "standard").write_text(built_in_text("base"), "utf-8")
    play("Ana Luis --pack standard")
    assert saves.load(saves.latest())[0].rules == 1
    play("Ana Luis --new")
    assert saves.load(saves.latest())[0].rules == 2


def test_the_rules_command_answers_with_this_games_figures(play):
    for steps, gold in ((1, 2), (2, 4)):
        out, _ = play(f"Ana Luis --wrap-steps {steps}", "rules turn a 6 into a 1\n")
        assert f"so it costs {gold} gold" in " ".join(out.split())


def test_an_even_start_is_saved_and_resumed(play):
    play("Ana Luis --even-start")
    play("", "1\n")
    game, _ = saves.load(saves.latest())
    assert (game.even_start, game.move_count) == (True, 1)


def test_the_end_of_input_loses_nothing_and_a_bare_command_resumes(play):
    play(TWO_PEOPLE, f"{DIE}\n")
    assert saved_moves() == [DIE]
    out, _ = play("", "undo\n")
    assert "Luis" in out
    assert saved_moves() == []
    assert len(list(saves.folder().iterdir())) == 1


def test_a_new_game_keeps_the_last_one(play):
    play(TWO_PEOPLE, f"{DIE}\n")
    first = saves.latest()
    play(f"{TWO_PEOPLE} --new")
    assert (saved_moves(first), len(list(saves.folder().iterdir()))) == ([DIE], 2)


def test_a_record_from_elsewhere_can_be_taken_up_with_new_players(play, tmp_path):
    original = json.dumps(START.record())
    (tmp_path / "in.json").write_text(original)
    play("Ana Luis --resume in.json --save out.json", "1\n")
    assert (saved_moves(tmp_path / "out.json"), (tmp_path / "in.json").read_text()) == ([DIE], original)


def test_a_record_cannot_make_the_game_import_a_bot(play, tmp_path):
    (tmp_path / "in.json").write_text(json.dumps(START.record() | {"seats": [{}, {"bot": "this:Bot"}]}))
    assert "apprentice" in play("--resume in.json", code=1).err


def test_a_file_that_another_game_has_changed_is_not_overwritten(tmp_path):
    path, game, seats = tmp_path / "g.json", START.copy(), [Seat(), Seat()]
    mine = saves.SaveFile(path)
    mine.write(game, seats)
    path.write_text("theirs")
    game.play(DIE)
    mine.write(game, seats)
    assert (path.read_text(), saved_moves(mine.path)) == ("theirs", [DIE])


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("999", "numbered from 1 to"),
        ("9" * 5000, "numbered from 1 to"),
        (DIE.replace("die", "dye"), DIE),
        ("end; 1", "die"),
        ("undo", "no move to take back"),
    ],
    ids=lambda text: text[:12],
)
def test_a_slip_is_explained_and_the_game_goes_on(play, typed, complaint):
    _, err = play(TWO_PEOPLE, f"{typed}\n{DIE.upper()}  # a comment\n")
    assert complaint in err
    assert saved_moves() == [DIE]


def test_moves_typed_ahead_are_not_played_for_the_next_player(play):
    game = START.copy()
    turn = []
    while game.to_move == START.to_move:
        turn.append("end" if game.refusal("end") is None else str(numbered(game)[0]))
        game.play(turn[-1])
    assert "Your turn is over" in play(TWO_PEOPLE, "; ".join([*turn, "1"])).err
    assert saved_moves() == turn


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ayuda", "Take back your last move"),
        ("moves", "You may also take"),
        ("board", "Firenze"),
        ("map", "Firenze"),
        ("scores", "Total"),
        ("log", "The game begins"),
        ("players", "Warehouse 0/4"),
        ("rules change a die", "2 gold"),
        ("1; 1; restart", f"Taken back: {DIE}; "),
    ],
)
def test_commands_are_understood_in_either_language(play, typed, shown):
    out, err = play(TWO_PEOPLE, f"{typed}\nquit\n1\n")
    assert shown in out.split(f"> {typed}\n")[1]
    assert (err, saved_moves()) == ("", [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players 5", "2, 3 or 4"),
        ("--players 1", "2, 3 or 4"),
        ("a b c d e", "2, 3 or 4"),
        ("a b c --players 2", "3 players for 2 seats"),
        ("--bot mastre", ", ".join(NAMES)),
        ("Ana --watch", "must be a bot"),
        ("x" * 41, "1 to 40"),
        ("--pack missing.toml", "missing.toml"),
        ("--save missing/g.json", "missing/g.json"),
        ("--save taken.json", "already exists"),
        ("--resume taken.json --seed 1", "--resume cannot"),
        ("--resume taken.json --even-start", "--resume cannot"),
        ("--pack base --even-start", "no figures for an even start"),
    ],
)
def test_a_wrong_command_line_names_the_cause_before_play_starts(play, options, cause, tmp_path):
    (tmp_path / "taken.json").write_text("kept")
    out, err = play(options, code=1)
    assert (out, err.count("\n"), (tmp_path / "taken.json").read_text()) == ("", 1, "kept")
    assert cause in err


def test_an_endless_line_is_refused_and_the_game_is_kept(play):
    assert "10000" in play(TWO_PEOPLE, f"{DIE}\n{'x' * 10**6}", code=1).err
    assert saved_moves() == [DIE]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_piped_moves_read_the_same_however_they_were_saved_even_on_an_ascii_terminal(encoding):
    done = subprocess.run(
        [sys.executable, "-m", "tiletum", "play", *TWO_PEOPLE.split()],
        input=f"{DIE}\r\n".encode(encoding),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr, saved_moves()) == (0, b"", [DIE])
    assert b"-----" in done.stdout


def test_naming_a_far_town_walks_the_shortest_way_if_the_ap_suffice():
    game = position(ap={"merchant": 3})
    assert list(map(str, meant(game, "Merchant Orléans"))) == ["merchant paris", "merchant orleans"]
    with pytest.raises(TiletumError, match="4 steps to Lyon"):
        meant(game, "merchant lyon")
    with pytest.raises(IllegalMove):
        meant(game, "architect orleans")


def test_completion_finds_a_move_by_its_notation_or_by_words_of_its_meaning():
    choices = Choices(
        {"die wool 3": "Tomar el dado de lana 3", "buy wool": "Comprar 1 de lana", "end": "Fin"}
    )

    def offered(typed):
        return [each.text for each in choices.get_completions(Document(typed), None)]

    assert offered("DIE w") == ["die wool 3"]
    assert offered("end; lana") == ["die wool 3", "buy wool"]
    assert offered("3") == []


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_at_a_real_terminal_tab_completes_a_waste_is_queried_and_ctrl_c_loses_nothing():
    import pexpect

    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    arguments = ["-m", "tiletum", "play", *TWO_PEOPLE.split(), "--lang", "en"]
    with pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", timeout=120) as child:
        child.expect("(Ana|Luis)>")
        child.send(f"{DIE[:-2]}")
        child.expect("Take the")  # the menu of completions
        child.send("\t\r")
        child.expect("or end your turn")
        child.expect("(Ana|Luis)>")
        child.send("end\r")
        child.expect("all the same")
        child.send("n\r")
        child.expect("(Ana|Luis)>")
        child.sendintr()
        child.expect("Saved")
        child.expect(pexpect.EOF)
    assert (child.exitstatus, saved_moves()) == (130, [DIE])
