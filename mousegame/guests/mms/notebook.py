"""The commands that draw on the maze. They have no reply, and a malformed one is ignored."""

import os
from array import array
from bisect import bisect_left
from itertools import accumulate
from typing import IO

from mousegame.guests.mms.cells import Cell, Cells
from mousegame.maze import Direction
from mousegame.phrases import excerpt, printable
from mousegame.search.markings import COLOURS, Markings, MarkRecorder

MOST_TEXT, MOST_LOG_BYTES, MOST_LOG_WIDTH = 10, 4 * 2**20, 500
_SIDES = {"n": Direction.UP, "e": Direction.RIGHT, "s": Direction.DOWN, "w": Direction.LEFT}
_ON_A_CELL = {"setText", "clearText", "setColor", "clearColor", "setWall", "clearWall"}


class Notebook:
    """The log goes to a file, not a pipe: its size at each move tells exactly what was written before."""

    def __init__(self, cells: Cells, log: IO[bytes]) -> None:
        self._cells, self._log = cells, log
        self._layers = self._colours, self._texts, self._walls = (
            MarkRecorder(),
            MarkRecorder(),
            MarkRecorder(),
        )
        self._text_numbers = {"": 0}
        self._log_sizes = array("q")  # at the end of each moment

    def log_size(self) -> int:
        return os.fstat(self._log.fileno()).st_size

    def take(self, command: str, words: list[str]) -> bool:
        """Whether the command was one of ours. The third word is all the rest of the line."""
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
                self._texts.set(
                    number, self._text_numbers.setdefault(value[:MOST_TEXT], len(self._text_numbers))
                )
            case "clearText":
                self._texts.set(number, 0)
            case "setColor" if value in COLOURS:
                self._colours.set(number, ord(value))
            case "clearColor":
                self._colours.set(number, 0)
            case "setWall" | "clearWall" if value in _SIDES:
                side = _SIDES[value]
                self._mark_wall(cell, side, command == "setWall")
                self._mark_wall(side.beside(cell), side.opposite, command == "setWall")

    def _mark_wall(self, cell: Cell, side: Direction, is_wall: bool) -> None:
        rows, cols = self._cells.shape
        if 0 <= cell[0] < rows and 0 <= cell[1] < cols:
            number = cell[0] * cols + cell[1]
            self._walls.set(number, self._walls.get(number) & ~(1 << side) | is_wall << side)

    def close_moment(self) -> None:
        for layer in self._layers:
            layer.close_moment(len(self._log_sizes))
        self._log_sizes.append(self.log_size())

    def finish(self) -> Markings:
        """Once the mouse's process has ended. Of a very long log, the end is kept."""
        self.close_moment()
        skipped = self._log.seek(max(self._log_sizes[-1] - MOST_LOG_BYTES, 0))
        lines = self._log.read(self._log_sizes[-1] - skipped).splitlines(keepends=True)
        ends = accumulate(map(len, lines))
        return Markings(
            self._cells.size,
            self._cells.shape,
            tuple(layer.history(self._cells.shape) for layer in self._layers),
            [printable(text) for text in self._text_numbers],
            [excerpt(line.decode(errors="replace").rstrip(), MOST_LOG_WIDTH) for line in lines],
            [bisect_left(self._log_sizes, skipped + end) for end in ends],
        )
