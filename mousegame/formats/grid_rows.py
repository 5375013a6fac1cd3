"""Cutting the rows of a picture or a matrix into tiles, whatever separates them."""

import re
from collections import Counter
from itertools import pairwise
from textwrap import dedent

from mousegame.formats.rows import Row
from mousegame.formats.symbols import MARKERS, MUD, SEPARATORS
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


def split_tiles(rows: list[Row], walls: str, notes: list[str]) -> list[Row]:
    """Rows of equal width with one character a tile."""
    trimmed = [Row(row.line, row.text.lstrip(SEPARATORS)) for row in rows]
    symbols = set[str]().union(*(row.text for row in trimmed))
    if "%" in symbols:
        symbols.discard(".")  # Pacman's food
    floor_is_blank = symbols <= set(walls + MARKERS + MUD + SEPARATORS + "◇")
    delimited = bool(symbols & set(",;\t"))
    packed = [row for row in trimmed if _PACKED.search(row.text)]

    if packed:
        mostly_spaced = " " in symbols and not floor_is_blank and 2 * len(packed) < len(rows)
        _refuse_half_packed(packed, delimited or mostly_spaced)
    elif delimited and floor_is_blank:
        return _padded(_unindented(_sheet_rows(rows, notes), walls, notes))
    elif not floor_is_blank or _one_space_apart(rows):
        _refuse_empty_cells(trimmed)
        return _equally_wide([Row(row.line, squeeze(row.text)) for row in rows])
    elif " " in symbols:
        notes.append(say("spaces were read as floor; if they only separate tiles, draw the floor as dots"))
    if floor_is_blank:
        _note_blank_line(rows, notes)
    if floor_is_blank or " " in symbols:
        return _padded(_unindented(rows, walls, notes))
    return _equally_wide(trimmed)


def _one_space_apart(rows: list[Row]) -> bool:
    """Rows of unequal length mean that the spaces are floor, and that an editor trimmed some."""
    return len({len(row.text) for row in rows}) == 1 and not any("  " in row.text.strip() for row in rows)


def _note_blank_line(rows: list[Row], notes: list[str]) -> None:
    """Its author may have meant it as a row of floor, unless the whole picture is double-spaced."""
    gaps = [above.line + 1 for above, below in pairwise(rows) if below.line > above.line + 1]
    if 0 < len(gaps) < len(rows) - 1:
        notes.append(say("line {line} is blank, so it is no row; draw a row of floor as dots", line=gaps[0]))


def _refuse_half_packed(packed: list[Row], others_are_separated: bool) -> None:
    for row in packed:
        if others_are_separated or holds_long_numbers(row.text):
            cause = say(
                "“{word}” is not one tile; separate all the tiles or none, and use no tabs in a picture",
                word=excerpt(next(_PACKED.finditer(row.text))[0]),
            )
            raise LevelError(cause, row.line)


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
        sheet.append(Row(row.line, "".join([cell.strip() or " " for cell in _DELIMITER.split(row.text)])))
    if len(sheet) > len(rows):
        notes.append(say("rows of empty cells inside the maze were read as floor"))
    return sheet


def _unindented(rows: list[Row], walls: str, notes: list[str]) -> list[Row]:
    """Drop a margin shared by all rows, if what it hides is the maze's outer wall."""
    texts = [row.text for row in rows]
    moved = dedent("\n".join(texts)).split("\n")
    if moved == texts:
        return rows
    if len(rows) > 2 and sum(not text.startswith(tuple(walls)) for text in moved) <= 2:
        notes.append(say("every row is indented; the margin was not read as floor"))
        return [Row(row.line, text) for row, text in zip(rows, moved, strict=True)]
    notes.append(say("every row is indented; the margin was read as floor"))
    return rows


def _padded(rows: list[Row]) -> list[Row]:
    widest = max(rows, key=lambda row: len(row.text))
    check_size(len(rows), len(widest.text), widest.line)
    return [Row(row.line, row.text.ljust(len(widest.text))) for row in rows]


def _equally_wide(rows: list[Row]) -> list[Row]:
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
