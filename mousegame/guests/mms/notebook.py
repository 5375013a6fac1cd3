"""The commands that draw on the maze. They have no reply, and a malformed one is ignored."""

import os
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import IO, Any

import numpy as np

from mousegame.guests.mms.cells import Cell, Cells
from mousegame.maze import Direction
from mousegame.phrases import excerpt, printable, say
from mousegame.search.markings import COLOURS, MOMENTS, MarkHistory, Markings

MOST_TEXT, MOST_LOG_BYTES, MOST_LOG_WIDTH = 10, 4 * 2**20, 500
_SIDES = {"n": Direction.UP, "e": Direction.RIGHT, "s": Direction.DOWN, "w": Direction.LEFT}
_ON_A_CELL = {"setText", "clearText", "setColor", "clearColor", "setWall", "clearWall"}
DRAWING_COMMANDS = (*_ON_A_CELL, "clearAllText", "clearAllColor")
# These bound the memory that a mouse's marks can take, to about 100 MB.
MOST_CHANGES, MOST_TEXTS = 2_000_000, 100_000


class _Recorder:
    """One kind of mark, while the mouse runs. Cells are numbered in reading order; no mark is None."""

    def __init__(self, as_number: Callable[[Any], int] = int) -> None:
        self.now: dict[int, Any] = {}
        self._before: dict[int, Any] = {}  # for each cell touched in this moment, what it began with
        self._as_number, self._keys, self._values = as_number, array("q"), array("i")

    def __len__(self) -> int:
        return len(self._keys)

    def set(self, cell: int, value: object) -> None:
        self._before.setdefault(cell, self.now.get(cell))
        self.now[cell] = value or None

    def clear(self) -> None:
        for cell, value in self.now.items():
            self._before.setdefault(cell, value)
        self.now.clear()

    def close_moment(self, moment: int) -> None:
        for cell, before in self._before.items():
            if (value := self.now.get(cell)) != before:
                self._keys.append(cell * MOMENTS + moment)
                self._values.append(self._as_number(value) if value else 0)
        self._before.clear()

    def history(self, shape: tuple[int, int]) -> MarkHistory:
        return MarkHistory(shape, np.frombuffer(self._keys, np.int64), np.frombuffer(self._values, np.int32))


class Notebook:
    """The log goes to a file, not a pipe: its size at each move tells exactly what was written before."""

    def __init__(self, cells: Cells, log: IO[bytes]) -> None:
        self._cells, self._log = cells, log
        self._colours, self._texts, self._walls = _Recorder(ord), _Recorder(self._number_text), _Recorder()
        self._recorders = self._colours, self._texts, self._walls
        self._text_numbers = {"": 0}
        self._full_at: int | None = None  # the moment after which no more marks were kept
        self._log_sizes = array("q")  # at the end of each moment
        self._log_may_have_grown = True  # it is measured once for a command, however many tiles that crosses

    def _number_text(self, text: str) -> int:
        return self._text_numbers.setdefault(text, len(self._text_numbers))

    def log_size(self) -> int:
        return os.fstat(self._log.fileno()).st_size

    def take(self, command: str, words: list[str]) -> bool:
        """Whether the command was one of ours. The third word is all the rest of the line."""
        self._log_may_have_grown = True
        if command in _ON_A_CELL:
            try:
                cell = self._cells.at_xy(int(words[0]), int(words[1]))
            except (ValueError, IndexError):
                return True
            if cell:
                self._mark(command, cell, "".join(words[2:]).rstrip())
        elif command == "clearAllText":
            self._texts.clear()
        elif command == "clearAllColor":
            self._colours.clear()
        else:
            return False
        return True

    def _mark(self, command: str, cell: Cell, value: str) -> None:
        number = cell[0] * self._cells.shape[1] + cell[1]
        match command:
            case "setText":
                self._texts.set(number, value[:MOST_TEXT])
            case "clearText":
                self._texts.set(number, None)
            case "setColor" if value in COLOURS:
                self._colours.set(number, value)
            case "clearColor":
                self._colours.set(number, None)
            case "setWall" | "clearWall" if value in _SIDES:
                side = _SIDES[value]
                self._mark_wall(cell, side, command == "setWall")
                self._mark_wall(side.beside(cell), side.opposite, command == "setWall")

    def _mark_wall(self, cell: Cell, side: Direction, is_wall: bool) -> None:
        rows, cols = self._cells.shape
        if 0 <= cell[0] < rows and 0 <= cell[1] < cols:
            number = cell[0] * cols + cell[1]
            self._walls.set(number, (self._walls.now.get(number) or 0) & ~(1 << side) | is_wall << side)

    def close_moment(self) -> None:
        if self._full_at is None:
            for recorder in self._recorders:
                recorder.close_moment(len(self._log_sizes))
            if sum(map(len, self._recorders)) > MOST_CHANGES or len(self._text_numbers) > MOST_TEXTS:
                self._full_at = len(self._log_sizes)
        self._log_sizes.append(self.log_size() if self._log_may_have_grown else self._log_sizes[-1])
        self._log_may_have_grown = False

    def finish(self) -> Markings:
        """Call this once the mouse's process has ended. Of a very long log, the end is kept."""
        self._log_may_have_grown = True
        self.close_moment()
        skipped = self._log.seek(max(self._log_sizes[-1] - MOST_LOG_BYTES, 0))
        lines = self._log.read(self._log_sizes[-1] - skipped).splitlines(keepends=True)
        log = [excerpt(line.decode(errors="replace").rstrip(), MOST_LOG_WIDTH) for line in lines]
        moments = [bisect_left(self._log_sizes, skipped + end) for end in accumulate(map(len, lines))]
        if self._full_at is not None:
            place = bisect_right(moments, self._full_at)
            log.insert(place, say("(too many marks: later ones are not shown)"))
            moments.insert(place, self._full_at)
        histories = tuple(recorder.history(self._cells.shape) for recorder in self._recorders)
        texts = [printable(text) for text in self._text_numbers]
        return Markings(self._cells.size, self._cells.shape, histories, texts, log, moments)
