"""Cutting the rows of a picture or a matrix into tiles, whatever separates them.

The hard case is floor drawn as spaces: then margins, gaps and trimmed ends all look like floor.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from textwrap import dedent

from mousegame.formats.legend import StandIns
from mousegame.formats.refusals import Ambiguous
from mousegame.formats.rows import Row, equally_wide
from mousegame.formats.symbols import FLOORS, ON_FLOOR, PACMAN_ON_FLOOR, SEPARATORS, TRAIL, WALLS
from mousegame.maze import LevelError, check_size
from mousegame.phrases import excerpt, say

_SQUEEZE = str.maketrans("", "", SEPARATORS)
_DELIMITER = re.compile(r"[,;\t]")
_PACKED = re.compile(r"[^ \t,;]{2,}")
_EMPTY_CELL = re.compile(r"[,;] *+[,;]")
_NUMBERS = re.compile(r"-?[0-9][0-9.]*+(?>(?:[ \t,;]++-?[0-9][0-9.]*+)+)")

_CELL = r"[^ \t,;]+"
_THREE_SPACED = re.compile(r"\S \S \S")


def squeeze(text: str) -> str:
    return text.translate(_SQUEEZE)


def holds_long_numbers(text: str) -> bool:
    """Whether this is numbers like `10 10`, which are no tiles even though 1, 0 and space are."""
    return bool(_PACKED.search(text) and _NUMBERS.fullmatch(text.strip(SEPARATORS)))


def split_tiles(
    rows: list[Row], wall: str, notes: list[str], size: Sequence[int] = (), blanks: Sequence[Row] = ()
) -> list[Row]:
    """Rows of equal width with one character a tile. `wall` and `size` are any that the file states.

    `blanks` are rows too, if the floor is a space.
    """
    trimmed = [Row(row.line, row.text.lstrip(SEPARATORS)) for row in rows]
    symbols = symbols_in("".join(row.text for row in trimmed))
    if symbols & set(WALLS) == {"%"}:
        symbols -= set(PACMAN_ON_FLOOR)
    packed = [row for row in trimmed if _PACKED.search(row.text)]
    delimited = bool(symbols & set(",;\t")) or (not packed and any("," in row.text for row in rows))
    drawn = symbols - set(ON_FLOOR + SEPARATORS)
    is_lone_wall = len(drawn) == 1 and (
        not drawn <= set(FLOORS) or _has_blank_tiles(trimmed, packed, delimited)
    )
    walls = wall or WALLS + "".join(drawn) * is_lone_wall
    floor_is_blank = drawn <= set(walls)
    if blanks and not delimited and (floor_is_blank or (" " in symbols and len(packed) > 1)):
        rows = sorted([*rows, *blanks], key=lambda row: row.line)

    # 1 1 1    Each tile is followed by a space, and the floor is a space too.
    # 1   1
    if floor_is_blank and not delimited and (spaced := every_other_column(rows)):
        notes.append(say("every other column is blank, so it was read as a gap between tiles"))
        rows = spaced
    # M.#    Tiles stand side by side. They are cut below, unless only some rows are packed.
    # #.C
    elif packed:
        mostly_spaced = " " in symbols and not floor_is_blank and 2 * len(packed) < len(rows)
        _refuse_half_packed(packed, delimited or mostly_spaced, is_lone_wall or bool(wall and floor_is_blank))
    # S,X,,    A spreadsheet whose empty cells are floor.
    # ,,,E
    elif delimited and floor_is_blank:
        return _padded(_unindented(_sheet_rows(rows, notes), walls, notes, size), size, _ends_in_empty_cells)
    # 0 1 0    The floor has a symbol, so spaces and commas only separate.
    # 0 0 0
    elif not floor_is_blank or _one_space_apart(rows):
        _refuse_empty_cells(trimmed)
        return equally_wide([Row(row.line, squeeze(row.text)) for row in rows])
    # M  # #    No two tiles touch, but the gaps are uneven, so they are floor.
    # #   C
    elif " " in symbols:
        notes.append(say("spaces were read as floor; if they only separate tiles, draw the floor as dots"))
    if floor_is_blank:
        _note_blank_line(rows, notes)
    if floor_is_blank or " " in symbols:
        return _padded(_unindented(rows, walls, notes, size), size, _ends_in_spaces)
    return equally_wide(trimmed)


def symbols_in(text: str) -> set[str]:
    """Taking the usual few out first is many times faster than visiting every character."""
    usual = set(text[:: len(text) // 1000 + 1])
    return usual | set(text.translate(dict.fromkeys(map(ord, usual))))


def _has_blank_tiles(trimmed: list[Row], packed: list[Row], delimited: bool) -> bool:
    """Whether spaces are tiles beside the one other symbol, which is then the wall even if it is 0:

    00 00
    0   0
    """
    if delimited or not any(" " in row.text for row in trimmed):
        return False
    if any("  " in row.text for row in trimmed):
        return bool(packed) or len({len(squeeze(row.text)) for row in trimmed}) > 1
    return len(packed) > 1


def _one_space_apart(rows: list[Row]) -> bool:
    """Rows of unequal length mean that the spaces are floor, and that an editor trimmed some."""
    return len({len(row.text) for row in rows}) == 1 and not any("  " in row.text.strip() for row in rows)


def _refuse_half_packed(packed: list[Row], others_are_separated: bool, digits_are_walls: bool) -> None:
    """A missing separator would move every tile after it:

    0, 1, 0
    0, 10
    """
    for row in packed:
        if others_are_separated or (not digits_are_walls and holds_long_numbers(row.text)):
            raise _not_one_tile(next(_PACKED.finditer(row.text))[0], row)


def _not_one_tile(word: str, row: Row) -> LevelError:
    cause = say(
        "“{word}” is not one tile; separate all the tiles or none, and use no tabs in a picture",
        word=excerpt(word),
    )
    return Ambiguous(cause, row.line)


def _refuse_empty_cells(rows: list[Row]) -> None:
    """Where the floor has a symbol, an empty cell is a slip:

    0,1,0
    0,,0
    """
    for row in rows:
        if _EMPTY_CELL.search(row.text):
            raise Ambiguous(say("a cell is empty; fill it, or leave all of the floor empty"), row.line)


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


def without_labels(rows: list[Row], notes: list[str]) -> list[Row]:
    """Drop a first row that numbers the columns, and a first column that numbers the rows, as pandas saves:

    ,0,1,2,3
    0,1,1,0,1
    """
    top, body = re.findall(_CELL, rows[0].text), rows[1:]
    if len(top) < 4 or not body or not _counts_up(top):  # 0 1 2 could be tiles
        return rows
    cells = [re.findall(_CELL, row.text) for row in body]
    if {len(row) for row in cells} == {len(top) + 1} and _counts_up([row[0] for row in cells]):
        body = [Row(row.line, re.sub(_CELL, "", row.text, count=1)) for row in body]
    elif len(cells[0]) != len(top):
        return rows
    notes.append(say("line {line} numbers the columns, so it is no row", line=rows[0].line))
    return body


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(first + step) for step in range(len(cells))] for first in (0, 1))


def every_other_column(rows: list[Row]) -> list[Row]:
    """The tiles of a picture that is spaced out and has blank floor, or nothing if it is another kind:

    # # # #
    #     #
    """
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


def _note_blank_line(rows: list[Row], notes: list[str]) -> None:
    """A blank line may be meant as a row of floor, unless the whole picture is double-spaced."""
    gaps = [above.line + 1 for above, below in pairwise(rows) if below.line > above.line + 1]
    if 0 < len(gaps) < len(rows) - 1:
        notes.append(say("line {line} is blank, so it is no row; draw a row of floor as dots", line=gaps[0]))


def _unindented(rows: list[Row], walls: str, notes: list[str], size: Sequence[int]) -> list[Row]:
    """Drop a margin that all rows share, if the maze's outer wall stands behind it:

    ####
    #MC#
    """
    texts = [row.text for row in rows]
    moved = dedent("\n".join(texts)).split("\n")
    if moved == texts or _has_room(size, rows):
        return rows
    if len(rows) > 2 and sum(not text.startswith(tuple(walls)) for text in moved) <= 2:
        notes.append(say("every row is indented; the margin was not read as floor"))
        return [row._replace(text=text) for row, text in zip(rows, moved, strict=True)]
    if all(text.startswith("\t") for text in texts if text):  # spaces may be floor, but a tab never is
        return [row._replace(text=row.text.lstrip("\t")) for row in rows]
    notes.append(say("every row is indented; the margin was read as floor"))
    return rows


def _padded(rows: list[Row], size: Sequence[int], reaches: Callable[[Row, int], bool]) -> list[Row]:
    """Put back the floor that an editor trimmed from the ends of rows:

    M #
    #   C
    """
    widest = max(rows, key=lambda row: len(row.text))
    width = len(widest.text)
    check_size(len(rows), width, widest.line)
    others = [row for row in rows if row is not widest]
    sticks_out = len(others) > 1 and all(len(row.text) < width for row in others)
    if (
        sticks_out
        and _is_frame_broken(rows, others)
        and not _has_room(size, rows)
        and not any(reaches(row, width) for row in others)
    ):
        cause = say(
            "this row sticks out past all the others; shorten it, or state the size on the first line"
        )
        raise LevelError(cause, widest.line)
    return [Row(row.line, row.text.ljust(width)) for row in rows]


def _is_frame_broken(rows: list[Row], shorter: list[Row]) -> bool:
    """Whether the maze is closed without the end of its one long row, which is then a slip:

    #####
    #M C##
    """
    width = max(len(row.text) for row in shorter)
    drawn = [row.text for row in rows if len(row.text) >= width or not squeeze(row.text).isdigit()]  # no size
    return is_framed([text[:width] for text in drawn])


def is_framed(texts: list[str]) -> bool:
    """Whether nearly all of the border is drawn, so that no blank row or column can belong outside it."""
    width = max(map(len, texts))
    sides = "".join(text[:1] + text[width - 1 : width] for text in texts[1:-1])
    return len((texts[0] + texts[-1] + sides).replace(" ", "")) >= 0.8 * 2 * (width + len(texts) - 2) > 8


def _has_room(size: Sequence[int], rows: list[Row]) -> bool:
    return len(rows) in size and max(len(row.text) for row in rows) <= sum(size) - len(rows)


def _ends_in_spaces(row: Row, width: int) -> bool:
    return len(row.text) + len(row.tail) == width


def _ends_in_empty_cells(row: Row, width: int) -> bool:
    return not row.text or len(row.text) + sum(map(row.tail.count, ",;\t")) >= width


def has_empty_cells(rows: list[Row]) -> bool:
    return any(
        _EMPTY_CELL.search(row.text) or row.text.startswith((",", ";"))
        for row in rows
        if "," in row.text or ";" in row.text
    )


def with_stand_ins(rows: list[Row], stand_ins: StandIns) -> list[Row]:
    """Each word as one character. A line of a few numbers beside the rows is a size or an end, and stays."""
    usual = max(len(re.findall(_CELL, row.text)) for row in rows[len(rows) // 2 :][:9])

    def is_margin(row: Row) -> bool:
        is_numbers = re.fullmatch(r" *+(?:[0-9]++ *+[\t,;x×]? *+){1,6}", row.text)
        return bool(is_numbers) and len(re.findall(_CELL, row.text)) != usual

    def shortened(text: str) -> str:
        pieces = re.split(r"([ \t,;]++)", text)
        short = {word: stand_ins[word] for word in dict.fromkeys(pieces[::2]) if len(word) > 1}
        return "".join(map(short.get, pieces, pieces))

    return [
        row._replace(text=shortened(row.text)) if _PACKED.search(row.text) and not is_margin(row) else row
        for row in rows
    ]
