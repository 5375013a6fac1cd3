"""Running a student's own mouse: a .py file whose `solve(level)` yields the tiles it steps to."""

import operator
import os
import runpy
import sys
import traceback
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import GeneratorType
from typing import Any

from mousegame.maze import Level, LevelError, Tile
from mousegame.phrases import excerpt, say
from mousegame.search.dfs import depth_first
from mousegame.search.flat import FlatMaze, as_ints, packed
from mousegame.search.record import Search, walked

LEAST_STEP_LIMIT, STEPS_A_TILE = 100_000, 8  # depth-first search needs two steps a tile at most


class _Fault(Exception):
    """The solver ran, but broke a rule."""

    line: int | None = None


def run_own_solver(path: str | os.PathLike[str], level: Level) -> Search:
    """The search's `solver` is the path as given. Whatever goes wrong is a LevelError that names the file."""
    file = os.fspath(path)
    if not Path(file).is_file():
        raise LevelError(say("no such file"), source=file)
    try:
        # What it prints must not spoil the results.
        with _importing_from(Path(file).absolute().parent), redirect_stdout(sys.stderr):
            return _run(file, level)
    except _Fault as fault:
        raise LevelError(fault.args[0], fault.line, file) from None
    except (Exception, SystemExit) as error:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        cause = type(error).__name__ + (f": {excerpt(detail, 300)}" if detail else "")
        raise LevelError(cause, _line_of_error(error, file), file) from None


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Lend the student's other files, then forget them: the next student's may have the same names."""
    known = set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - known:
            package = name.partition(".")[0]
            if package not in known and ((folder / f"{package}.py").exists() or (folder / package).exists()):
                del sys.modules[name]


def _run(file: str, level: Level) -> Search:
    solve = runpy.run_path(file, run_name="own_solver").get("solve")
    if not callable(solve):
        raise _Fault(say("the file must define solve(level)"))
    steps = solve(level)
    if not isinstance(steps, Iterable):
        raise _Fault(say("solve(level) must yield the tiles that the mouse steps to"))
    try:
        return _walk(file, level, steps)
    except _Fault as fault:
        fault.line = _line_of_yield(steps, file)
        raise
    finally:
        if isinstance(steps, Generator):
            steps.close()  # now, while its last words still go to standard error


def _line_of_error(error: BaseException, file: str) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == file), None)


def _line_of_yield(steps: object, file: str) -> int | None:
    """A recursive solver waits at many a `yield from`; the step came from the innermost."""
    line = None
    while isinstance(steps, GeneratorType) and steps.gi_frame:
        if steps.gi_code.co_filename == file:
            line = steps.gi_frame.f_lineno
        steps = steps.gi_yieldfrom
    return line


def _walk(file: str, level: Level, steps: Iterable[object]) -> Search:
    maze, here = FlatMaze(level), level.mouse
    limit = max(LEAST_STEP_LIMIT, STEPS_A_TILE * int((~level.walls).sum()))
    trail = packed(maze.start)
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
    return walked(file, maze, as_ints(trail), gave_up=missed_a_route)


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
