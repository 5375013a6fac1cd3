"""The CSV files of pyamaze: `"(row, col)",E,W,N,S` for each cell, where 1 is open."""

import re

from mousegame.formats.cleanup import without_decimal_points
from mousegame.formats.draft import Draft
from mousegame.formats.form import Form, Reading
from mousegame.formats.forms.cells import CellList, on_cells, patch_cell_list, sides_of, walls_of
from mousegame.formats.patching import Patch
from mousegame.formats.rows import rows_of, top_rows
from mousegame.formats.source import Source
from mousegame.maze import Level, LevelError
from mousegame.phrases import say

_COLUMNS = ["CELL", "N", "E", "S", "W"]
_NO_PUNCTUATION = str.maketrans("()[]\"'", "      ")


def _header(text: str) -> list[str]:
    """The names of the columns, if they are this form's, or nearly."""
    top = "".join(top_rows(text, 1))
    names = re.findall(r"[^\W\d]+", top[:200].upper())
    return names if len(set(names) & set(_COLUMNS)) >= 4 and "CELL" in names else []


def recognise(source: Source) -> bool:
    return bool(source.text_if(_header))


def read(source: Source) -> Draft:
    text = source.text_if(_header)
    top, columns = next(rows_of(text)), _header(text)
    if sorted(columns) != sorted(_COLUMNS):
        raise LevelError(say("the columns must be cell, E, W, N and S, in any order"), top.line)
    numbers = without_decimal_points(text.replace(top.text, "", 1).translate(_NO_PUNCTUATION))
    cells = CellList(numbers, first=1, place=columns.index("CELL"))
    columns.remove("CELL")
    table = cells.table()
    sides = ~cells.sides[:, [columns.index(side) for side in "NESW"]]
    walls = walls_of(sides[table], lambda row, col: cells.line(table[row, col]))
    return Draft(walls, on_cells((table.shape[0] - 1, table.shape[1] - 1)), on_cells((0, 0)))


def patch(file: Patch, reading: Reading, new: Level) -> None:
    header = next(re.finditer(r"(?i)cell(\W++[NESW]){4}", file.plain))
    columns = ["NESW".index(side) for side in re.findall("[NESW]", header[0][4:].upper())]
    patch_cell_list(file, ~sides_of(new.walls)[:, :, columns], first=1)


FORM = Form("pyamaze cells", recognise, read, patch, takes_settings=False, can_resize=False)
