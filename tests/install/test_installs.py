"""The last commit, installed outside the checkout in each of the ways that people install it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.games import summary
from tests.games.test_stored_games import PINNED, as_pinned
from tests.support.browser import launch, new_page
from tests.support.home_page import action, arrived, play_listed
from tests.support.server import Server, answer, bot_to_move, hasty_move

ROOT = Path(__file__).parents[2]
OLDEST_PYTHON, NEWEST_PYTHON = "3.11", ">=3.15"  # uv fetches them if need be
PLATFORMS = [
    f"{processor}-{system}"
    for processor in ("x86_64", "aarch64")
    for system in ("manylinux_2_28", "apple-darwin", "pc-windows-msvc")
]
TEST_TOOLS = ["httpx2", "hypothesis", "jsonschema", "pytest", "pytest-timeout", "pytest-xdist", "tomli-w"]
# These lean hardest on the libraries, and hand compiled objects to `pickle`.
TESTS_OF_LIBRARIES = [
    "adapters/test_copies.py",
    "adapters/test_gymnasium.py",
    "adapters/test_pettingzoo.py",
    "cli/test_pack.py",
    "cli/test_root.py",
    "formats/test_pack_files.py",
    "server/test_bad_input.py",
    "server/test_secrecy.py",
    "test_public_names.py",
]
# As the tree of a search would. See `without_trashcan` in setup.py.
FREES_DEEP_GAMES = """
import tiletum
for depth in range(200):
    nest = [tiletum.Game(seed=1)]
    for _ in range(depth):
        nest = [nest]
    del nest
print("freed")
"""
# A whole game of apprentice's, and journeyman's first turn: the search must not depend on compiling.
BOTS_PLAY = """
import tiletum
for pack in ("standard", "base"):
    game = tiletum.Game(3, 5, pack)
    bot = tiletum.bots.create("journeyman")
    while not game.is_over:
        game.play(move := bot.choose(game))
        if str(move) == "end":
            bot = tiletum.bots.create("apprentice")
    print(*game.moves, game.scores)
"""


def run(*command, cwd, **settings):
    done = subprocess.run(command, cwd=cwd, env=os.environ | settings, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path, monkeypatch):
    for name in ("VIRTUAL_ENV", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    run("git", "clone", "--quiet", ROOT, "clone", cwd=tmp_path)
    return tmp_path / "clone"


def install(source, clone):
    """Gives the new environment's `bin` folder.

    Compiling is slow, so the wheel also stands for the oldest Python and libraries, and git for the newest.
    """
    home = clone.parent
    python = {"wheel": OLDEST_PYTHON, "git": NEWEST_PYTHON}.get(source, sys.executable)
    run("uv", "venv", *(["--seed"] if source == "sdist" else []), "--python", python, "env", cwd=home)
    scripts = home / "env" / "bin"
    uv_install = ("uv", "pip", "install", "--python", scripts / "python")
    if source == "git":
        run(*uv_install, f"git+{clone.as_uri()}", cwd=home)
    elif source == "no compiler":
        run(*uv_install, clone, cwd=home, CC="no-such-compiler")
    else:
        run("uv", "build", f"--{source}", "--python", python, "--out-dir", home / "dist", cwd=clone)
        (built,) = (home / "dist").glob("tiletum-*")
        if source == "sdist":
            run(scripts / "pip", "install", built, cwd=home)
        else:
            lowest = ("--resolution", "lowest-direct", "-r", clone / "pyproject.toml", "--all-extras")
            run(*uv_install, *lowest, built, cwd=home)
    return scripts


@pytest.mark.parametrize("source", ["wheel", "sdist", "git", "no compiler"])
def test_an_install_is_whole_and_serves_a_game(source, clone, tmp_path):
    scripts = install(source, clone)
    python, tiletum = scripts / "python", scripts / "tiletum"
    version = run(tiletum, "--version", "--lang", "en", cwd=tmp_path)
    assert ("not compiled" if source == "no compiler" else "(compiled engine)") in version

    package = Path(run(python, "-c", "import tiletum; print(tiletum.__path__[0])", cwd=tmp_path).strip())
    assert package.is_relative_to(tmp_path / "env")
    shipped = run("git", "ls-files", cwd=clone / "src" / "tiletum").splitlines()
    assert [name for name in shipped if not (package / name).is_file()] == []
    assert any(package.rglob("*.so")) == (source != "no compiler")

    for hash_seed in ("0", "4242"):
        replayed = json.loads(run(python, summary.__file__, cwd=tmp_path, PYTHONHASHSEED=hash_seed))
        assert {name: as_pinned(replayed[name], pinned) for name, pinned in PINNED.items()} == PINNED
    assert run(python, "-c", BOTS_PLAY, cwd=tmp_path) == run(sys.executable, "-c", BOTS_PLAY, cwd=tmp_path)
    assert run(python, "-c", FREES_DEEP_GAMES, cwd=tmp_path, PYTHONMALLOC="debug") == "freed\n"
    trained = "import tiletum.bots.trained; print(tiletum.bots.trained.weights_for(None).format)"
    assert run(python, "-c", trained, cwd=tmp_path) == "2\n"

    with Server(tmp_path / "data", program=[tiletum]) as server:
        assert "<svg" in server.http.get("/static/art/icons.svg").text
        assert answer(server.http.get("/ui/messages/es"))["gold"] == ["oro"]
        assert "catedral" in server.http.get("/ui/rules/es").text
        rival = "apprentice" if source == "no compiler" else "master"
        for pack, bot in (("standard", "apprentice"), ("base", rival)):
            assert server.create([{"name": "Uno"}, {"bot": bot}], pack=pack).finish()["status"] == "over"

    if source in ("wheel", "git"):
        run("uv", "pip", "install", "--python", python, *TEST_TOOLS, "gymnasium", "pettingzoo", cwd=tmp_path)
        tests = [f"tests/{name}" for name in TESTS_OF_LIBRARIES]
        run(python, "-m", "pytest", "-m", "not long", *tests, cwd=clone, CI=str(source == "wheel").lower())


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", ["3.12", NEWEST_PYTHON.removeprefix(">=")])
def test_the_development_group_has_wheels_for(python, platform, tmp_path):
    locked = run("uv", "export", "--frozen", "--no-emit-project", "--no-hashes", cwd=ROOT)
    (tmp_path / "locked.txt").write_text(locked, encoding="utf-8")
    target = ("--target", "unused", "--python-version", python, "--python-platform", platform)
    dry_run = ("uv", "pip", "install", "--dry-run", "--no-deps", "--only-binary", ":all:")
    run(
        *dry_run,
        "--python",
        sys.executable,
        *target,
        "-r",
        "locked.txt",
        cwd=tmp_path,
        MACOSX_DEPLOYMENT_TARGET="15.0",
    )


def test_the_first_command_of_the_readme_leads_to_a_scored_game(clone, tmp_path, monkeypatch):
    command = re.search(r"```sh\n(.*?) *#", (clone / "README.md").read_text(encoding="utf-8"))[1].split()
    monkeypatch.chdir(clone)
    monkeypatch.setenv("BROWSER", "true")  # the test brings its own
    run(*command, "--version", cwd=clone)  # compiling may take longer than a server is waited for
    with Server(tmp_path / "data", program=command, command=()) as server, launch() as browser:
        page = new_page(browser)
        page.add_init_script("localStorage['tiletum.settings'] = '{\"animate\": false, \"confirm\": false}'")
        page.goto(re.findall(r"http://\S+", server.log)[-1])
        action(page, "play").click()
        table = arrived(page, server)
        while (now := table.wait(lambda now: not bot_to_move(now)))["status"] == "playing":
            play_listed(page, now, hasty_move(now))
        assert (now["rules"], now["seats"][1]["bot"]) == (2, "apprentice")
        page.locator('dialog.round-summary [data-answer="continue"]').click()
        best = max(player["vp"] for player in now["view"]["players"])
        expect(page.locator("dialog.final .podium .seal").first).to_have_text(str(best))
