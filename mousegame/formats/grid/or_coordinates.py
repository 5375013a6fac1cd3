"""Telling coordinates from a grid: the two forms that may both start with a number.

Such text is coordinates, unless
- `wall` or `legend` is set;
- it is plainly a matrix;
- it holds a picture whose rows would be dropped as `#` comments; or
- it is no valid list of walls, and resembles a grid.
"""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from mousegame.formats.grid.cutting import holds_long_numbers, squeeze
from mousegame.formats.grid.margins import numbers_in, square_or_pair
from mousegame.formats.rows import MOST_ROWS, rows_of, top_rows
from mousegame.formats.source import Source
from mousegame.formats.symbols import MARKERS, PACMAN_ON_FLOOR, SEPARATORS, SYMBOLS, WALLS, many, word_pattern
from mousegame.maze import LevelError

GAP = many(r"[\s,;]++|#.*+")  # what may stand between two numbers
_BEFORE_WALLS = 6  # numbers: the size, the mouse and the cheese
_ROWS_TO_JUDGE_BY = 10
_MOST_SYMBOLS = 6
_NO_WALLS = str.maketrans("", "", WALLS)


def is_coordinates(source: Source, read_as_list: Callable[[Source], object]) -> bool:
    def is_valid_list() -> bool:
        try:
            read_as_list(source)
        except LevelError:
            return False
        return True

    text = source.text
    if source.settings.says_it_is_a_grid or not re.match(f"{GAP}-?[0-9]", text) or _is_matrix(text):
        return False
    if "#" in text and _holds_a_picture(text, is_valid_list):
        return False
    return not _resembles_grid(text) or is_valid_list()


def _is_matrix(text: str) -> bool:
    """Every line is tile symbols, two tiles are not wall, and any size on top is that of the rows:

    0 1 0
    0 0 0
    """
    symbols = SYMBOLS + SEPARATORS + PACMAN_ON_FLOOR * ("%" in text)

    def is_tiles(row: str) -> bool:
        return not row.strip(symbols) and not holds_long_numbers(row)

    rows = (row.text for row in islice(rows_of(text), MOST_ROWS + 1))
    first, below = next(rows), []
    for row in rows:
        if not is_tiles(row):
            return False
        below.append(squeeze(row))
    widths, floor = {len(row) for row in below}, sum(len(row.translate(_NO_WALLS)) for row in below)
    if floor >= 2 and sorted(square_or_pair(numbers_in(first))) == sorted([len(below), *widths]):
        return True
    top = squeeze(first)
    return (
        is_tiles(first)
        and floor + len(top.translate(_NO_WALLS)) >= 2
        and (len(top) > 2 or widths <= {len(top)})
    )


def _holds_a_picture(text: str, is_valid_list: Callable[[], bool]) -> bool:
    """Whether lines that start with # are rows, though among coordinates they would be comments:

        1 4
        #..#

    A banner of # is no picture, and one beside a whole list of walls only illustrates the list.
    """
    comments = (row[0].strip() for row in islice(re.finditer(r"(?m)^[ \t]*+#.*", text), MOST_ROWS))
    drawn = [row for row in comments if not re.search(word_pattern(), row)]
    with_floor = [row for row in drawn if row.strip("#")]
    if not with_floor:
        return _is_a_corridor(text)
    bare = re.sub("#.*", "", text)
    numbers = re.subn("[0-9]++", "", bare)[1]
    if numbers <= _BEFORE_WALLS:
        return True
    size = [int(side[0]) for side in islice(re.finditer("[0-9]{1,9}", bare), 2)]
    fits_size = sorted(size) == sorted([len(drawn), max(map(len, drawn))])
    has_inner_walls = sum(row.count("#") > 2 for row in with_floor) >= 2
    is_short = numbers - _BEFORE_WALLS < sum(row.count("#") for row in drawn)
    is_counted = numbers % 2 and numbers > _BEFORE_WALLS + 1
    return (fits_size or has_inner_walls) and is_short and not (is_counted and is_valid_list())


def _is_a_corridor(text: str) -> bool:
    """Two solid lines of # end the file, as long and as far apart as the size on top says."""
    found = re.fullmatch(r"\s*+([0-9]{1,4})[\s,;]++([0-9]{1,4})[0-9\s,;]{0,60}+(#++\n[^0-9]*)", text)
    if not found:
        return False
    rows, size = found[3].strip().split("\n"), sorted(map(int, found.group(1, 2)))
    return len(rows) > 2 and rows[0] == rows[-1] and size == sorted([len(rows), len(rows[0])])


def _resembles_grid(text: str) -> bool:
    """Whether some of the first rows look drawn, so that a fault is reported as a grid's:

    9 9
    M.#
    """
    rows = (re.sub(r"^\s*+#.*", "", row) for row in top_rows(text, _ROWS_TO_JUDGE_BY))
    top = [row for row in rows if row]
    drawn = [row for row in top if not re.search(f"[0-9]|{word_pattern()}", row)]
    marked = [row for row in top if set(row) & set(MARKERS) and not row.strip(SYMBOLS + SEPARATORS)]
    if len(drawn) > 1 or marked:
        return True
    return _is_a_table(top) or any(_are_matrix_rows(*pair) for pair in pairwise(top))


def _is_a_table(rows: list[str]) -> bool:
    """Rows of one width that use only a few numbers, whichever those are:

    9 9 9 9
    9 3 1 2
    """
    table = [_cells(row) for row in rows]
    table = table[1:] if table and len(table[0]) == 2 else table  # a size
    cells = [cell for row in table for cell in row]
    is_even = len(table) > 2 and len(set(map(len, table))) == 1 and len(table[0]) > 2
    return is_even and len(set(cells)) <= min(len(cells) / 2, _MOST_SYMBOLS)


def _are_matrix_rows(above: str, below: str) -> bool:
    """Two rows of one width, mostly of a matrix's usual digits:

    0 1 7
    0 0 1
    """
    if len(set(squeeze(above + below)) - set(MARKERS)) == 1 and min(len(above), len(below)) > 4:
        return True  # one digit for wall, and spaces for floor
    upper, lower = _cells(above), _cells(below)
    cells = upper + lower
    is_mostly_tiles = cells.count("0") > 1 or 2 * sum(map(cells.count, ("0", "1", "2", "-1"))) > len(cells)
    return len(upper) == len(lower) > 2 and is_mostly_tiles


def _cells(row: str) -> list[str]:
    cells = re.findall(r"[^ \t,;]+", row)
    return cells if len(cells) > 1 else list(cells[0])
