"""The best that a player can do in a feast, and what comes of running to whichever cheese is nearest.

The rival's time at each cheese is fixed before the start. So of two tours that ate the same cheeses and
stand on the same one, the earlier is never worse, and a table of the earliest arrivals holds every plan
worth having.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice
from weakref import WeakKeyDictionary

import numpy as np

from mousegame.maze import Ints, Tile
from mousegame.race.course import Course
from mousegame.race.pacing import TICKS_PER_TILE
from mousegame.race.ways import Ways

_TOO_LATE = 2**40

_known_ways: WeakKeyDictionary[Course, dict[Tile, Ways]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Plan:
    bites: list[tuple[Tile, int]]  # each cheese, and the tick on which it is eaten
    route: Ints  # n×2, every tile walked


def ways_to_cheeses(course: Course, pause: Callable[[], object] = lambda: None) -> dict[Tile, Ways]:
    """For each cheese in reach. They take a search each, so they are kept for as long as the course is."""
    if course not in _known_ways:
        ways = {}
        for cheese in course.rival_arrivals("hard"):
            pause()
            ways[cheese] = Ways(course.level, [cheese])
        _known_ways[course] = ways
    return _known_ways[course]


def best_plan(
    course: Course,
    difficulty: str = "hard",
    start: Tile | None = None,
    tick: int = 0,
    eaten: Collection[Tile] = (),
    spare: int = 0,
) -> Plan:
    """The tour with the most cheeses, each `spare` ticks or more before the rival; of those, the quickest."""
    start = start or course.level.mouse
    ways = ways_to_cheeses(course)
    due = {tile: at for tile, at in course.rival_arrivals(difficulty).items() if tile not in eaten}
    cheeses = list(due)
    costs = np.array([[ways[to].costs[tile] for to in cheeses] for tile in (start, *cheeses)], dtype=np.int64)
    legs = costs * TICKS_PER_TILE
    tour = _best_tour(tick + legs[0], legs[1:], np.array(list(due.values())) - spare)

    maze = course.search.maze
    cells = [maze.cell(start)]
    for number, _ in tour:
        cells += islice(ways[cheeses[number]].cells_from(maze.tile(cells[-1])), 1, None)
    return Plan([(cheeses[number], at) for number, at in tour], maze.tiles(cells))


def _best_tour(direct: Ints, legs: Ints, due: Ints) -> list[tuple[int, int]]:
    """Cheeses by number, each with its tick. A set of cheeses is a number with a bit for each."""
    bits = 1 << np.arange(len(due))
    earliest = np.full((1 << len(due), len(due)), _TOO_LATE)  # by the set eaten, and the last of them
    sets, onward = np.zeros(1, dtype=np.int64), direct[None]
    while (in_time := (onward <= due) & (sets[:, None] & bits == 0)).any():
        which, cheese = in_time.nonzero()
        larger = sets[which] | bits[cheese]
        earliest[larger, cheese] = onward[in_time]
        sets = np.flatnonzero(np.bincount(larger))
        onward = (earliest[sets].T[:, :, None] + legs[:, None]).min(axis=0)

    tour = []
    eaten = int(sets[earliest[sets].min(axis=1, initial=_TOO_LATE).argmin()])
    last_leg: Ints | int = 0
    while eaten:  # from the end of the tour back to its start
        last = int((earliest[eaten] + last_leg).argmin())
        tour.append((last, int(earliest[eaten, last])))
        eaten, last_leg = eaten ^ 1 << last, legs[:, last]
    return tour[::-1]


def nearest_first(course: Course) -> int:
    """The cheeses that a perfect run gets on hard, if it heads for the nearest until someone eats that."""
    level, maze, ways = course.level, course.search.maze, ways_to_cheeses(course)
    left = course.rival_arrivals("hard")
    here, tick, score = level.mouse, 0, 0
    while left:
        target = min(left, key=lambda cheese: (ways[cheese].costs[here], cheese))
        for tile in map(maze.tile, ways[target].cells_from(here)):
            tick += level.cost(tile) * TICKS_PER_TILE if tile != here else 0
            here = tile
            score += left.pop(here, -1) >= tick
            left = {cheese: due for cheese, due in left.items() if due > tick}
            if target not in left:
                break
    return score
