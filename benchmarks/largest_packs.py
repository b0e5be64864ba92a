"""The longest turn, hint and review step on packs at the stated limits, and the memory that they take."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from other_packs import at_the_limits

from tiletum import Game
from tiletum.coach import hints, weighing
from tiletum.tables.bot_turn import play_turn
from tiletum.workers import peak_memory

TURNS = 8
LEVELS = ("master", "journeyman", "artisan", "apprentice")
# Besides all at once: the longest walks, and the packs whose positions count for least in the budget.
PACKS = {
    "every limit": {},
    "one long road": {"roads": 499},
    "small": {"towns": 39, "roads": 700, "spaces": 5},
}


def timed(longest: dict[str, float], what: str, work: Callable[..., Any], *arguments: object) -> Any:
    began = time.process_time()
    result = work(*arguments)
    longest[what] = max(longest[what], time.process_time() - began)
    return result


def main() -> None:
    for name, sizes in PACKS.items():
        game, longest = Game(4, 1, at_the_limits(**sizes)), defaultdict(float)
        for turn in range(TURNS):
            start, level = game.move_count, LEVELS[0 if turn % 2 else turn // 2]
            timed(longest, "hint", hints.hint, game)
            for move in timed(longest, level, play_turn, level, game):
                game.play(move)
            timed(longest, "review step", weighing.weigh, game, start, game.move_count)
        times = ", ".join(f"{what} {seconds:.1f} s" for what, seconds in longest.items())
        print(
            f"{name}: {times}; {game.move_count} moves; {(peak_memory() or 0) / 1e6:.0f} MB so far",
            flush=True,
        )


if __name__ == "__main__":
    main()
