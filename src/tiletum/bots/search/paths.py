"""Distances and shortest paths on a pack's map."""

from functools import lru_cache
from typing import Final

from tiletum.engine.components import Pack

RINGS: Final = 6


class ShortestPaths:
    """Every table is indexed first by the town of departure."""

    def __init__(self, pack: Pack) -> None:
        self.distance: list[list[int]] = []
        self.previous: list[list[int]] = []  # the last town on the way to each
        self.by_distance: list[list[int]] = []  # all towns, nearest first, the town itself included
        self.rings: list[list[list[int]]] = []  # towns at 0, 1, 2... roads; the last ring has all the rest
        for town in pack.towns:
            self._explore(pack, town.index)

    def _explore(self, pack: Pack, origin: int) -> None:
        distance = [-1] * len(pack.towns)
        previous = [origin] * len(pack.towns)
        rings: list[list[int]] = [[] for _ in range(RINGS)]
        distance[origin] = 0
        reached = [origin]
        for town in reached:
            if not pack.towns[town].is_road_space:
                rings[min(distance[town], RINGS - 1)].append(town)
            for neighbour in pack.towns[town].roads:
                if distance[neighbour] < 0:
                    distance[neighbour] = distance[town] + 1
                    previous[neighbour] = town
                    reached.append(neighbour)
        self.distance.append(distance)
        self.previous.append(previous)
        self.by_distance.append(reached)
        self.rings.append(rings)


shortest_paths = lru_cache(maxsize=8)(ShortestPaths)
