"""A hex digit for each cell's walls, then `x,y` of the entry and of the exit, and perhaps a route in NESW."""

import re
from itertools import takewhile

import numpy as np

from mousegame.formats.draft import Draft, Markers, border_openings
from mousegame.formats.form import Form, Reading
from mousegame.formats.forms.cells import on_cells, sides_of, walls_of
from mousegame.formats.patching import Patch, Span, set_numbers
from mousegame.formats.rows import Row, bounded_rows, equally_wide, top_rows
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError, check_size
from mousegame.phrases import excerpt, say

_DIGITS = "0123456789ABCDEF"
_VALUES = bytes.maketrans(_DIGITS.encode(), bytes(range(16)))
_CELL = r"""[(\["]?([0-9]{1,9})[ \t,;]++([0-9]{1,9})[)\]"]?"""
_MOST_DOORS = 2  # with more, a row is missing or the bits mean something else


def _looks_hex(text: str) -> bool:
    """Packed hex digits of more kinds than any grid has, with letters. One slip must not hide that."""
    rows = [row.strip().upper() for row in top_rows(text, 8)]
    packed = list(takewhile(lambda row: not re.fullmatch(_CELL, row), rows))
    symbols = "".join(packed)
    slips = len(re.sub(f"[{_DIGITS}]", "", symbols))
    if slips > 1 or len({len(row) for row in packed}) > 2 or not re.search("[A-F]", symbols):
        return False
    return len(set(symbols) & set("3456789D")) > 1 or (len(packed) < len(rows) and symbols[0] in "9BDF")


def recognise(source: Source) -> bool:
    return not source.settings.says_it_is_a_grid and bool(source.text_if(_looks_hex))


def read(source: Source) -> Draft:
    lines = [
        Row(row.line, row.text.strip().upper())
        for row in bounded_rows(source.text_if(_looks_hex), longest=None)
    ]
    rows = equally_wide(list(takewhile(lambda row: not re.fullmatch(_CELL, row.text), lines)))
    shape = len(rows), len(rows[0].text)
    check_size(2 * shape[0] + 1, 2 * shape[1] + 1)
    for row in rows:
        if unknown := row.text.lstrip(_DIGITS)[:1]:
            raise LevelError(say("“{symbol}” is not a hex digit", symbol=excerpt(unknown)), row.line)
    values = np.frombuffer("".join(row.text for row in rows).encode().translate(_VALUES), np.uint8)
    sides = np.unpackbits(values.reshape(*shape, 1), axis=2, count=4, bitorder="little").view(bool)
    walls = walls_of(sides, lambda row, col: rows[row].line)
    if len(border_openings(walls)) > _MOST_DOORS:
        raise LevelError(
            say("the outer wall is open; is a row missing? North is 1, east 2, south 4 and west 8")
        )
    return Draft(walls, *_ends(lines[len(rows) :], shape))


def _ends(lines: list[Row], shape: tuple[int, int]) -> tuple[Markers, Markers]:
    if not lines:
        return on_cells(), on_cells()
    cause = say("below the rows come the entry's x,y, the exit's x,y, and at most a route of N, E, S and W")
    for row, pattern in zip([*lines, Row(lines[-1].line, "")], (_CELL, _CELL, "[NESW]*+", ""), strict=False):
        if not re.fullmatch(pattern, row.text):
            raise LevelError(cause, row.line)
    return _cell(lines[0], shape), _cell(lines[1], shape)


def _cell(row: Row, shape: tuple[int, int]) -> Markers:
    x, y = map(int, re.findall("[0-9]+", row.text))
    if y >= shape[0] or x >= shape[1]:
        cause = say("cell {x},{y} is outside the maze; x and y count from 0 at the top left", x=x, y=y)
        raise LevelError(cause, row.line)
    return on_cells((y, x))


def patch(file: Patch, reading: Reading, new: Level) -> None:
    digits = sides_of(new.walls) @ (1, 2, 4, 8)
    rows = list(re.finditer(rf"(?im)^\W*?([0-9A-F]{{{digits.shape[1]}}})\W*?$", file.plain))[: len(digits)]
    style = "{:x}" if any(row[1].islower() for row in rows) else "{:X}"
    for row, values in zip(rows, digits.tolist(), strict=False):
        file.replace(Span(*row.span(1)), "".join(map(style.format, values)))
    ends, spans = file.numbers(rows[-1].end(1) if rows else 0, len(file.plain))
    if len(ends) == 4:
        old = reading.level
        for pair, was, (y, x) in zip(
            (spans[:2], spans[2:]), (old.mouse, old.cheeses[0]), (new.mouse, new.cheeses[0]), strict=True
        ):
            if was != (y, x):
                set_numbers(file, pair, [x // 2, y // 2])


FORM = Form("hex walls", recognise, read, patch, takes_settings=False, can_resize=False)
