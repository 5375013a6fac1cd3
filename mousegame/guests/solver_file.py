"""Running a student's own mouse: a .py file whose `solve(level)` yields the tiles that it steps to."""

import codecs
import math
import os
import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path
from threading import Semaphore

import numpy as np

from mousegame.guests import solver_host
from mousegame.guests.process import MIB, PYTHON_PROGRAM, Child, Limit, Limits, crash_name
from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, default_timeout, record_walk
from mousegame.guests.solver_host import WANTS_A_LINE, Task, read_report
from mousegame.maze import Direction, Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search.flat import FlatMaze
from mousegame.search.record import Fault, Search

_START_HOST = f"from {solver_host.__name__} import SolverHost; SolverHost().run()"
_REPORT = re.compile(solver_host.REPORT + rb"(null|\[.*\])\n")
_START_UP_SECONDS = 15
_NEXT_QUESTION_SECONDS = 0.02
_MOST_ECHOED = 8 * MIB
_LINES_AROUND = 3


def run_solver_file(path: str, level: Level, timeout: float | None, progress: Progress | None) -> Search:
    """With no `progress`, the caller is simply waiting, so the solver may read from its keyboard."""
    if not Path(path).is_file():
        raise LevelError(say("no such file"), source=path)
    timeout = timeout or default_timeout(level)
    task = Task.of(str(Path(path).absolute()), level, timeout)
    environment = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "PYTHONIOENCODING": "utf-8:replace"}
    # The host keeps to the limits itself, so that it can name the line. Ours are in case it fails.
    limits = Limits(math.inf, MOST_MEMORY + 512 * MIB, clock=timeout + _START_UP_SECONDS)
    with Child([PYTHON_PROGRAM, "-Pu", "-c", _START_HOST], environment=environment) as child:
        listener = _Listener(child, progress)
        child.meanwhile(lambda: child.send(pickle.dumps(task)))
        child.drain(child.stdout, listener.take)
        child.drain(child.stderr, _Echo())
        exceeded = child.wait(limits, listener.answer_questions)

    last_words = bytes(listener.text)
    if report := _REPORT.search(last_words):
        fault = read_report(report[1])
    else:
        cause = _cause_of_death(child.process.returncode, exceeded, last_words, timeout)
        fault = Fault(cause, line=_line_in_traceback(last_words, task.file))
    if fault and fault.line:
        fault = fault._replace(code=_lines_around(task.file, fault.line))

    maze = FlatMaze(level)
    offsets = np.take(maze.offsets, np.frombuffer(listener.steps, dtype=np.uint8))
    return record_walk(path, maze, np.append(maze.start, offsets).cumsum(dtype=np.int32), fault)


class _Listener:
    """Sorts what the host sends into steps, text, and questions for the keyboard."""

    _NOT_STEPS = bytes(range(len(Direction), 256))

    def __init__(self, child: Child, progress: Progress | None) -> None:
        self.steps, self.text = bytearray(), bytearray()
        self._child, self._progress, self._questions = child, progress, Semaphore(0)

    def take(self, chunk: bytes) -> None:
        self.steps += chunk.translate(None, self._NOT_STEPS)
        self.text += chunk.translate(None, bytes(Direction) + WANTS_A_LINE)
        for _ in range(chunk.count(WANTS_A_LINE)):
            self._questions.release()

    def answer_questions(self, fraction: float | None) -> None:
        """This runs in the caller's thread, where Ctrl+C can interrupt the wait for a line."""
        if self._progress:
            self._progress(fraction)
            if self._questions.acquire(blocking=False):
                self._child.send(pickle.dumps(""))
            return
        patience = 0.0
        while self._questions.acquire(timeout=patience):
            self._child.send(pickle.dumps(_typed_line()))
            patience = _NEXT_QUESTION_SECONDS  # so that lines from a pipe are passed on quickly


def _typed_line() -> str:
    """Empty at the end of the input, or if there is none to read."""
    try:
        return input() + "\n"
    except (EOFError, OSError, RuntimeError, ValueError):
        return ""


class _Echo:
    """Passes on what the solver prints, to standard error, where it cannot spoil a result."""

    def __init__(self) -> None:
        self._decoder, self._size = codecs.getincrementaldecoder("utf-8")("replace"), 0

    def __call__(self, chunk: bytes) -> None:
        if self._size > _MOST_ECHOED:
            return
        self._size += len(chunk)
        text = self._decoder.decode(chunk).replace("\r\n", "\n")
        if self._size > _MOST_ECHOED:
            text += "\n(the rest of what it prints is left out)\n"
        with suppress(OSError):
            print(text, end="", file=sys.stderr, flush=True)


def _cause_of_death(status: int, exceeded: Limit | None, last_words: bytes, timeout: float) -> str:
    if exceeded == "memory":
        return TOO_MUCH_MEMORY
    if exceeded or b"Timeout (" in last_words:
        return solver_host.overdue(timeout)
    # On Windows, faulthandler names the exception even if the exit status does not.
    exception = re.search(rb"Windows fatal exception: ([ -~]+)", last_words)
    if name := exception[1].decode() if exception else crash_name(status):
        return say("Python itself crashed ({name})", name=name)
    return solver_host.ended_itself(status)


def _line_in_traceback(last_words: bytes, file: str) -> int | None:
    """faulthandler writes in ASCII, and puts the innermost call first."""
    name = re.escape(file.encode("ascii", "backslashreplace"))
    found = re.search(b'File "' + name + rb'", line (\d+)', last_words)
    return int(found[1]) if found else None


def _lines_around(file: str, line: int) -> tuple[tuple[int, str], ...]:
    try:
        lines = Path(file).read_bytes().splitlines()
    except OSError:
        return ()
    first = max(line - _LINES_AROUND, 1)
    texts = (
        text.decode("utf-8-sig", "replace").expandtabs(4) for text in lines[first - 1 : line + _LINES_AROUND]
    )
    return tuple(enumerate((excerpt(text, 200) for text in texts), start=first))
