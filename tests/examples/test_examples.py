"""The programs under examples/ and the Python in the documentation run as they are written."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.support import needs
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PAGES = [
    *sorted(ROOT.glob("README*.md")),
    *(ROOT / "docs" / f"{name}.md" for name in ("api", "records", "research")),
]


def python(*arguments, cwd=ROOT):
    settings = os.environ | {"no_proxy": "*", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=settings, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_short_bot_beats_random_play_in_the_arena():
    assert len((ROOT / "examples" / "greedy.py").read_bytes().splitlines()) <= 20
    match = ["examples.greedy:Greedy", "random", "--games", "4", "--seed", "1", "--workers", "1", "--json"]
    greedy, random = json.loads(python("-m", "tiletum", "arena", *match, "--pack", "standard"))["bots"]
    assert greedy["wins"] + random["wins"] == 4
    assert greedy["wins"] > random["wins"]


def test_the_http_client_finishes_a_game(tmp_path):
    with Server(tmp_path) as server:
        printed = python("examples/http_client.py", server.url, "--bot", "random")
        table = server.http.get(f"/api/tables/{re.search('/t/(.+)', printed)[1]}").json()
    assert (table["status"], table["rules"]) == ("over", 2)
    assert printed.endswith(f"Final scores: {[player['vp'] for player in table['view']['players']]}\n")


def test_openspiel_s_search_finishes_a_game():
    needs.library("pyspiel")
    printed = python("examples/openspiel_mcts.py", "--simulations", "3")
    assert printed.count("MCTS: die ") == 12
    assert re.search(r"Final scores: MCTS \d+, random \d+\n$", printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_of_a_page_runs(page, tmp_path):
    """A page's blocks run in order as one program, so a block may go on from the one before."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    blocks = [token.content for token in tokens if token.type == "fence" and token.info == "python"]
    assert blocks
    if any("pyspiel" in block for block in blocks):
        needs.library("pyspiel")
    python("-c", "\n".join(blocks), cwd=tmp_path)
