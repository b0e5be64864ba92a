"""Open extra actions as a player sees them: what they hold, and whether that can still be used."""

from collections import Counter
from collections.abc import Callable, Iterator

from tiletum.engine import verbs
from tiletum.engine.actions.architect import space_refusal
from tiletum.engine.actions.merchant import plot_refusal
from tiletum.engine.actions.roads import reach
from tiletum.engine.moves import Move
from tiletum.engine.rules import extra_moves, legal_moves
from tiletum.engine.state import Extra, State
from tiletum.engine.terms import ACTIONS, ARCHITECT, NONE
from tiletum.scene.shortcuts import affordable_tasks, paths
from tiletum.scene.trial import reached
from tiletum.text import names
from tiletum.text.message import Message, plural

MOST_TRIED = 200  # positions; an extra action that takes more to rule out is left to the player


def holdings(extra: Extra) -> Counter[str]:
    """By the keys of `names.AMOUNTS`."""
    return Counter(names.extra_counts(ACTIONS[extra.action], extra.ap, extra.steps, extra.placements))


def in_brief(extra: Extra) -> Message:
    """What it holds, where the action has been named already."""
    n = extra.placements
    piece = (
        plural("{n} pillar", "{n} pillars", n)
        if extra.action == ARCHITECT
        else plural("{n} house", "{n} houses", n)
    )
    held = [
        (extra.ap, names.amount("ap", extra.ap)),
        (extra.steps, plural("{n} step", "{n} steps", extra.steps)),
        (n, piece),
    ]
    return names.listed(words for count, words in held if count)


def is_idle(state: State) -> bool:
    """The extra action in play can pay for no move, and no task can give it one.

    That a task is legal does not count, since it will still be legal afterwards.
    """
    extra = state.extra
    if extra is None or state.choice != NONE:
        return False
    return not _can_come_about(state, lambda later: bool(extra_moves(later, extra)))


def closing(state: State) -> list[Move]:
    """A `done` for each extra action in line that leaves the player nothing else to do."""
    moves = []
    while is_idle(state):
        moves.append(state.pack.table.done)
        state = reached(state, moves[-1:])
    return moves


def can_place(state: State, extra: Extra) -> bool:
    """Whether this open extra action could get its house or pillar onto the map."""
    in_play = state.fork()
    in_play.extra = extra
    return _can_come_about(in_play, lambda later: _has_site(later, extra.action))


def _has_site(state: State, action: int) -> bool:
    player = state.player
    origin, refusal = (
        (player.architect, space_refusal) if action == ARCHITECT else (player.merchant, plot_refusal)
    )
    return any(
        len(way) <= reach(state, action) and refusal(state, player, town) is None
        for town, way in paths(state.pack, origin).items()
    )


def _can_come_about(state: State, wanted: Callable[[State], bool]) -> bool:
    """Now, or through tasks and choices while the same extra action stays in play."""
    found = [state]
    for each in found:
        # What a further extra action could lead to is the player's to judge.
        if each.extra is not state.extra or wanted(each) or len(found) > MOST_TRIED:
            return True
        found += (reached(each, moves) for moves in _ways_on(each))
    return False


def _ways_on(state: State) -> Iterator[list[Move]]:
    if state.choice != NONE:
        return ([answer] for answer in legal_moves(state))
    return (moves for moves in affordable_tasks(state) if moves[-1].verb != verbs.CATHEDRAL)
