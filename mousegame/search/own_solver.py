"""Running a student's own mouse: a .py file whose `solve(level)` yields the tiles it steps to."""

import operator
import runpy
import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from mousegame.maze import Level, LevelError, Tile
from mousegame.phrases import excerpt, say
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze, new_trail
from mousegame.search.record import Search, walked


class _Fault(Exception):
    """The solver ran, but broke a rule."""


def step_limit(level: Level) -> int:
    return max(100_000, 8 * int((~level.walls).sum()))


def run_own_solver(path: Path, level: Level) -> Search:
    if not path.is_file():
        raise LevelError(say("no such file"), source=str(path))
    steps = None
    folder = str(path.absolute().parent)
    sys.path.insert(0, folder)  # so that it can import the student's other files
    try:
        with redirect_stdout(sys.stderr):  # its prints must not spoil the results
            solve = runpy.run_path(str(path), run_name=path.stem + "_solver").get("solve")
            if not callable(solve):
                raise _Fault(say("the file must define solve(level)"))
            steps = solve(level)
            if not isinstance(steps, Iterable):
                raise _Fault(say("solve(level) must yield the tiles that the mouse steps to"))
            return _walk(str(path), level, steps)
    except _Fault as fault:
        paused_at = getattr(steps, "gi_frame", None)
        raise LevelError(fault.args[0], paused_at and paused_at.f_lineno, str(path)) from None
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
        ]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        raise LevelError(f"{type(error).__name__}: {excerpt(str(error), 300)}", line, str(path)) from None
    finally:
        sys.path.remove(folder)


def _walk(name: str, level: Level, steps: Iterable[object]) -> Search:
    maze, here, limit = FlatMaze(level), level.mouse, step_limit(level)
    trail = new_trail(maze.start)
    for number, step in enumerate(() if level.cheese_mask[here] else steps, start=1):
        tile = _as_tile(step)
        if number == 1 and tile == here:
            continue  # many solvers begin by yielding the start
        if cause := _illegal(level, here, tile):
            raise _Fault(
                say(
                    "step {number}, from {here} to {tile}, {cause} (Python counts tiles from 0)",
                    number=number,
                    here=here,
                    tile=tile,
                    cause=cause,
                )
            )
        here = tile
        trail.append(maze.cell(here))
        if level.cheese_mask[here]:
            break
        if number >= limit:
            raise _Fault(say("no cheese after {limit:,} steps; is the mouse pacing in circles?", limit=limit))
    missed_a_route = not level.cheese_mask[here] and depth_first(level).found
    return walked(name, maze, np.asarray(trail), gave_up=missed_a_route)


def _as_tile(step: Any) -> Tile:
    try:
        row, col = step
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise _Fault(say("{step} is not a tile; yield (row, col)", step=excerpt(repr(step)))) from None


def _illegal(level: Level, here: Tile, tile: Tile) -> str | None:
    if not level.contains(tile):
        return say("leaves the maze")
    if level.walls[tile]:
        return say("goes into a wall")
    if abs(tile[0] - here[0]) + abs(tile[1] - here[1]) != 1:
        return say("is not one tile long; yield the steps back too")
    return None
