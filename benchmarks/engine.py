"""The engine's speed beside catanatron and OpenSpiel's chess, all driven from plain Python.

    python benchmarks/engine.py [play] [copy] [start] [scale] [--rounds N] [--slice SECONDS]

It needs the `benchmark` dependency group and the `rl` extra. Measure a compiled install.
"""

import copy
import itertools
import random
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from typing import Any

import tomli_w
from timing import Work, estimate, interleave, parse_options, report

import tiletum
from tiletum.engine import COMPILED
from tiletum.formats import pack as packs

PLAYERS = 4
BATCH = 200  # decisions or copies between looks at the clock
SCALE = 10


def tiletum_play(pack: tiletum.Pack | str = "standard") -> Work:
    """Whole games, set-up included, as for the peers."""
    choose, seeds = random.Random(1).choice, itertools.count()
    game = tiletum.Game(PLAYERS, next(seeds), pack)

    def work() -> int:
        nonlocal game
        for _ in range(BATCH):
            if game.is_over:
                game = tiletum.Game(PLAYERS, next(seeds), pack)
            game.play(choose(game.legal_moves()))
        return BATCH

    return work


def new_catan(seed: int) -> Any:
    from catanatron import Color, Game, RandomPlayer

    return Game([RandomPlayer(colour) for colour in Color], seed=seed)


def catan_moves(game: Any) -> Any:
    return game.playable_actions if hasattr(game, "playable_actions") else game.state.playable_actions


def catanatron_play() -> Work:
    from catanatron.game import TURNS_LIMIT

    choose, seeds = random.Random(1).choice, itertools.count(1)
    game = new_catan(next(seeds))

    def work() -> int:
        nonlocal game
        for _ in range(BATCH):
            if game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT:
                game = new_catan(next(seeds))
            game.execute(choose(catan_moves(game)))
        return BATCH

    return work


def chess_play() -> Work:
    import pyspiel

    choose, chess = random.Random(1).choice, pyspiel.load_game("chess")
    state = chess.new_initial_state()

    def work() -> int:
        nonlocal state
        for _ in range(BATCH):
            if state.is_terminal():
                state = chess.new_initial_state()
            state.apply_action(choose(state.legal_actions()))
        return BATCH

    return work


def mid_game(seed: int) -> tiletum.Game:
    """The start of round 3, after random play."""
    game, choose = tiletum.Game(PLAYERS, seed, "standard"), random.Random(seed).choice
    while game.view()["round"] < 3:
        game.play(choose(game.legal_moves()))
    return game


def copying(make_copy: Callable[[], object]) -> Work:
    def work() -> int:
        for _ in range(BATCH):
            make_copy()
        return BATCH

    return work


def held_bytes(make_copy: Callable[[], object]) -> float:
    tracemalloc.start()
    held = [make_copy() for _ in range(BATCH)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(held)


def measure_play(rounds: int, seconds: float) -> None:
    works = {
        "tiletum": tiletum_play(),
        "catanatron": catanatron_play(),
        "OpenSpiel chess (C++)": chess_play(),
    }
    report("Random play: list, pick, apply", interleave(works, rounds, seconds))


def measure_copy(rounds: int, seconds: float) -> None:
    import pyspiel

    choose = random.Random(1).choice
    catan, chess = new_catan(1), pyspiel.load_game("chess").new_initial_state()
    for _ in range(300):  # about a third of a random game
        catan.execute(choose(catan_moves(catan)))
    for _ in range(40):
        chess.apply_action(choose(chess.legal_actions()))
    copiers = {"tiletum": mid_game(1).copy, "catanatron": catan.copy, "OpenSpiel chess (C++)": chess.clone}
    works = {name: copying(copier) for name, copier in copiers.items()}
    report("Copying a game in progress", interleave(works, rounds, seconds))
    print(f"  A held copy: tiletum {held_bytes(copiers['tiletum']):,.0f} bytes", end="")
    print(f", catanatron {held_bytes(catan.copy):,.0f} bytes")


FIRST_GAME = """
import time
start = time.perf_counter()
import random, tiletum
game = tiletum.Game(players=4, seed=1, pack="standard")
while not game.is_over:
    game.play(random.choice(game.legal_moves()))
print(time.perf_counter() - start)
"""


def measure_start(rounds: int, seconds: float) -> None:
    times = [1000 * float(subprocess.check_output([sys.executable, "-c", FIRST_GAME])) for _ in range(rounds)]
    print(f"\nImporting and playing a first game, in a new process: {estimate(times)} ms by the clock")


def scaled_pack(factor: int) -> dict[str, Any]:
    """The standard pack with that many copies of its map, joined in a chain, and of each tile."""
    base = packs.standard_pack().data
    data = copy.deepcopy(base)
    board, tiles, start = data["map"], data["tiles"], base["map"]["start"]
    for number in range(1, factor):
        suffix = f"-x{number}"
        for town, spaces in base["map"]["towns"].items():
            board["towns"][town + suffix] = spaces
        board["roads"] += [[one + suffix, other + suffix] for one, other in base["map"]["roads"]]
        board["roads"].append([start + suffix, f"{start}-x{number - 1}" if number > 1 else start])
        board["cathedral_costs"] += base["map"]["cathedral_costs"]
        tiles["crests"] += [crest + suffix for crest in base["tiles"]["crests"]]
        for kind in ("contracts", "helpers", "characters"):
            tiles[kind] |= {tile + suffix: face for tile, face in base["tiles"][kind].items()}
        for pile in ("bonus", "contract", "character"):
            for part, ids in base["piles"][pile].items():
                data["piles"][pile][part] += [tile + suffix for tile in ids]
    return data


def loading(data: dict[str, Any]) -> Work:
    text = tomli_w.dumps(data | {"name": "scaled"})  # renamed, since a built-in pack is never checked

    def work() -> int:
        packs._from_json.cache_clear()  # or the cache would answer
        tiletum.Game(PLAYERS, 1, packs.read_pack(text)).legal_moves()
        return 1

    return work


def measure_scale(rounds: int, seconds: float) -> None:
    small, large = scaled_pack(1), scaled_pack(SCALE)
    label = f"{SCALE} times the towns and tiles"
    loads = interleave({"standard pack": loading(small), label: loading(large)}, rounds, seconds)
    report("Reading and checking a pack", loads, "times as slow")
    plays = {"standard pack": tiletum_play(), label: tiletum_play(packs.pack_from_data(large))}
    report("Random play", interleave(plays, rounds, seconds), "times as slow")


PARTS = {"play": measure_play, "copy": measure_copy, "start": measure_start, "scale": measure_scale}


def main() -> None:
    options = parse_options(__doc__, list(PARTS))
    build = "compiled" if COMPILED else "NOT COMPILED"
    print(f"Python {sys.version.split()[0]}, engine {build}, {PLAYERS} players. Margins are 95% intervals.")
    for part in options.parts or PARTS:
        PARTS[part](options.rounds, options.slice)


if __name__ == "__main__":
    main()
