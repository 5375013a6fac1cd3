"""The `.num` files of the mms micromouse simulator: `X Y N E S W` for each cell, from the bottom left."""

from itertools import product

from mousegame.formats.draft import Draft, border_openings
from mousegame.formats.form import Form, Reading
from mousegame.formats.forms.cells import CellList, on_cells, patch_cell_list, sides_of, walls_of
from mousegame.formats.grid.margins import numbers_in
from mousegame.formats.patching import Patch
from mousegame.formats.rows import top_rows
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError

_ROWS_TO_JUDGE_BY = 24


def recognise(source: Source) -> bool:
    if source.settings.says_it_is_a_grid:
        return False
    rows = [numbers_in(row) for row in top_rows(source.text, _ROWS_TO_JUDGE_BY)]
    cells = [(row[0], row[1]) for row in rows if len(row) == 6 and max(row[2:]) <= 1]
    has_labels = rows[:1] in ([[0, 1, 2, 3, 4]], [[1, 2, 3, 4, 5]])  # pandas adds a sixth column: row numbers
    if has_labels or 2 * len(set(cells)) <= len(rows):
        return False
    if sum(max(cell) > 1 for cell in cells) > 2:
        return True
    try:  # so few cells could be a matrix six tiles wide, but hardly one that is also a closed maze
        return not len(border_openings(read(source).walls))
    except LevelError:
        return False


def read(source: Source) -> Draft:
    cells = CellList(source.text, first=0)
    table = cells.table().T[::-1]
    rows, cols = table.shape
    walls = walls_of(cells.sides[table], lambda row, col: cells.line(table[row, col]))
    centre = product({(rows - 1) // 2, rows // 2}, {(cols - 1) // 2, cols // 2})
    return Draft(walls, on_cells((rows - 1, 0)), on_cells(*centre))


def patch(file: Patch, reading: Reading, new: Level) -> None:
    patch_cell_list(file, sides_of(new.walls)[::-1].swapaxes(0, 1), first=0)


FORM = Form("mms cells", recognise, read, patch, takes_settings=False, can_resize=False)
