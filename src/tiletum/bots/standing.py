"""How a seat stands, given the final score that each can expect."""

import math

from tiletum.bots.search.context import TURNS
from tiletum.engine.state import State
from tiletum.engine.terms import PASSES


def lead_and_chance(values: list[float], seat: int, turns_left: int) -> tuple[float, float]:
    """A seat's lead in VP over the rivals who threaten it most, and its chance of winning."""
    spread = 0.5 + 3.2 * math.sqrt(turns_left)  # VP: a lead of this much wins 73% of games
    rivals = values[:seat] + values[seat + 1 :]
    best = max(rivals)
    lead = values[seat] - best - spread * math.log(sum(math.exp((each - best) / spread) for each in rivals))
    return lead, (1 + math.tanh(lead / spread / 2)) / 2


def passes_left(state: State) -> int:
    return TURNS - (state.round - 1) * PASSES - state.pass_number
