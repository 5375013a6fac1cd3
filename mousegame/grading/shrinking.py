"""Making a maze smaller for as long as it still shows a mistake."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from time import monotonic

import numpy as np

from mousegame.grading.answers import MazeAttempt
from mousegame.grading.attempts import BuiltProgram
from mousegame.grading.exam import why_unsuitable
from mousegame.maze import Level, Tile

_MOST_RUNS, _MOST_SECONDS = 120, 20

Cut = tuple[int, int]  # the first row or column to go, and how many


def size(attempt: MazeAttempt) -> tuple[int, int]:
    return attempt.level.walls.size, int(attempt.level.walls.sum())


def shrink(
    failure: MazeAttempt, still_shows: Callable[[MazeAttempt], bool], program: BuiltProgram
) -> MazeAttempt:
    tried, deadline = {failure.level}, monotonic() + _MOST_SECONDS
    smaller = _smaller(failure.level)
    while (level := next(smaller, None)) and len(tried) <= _MOST_RUNS and monotonic() < deadline:
        if program.is_given_up:
            break
        if level not in tried and not why_unsuitable(level, program.assignment):
            tried.add(level)
            attempt = program.attempt(level)
            if attempt.symptom == failure.symptom and still_shows(attempt):
                failure, smaller = attempt, _smaller(level)
    return failure


def _smaller(level: Level) -> Iterator[Level]:
    """Large cuts first; then a row and a column together, which keeps a square square; then single walls."""
    rows, cols, nothing = _cuts(level.rows), _cuts(level.cols), (0, 0)
    cuts = [*product(rows, [nothing]), *product([nothing], cols)]
    cuts.sort(key=lambda cut: -cut[0][1] * level.cols - cut[1][1] * level.rows)
    corners = product([(0, 1), (level.rows - 1, 1)], [(0, 1), (level.cols - 1, 1)])
    for row_cut, col_cut in [*cuts, *(corners if rows and cols else ())]:
        if smaller := _without(level, row_cut, col_cut):
            yield smaller
    for row, col in np.argwhere(level.walls):
        walls = level.walls.copy()
        walls[row, col] = False
        yield replace(level, walls=walls)


def _cuts(length: int) -> list[Cut]:
    counts = {length >> halvings for halvings in range(1, length.bit_length())}
    return [(start, min(count, length - start)) for count in counts for start in range(0, length, count)]


def _without(level: Level, row_cut: Cut, col_cut: Cut) -> Level | None:
    """A mouse or cheese that is cut away moves to the nearest tile left, unless that puts them together."""
    walls = level.walls
    for axis, (start, count) in enumerate((row_cut, col_cut)):
        walls = np.delete(walls, np.s_[start : start + count], axis)

    def moved(tile: Tile) -> Tile:
        row, col = (
            min(place if place < start else max(start, place - count), side - 1)
            for place, (start, count), side in zip(tile, (row_cut, col_cut), walls.shape, strict=True)
        )
        return row, col

    mouse, cheese = moved(level.mouse), moved(level.cheeses[0])
    if mouse == cheese and level.mouse != level.cheeses[0]:
        return None
    walls[mouse] = walls[cheese] = False
    return Level(walls, mouse, [cheese], level.order, level.origin)
