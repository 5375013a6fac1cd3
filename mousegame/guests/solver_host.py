"""The child process in which a solver file runs. solver_file.py is the other end.

It reads a pickled `Task` from standard input, and writes these to standard output:

- each step at once, as a Direction in one byte, so that none is lost however this process dies;
- WANTS_A_LINE when the solver calls input(), which is answered with a pickled line;
- faulthandler's traceback, if Python crashes or hangs;
- last, REPORT and one line of JSON with the fault, if any: plain data, which cannot run anything.
"""

import faulthandler
import io
import json
import math
import operator
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable
from dataclasses import fields
from os import _exit
from pathlib import Path
from types import FrameType, GeneratorType, ModuleType
from typing import Any, NamedTuple, NoReturn

import psutil

from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, pacing, step_limit
from mousegame.maze import Direction, Level, Tile
from mousegame.phrases import Phrase, excerpt, say
from mousegame.search.record import Fault

WANTS_A_LINE, REPORT = bytes([len(Direction)]), b"\nreport "
_CODES = {direction.delta: bytes([direction]) for direction in Direction}
_GRACE_SECONDS = 1


class Task(NamedTuple):
    file: str
    level_fields: dict[str, Any]  # so that the caller's own subclass of Level arrives as a plain one
    timeout: float

    @staticmethod
    def of(file: str, level: Level, timeout: float) -> "Task":
        values = {field.name: getattr(level, field.name) for field in fields(Level) if field.init}
        return Task(file, values, timeout)


def write_report(fault: Fault | None) -> bytes:
    """JSON escapes control characters, so none of its bytes looks like a step."""

    def plain(value: object) -> object:
        """A phrase keeps its template, so that the window can translate it."""
        if not isinstance(value, Phrase):
            return value
        return {
            "template": value.template,
            "values": {key: plain(each) for key, each in value.values.items()},
        }

    return REPORT + json.dumps(fault and [plain(fault.cause), fault.line, fault.tile]).encode() + b"\n"


def read_report(report: bytes) -> Fault | None:
    def as_phrase(plain: dict[str, Any]) -> object:
        return say(plain["template"], **plain["values"]) if "template" in plain else plain

    match json.loads(report, object_hook=as_phrase):
        case [cause, line, tile]:
            return Fault(cause, line=line, tile=tile and tuple(tile))
    return None


def overdue(seconds: float) -> str:
    return say(
        "still running after {seconds:g} s; is a loop endless? If it only needs longer, raise --timeout",
        seconds=seconds,
    )


def ended_itself(status: int) -> str:
    return say("it ended its own process, with status {status}", status=status)


class _ForwardedInput(io.RawIOBase):
    """Standard input for the solver, which gets each line from the game when it asks for one."""

    def __init__(self, ask_for_line: Callable[[], str]) -> None:
        self._ask_for_line, self._unread = ask_for_line, b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = self._unread or self._ask_for_line().encode(errors="replace")
        size = min(len(line), len(buffer))
        buffer[:size], self._unread = line[:size], line[size:]
        return size


class SolverHost:
    def __init__(self) -> None:
        # The two pipes are kept for the game. Whatever the solver prints, even through os.system, goes to
        # standard error.
        self._from_game, self._channel = os.fdopen(os.dup(0), "rb"), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_ForwardedInput(self._ask_for_line)), "utf-8")
        self._task: Task = pickle.load(self._from_game)
        self._file, self._level = self._task.file, Level(**self._task.level_fields)
        self._steps: object = None

    def run(self) -> None:
        faulthandler.enable(self._channel)
        self._start_clock(self._task.timeout)
        threading.Thread(target=self._guard, daemon=True).start()
        os._exit = lambda status: self._abandon(ended_itself(status))
        try:
            fault = self._solve()
        except BaseException as error:
            fault = self._blame(error)
        self._report(fault)
        # Python gets a moment to close the solver's files, but does not wait for threads that it left.
        faulthandler.dump_traceback_later(_GRACE_SECONDS, file=self._channel, exit=True)

    def _start_clock(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        # This is for one long call in C, which holds Python's lock so that `_guard` cannot run.
        faulthandler.dump_traceback_later(max(seconds, 0) + _GRACE_SECONDS, file=self._channel, exit=True)

    def _ask_for_line(self) -> str:
        """The clock stops while the user types."""
        seconds_left, self._deadline = self._deadline - time.monotonic(), math.inf
        if seconds_left < 0:
            self._abandon(overdue(self._task.timeout))
        faulthandler.cancel_dump_traceback_later()
        os.write(self._channel, WANTS_A_LINE)
        line: str = pickle.load(self._from_game)
        self._start_clock(seconds_left)
        return line

    def _report(self, fault: Fault | None) -> None:
        os.write(self._channel, write_report(fault))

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

    def _guard(self) -> NoReturn:
        process = psutil.Process()
        while time.monotonic() < self._deadline:
            if process.memory_info().rss > MOST_MEMORY:
                self._abandon(TOO_MUCH_MEMORY)
            time.sleep(0.05)
        self._abandon(overdue(self._task.timeout))

    def _abandon(self, cause: str) -> NoReturn:
        lines = (self._line_in(traceback.walk_stack(frame)) for frame in sys._current_frames().values())
        line = next(filter(None, lines), None) or self._line_of_yield()
        self._report(Fault(cause, line=line))
        _exit(1)

    def _blame(self, error: BaseException) -> Fault:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        cause = type(error).__name__ + (f": {excerpt(detail, 300)}" if detail else "")
        if isinstance(error, SyntaxError) and error.filename == self._file:
            return Fault(cause, line=error.lineno)
        return Fault(cause, line=self._line_in(reversed(list(traceback.walk_tb(error.__traceback__)))))

    def _line_in(self, innermost_first: Iterable[tuple[FrameType, int | None]]) -> int | None:
        """A frame has no line number while a loop jumps back. Then the line that it has left is meant."""
        for frame, line in innermost_first:
            if frame.f_code.co_filename == self._file:
                spans = frame.f_code.co_lines()
                return line or [number for start, _, number in spans if number and start <= frame.f_lasti][-1]
        return None

    def _line_of_yield(self) -> int | None:
        """A recursive solver waits at several `yield from` lines. The step came from the innermost."""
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
        number=number, here=str(here), tile=str(tile), cause=cause,
    )  # fmt: skip
    return Fault(sentence, tile=tile)
