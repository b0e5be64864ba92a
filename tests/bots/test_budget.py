"""However long a pack makes a turn, the work for it is bounded. benchmarks/largest_packs.py has the times."""

import pytest

from tests.support.edited_packs import edited
from tiletum import Game, bots
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.node import Node
from tiletum.coach import hints, weighing

POSITIONS = 6000
LAVISH = dict.fromkeys(("architect", "merchant", "character", "contract", "any"), 30)


@pytest.fixture
def game():
    """At a turn that could run to hundreds of moves."""
    changes = {
        "tiles.characters": lambda tiles: {name: tile | {"reward": LAVISH} for name, tile in tiles.items()},
        "tiles.helpers": lambda tiles: dict.fromkeys(tiles, LAVISH),
        "start.resources": dict.fromkeys(("gold", "food", "wool", "stone", "iron"), 999),
    }
    return Game(2, 1, edited(changes))


@pytest.fixture
def made(monkeypatch):
    """One entry for each position that is made."""
    made, child = [], Node.child
    monkeypatch.setattr(Node, "child", lambda node: made.append(None) or child(node))
    monkeypatch.setattr(hints, "Budget", lambda *_: Budget(POSITIONS))
    return made


def play_turn(game, bot):
    while str(move := bot.choose(game)) != "end":
        game.play(move)
    game.play(move)


@pytest.mark.parametrize("level", bots.NAMES[1:])
def test_a_whole_turn_keeps_to_its_budget(level, game, made):
    bot = bots.create(level)
    bot.positions = POSITIONS
    play_turn(game, bot)
    assert POSITIONS / 4 < len(made) < 2 * POSITIONS


@pytest.mark.slow
def test_so_do_a_hint_and_a_step_of_the_review(game, made):
    assert hints.hint(game)[0].moves[-1] in ("end", "refresh")
    assert len(made) < (1 + 3) * POSITIONS  # each reply has a budget of its own
    play_turn(game, bots.create("random"))
    made.clear()
    assert weighing.weigh(game, 0, game.move_count).cost > 0
    assert len(made) < (1 + 1) * POSITIONS
