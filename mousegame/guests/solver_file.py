"""Running a student's own mouse: a .py file whose `solve(level)` yields the tiles that it steps to."""

import codecs
import os
import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np

from mousegame.guests import solver_host
from mousegame.guests.process import MIB, Child, Limit, Limits, crash_name
from mousegame.guests.rules import MOST_MEMORY, TOO_MUCH_MEMORY, record_walk
from mousegame.maze import Direction, Level, LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.search.fault import Fault
from mousegame.search.flat import FlatMaze
from mousegame.search.record import Search

_START_UP_SECONDS = 15  # the host keeps to the limits itself, so as to name the line; ours are a backstop
_MOST_ECHOED = 8 * MIB
_LINES_AROUND = 3


def run_solver_file(path: str, level: Level, timeout: float, progress: Progress | None) -> Search:
    if not Path(path).is_file():
        raise LevelError(say("no such file"), source=path)
    file, sent = str(Path(path).absolute()), bytearray()
    environment = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "PYTHONIOENCODING": "utf-8:replace"}
    with Child([sys.executable, "-Pu", "-m", solver_host.__name__], environment=environment) as child:
        child.feed(pickle.dumps((file, level, timeout)))
        child.drain(child.stdout, sent.extend)
        child.drain(child.stderr, _Echo())
        exceeded = child.wait(Limits(timeout + _START_UP_SECONDS, MOST_MEMORY + 512 * MIB), progress)

    last_words = bytes(sent.lstrip(bytes(Direction)))
    if last_words.startswith(pickle.PROTO):
        fault: Fault | None = pickle.loads(last_words)
    else:
        cause = _cause_of_death(child.process.returncode, exceeded, last_words, timeout)
        fault = Fault(cause, line=_line_in_traceback(last_words, file))
    if fault and fault.line:
        fault = fault._replace(code=_lines_around(file, fault.line))

    maze = FlatMaze(level)
    offsets = np.take(maze.offsets, np.frombuffer(sent, dtype=np.uint8, count=len(sent) - len(last_words)))
    return record_walk(path, maze, np.append(maze.start, offsets).cumsum(dtype=np.int32), fault)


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
    if exceeded or last_words.startswith(b"Timeout"):
        return solver_host.overdue(timeout)
    if name := crash_name(status):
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
