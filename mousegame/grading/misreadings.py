"""Mistakes that make a program solve the wrong maze correctly.

Each has a function that gives the maze that such a program sees. If its routes are right for those mazes, it
probably has that mistake.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from mousegame.grading.answers import MazeAttempt
from mousegame.grading.assignment import Assignment
from mousegame.maze import Level, Mask, Tile
from mousegame.search.dfs import depth_first
from mousegame.verify.faults import first_fault

EDGES: dict[str, Any] = {"top": np.s_[0], "bottom": np.s_[-1], "left": np.s_[:, 0], "right": np.s_[:, -1]}
_NO_WAY = Level([[False, True, False]], (0, 0), [(0, 2)])


class Misreading(NamedTuple):
    advice: str
    misread: Callable[[Level], Level | None]  # None where the mistake may do anything, such as crash
    shift: int = 0  # from the real maze's tiles to the misread one's

    def fits(self, attempt: MazeAttempt) -> bool | None:
        """Whether the answer is right for the misread maze; None if that cannot be told."""
        level = self.misread(attempt.level)
        if level is None:
            return None
        if attempt.verdict is None and attempt.symptom:
            return False
        if attempt.verdict and len(tiles := attempt.verdict.tiles):
            return first_fault(level, tiles + self.shift) is None
        return not depth_first(level).found


def misreadings(assignment: Assignment, origin: int) -> Iterator[Misreading]:
    lists_walls = "walls" in assignment.fields
    yield Misreading(
        "Rows and columns are swapped where it reads the walls; each wall is its row first, then its column.",
        lambda level: (
            _maze(level.walls.T, level.mouse, level.cheeses[0]) if level.rows == level.cols else None
        ),
    )
    if origin == 1 and lists_walls:
        yield Misreading(
            f"It counts from 0, but {assignment.file} counts from 1; the last row and column are part of the "
            "maze, and row 0 and column 0 are not.",
            _counted_from_0, shift=1,
        )  # fmt: skip
    for edges in (*([edge] for edge in EDGES), ["bottom", "right"], ["top", "left"], list(EDGES)):
        advice = f"Its bounds check is too strict: it never steps onto the {listed(edges)} edge."
        for tests_start in (False, True):  # a recursive search checks the tile that it starts on too
            yield Misreading(f"{advice} Look at < and <=.", partial(_without, edges, tests_start))
    yield Misreading(
        "It always starts in the top left corner; the input says where the mouse is.",
        lambda level: None if level.walls[0, 0] else _maze(level.walls, (0, 0), level.cheeses[0]),
    )
    yield Misreading(
        "It always heads for the bottom right corner; the input says where the cheese is.",
        lambda level: _maze(level.walls, level.mouse, (level.rows - 1, level.cols - 1)),
    )
    yield Misreading(
        "It walks through walls as if there were none; look at how it stores them and tests for them.",
        lambda level: _maze(np.zeros_like(level.walls), level.mouse, level.cheeses[0]),
    )
    if lists_walls:
        yield Misreading("It misses the last wall; look at the loop that reads them.", _last_wall_lost)


def listed(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _maze(walls: Mask, mouse: Tile, cheese: Tile) -> Level:
    walls = walls.copy()
    walls[mouse] = False  # few programs test the tile that they start on
    return _NO_WAY if walls[cheese] else Level(walls, mouse, [cheese])


def _counted_from_0(level: Level) -> Level | None:
    mouse, cheese = ((row + 1, col + 1) for row, col in (level.mouse, level.cheeses[0]))
    if not (level.contains(mouse) and level.contains(cheese)):
        return None
    if level.walls[-1].any() or level.walls[:, -1].any():
        return None
    return _maze(np.pad(level.walls, (1, 0))[:-1, :-1], mouse, cheese)


def _without(edges: list[str], tests_start: bool, level: Level) -> Level:
    walls = level.walls.copy()
    for edge in edges:
        walls[EDGES[edge]] = True
    return _NO_WAY if tests_start and walls[level.mouse] else _maze(walls, level.mouse, level.cheeses[0])


def _last_wall_lost(level: Level) -> Level:
    walls = level.walls.copy()
    walls.flat[np.flatnonzero(walls)[-1:]] = False
    return _maze(walls, level.mouse, level.cheeses[0])
