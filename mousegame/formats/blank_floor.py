"""Rows whose floor is blank, so that margins, gaps and trimmed ends all look like floor."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from textwrap import dedent

from mousegame.formats.rows import Row
from mousegame.formats.symbols import TRAIL
from mousegame.maze import LevelError, check_size
from mousegame.phrases import say

_THREE_SPACED = re.compile(r"\S \S \S")


def every_other_column(rows: list[Row]) -> list[Row]:
    """The tiles of a picture that is spaced out and has blank floor; nothing if it is no such picture."""
    margin = min(len(row.text) - len(row.text.lstrip()) for row in rows if row.text)
    texts = [row.text[margin:] for row in rows]
    askew = [row for row, text in zip(rows, texts, strict=True) if text[1::2].strip()]
    if len(askew) > 1 or len(rows) < 3 + len(askew) or not any("   " in text.strip() for text in texts):
        return []
    is_packed = any(
        TRAIL in row.text or len(row.text.replace(" ", "")) == max(map(len, texts)) for row in askew
    )
    if is_packed or not any(map(_THREE_SPACED.search, texts)):
        return []
    for row in askew:
        raise LevelError(
            say("the other rows have a space after every tile; line this one up with them"), row.line
        )
    return [Row(row.line, text[::2], tail=row.tail[1::2]) for row, text in zip(rows, texts, strict=True)]


def note_blank_line(rows: list[Row], notes: list[str]) -> None:
    """Its author may have meant it as a row of floor, unless the whole picture is double-spaced."""
    gaps = [above.line + 1 for above, below in pairwise(rows) if below.line > above.line + 1]
    if 0 < len(gaps) < len(rows) - 1:
        notes.append(say("line {line} is blank, so it is no row; draw a row of floor as dots", line=gaps[0]))


def unindented(rows: list[Row], walls: str, notes: list[str], size: Sequence[int]) -> list[Row]:
    """Drop a margin shared by all rows, if what it hides is the maze's outer wall."""
    texts = [row.text for row in rows]
    moved = dedent("\n".join(texts)).split("\n")
    if moved == texts or _has_room(size, rows):
        return rows
    if len(rows) > 2 and sum(not text.startswith(tuple(walls)) for text in moved) <= 2:
        notes.append(say("every row is indented; the margin was not read as floor"))
        return [row._replace(text=text) for row, text in zip(rows, moved, strict=True)]
    notes.append(say("every row is indented; the margin was read as floor"))
    return rows


def padded(rows: list[Row], size: Sequence[int], reaches: Callable[[Row, int], bool]) -> list[Row]:
    """Editors trim blank floor, but never from every row except one."""
    widest = max(rows, key=lambda row: len(row.text))
    width = len(widest.text)
    check_size(len(rows), width, widest.line)
    others = [row for row in rows if row is not widest]
    sticks_out = len(others) > 1 and all(len(row.text) < width for row in others)
    if sticks_out and not _has_room(size, rows) and not any(reaches(row, width) for row in others):
        cause = say(
            "this row sticks out past all the others; shorten it, or state the size on the first line"
        )
        raise LevelError(cause, widest.line)
    return [Row(row.line, row.text.ljust(width)) for row in rows]


def is_framed(texts: list[str]) -> bool:
    """Whether nearly all of the border is drawn, so that no blank row or column can belong outside it."""
    width = max(map(len, texts))
    sides = "".join(text[:1] + text[width - 1 : width] for text in texts[1:-1])
    return len((texts[0] + texts[-1] + sides).replace(" ", "")) >= 0.8 * 2 * (width + len(texts) - 2) > 8


def _has_room(size: Sequence[int], rows: list[Row]) -> bool:
    return len(rows) in size and max(len(row.text) for row in rows) <= sum(size) - len(rows)


def ends_in_spaces(row: Row, width: int) -> bool:
    return len(row.text) + len(row.tail) == width


def ends_in_empty_cells(row: Row, width: int) -> bool:
    return not row.text or len(row.text) + sum(map(row.tail.count, ",;\t")) >= width
