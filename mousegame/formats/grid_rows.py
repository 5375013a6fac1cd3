"""Cutting the rows of a picture or a matrix into tiles, whatever separates them."""

import re
from collections import Counter
from collections.abc import Sequence

from mousegame.formats.blank_floor import (
    ends_in_empty_cells,
    ends_in_spaces,
    every_other_column,
    note_blank_line,
    padded,
    unindented,
)
from mousegame.formats.rows import Row
from mousegame.formats.symbols import (
    FLOORS,
    MARKERS,
    MUD,
    MUDDY_TRAIL,
    PACMAN_CAPSULE,
    PACMAN_CHEESES,
    SEPARATORS,
    TRAIL,
    WALLS,
)
from mousegame.maze import LevelError, check_size
from mousegame.phrases import excerpt, say, tiles

_SQUEEZE = str.maketrans("", "", SEPARATORS)
_DELIMITER = re.compile(r"[,;\t]")
_PACKED = re.compile(r"[^ \t,;]{2,}")
_EMPTY_CELL = re.compile(r"[,;] *+[,;]")
_NUMBERS = re.compile(r"-?[0-9][0-9.]*+(?:[ \t,;]++-?[0-9][0-9.]*+)++")


def squeeze(text: str) -> str:
    return text.translate(_SQUEEZE)


def holds_long_numbers(text: str) -> bool:
    """Whether this is numbers like `10 10`, which are no tiles even though 1, 0 and space are."""
    return bool(_PACKED.search(text) and _NUMBERS.fullmatch(text.strip(SEPARATORS)))


def split_tiles(rows: list[Row], wall: str, notes: list[str], size: Sequence[int] = ()) -> list[Row]:
    """Rows of equal width with one character a tile. `wall` and `size` are any that the file states."""
    trimmed = [Row(row.line, row.text.lstrip(SEPARATORS)) for row in rows]
    symbols = _symbols_in("".join(row.text for row in trimmed))
    if symbols & set(WALLS) == {"%"}:
        symbols -= set(PACMAN_CHEESES + PACMAN_CAPSULE)
    packed = [row for row in trimmed if _PACKED.search(row.text)]
    delimited = bool(symbols & set(",;\t")) or (not packed and any("," in row.text for row in rows))
    drawn = symbols - set(MARKERS + MUD + TRAIL + MUDDY_TRAIL + SEPARATORS)
    is_lone_wall = len(drawn) == 1 and (
        not drawn <= set(FLOORS) or _has_blank_tiles(trimmed, packed, delimited)
    )
    walls = wall or WALLS + "".join(drawn) * is_lone_wall
    floor_is_blank = drawn <= set(walls)

    if floor_is_blank and not delimited and (spaced := every_other_column(rows)):
        notes.append(say("every other column is blank, so it was read as a gap between tiles"))
        rows = spaced
    elif packed:
        mostly_spaced = " " in symbols and not floor_is_blank and 2 * len(packed) < len(rows)
        _refuse_half_packed(packed, delimited or mostly_spaced, is_lone_wall)
    elif delimited and floor_is_blank:
        return padded(unindented(_sheet_rows(rows, notes), walls, notes, size), size, ends_in_empty_cells)
    elif not floor_is_blank or _one_space_apart(rows):
        _refuse_empty_cells(trimmed)
        return equally_wide([Row(row.line, squeeze(row.text)) for row in rows])
    elif " " in symbols:
        notes.append(say("spaces were read as floor; if they only separate tiles, draw the floor as dots"))
    if floor_is_blank:
        note_blank_line(rows, notes)
    if floor_is_blank or " " in symbols:
        return padded(unindented(rows, walls, notes, size), size, ends_in_spaces)
    return equally_wide(trimmed)


def _symbols_in(text: str) -> set[str]:
    """Taking the usual few out first is many times faster than visiting every character."""
    usual = set(text[:: len(text) // 1000 + 1])
    return usual | set(text.translate(dict.fromkeys(map(ord, usual))))


def _has_blank_tiles(trimmed: list[Row], packed: list[Row], delimited: bool) -> bool:
    """Whether spaces do more than separate the one other symbol, which is then no floor even if it is 0."""
    if delimited or not any(" " in row.text for row in trimmed):
        return False
    if any("  " in row.text for row in trimmed):
        return bool(packed) or len({len(squeeze(row.text)) for row in trimmed}) > 1
    return len(packed) > 1


def _one_space_apart(rows: list[Row]) -> bool:
    """Rows of unequal length mean that the spaces are floor, and that an editor trimmed some."""
    return len({len(row.text) for row in rows}) == 1 and not any("  " in row.text.strip() for row in rows)


def _refuse_half_packed(packed: list[Row], others_are_separated: bool, is_lone_wall: bool) -> None:
    for row in packed:
        if others_are_separated or (not is_lone_wall and holds_long_numbers(row.text)):
            raise _not_one_tile(next(_PACKED.finditer(row.text))[0], row)


def _not_one_tile(word: str, row: Row) -> LevelError:
    cause = say(
        "“{word}” is not one tile; separate all the tiles or none, and use no tabs in a picture",
        word=excerpt(word),
    )
    return LevelError(cause, row.line)


def _refuse_empty_cells(rows: list[Row]) -> None:
    for row in rows:
        if _EMPTY_CELL.search(row.text):
            raise LevelError(say("a cell is empty; fill it, or leave all of the floor empty"), row.line)


def _sheet_rows(rows: list[Row], notes: list[str]) -> list[Row]:
    """A spreadsheet in which an empty cell is floor."""
    sheet: list[Row] = []
    for row in rows:
        if sheet and row.empty_rows_above:
            check_size(len(sheet) + row.empty_rows_above + 1, len(sheet[0].text), row.line)
            sheet += [Row(row.line, "")] * row.empty_rows_above
        cells = [cell.strip() or " " for cell in _DELIMITER.split(row.text)]
        if len("".join(cells)) > len(cells):
            raise _not_one_tile(max(cells, key=len), row)
        sheet.append(Row(row.line, "".join(cells), tail=row.tail))
    if len(sheet) > len(rows):
        notes.append(say("rows of empty cells inside the maze were read as floor"))
    return sheet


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
