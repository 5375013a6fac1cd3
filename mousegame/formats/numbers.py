"""Text that is nothing but whole numbers: a level's coordinates, or a route."""

import re
from functools import cached_property

import numpy as np

from mousegame.formats.cleanup import LINE_WRAP, ROW_BREAK
from mousegame.maze import Ints, LevelError
from mousegame.phrases import excerpt, say

_TO_SPACES = bytes.maketrans(f",;\t{ROW_BREAK}{LINE_WRAP}".encode(), b"    \n")
_NOT_A_NUMBER = re.compile(rb"(?<![^ \n])(?!-?\d++(?![^ \n]))[^ \n]+")


def without_hash_comments(text: str) -> str:
    return re.sub(f"#[^\n{LINE_WRAP}]*", "", text) if "#" in text else text


class Numbers:
    """All the numbers at once, by numpy. Their lines are worked out only when somebody asks."""

    def __init__(self, text: str) -> None:
        self._data = without_hash_comments(text).encode().translate(_TO_SPACES)
        if self._data.translate(None, b"0123456789 \n") and (word := _NOT_A_NUMBER.search(self._data)):
            raise LevelError(
                say(
                    "“{word}” is not a whole number; start a comment with // or #",
                    word=excerpt(word[0].decode()),
                ),
                self._data.count(b"\n", 0, word.start()) + 1,
            )
        blank = not self._data or self._data.isspace()  # numpy would read one number from it
        self.values: Ints = np.zeros(0, np.int64) if blank else np.fromstring(self._data, np.int64, sep=" ")

    def __len__(self) -> int:
        return len(self.values)

    @cached_property
    def _starts(self) -> Ints:
        filled = np.frombuffer(b" " + self._data, np.uint8) > ord(" ")
        return np.flatnonzero(filled[1:] & ~filled[:-1])

    @cached_property
    def lines(self) -> Ints:
        """The line that each number is on."""
        breaks = np.flatnonzero(np.frombuffer(self._data, np.uint8) == ord("\n"))
        return np.searchsorted(breaks, self._starts) + 1

    @cached_property
    def per_line(self) -> Ints:
        """How many numbers each line holds, blank lines left out."""
        firsts = np.flatnonzero(np.diff(self.lines, prepend=0))
        return np.diff(firsts, append=len(self))

    def first_line_length(self) -> int:
        return len(next(re.finditer(rb"\S.{0,200}", self._data))[0].split())

    def line(self, index: int) -> int:
        return int(self.lines[index])

    def typed(self, index: int, count: int = 1) -> str:
        """Numbers as the author typed them, even those too large for numpy."""
        words = (self._data[start : start + 40].split()[0] for start in self._starts[index : index + count])
        return " ".join(excerpt(word.decode()) for word in words)
