"""Extra actions, and paying for an action's moves: the extra action in play pays, or else the turn's AP."""

from tiletum.engine import events
from tiletum.engine.native import i64
from tiletum.engine.state import Extra, State


def open_extra(state: State, action: i64, ap: i64, steps: i64, placements: i64, from_helper: bool) -> None:
    """It goes ahead of all that are open."""
    state.extra = Extra(action, ap, steps, placements, from_helper and ap > 0, state.extra)


def close_extra(state: State) -> None:
    extra = state.extra
    assert extra is not None
    events.extra(state, "extra_closed", extra.action, extra.ap, extra.steps, extra.placements)
    state.extra = extra.waiting


def open_extras(state: State) -> list[Extra]:
    """The one in play first."""
    line: list[Extra] = []
    extra = state.extra
    while extra is not None:
        line.append(extra)
        extra = extra.waiting
    return line


def spend_ap(state: State, action: i64, ap: i64) -> None:
    _spend(state, action, ap, 0, 0)


def spend_on_road(state: State, action: i64) -> None:
    steps = min(state.steps(action), 1)
    _spend(state, action, 1 - steps, steps, 0)


def spend_on_placing(state: State, action: i64) -> None:
    placements = min(state.placements(action), 1)
    _spend(state, action, 1 - placements, 0, placements)


def _spend(state: State, action: i64, ap: i64, steps: i64, placements: i64) -> None:
    extra = state.extra
    if extra is None:
        state.add_ap(action, -ap)
        return
    left = Extra(
        action, extra.ap - ap, extra.steps - steps, extra.placements - placements, False, extra.waiting
    )
    state.extra = left if left.ap + left.steps + left.placements > 0 else extra.waiting
