"""The mazes of endless play. Each kind is drawn again and again until one is worth playing.

Every number and every roll here decides the maze behind codes that players have shared. None may change.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from mousegame.generators import build, build_walls
from mousegame.generators.dice import Dice
from mousegame.generators.fairness import is_good_race
from mousegame.maze import Ints, Level, Mask, Tile
from mousegame.maze.rivals import Rivals
from mousegame.progress import Progress
from mousegame.race.feast import FeastCourse, best_plan, nearest_first
from mousegame.race.race_course import RaceCourse, mud_matters
from mousegame.search import search_with
from mousegame.search.bfs import distances

ROWS, COLS, ROUTE = (15, 29), (21, 41), (50, 250)  # in the first round, and at most
ROUTE_LEEWAY = 10
HALFWAY_ROUND = 20  # routes grow quickly at first, and by this round have done half of their growing
TRIES_A_STYLE = 25

MUD_LOOPS, MUD_MOST_ROUTE, PUDDLE_TILES, TILES_TO_A_DECOY = 0.08, 130, 5, 90
FEAST_LOOPS, FEAST_CHEESES, ROUNDS_TO_TWO_MORE_CHEESES = 0.1, (5, 9), 6
FEAST_SPARE, SPARE_LOST_A_ROUND = (280, 70), 10  # ticks in hand on hard: in the first round, and at least


class Style(NamedTuple):
    algorithm: str
    loops: float
    last_round: int | None = None  # after this its routes are too direct to be long enough


# Fewest forks first. Open rooms and Prim's mazes have so many that an early round would be the hardest.
STYLES = (
    Style("backtracker", 0.0),
    Style("backtracker", 0.03),
    Style("backtracker", 0.08, last_round=40),
    Style("kruskal", 0.0, last_round=24),
)


def race(number: int, dice: Dice, rivals: Rivals, progress: Progress, from_corner: bool = False) -> Level:
    """A good race with a route as long as this round asks for."""
    (rows, cols), least = _size(number), _least_route(number)
    styles = [style for style in STYLES if number <= (style.last_round or number)]
    for tries in count():
        progress(None)
        style = styles[(number - 1 + tries // TRIES_A_STYLE) % len(styles)]
        mouse = (0, 0) if from_corner else _any_cells(rows, cols, dice)[0]
        level = build(rows, cols, style.algorithm, dice, style.loops, least + ROUTE_LEEWAY, mouse, rivals)
        shortest, rival = search_with(level, "bfs").length or 0, search_with(level, rivals[0].solver)
        if shortest >= least and is_good_race(shortest, rival.moves, len(rival.dead_ends)):
            break
    return level


def mud_race(number: int, dice: Dice, rivals: Rivals, progress: Progress) -> Level:
    """A good race that is lost on hard by any route of fewest steps."""
    rows, cols = _size(number)
    longest = min(_least_route(number) * 3 // 4, MUD_MOST_ROUTE)  # the way round is longer
    while True:
        progress(None)
        mouse = _any_cells(rows, cols, dice)[0]
        dry = build(rows, cols, "backtracker", dice, MUD_LOOPS, longest, mouse, rivals)
        route = search_with(dry, "bfs").route
        if len(route) < longest - ROUTE_LEEWAY:
            continue
        mud = _mud_worth_avoiding(dry, route, dice)
        for centre in _any_cells(rows, cols, dice)[: rows * cols // TILES_TO_A_DECOY]:
            mud |= np.isin(distances(dry, [centre]), range(PUDDLE_TILES // 2 + 1))
        mud[dry.mouse] = mud[dry.cheeses[0]] = False
        course = RaceCourse(replace(dry, mud=mud))
        if is_good_race(course.quickest, course.walk.cost, course.dead_ends) and mud_matters(course):
            return course.level


def feast(number: int, dice: Dice, rivals: Rivals, progress: Progress) -> Level:
    """A plan wins it on hard with time in hand, and running to the nearest cheese loses."""
    rows, cols = _size((number + 1) // 2)  # a tour goes all over its maze
    cheeses = min(FEAST_CHEESES[0] + (number - 1) // ROUNDS_TO_TWO_MORE_CHEESES * 2, FEAST_CHEESES[1])
    spare = max(FEAST_SPARE[0] - (number - 1) * SPARE_LOST_A_ROUND, FEAST_SPARE[1])
    while True:
        progress(None)
        walls = build_walls(rows, cols, "backtracker", dice, FEAST_LOOPS)
        mouse, *places = _any_cells(rows, cols, dice)[: cheeses + 1]
        course = FeastCourse(Level(walls, mouse, places, goal="most", rivals=rivals))
        if nearest_first(course) < course.needed <= len(best_plan(course, spare=spare).bites):
            return course.level


KINDS: dict[str, Callable[[int, Dice, Rivals, Progress], Level]] = {
    "race": race,
    "mud": mud_race,
    "feast": feast,
}


def _size(number: int) -> tuple[int, int]:
    played = number - 1
    return min(ROWS[0] + played // 2 * 2, ROWS[1]), min(COLS[0] + played * 2, COLS[1])


def _least_route(number: int) -> int:
    played, growth = number - 1, ROUTE[1] - ROUTE_LEEWAY - ROUTE[0]
    return ROUTE[0] + growth * played // (played + HALFWAY_ROUND - 1)


def _any_cells(rows: int, cols: int, dice: Dice) -> list[Tile]:
    """The tiles that every maze of these styles leaves open, shuffled."""
    cells = [(row, col) for row in range(0, rows, 2) for col in range(0, cols, 2)]
    return [cells[place] for place in dice.shuffled(np.arange(len(cells)))]


def _mud_worth_avoiding(dry: Level, route: Ints, dice: Dice) -> Mask:
    """Puddles along a stretch of the route that another way goes round; none if no way does."""
    mud, walls = np.zeros_like(dry.walls), dry.walls.copy()
    walls[tuple(route[1 + dice.below(len(route) - 2, 1)[0]])] = True
    way_round = search_with(replace(dry, walls=walls), "bfs").route
    if len(way_round):
        mud[tuple(route[np.arange(len(route)) % (PUDDLE_TILES + 2) < PUDDLE_TILES].T)] = True
        mud[tuple(way_round.T)] = False
    return mud
