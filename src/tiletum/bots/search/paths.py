"""Distances and shortest paths on a pack's map."""

from functools import lru_cache

from tiletum.engine.components import Pack


class ShortestPaths:
    """Every table is indexed first by the town of departure."""

    def __init__(self, pack: Pack) -> None:
        self.distance: list[list[int]] = []
        self.first_step: list[list[int]] = []
        self.by_distance: list[list[int]] = []  # all towns, nearest first, the town itself included
        for town in pack.towns:
            self._explore(pack, town.index)

    def _explore(self, pack: Pack, origin: int) -> None:
        distance = [-1] * len(pack.towns)
        first_step = [origin] * len(pack.towns)
        distance[origin] = 0
        reached = [origin]
        for town in reached:
            for neighbour in pack.towns[town].roads:
                if distance[neighbour] < 0:
                    distance[neighbour] = distance[town] + 1
                    first_step[neighbour] = neighbour if town == origin else first_step[town]
                    reached.append(neighbour)
        self.distance.append(distance)
        self.first_step.append(first_step)
        self.by_distance.append(reached)


shortest_paths = lru_cache(maxsize=8)(ShortestPaths)
