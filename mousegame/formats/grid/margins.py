"""The numbers above and below a grid: its size, and where the mouse and the cheese are."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile
from textwrap import dedent
from typing import NamedTuple

import numpy as np

from mousegame.formats.cleanup import narrow
from mousegame.formats.draft import Draft, Markers
from mousegame.formats.grid.cutting import is_framed, split_tiles, squeeze
from mousegame.formats.grid.tiles import Tiles
from mousegame.formats.refusals import Ambiguous, Correctable
from mousegame.formats.rows import Row
from mousegame.formats.source import Source
from mousegame.formats.symbols import LETTER, MARKERS, SEPARATORS
from mousegame.maze import MAX_SIDE, LevelError, check_size, first_outside
from mousegame.phrases import excerpt, say

_BETWEEN = r"[ \t]*+[x×,;][ \t]*+|[ \t]++"
_NUMBERS = rf"([0-9]{{1,9}}+(?:(?:{_BETWEEN})[0-9]{{1,9}}+){{0,5}})(?: ++# *+{LETTER}{{2}}.*)?"
_LEAST_SQUARE = 3  # 0, 1 and 2 are tiles
_MOST_LINES = 8  # of numbers on one side that are worth a message of their own

_NAMES = {"mouse": say("mouse"), "cheese": say("cheese")}


class End(NamedTuple):
    line: int
    tile: tuple[int, int]  # as typed


class RowsAndEnds(NamedTuple):
    rows: list[Row]
    ends: Sequence[End] = ()  # the mouse and the cheese, or neither


def numbers_in(text: str) -> list[int]:
    """Nothing, unless the row is a few whole numbers."""
    found = re.fullmatch(_NUMBERS, text.strip(SEPARATORS))
    return [int(number) for number in re.findall("[0-9]+", found[1])] if found else []


def square_or_pair(numbers: list[int]) -> list[int]:
    """The two sides that these numbers state, if they can be a size."""
    if len(numbers) == 1 and numbers[0] >= _LEAST_SQUARE:
        return numbers * 2
    return numbers if len(numbers) == 2 else []


def wrong_size(size: list[int], rows: int, cols: int, line: int) -> LevelError:
    cause = say(
        "the size line says {size}, but the rows below make {rows}×{cols}; correct or remove it",
        size=f"{size[0]}×{size[1]}", rows=rows, cols=cols,
    )  # fmt: skip
    return LevelError(cause, line)


def lay_out(rows: list[Row], wall: str, source: Source) -> RowsAndEnds:
    """Equally wide rows of tiles, and the ends beside them. Numbers on top are a size only if they fit."""
    for size, below in _sizes(rows):
        for body, ends in (RowsAndEnds(below), *_ends_above(below), *_ends_below(below)):
            for blanks in _blank_lines(body, size, source):
                notes: list[str] = [
                    say("line {line} is blank, and the size makes it a row", line=line) for line in blanks[:1]
                ]
                filled = sorted([*body, *(Row(line, "") for line in blanks)], key=lambda row: row.line)
                with suppress(LevelError):  # it is met again below, unless another layout fits
                    if tiles := _of_size(split_tiles(filled, wall, notes, size), size, in_cells=not ends):
                        source.notes += notes
                        return RowsAndEnds(tiles, ends)
    for body, ends in _ends_below(rows):
        last = rows[len(body) :]
        if not _has_symbols_of(last, body) and not _has_width_of(last[-1], body):  # or it is a faulty row
            _refuse_other_numbers(body, wall)
            return RowsAndEnds(split_tiles(body, wall, source.notes, (), _spaces(body, source)), ends)
    _refuse_other_numbers(rows, wall)
    return RowsAndEnds(split_tiles(rows, wall, source.notes, (), _spaces(rows, source)))


def _spaces(rows: list[Row], source: Source) -> list[Row]:
    """The lines of nothing but spaces that are as wide as the rows. None lies outside an outer wall."""
    first, last = rows[0].line, rows[-1].line
    if last - first > 2 * MAX_SIDE or " \n" not in source.text:
        return []
    widths = max(len(row.text) for row in rows), max(len(row.text + row.tail) for row in rows)
    texts = dedent("\n".join(row.text for row in rows)).split("\n")
    beside = 0 if is_framed(texts) or is_framed([text[::2] for text in texts]) else 1  # packed, or spaced out
    lines = enumerate(source.lines[: last + beside], 1)
    blank = {" " * width for width in widths}
    return [
        Row(number, "", tail=line)
        for number, line in lines
        if number >= first - beside and narrow(line) in blank
    ]


def _sizes(rows: list[Row]) -> Iterator[tuple[list[int], list[Row]]]:
    """Each size that the top may state, and the rows below it. It is on one line or two:

    1 3
    M.C
    """
    first, second, *_ = [*(numbers_in(row.text) for row in rows[:2]), []]
    if len(first) == len(second) == 1 and min(first + second) > 1 and rows[2:]:
        yield first + second, rows[2:]
    if square_or_pair(first) and rows[1:]:
        yield square_or_pair(first), rows[1:]
    if len(first) == 6 and rows[1:]:
        yield first[:2], [Row(rows[0].line, " ".join(map(str, first[2:]))), *rows[1:]]


def _ends_above(rows: list[Row]) -> list[RowsAndEnds]:
    """The mouse and the cheese may follow the size:

    1 1 1 3
    .#.
    """
    return [layout for count in (1, 2) for layout in _as_ends(rows[:count], rows[count:])]


def _ends_below(rows: list[Row]) -> list[RowsAndEnds]:
    """The mouse and the cheese may follow the rows:

    .#.
    1 1 1 3
    """
    return [layout for count in (1, 2) for layout in _as_ends(rows[-count:], rows[:-count])]


def _as_ends(lines: list[Row], body: list[Row]) -> Iterator[RowsAndEnds]:
    """Four numbers, on one line or two, that could not be more rows."""
    numbers = [numbers_in(row.text) for row in lines]
    if not body or any(len(each) != 4 // len(lines) for each in numbers):
        return
    if not (_has_width_of(lines[0], body) and _has_symbols_of(lines, body)):
        mouse, cheese = numbers[0][:2], numbers[-1][-2:]
        yield RowsAndEnds(
            body, [End(lines[0].line, (mouse[0], mouse[1])), End(lines[-1].line, (cheese[0], cheese[1]))]
        )


def _has_symbols_of(lines: list[Row], body: list[Row]) -> bool:
    symbols = {symbol for row in lines for symbol in squeeze(row.text)}
    return all(any(symbol in row.text for row in body) for symbol in symbols)


def _has_width_of(row: Row, body: list[Row]) -> bool:
    """In separated tiles, or in packed ones."""
    return _shape(row) == _shape(_usual_rows(body)[0])


def _shape(row: Row) -> tuple[int, ...]:
    return tuple(map(len, re.findall(r"[^ \t,;]+", row.text)))


def _usual_rows(rows: list[Row]) -> list[Row]:
    """Some from the middle that have the commonest shape there."""
    middle = rows[max(len(rows) // 2 - 4, 0) :][:9]
    usual = Counter(map(_shape, reversed(middle))).most_common(1)[0][0]
    return [row for row in middle if _shape(row) == usual]


def _blank_lines(body: list[Row], size: list[int], source: Source) -> Iterator[list[int]]:
    """Each choice of blank lines that may be rows: none; those inside the maze; or those round it too.

    Only a size that needs them makes them rows.
    """
    yield []
    first, last = body[0].line, body[-1].line

    def is_blank(number: int) -> bool:
        return not source.lines[number - 1].strip()

    if len(body) < max(size) <= MAX_SIDE and last - first < 2 * MAX_SIDE:
        inside = list(filter(is_blank, range(first, last)))
        above = list(takewhile(is_blank, range(first - 1, 0, -1)[: max(size)]))
        below = list(takewhile(is_blank, range(last + 1, len(source.lines) + 1)[: max(size)]))
        around = [] if is_framed([row.text for row in body]) else [above + inside, above + inside + below]
        yield from (blanks for blanks in (inside, *around) if blanks and len(body) + len(blanks) in size)


def _of_size(tiles: list[Row], size: list[int], in_cells: bool) -> list[Row]:
    """The rows, padded if an editor trimmed them; nothing if they are not of this size."""
    height, width = len(tiles), len(tiles[0].text)
    if in_cells and sorted([height, width]) == sorted(2 * side + 1 for side in size) and min(size) > 1:
        return tiles  # it counts the cells between the walls
    stated_width = sum(size) - height
    texts = [row.text for row in tiles]
    may_be_trimmed = any(" " in text for text in texts) and not is_framed(texts)
    if height not in size or not (width == stated_width or (width < stated_width and may_be_trimmed)):
        return []
    check_size(height, stated_width)
    return [Row(row.line, row.text.ljust(stated_width)) for row in tiles]


def _refuse_other_numbers(rows: list[Row], wall: str) -> None:
    """Refuse a line of numbers that is no row, no size and no pair of ends:

    M.C
    7
    """

    def numbers_of(row: Row) -> list[int]:
        return numbers_in(re.sub(r"(?<![^ \t,;])-(?=[0-9])", "", row.text) if "-" in row.text else row.text)

    drawn = [row for row in rows if not numbers_of(row)]
    model = drawn if any(row.text.strip(MARKERS + SEPARATORS) for row in drawn) else _usual_rows(rows)

    def stands_apart(row: Row) -> bool:
        if not (numbers := numbers_of(row)) or _has_width_of(row, model):
            return False
        if not _has_symbols_of([row], model):
            return True
        is_drawn_alike = any(" " in other.text and len(other.text) == len(row.text) for other in model)
        return row is rows[0] and bool(square_or_pair(numbers)) and not is_drawn_alike

    above = list(takewhile(stands_apart, rows[:_MOST_LINES]))
    below = list(takewhile(stands_apart, rows[: -_MOST_LINES - 1 : -1]))[::-1]
    body = rows[len(above) : len(rows) - len(below)]
    if not body or len(body) == len(rows):
        return
    size, rest = next(_sizes([*above, Row(0, "")]), ([], above))
    tiles = split_tiles(body, wall, [], size)
    if size and not _of_size(tiles, size, in_cells=False):
        raise wrong_size(size, len(tiles), len(tiles[0].text), rows[0].line)
    stray = next(row for row in (*rest, *below, rows[0]) if row.text)
    cause = say(
        "the line “{numbers}” is no row of the maze; beside the rows may stand only the size, and then both "
        "the mouse's and the cheese's row and column. For one alone, use “mouse:” or “cheese:”",
        numbers=excerpt(stray.text.strip()),
    )
    raise LevelError(cause, stray.line)


def with_ends(draft: Draft, numbered: Sequence[End], tiles: Tiles, source: Source) -> Draft:
    """Add the ends that numbers give. They must be on floor, and agree with any that are drawn.

    A setting wins over both.
    """
    settings, origin = source.settings, source.settings.origin
    ends = {key: end for key, end in zip(_NAMES, numbered, strict=True) if key not in settings}
    if fault := _fault(draft, ends, origin):
        may_be_turned = not settings.says_it_is_a_grid and tiles.counts.keys() == set("01")
        raise _with_cures(fault, draft, ends, origin, may_be_turned)
    if ends:
        source.notes.append(
            say(
                "the numbers on line {line} were read as row and column, counting from {origin}; "
                "--origin changes that",
                line=numbered[0].line, origin=origin,
            )
        )  # fmt: skip

    def placed(drawn: Markers, end: End) -> Markers:
        return drawn if len(drawn.tiles) else Markers(np.array([end.tile]) - origin, lambda index: end.line)

    return draft._replace(mice=placed(draft.mice, numbered[0]), cheeses=placed(draft.cheeses, numbered[1]))


def _fault(draft: Draft, ends: Mapping[str, End], origin: int) -> LevelError | None:
    for key, end in ends.items():
        place, drawn = np.array([end.tile]) - origin, (draft.mice if key == "mouse" else draft.cheeses).tiles
        what, tile, (rows, cols) = _NAMES[key], "{} {}".format(*end.tile), draft.walls.shape
        if first_outside(place, (rows, cols)) is not None:
            cause = say(
                "{what} {tile} is outside the {rows}×{cols} maze", what=what, tile=tile, rows=rows, cols=cols
            )
        elif draft.walls[tuple(place[0])]:
            cause = say("{what} {tile} is on a wall", what=what, tile=tile)
        elif len(drawn) and not (drawn == place).all(axis=1).any():
            cause = say("{what} {tile} is not where it is drawn", what=what, tile=tile)
        else:
            continue
        return LevelError(cause, end.line)
    return None


def _with_cures(
    fault: LevelError, draft: Draft, ends: Mapping[str, End], origin: int, may_be_turned: bool
) -> LevelError:
    """Name the other readings in which the ends would fit."""
    other = {"origin": str(1 - origin)}
    trials = [(other, draft, 1 - origin)]
    if may_be_turned:
        turned = draft._replace(walls=~draft.walls)
        trials += [({"wall": "0"}, turned, origin), ({"wall": "0"} | other, turned, 1 - origin)]
    readings = [flags for flags, maze, start in trials if not _fault(maze, ends, start)]
    cause = say("{cause}, as row and column with --origin {origin}", cause=fault.cause, origin=origin)
    return Ambiguous(cause, fault.line, readings=readings) if readings else Correctable(cause, fault.line)
