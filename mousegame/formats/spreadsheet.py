"""What spreadsheets, pandas and numpy add to a table of whole numbers when they save it."""

import re

from mousegame.formats.rows import Row
from mousegame.maze import LevelError
from mousegame.phrases import say

_FAILED_CELL = r"#(?:N/A|DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!)"
_SEPARATOR_LINE = r'(?i)\A"?sep=."?(?=[,;\t]*\n)'
_CELL = r"[^ \t,;]+"
_FRACTION = r"(?:\.0++(?:[eE]\+00)?|[eE]\+00)"
_POINTED_CELL = rf"(?<![^\s,;])([0-9]++){_FRACTION}(?![^\s,;])"
_CELL_BESIDE_ANOTHER = rf"[0-9]{_FRACTION}[ \t,;]++[0-9]|[0-9][ \t,;]++[0-9]++{_FRACTION}"
_POINTED_ROW = r"(?m)^[ \t,;]*+[0-9]++\.(?:[ \t,;]++[0-9]++\.)++[ \t,;]*+$"


def without_spreadsheet_lines(text: str) -> str:
    """Drop Excel's `sep=;`. A formula that failed is refused, since it would pass for a comment."""
    if "#" in text and (cell := re.search(_FAILED_CELL, text)):
        cause = say("a cell holds the spreadsheet error {error}; put a tile there", error=cell[0])
        raise LevelError(cause, text.count("\n", 0, cell.start()) + 1)
    return re.sub(_SEPARATOR_LINE, "", text) if text[:5].lower().lstrip('"').startswith("sep=") else text


def without_decimal_points(text: str) -> str:
    """`1.0`, `1.` and `1.000e+00` as `1`, if numbers stand side by side. In a packed row a point is floor."""
    if "." not in text and "+" not in text:  # one character is found far sooner than several
        return text
    text = re.sub(_POINTED_ROW, lambda row: row[0].replace(".", ""), text)
    return re.sub(_POINTED_CELL, r"\1", text) if re.search(_CELL_BESIDE_ANOTHER, text) else text


def without_labels(rows: list[Row], notes: list[str]) -> list[Row]:
    """Drop a first row that numbers the columns, and with it a first column that numbers the rows."""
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
