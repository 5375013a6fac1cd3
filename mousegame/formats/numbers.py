"""Reading and writing text that is nothing but whole numbers: a level's coordinates, or a route."""

import re
from functools import cached_property

import numpy as np

from mousegame.formats.rows import LINE_WRAP, ROW_BREAK
from mousegame.maze import Ints, LevelError, Mask
from mousegame.phrases import excerpt, say

_TO_SPACES = bytes.maketrans(f",;\t{ROW_BREAK}{LINE_WRAP}".encode(), b"    \n")
_NOT_A_NUMBER = re.compile(rb"(?<![^ \n])(?!-?\d++(?![^ \n]))[^ \n]+")


def write_numbers(table: Ints, *after: str) -> str:
    """Each number of a table, then the text for its column: `" ", "\\n"` gives one pair a line.

    Looking up every possible number is many times faster than formatting each.
    """
    if not len(table):
        return ""
    texts = np.array([[f"{number}{end}".encode() for number in range(table.max() + 1)] for end in after])
    written: bytes = texts[np.arange(len(after)), table].tobytes()
    return written.replace(b"\0", b"").decode()


class Numbers:
    """All the numbers at once, by numpy. Their lines are worked out only when somebody asks."""

    def __init__(self, text: str) -> None:
        if "#" in text:
            text = re.sub(f"#[^\n{LINE_WRAP}]*", "", text)
        self._data = text.encode().translate(_TO_SPACES)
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
    def _is_start(self) -> Mask:
        """For each byte, whether a number begins there."""
        filled = np.frombuffer(b" " + self._data, np.uint8) > ord(" ")
        return filled[1:] > filled[:-1]

    @cached_property
    def lines(self) -> Ints:
        """The line that each number is on."""
        is_break = np.frombuffer(self._data, np.uint8) == ord("\n")
        is_break = is_break[is_break | self._is_start]  # now one entry for each number or line break
        return is_break.cumsum(dtype=np.int32)[~is_break] + 1

    @cached_property
    def per_line(self) -> Ints:
        """How many numbers each line holds, blank lines left out."""
        counts = np.bincount(self.lines)
        return counts[counts > 0]

    def starts_with_three(self) -> bool:
        """Whether the first line holds three numbers, found without working out every line."""
        return bool(re.match(rb"\s*+\S++ ++\S++ ++\S++ *+\n", self._data))

    def line(self, index: int) -> int:
        return int(self.lines[index])

    def typed(self, index: int, count: int = 1) -> str:
        """Numbers as the author typed them, even those too large for numpy."""
        starts = np.flatnonzero(self._is_start)[index : index + count]
        words = (self._data[start : start + 40].split()[0] for start in starts)
        return " ".join(excerpt(word.decode()) for word in words)
