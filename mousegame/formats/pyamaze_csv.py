"""The CSV files of pyamaze: `"(row, col)",E,W,N,S` for each cell, where 1 is open."""

import re

from mousegame.formats.cells import CellList, on_cells, walls_of
from mousegame.formats.draft import Draft
from mousegame.formats.source import Source
from mousegame.maze import LevelError
from mousegame.phrases import say

_HEADER = r"""(?i)[\s,;"']*+cell((?:[ \t,;"']++[NESW]\b){4})"""
_NO_PUNCTUATION = str.maketrans("()[]\"'", "      ")


def _text(source: Source) -> str:
    return source.text_if(re.compile(_HEADER).match)


def recognise(source: Source) -> bool:
    return bool(_text(source))


def read(source: Source) -> Draft:
    text = _text(source)
    header = next(re.finditer(_HEADER, text))
    lines_above, columns = header[0].count("\n"), re.findall("[NESW]", header[1].upper())
    if len(set(columns)) < 4:
        raise LevelError(say("the header must name each of E, W, N and S once"), lines_above + 1)
    cells = CellList("\n" * lines_above + text[header.end() :].translate(_NO_PUNCTUATION), first=1)
    table = cells.table()
    sides = ~cells.sides[:, [columns.index(side) for side in "NESW"]]
    walls = walls_of(sides[table], lambda row, col: cells.line(table[row, col]))
    return Draft("pyamaze cells", walls, on_cells((table.shape[0] - 1, table.shape[1] - 1)), on_cells((0, 0)))
