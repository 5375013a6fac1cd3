"""Solve a large maze, beside python-pathfinding and tcod. Each goes from the array of walls to the route.

A perfect maze has one route, so every search must give the same. A peer is judged by its quickest search.
"""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

import numpy as np
import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder
from pathfinding.finder.finder import Finder

from benchmarks.mazes import SEEDS, SIDE, corner_to_corner
from benchmarks.measure import best_of, require
from benchmarks.table import Row, faster
from mousegame import Level, solve
from mousegame.maze import Ints, Tile


def ours(level: Level) -> Ints:
    return solve(Level(level.walls, level.mouse, level.cheeses)).route  # a new Level has nothing cached


def pathfinding(finder: type[Finder], level: Level) -> list[Tile]:
    grid = Grid(matrix=(~level.walls).tolist())
    start, end = (grid.node(col, row) for row, col in (level.mouse, *level.cheeses))
    path, _ = finder().find_path(start, end, grid)
    return [(node.y, node.x) for node in path]


def tcod_astar(level: Level) -> list[Tile]:
    finder = tcod.path.AStar((~level.walls).view(np.int8), diagonal=0)
    return [level.mouse, *finder.get_path(*level.mouse, *level.cheeses[0])]


def tcod_path2d(level: Level) -> Ints:
    cost = (~level.walls).view(np.int8)
    route: Ints = tcod.path.path2d(cost, start_points=[level.mouse], end_points=level.cheeses, cardinal=1)
    return route


def tcod_dijkstra(level: Level) -> list[Tile]:
    finder = tcod.path.Dijkstra((~level.walls).view(np.int8), diagonal=0)
    finder.set_goal(*level.mouse)
    return [level.mouse, *finder.get_path(*level.cheeses[0])]


def compare(name: str, searches: list[Callable[[Level], object]], rounds: int, least: float) -> Row:
    seconds = []
    for seed in SEEDS:
        level = corner_to_corner(SIDE, seed)
        our, *peers = best_of(rounds, *(partial(search, level) for search in (ours, *searches)))
        require(all(np.array_equal(our.answer, peer.answer) for peer in peers), f"{name}'s route is ours")
        seconds.append([our.seconds, *(peer.seconds for peer in peers)])
    our_mean, *peer_means = map(fmean, zip(*seconds, strict=True))
    work = f"Solve a {SIDE}×{SIDE} backtracker maze, route included (mean of {len(SEEDS)})"
    return faster(work, our_mean, name, min(peer_means), least)


def run() -> Iterator[Row]:
    finders = (AStarFinder, BreadthFirstFinder)
    yield compare("python-pathfinding", [partial(pathfinding, each) for each in finders], rounds=2, least=15)
    yield compare("tcod", [tcod_astar, tcod_dijkstra, tcod_path2d], rounds=7, least=1)
