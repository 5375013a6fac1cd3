"""Thin walls drawn with one line for each row of cells. An underscore is the wall below its cell.

 _ _ _
|  _| |
|_ _ _|
"""

import re
from itertools import dropwhile
from math import gcd

import numpy as np

from mousegame.formats.draft import Draft
from mousegame.formats.form import Form, Reading
from mousegame.formats.forms import thin_walls
from mousegame.formats.patching import Patch, Span
from mousegame.formats.rows import Row, bounded_rows, top_rows
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError, check_size
from mousegame.phrases import say

_DRAWING = "_|. "  # some programs draw the posts as dots
_MOST_COMMENTS = 50  # lines


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def recognise(source: Source) -> bool:
    if source.settings.wall or source.settings.legend.keys() & set("_|") or "_" not in source.text:
        return False
    top, first, *_ = *dropwhile(_is_comment, top_rows(source.text, _MOST_COMMENTS)), "", ""
    return bool(re.fullmatch("[. ]*+_[_. ]*+", top)) and "|" in first


def read(source: Source) -> Draft:
    lines = list(dropwhile(lambda row: _is_comment(row.text), bounded_rows(source.text)))
    lines, symbols = thin_walls.with_usual_marks(lines, _DRAWING, source.settings.legend)
    posts = _post_columns(lines)
    check_size(2 * len(lines) - 1, 2 * len(posts) - 1)
    rows: list[Row] = []
    for line in lines:
        cells, below = _two_rows(line, posts, is_last=line is lines[-1])
        rows += [cells, below] if rows else [below]
        if line is not lines[-1] and cells.text.strip("# "):
            source.notes.append(
                say("a marker on line {line} hides the wall below it, so none was read there", line=line.line)
            )
    return thin_walls.draft_of(rows, symbols)


def _post_columns(lines: list[Row]) -> range:
    """A cell and its wall take two columns, or three or four if several inner walls show that."""
    bars = sorted({bar.start() for line in lines for bar in re.finditer(r"\|", line.text)})
    step = gcd(*(bar - bars[0] for bar in bars))
    if not (step == 3 or (step == 4 and len(bars) > 3)):
        step = 2
    width = max(len(line.text) for line in lines)
    last = bars[-1] if width <= bars[-1] + 1 else width
    return range(bars[0], max(last, bars[0] + step) + 1, step)


def _two_rows(line: Row, posts: range, is_last: bool) -> tuple[Row, Row]:
    """The tiles that a line draws: its cells with the walls between them, and the walls below them."""
    text = line.text.ljust(posts[-1] + 1)
    at_posts = text[posts.start :: posts.step]
    inside = [text[post + 1 : post + posts.step] for post in posts[:-1]]
    is_outside = text[: posts.start].strip() or len(text) > posts[-1] + 1
    if is_outside or at_posts.strip(_DRAWING) or at_posts.count("|") != text.count("|"):
        raise LevelError(
            say("this line does not line up with the others; put each | between two cells"), line.line
        )
    marks = [cell.strip(_DRAWING)[:1] for cell in inside]
    cells, below = [" "] * (2 * len(posts) - 1), ["#"] * (2 * len(posts) - 1)
    cells[::2] = ["#" if post == "|" else " " for post in at_posts]
    cells[1::2] = [mark or " " for mark in marks]
    below[1::2] = [
        "#" if "_" in cell or (mark and is_last) else " " for cell, mark in zip(inside, marks, strict=True)
    ]
    return Row(line.line, "".join(cells)), Row(line.line, "".join(below))


def patch(file: Patch, reading: Reading, new: Level) -> None:
    """Only the walls are redrawn. A marker would hide one, so moved ends go into settings lines."""
    spans = [file.line(row.line) for row in reading.rows[::2]]
    drawn = [Row(0, file.plain[slice(*span)].rstrip()) for span in spans]
    posts = _post_columns(drawn)
    texts = [list(line.text.ljust(posts[-1] + 1)) for line in drawn]
    for row, col in np.argwhere(new.walls != reading.level.walls).tolist():
        text, start, is_wall = texts[(row + 1) // 2], posts[col // 2], new.walls[row, col]
        if row % 2 and not col % 2:
            text[start] = "|" if is_wall else " "
        elif col % 2 and not row % 2 and not set(text[start + 1 : start + posts.step]) - set(_DRAWING):
            text[start + 1 : start + posts.step] = ("_" if is_wall else " ") * (posts.step - 1)
    for span, line, text in zip(spans, drawn, texts, strict=True):
        file.replace(Span(span.start, span.start + len(line.text)), "".join(text).rstrip())


FORM = Form(thin_walls.FORM.name, recognise, read, patch, can_resize=False, limit=thin_walls.FORM.limit)
