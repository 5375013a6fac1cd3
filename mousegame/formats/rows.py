"""The rows of a text, each with the line that its author sees it on."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from mousegame.formats.symbols import SEPARATORS
from mousegame.maze import MAX_SIDE, LevelError, check_size
from mousegame.phrases import say, tiles

ROW_BREAK = "\v"  # ends a row in the middle of a line, as in [[0, 1], [1, 0]]
LINE_WRAP = "\f"  # ends a line in the middle of a row

MOST_ROWS = MAX_SIDE + 4  # some may be a size and two ends, or a header
_LONGEST_ROW = 16 * MAX_SIDE  # characters: room for any separator or cell width
_CONTENT = re.compile(r"[^\s,;]")
_EMPTY_CELLS = re.compile(r"^ *+[,;\t] *+[,;\t][ ,;\t]*+$", re.MULTILINE)


class Row(NamedTuple):
    line: int
    text: str
    empty_rows_above: int = 0  # a spreadsheet's: nothing but commas
    tail: str = ""  # the spaces and separators that were trimmed from its end


def rows_of(text: str) -> Iterator[Row]:
    """The rows that hold more than separators, one at a time, so that a huge file costs nothing up front."""
    line, counted, end, line_end = 1, 0, 0, 0
    while content := _CONTENT.search(text, end):
        start = max(text.rfind(mark, end, content.start()) for mark in ("\n", ROW_BREAK)) + 1
        skipped = _EMPTY_CELLS.finditer(text, end, min(start, end + MOST_ROWS * MAX_SIDE))
        empty_rows = sum(1 for _ in islice(skipped, MOST_ROWS))
        if line_end <= start:  # or this row is on the same line as the last
            line_end = _find(text, "\n", start, len(text))
        end = _find(text, ROW_BREAK, start, line_end)
        line += text.count("\n", counted, start) + text.count(LINE_WRAP, counted, start)
        counted = start
        whole = text[start:end].replace(LINE_WRAP, " ")
        row = whole.rstrip().rstrip(SEPARATORS)
        yield Row(line, row, empty_rows, whole[len(row) :])


def _find(text: str, mark: str, start: int, stop: int) -> int:
    """The mark's first place, or else `stop`."""
    return place if (place := text.find(mark, start, stop)) >= 0 else stop


def top_rows(text: str, count: int) -> list[str]:
    """The first few, to tell a form by. They are cut short if the file is one huge line."""
    return [row.text for row in islice(rows_of(text[: 8 * _LONGEST_ROW]), count)]


def bounded_rows(text: str, longest: int | None = _LONGEST_ROW) -> list[Row]:
    """All the rows, unless they are too many or too long."""
    rows = list(islice(rows_of(text), MOST_ROWS + 1))
    for number, row in enumerate(rows):
        if number == MOST_ROWS or (longest and len(row.text) > longest):
            raise LevelError(
                say("the maze is larger than the limit of {most:,} tiles a side", most=MAX_SIDE), row.line
            )
    return rows


def equally_wide(rows: list[Row]) -> list[Row]:
    usual = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != usual:
            raise LevelError(
                say(
                    "this row has {width} where others have {usual}; make all rows equally wide",
                    width=tiles(len(row.text)), usual=usual,
                ),
                row.line,
            )  # fmt: skip
    check_size(len(rows), usual, rows[0].line)
    return rows
