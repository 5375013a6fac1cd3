"""Reading text that is nothing but whole numbers: a level's coordinates, or a route."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mousegame.formats.rows import LINE_WRAP, ROW_BREAK
from mousegame.maze import Ints, LevelError, Mask
from mousegame.phrases import excerpt, say

_TO_SPACES = bytes.maketrans(f",;\t{ROW_BREAK}{LINE_WRAP}".encode(), b"    \n")
_GAP = re.compile(f"[ \n,;\t{ROW_BREAK}{LINE_WRAP}]")
_PIECE = 2**15  # characters
_HUGE = 10**9  # stands for any larger number, so that sums cannot overflow
_NOT_A_NUMBER = re.compile(rb"(?<![^ \n])(?!-?\d++(?![^ \n]))[^ \n]+")


def _pieces(text: str) -> Iterator[bytes]:
    """The text as numbers between spaces and line breaks, in pieces that fit the processor's cache."""
    start = 0
    while start < len(text):
        gap = _GAP.search(text, start + _PIECE)
        stop = gap.end() if gap else len(text)
        piece = text[start:stop].encode().translate(_TO_SPACES)
        if piece.translate(None, b"0123456789 \n") and (word := _NOT_A_NUMBER.search(piece)):
            cause = say(
                "“{word}” is not a whole number; start a comment with // or #", word=excerpt(word[0].decode())
            )
            lines_above = text.count("\n", 0, start) + text.count(LINE_WRAP, 0, start)
            raise LevelError(cause, lines_above + piece.count(b"\n", 0, word.start()) + 1)
        yield piece
        start = stop


def _values(piece: bytes) -> Ints:
    """Read all the units, then all the tens, and so on: three times as fast as numpy's own reader."""
    digits = np.frombuffer(b" " * 4 + piece + b" ", np.uint8) - ord("0")  # other bytes wrap round past 9
    is_digit = digits < 10
    ends = np.flatnonzero(is_digit[4:-1] > is_digit[5:])
    values, goes_on = np.zeros(len(ends), np.int16), np.ones(len(ends), bool)
    for place in range(4):
        digit = digits[4 - place :].take(ends)
        goes_on &= digit < 10
        values += digit * goes_on * np.int16(10**place)
    if b"-" in piece or (goes_on & is_digit.take(ends)).any():  # a sign or a fifth digit: rare
        return np.fromstring(piece, np.int64, sep=" ").clip(-_HUGE, _HUGE).astype(np.int32)
    return values


class Numbers:
    """All the numbers at once. Their lines are worked out only when somebody asks."""

    def __init__(self, text: str) -> None:
        self._text = re.sub(f"#[^\n{LINE_WRAP}]*", "", text) if "#" in text else text
        pieces = [_values(piece) for piece in _pieces(self._text or " ")]
        self.values: Ints = np.concatenate(pieces, dtype=np.int32)

    @cached_property
    def _data(self) -> bytes:
        return b"".join(_pieces(self._text))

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
        lines: Ints = is_break.cumsum(dtype=np.int32)[~is_break] + 1
        return lines

    @cached_property
    def per_line(self) -> Ints:
        """How many numbers each line holds, blank lines left out."""
        counts = np.bincount(self.lines)
        return counts[counts > 0]

    def starts_with_three(self) -> bool:
        """Whether the first line holds three numbers, found without working out every line."""
        top = next(piece for piece in _pieces(self._text) if not piece.isspace())
        return bool(re.match(rb"\s*+\S++ ++\S++ ++\S++ *+\n", top))

    def line(self, index: int) -> int:
        return int(self.lines[index])

    def typed(self, index: int, count: int = 1) -> str:
        """Numbers as the author typed them, even those too large for numpy."""
        starts = np.flatnonzero(self._is_start)[index : index + count]
        words = (self._data[start : start + 40].split()[0] for start in starts)
        return " ".join(excerpt(word.decode()) for word in words)
