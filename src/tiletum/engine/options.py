"""All that is settled before the first move, as one frozen value."""

from typing import NamedTuple

from tiletum.engine.components import Pack


class Options(NamedTuple):
    """What a table may agree on. Each default is how games were played before the option existed."""

    wrap_steps: int = 2  # steps between a 6 and a 1
    even_start: bool = False  # later places in the first turn order start with more VP


class Setup(NamedTuple):
    pack: Pack
    players: int
    seed: int | None  # None once the game has been redealt
    options: Options = Options()
