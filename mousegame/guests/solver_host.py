"""The child process in which a solver file runs. solver_file.py is the other end.

Each step is sent at once, as a Direction in one byte, so that none is lost however this process dies. Then
comes a pickled Fault or None; or, if Python is past running any code, faulthandler's traceback.
"""

import faulthandler
import operator
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Generator, Iterable
from dataclasses import replace
from os import _exit
from pathlib import Path
from types import FrameType, GeneratorType, ModuleType
from typing import Any, NoReturn

import psutil

from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, pacing, step_limit
from mousegame.maze import Direction, Level, Tile
from mousegame.phrases import excerpt, say
from mousegame.search.fault import Fault

_CODES = {direction.delta: bytes([direction]) for direction in Direction}
_GRACE_SECONDS = 1


def overdue(seconds: float) -> str:
    return say(
        "still running after {seconds:g} s; is a loop endless? If it only needs longer, raise --timeout",
        seconds=seconds,
    )


def ended_itself(status: int) -> str:
    return say("it ended its own process, with status {status}", status=status)


class SolverHost:
    def __init__(self, file: str, level: Level) -> None:
        self._file, self._level = file, level
        self._steps: object = None
        self._channel = os.dup(1)
        os.dup2(2, 1)  # whatever it prints, even through os.system, goes to standard error

    def run(self, timeout: float) -> None:
        faulthandler.enable(self._channel)
        # The guard cannot run while one long call in C holds Python's lock.
        faulthandler.dump_traceback_later(timeout + _GRACE_SECONDS, file=self._channel, exit=True)
        threading.Thread(target=self._guard, args=(timeout,), daemon=True).start()
        os._exit = lambda status: self._abandon(ended_itself(status))
        try:
            fault = self._solve()
        except BaseException as error:
            fault = self._blame(error)
        os.write(self._channel, pickle.dumps(fault))
        # Its files may close in peace, but a thread that it left running is not waited for.
        faulthandler.dump_traceback_later(_GRACE_SECONDS, file=self._channel, exit=True)

    def _solve(self) -> Fault | None:
        module = sys.modules["own_solver"] = ModuleType("own_solver")  # dataclasses look it up there
        module.__file__, sys.argv = self._file, [self._file]
        sys.path.insert(0, str(Path(self._file).parent))
        exec(compile(Path(self._file).read_bytes(), self._file, "exec"), vars(module))
        solve = getattr(module, "solve", None)
        if not callable(solve):
            return Fault(say("the file must define solve(level)"))
        steps = self._steps = solve(self._level)
        if not isinstance(steps, Iterable):
            return Fault(say("solve(level) must yield the tiles that the mouse steps to"))
        if fault := self._walk(steps):
            return fault._replace(line=self._line_of_yield())
        if isinstance(steps, Generator):
            steps.close()
        return None

    def _walk(self, steps: Iterable[Any]) -> Fault | None:
        level = self._level
        here, cheeses, limit = level.mouse, set(level.cheeses), step_limit(level)
        for number, step in enumerate(() if here in cheeses else steps, start=1):
            try:
                row, col = step
                tile = operator.index(row), operator.index(col)
            except (TypeError, ValueError):
                return Fault(say("{step} is not a tile; yield (row, col)", step=excerpt(repr(step))))
            if number == 1 and tile == here:
                continue  # many solvers begin by yielding the start
            code = _CODES.get((tile[0] - here[0], tile[1] - here[1]))
            if code is None or not level.is_open(tile):
                return _illegal_step(level, number, here, tile)
            os.write(self._channel, code)
            here = tile
            if here in cheeses:
                break
            if number >= limit:
                return Fault(pacing(limit))
        return None

    def _guard(self, timeout: float) -> NoReturn:
        deadline, process = time.monotonic() + timeout, psutil.Process()
        while time.monotonic() < deadline:
            if process.memory_info().rss > MOST_MEMORY:
                self._abandon(TOO_MUCH_MEMORY)
            time.sleep(0.05)
        self._abandon(overdue(timeout))

    def _abandon(self, cause: str) -> NoReturn:
        lines = (self._line_in(traceback.walk_stack(frame)) for frame in sys._current_frames().values())
        line = next(filter(None, lines), None) or self._line_of_yield()
        os.write(self._channel, pickle.dumps(Fault(cause, line=line)))
        _exit(1)

    def _blame(self, error: BaseException) -> Fault:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        cause = type(error).__name__ + (f": {excerpt(detail, 300)}" if detail else "")
        if isinstance(error, SyntaxError) and error.filename == self._file:
            return Fault(cause, line=error.lineno)
        return Fault(cause, line=self._line_in(reversed(list(traceback.walk_tb(error.__traceback__)))))

    def _line_in(self, innermost_first: Iterable[tuple[FrameType, int | None]]) -> int | None:
        """Between two lines, as when a loop jumps back, a frame has no number: then the last is meant."""
        for frame, line in innermost_first:
            if frame.f_code.co_filename == self._file:
                spans = frame.f_code.co_lines()
                return line or [number for start, _, number in spans if number and start <= frame.f_lasti][-1]
        return None

    def _line_of_yield(self) -> int | None:
        """A recursive solver waits at many a `yield from`; the step came from the innermost."""
        steps, frames = self._steps, []
        while isinstance(steps, GeneratorType) and (frame := steps.gi_frame):
            frames.append((frame, frame.f_lineno))
            steps = steps.gi_yieldfrom
        return self._line_in(reversed(frames))


def _illegal_step(level: Level, number: int, here: Tile, tile: Tile) -> Fault:
    if not level.contains(tile):
        cause = say("leaves the maze")
    elif not level.is_open(tile):
        cause = say("goes into a wall")
    else:
        cause = say("is not one tile long; yield the steps back too")
    sentence = say(
        "step {number}, from {here} to {tile}, {cause} (Python counts tiles from 0)",
        number=number, here=here, tile=tile, cause=cause,
    )  # fmt: skip
    return Fault(sentence, tile=tile)


if __name__ == "__main__":
    given_file, given_level, given_timeout = pickle.load(sys.stdin.buffer)
    SolverHost(given_file, replace(given_level)).run(
        given_timeout
    )  # made anew, its tables are read-only again
