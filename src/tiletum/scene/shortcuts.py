"""Several moves that a player thinks of as one: a long walk, or buying what a task lacks and paying."""

from collections.abc import Iterator
from functools import lru_cache

from tiletum.engine.components import Pack
from tiletum.engine.costs import cost
from tiletum.engine.moves import Move
from tiletum.engine.refusals import NEEDS_RESOURCES
from tiletum.engine.rules import apply, refusal
from tiletum.engine.state import State
from tiletum.engine.terms import CONTRACT_TILE, CREST_TILE, GOLD


@lru_cache(256)
def paths(pack: Pack, origin: int) -> dict[int, list[int]]:
    """A shortest way to each town that roads reach, as the towns after `origin`."""
    found: dict[int, list[int]] = {origin: []}
    frontier = [origin]
    for town in frontier:
        for neighbour in pack.towns[town].roads:
            if neighbour not in found:
                found[neighbour] = [*found[town], neighbour]
                frontier.append(neighbour)
    return found


def lacking(state: State, task: Move) -> dict[int, int]:
    """How many of each resource the player is short of."""
    short = {kind: n - state.player.amount(kind) for kind, n in cost(state, task).resources.items()}
    return {kind: n for kind, n in short.items() if n > 0}


def with_purchases(state: State, task: Move) -> list[Move] | None:
    """The purchases that make this task affordable and then the task, if the player's gold is enough."""
    if refusal(state, task) is not NEEDS_RESOURCES or GOLD in (short := lacking(state, task)):
        return None
    buy = {move.what: move for move in state.pack.table.buy}
    moves = [*(buy[kind] for kind, n in short.items() for _ in range(n)), task]
    after = state.fork()
    for move in moves:
        if refusal(after, move) is not None:
            return None
        apply(after, move)
    return moves


def affordable_tasks(state: State) -> Iterator[list[Move]]:
    """Each contract, crest and cathedral that the player could pay for now, after any purchases."""
    table, player = state.pack.table, state.player
    by_kind = {CONTRACT_TILE: table.fulfil, CREST_TILE: table.crest}
    tiles = [tile for tile in dict.fromkeys(player.warehouse) if tile.kind in by_kind]
    tasks = [task for tile in tiles for task in by_kind[tile.kind][tile.rank]]
    for task in filter(None, [*tasks, *(table.cathedral[town] for town in player.pillar_towns)]):
        if moves := [task] if refusal(state, task) is None else with_purchases(state, task):
            yield moves
