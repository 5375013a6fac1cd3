"""The exam: forty mazes of at most 10×10, each drawn to bring out one mistake, and fitted to an assignment.

Small ones come first and those that may take for ever last, so a program that is given up has had its chance
at the rest. Most are square, so a fault with rows and columns shows apart from other faults. None is two or
three tiles wide and deeper than a row: such a maze, echoed as numbers, would look like a list of tiles.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np

from mousegame.grading.assignment import Assignment, Size
from mousegame.maze import DEFAULT_ORDER, Direction, Ints, Level, LevelError, Mask, Tile
from mousegame.search.all_routes import routes
from mousegame.search.bfs import UNREACHABLE, breadth_first, distances
from mousegame.search.dfs import depth_first

FEWEST_MAZES, _UNSEEN_MAZES = 20, 10
_FULL_SIZE_MAZES = 6  # are made for an assignment whose size or ends are not the usual ones
_MOST_ROUTES, _MOST_ADVANCES = 200, 20_000  # for the classic all-routes program to finish at once


class Question(NamedTuple):
    title: str
    level: Level


# Rows are parted by spaces. X is the mouse on the cheese.
_WITH_A_ROUTE = {
    "a straight corridor": "M..C",
    "corner to corner": "M.#. #... ..#. .##C",
    "from the far corner back": "C..# .#.. ..#. #.#M",
    "a spiral along all four edges": "M.... ####. ..C#. .###. .....",
    "mouse and cheese away from the edges": "###### #.M..# #.##.# #..#C# ##.#.# ######",
    "cheese next door": "#.## #M.# #C## #..#",
    "a crossroads, with the cheese up": "##C## ##.## ..M.. ##.## ##.##",
    "a crossroads, with the cheese down": "##.## ##.## ..M.. ##.## ##C##",
    "dead ends that fork": "...#... .#.#.#. .#...#. ###M### .#...#. .#.#.#. ...#.C#",
    "a wide maze": "M..#...#. .#.#.#... .#...#.#. .#.#.#.#C",
    "a tall maze": "M... ###. .... .### .... #.#. ..## .#.. ...C",
    "a wide maze, leftwards": "..#..M .##.#. ....#. C#.#..",
    "a tall maze, upwards": ".#C. ..#. #... ..## .#.. ...M",
    "a single column": ". C . . M .",
    "an open room, across": ".... .M.. .... ...C",
    "an open room, back": "..... C.... ...M. ..... .....",
    "a room with pillars": "....C .#.#. ..M.. .#... .....",
    "the way towards the cheese is the long one": "....... .#####. .M...#C ####.#. .....#. .#####. .......",
    "starting on the cheese": "X... .#.. .... ..#.",
    "starting on the cheese, walled in": "..... ...#. ..#X# ...#. .....",
    "full size, with branches": "M..#...... .#.#.####. .#...#..#. .####.#.#. ....#.#... "
    "###.#.###. ....#...#. .####.#.## .#....#... ...##.#.#C",
    "full size, one long snake": "M......... #########. .......... .######### .......... "
    "#########. .......... .######### .......... C########.",
}
_SEALED = {
    "sealed by one wall": "M#C",
    "sealed, with the mouse walled in": "..#. .#M# ..#. C...",
    "sealed, with a loop to go round": ".###... #M..#.. #.#.#.. #...#.. .###... ....... .....C.",
    "sealed by a diagonal wall": "M..# ..#. .#.. #..C",
    "sealed in the far corner, at full size": ".......... " * 6
    + ".........C ........## .......#.. .......#.M",
}
_CORNER_RING, _SIDE_RING = "M... .##. .##. ..C.", ".M.. .##. .##. ..C."  # two ways out, and both lead there
_POCKETS = "..... ..... ..... .#.#. #M#C#"  # joined only by stepping over the bottom edge
_TRAP = "....C..... #####M####" + " .........." * 8  # going down, there are countless ways to get nowhere
_SEALED_ROOM = "M......." + " ........" * 5 + " .......# ......#C"
_EMPTY_ROOM = "M......... .C........" + " .........." * 8
_SLOW_TITLES = "an empty room", "a large"
_EDGES = "bottom", "right", "top", "left"  # where the bottom edge is, after each quarter turn


def exam_for(assignment: Assignment) -> list[Question]:
    """The usual mazes that suit the assignment, and new ones if those are too few or too small."""
    order, origin = _order_and_origin(assignment)
    titles: dict[Level, str] = {}
    for title, picture, turns in _plan(order):
        level = fitted(_level(picture, turns, order, origin), assignment)
        fits = level.rows <= assignment.largest[0] and level.cols <= assignment.largest[1]
        if (fits or assignment.size) and not why_unsuitable(level, assignment):
            titles.setdefault(level, title)
    usual = [Question(title, level) for level, title in titles.items()]
    is_reshaped = assignment.size or assignment.largest != Assignment.largest or assignment.ends == "corners"
    wanted = max(FEWEST_MAZES - len(usual), _FULL_SIZE_MAZES if is_reshaped else 0)
    new = list(islice(_new_mazes(assignment, set(titles), list(_KINDS), Random(1)), wanted))
    if len(usual) + len(new) < FEWEST_MAZES:
        key = "size" if assignment.size else "largest"
        raise LevelError(f"{key} leaves no room for {FEWEST_MAZES} different mazes; make it larger")
    return sorted(usual + new, key=lambda question: question.title.startswith(_SLOW_TITLES))


def unseen_mazes(assignment: Assignment, exam: list[Question], source: bytes) -> list[Question]:
    """Mazes that depend on a program's own source, so that it cannot hold their answers."""
    dice = Random(int.from_bytes(sha256(source).digest()))
    kinds = ["with branches"] * 4 + ["sealed"]
    return list(islice(_new_mazes(assignment, {each.level for each in exam}, kinds, dice), _UNSEEN_MAZES))


def _order_and_origin(assignment: Assignment) -> tuple[str, int]:
    return assignment.order or DEFAULT_ORDER, 1 if assignment.origin is None else assignment.origin


def sample_for(exam: list[Question], assignment: Assignment) -> Level:
    """A maze for the handout: small, with some walls, a route of some length and, if asked for, a second."""

    def drawbacks(level: Level) -> tuple[bool, bool, bool, int]:
        has_a_few = assignment.wants_every_route and 2 <= len(list(islice(routes(level), 5))) <= 4
        is_short = len(breadth_first(level).route) < 6
        return is_short, bool(level.walls.mean() < 0.25), not has_a_few, abs(level.walls.size - 24)

    return min((question.level for question in exam), key=drawbacks)


def fitted(level: Level, assignment: Assignment) -> Level:
    """With the wall round it and the size that the assignment asks for. What is added is wall."""
    (rows, cols), pad = level.walls.shape, int(assignment.border and not _is_walled_in(level.walls))
    height, width = assignment.size or (0, 0)
    spare = ((pad, max(pad, height - rows - pad)), (pad, max(pad, width - cols - pad)))
    mouse, cheese = ((row + pad, col + pad) for row, col in (level.mouse, level.cheeses[0]))
    return Level(np.pad(level.walls, spare, constant_values=True), mouse, [cheese], level.order, level.origin)


def why_unsuitable(level: Level, assignment: Assignment) -> str | None:
    """Why the assignment's input or answer cannot express this maze."""
    if assignment.size not in (None, level.walls.shape):
        return "it is not of the assignment's size"
    if level.rows < assignment.smallest[0] or level.cols < assignment.smallest[1]:
        return "it is smaller than the assignment's smallest"
    if assignment.is_square and level.rows != level.cols:
        return "it is not square, and the input gives only one side"
    if assignment.border and not _is_walled_in(level.walls):
        return "it is not walled in"
    corners = _corners((level.rows, level.cols), assignment.border)
    if assignment.ends == "corners" and (level.mouse, level.cheeses[0]) != corners:
        return "its ends are not in the corners"
    if not assignment.floor.strip() and not level.walls.any():
        return "its grid would be nothing but spaces"
    if not assignment.sealed and is_sealed(level):
        return "it has no route"
    if (fewest := _fewest_tiles(assignment)) > 1 and 0 < len(breadth_first(level).route) < fewest:
        return "its mouse is too near the cheese for the route to show"
    if assignment.wants_every_route and not _is_quickly_listed(level):
        return "it has too many ways for a program to try them all"
    return None


@lru_cache(maxsize=128)
def reach(level: Level) -> Mask:
    tiles: Mask = distances(level, [level.mouse]) != UNREACHABLE
    return tiles


def is_sealed(level: Level) -> bool:
    return not reach(level)[level.cheeses[0]]


def _fewest_tiles(assignment: Assignment) -> int:
    if assignment.answer == "drawing" or (assignment.answer == "routes" and assignment.marks_an_end):
        return 3  # the ends need not be marked, so a shorter route may leave no trail
    # One tile cannot show two symbols, and no steps at all would look like no route.
    return 2 if assignment.marks_an_end or assignment.answer in ("directions", "steps") else 1


def _is_walled_in(walls: Mask) -> bool:
    return bool(walls[[0, -1]].all() and walls[:, [0, -1]].all())


def _corners(size: Size, border: bool) -> tuple[Tile, Tile]:
    return (int(border), int(border)), (size[0] - 1 - border, size[1] - 1 - border)


def _is_quickly_listed(level: Level) -> bool:
    """Runs the classic all-routes search, which unmarks each tile on the way back, for a while."""
    neighbours, cheese = lru_cache(maxsize=None)(level.neighbours), level.cheeses[0]
    stack, marked, found = [(level.mouse, iter(neighbours(level.mouse)))], {level.mouse}, 0
    for _ in range(2 * _MOST_ADVANCES):
        here, untried = stack[-1]
        ahead = None if here == cheese else next((tile for tile in untried if tile not in marked), None)
        if ahead:
            marked.add(ahead)
            stack.append((ahead, iter(neighbours(ahead))))
        else:
            found += here == cheese
            marked.remove(stack.pop()[0])
        if not stack or found > _MOST_ROUTES:
            return not stack
    return False


def _plan(order: str) -> Iterator[tuple[str, str, int]]:
    """The title, the picture, and how many quarter turns to give it, anticlockwise."""
    words = [direction.word for direction in Direction]
    yield from ((title, picture, 0) for title, picture in _WITH_A_ROUTE.items())
    for turns in range(4):  # with the next two, every pair of directions: that fixes the whole order
        yield f"a choice of {words[turns]} or {words[(turns + 1) % 4]}", _CORNER_RING, turns
    yield "a choice of left or right", _SIDE_RING, 0
    yield "a choice of up or down", _SIDE_RING, 1
    yield from ((title, picture, 0) for title, picture in _SEALED.items())
    for turns, edge in enumerate(_EDGES):
        yield f"sealed, unless one steps over the {edge} edge", _POCKETS, turns
    yield "an empty room, at full size", _EMPTY_ROOM, 0
    yield "a large room with no way on", _TRAP, "DRUL".index(order[0])
    yield "a large sealed room", _SEALED_ROOM, 0


def _level(picture: str, turns: int, order: str, origin: int) -> Level:
    tiles = np.rot90(np.array([list(row) for row in picture.split()]), turns)
    (row, col), cheeses = np.argwhere(np.isin(tiles, ["M", "X"]))[0], np.argwhere(np.isin(tiles, ["C", "X"]))
    return Level(tiles == "#", (row, col), cheeses, order, origin)


# New mazes, for an assignment that few of the usual ones suit.


def _must_step(down: int, across: int) -> Callable[[Ints, Ints], bool]:
    return lambda shortest, _: bool((np.diff(shortest, axis=0) == (down, across)).all(axis=1).any())


# Each title has a test of the shortest route and the depth-first one.
_KINDS: dict[str, Callable[[Ints, Ints], bool]] = {
    "with branches": lambda shortest, _: len(shortest) > 0,
    "with a step up": _must_step(-1, 0),
    "with a step left": _must_step(0, -1),
    "where the first way is the long one": lambda shortest, first: len(first) > len(shortest),
    "sealed": lambda shortest, _: len(shortest) == 0,
}


def _new_mazes(
    assignment: Assignment, taken: set[Level], titles: list[str], dice: Random
) -> Iterator[Question]:
    """Each of these kinds in turn, until none can be found any more."""
    (order, origin), kinds = _order_and_origin(assignment), set(titles)
    rows, cols = assignment.size or assignment.largest
    size = (min(rows, cols),) * 2 if assignment.is_square else (rows, cols)
    if not assignment.sealed:
        kinds.remove("sealed")
    for title in cycle(titles) if min(size) > 2 * assignment.border else ():
        for _ in range(200 if title in kinds else 0):
            level = Level(*_random_maze(size, assignment, dice), order, origin)
            is_wanted = _KINDS[title](breadth_first(level).route, depth_first(level).route)
            if is_wanted and level not in taken and not why_unsuitable(level, assignment):
                taken.add(level)
                yield Question(f"full size, {title}", level)
                break
        else:
            kinds.discard(title)
            if not kinds:
                return


def _around(row: int, col: int) -> tuple[Tile, ...]:
    return (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)


def _random_maze(size: Size, assignment: Assignment, dice: Random) -> tuple[Mask, Tile, list[Tile]]:
    """Winding corridors with no loop. Then a few tiles are changed, which makes loops or seals it."""
    (top, left), (bottom, right) = mouse, cheese = _corners(size, assignment.border)

    def below(limit: int) -> int:
        return int(dice.random() * limit)  # random() alone gives the same numbers on every Python

    def anywhere() -> Tile:
        return top + below(bottom - top + 1), left + below(right - left + 1)

    if assignment.ends != "corners":
        mouse, cheese = anywhere(), anywhere()
    floor, stack = {mouse}, [mouse]
    while stack:
        fresh = [
            tile
            for tile in _around(*stack[-1])
            if top <= tile[0] <= bottom and left <= tile[1] <= right and tile not in floor
            if len(floor.intersection(_around(*tile))) == 1
        ]
        if fresh:
            stack.append(fresh[below(len(fresh))])
            floor.add(stack[-1])
        else:
            stack.pop()
    floor ^= {anywhere() for _ in range(below(6))}
    walls = np.ones(size, dtype=bool)
    for tile in floor | {mouse, cheese}:
        walls[tile] = False
    return walls, mouse, [cheese]
