"""A student's own text, cut into rows for a narrow panel: the code round a fault, and a mouse's log."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from textwrap import dedent, wrap

from mousegame.search.markings import Markings
from mousegame.search.record import Fault

_MOST_ROWS_A_LINE = 4


def listing(fault: Fault, columns: int) -> list[tuple[str, str, bool]]:
    """Rows of a line number, code, and whether it is at fault. Only that line may take several rows."""
    lines = dedent("\n".join(line for _, line in fault.code)).split("\n")
    rows = []
    for (number, _), line in zip(fault.code, lines, strict=True):
        at_fault = number == fault.line
        for place, part in enumerate(_cut(line, columns, _MOST_ROWS_A_LINE if at_fault else 1)):
            rows.append(("" if place else str(number), part, at_fault))
    return rows


def log_rows(markings: Markings, moment: int, most: int, columns: int) -> list[tuple[str, bool]]:
    """The end of the log, each row with whether it was written since the last move."""
    lines, moments = markings.log_at(moment, most), markings.log_moments
    new = bisect_right(moments, moment) - bisect_left(moments, moment)
    rows = [
        (part, place >= len(lines) - new)
        for place, line in enumerate(lines)
        for part in _cut(line, columns, _MOST_ROWS_A_LINE)
    ]
    return rows[-most:]


@lru_cache(maxsize=256)  # a log keeps most of its lines from one frame to the next
def _cut(line: str, columns: int, most_rows: int) -> list[str]:
    rows = wrap(line, columns, drop_whitespace=False, break_on_hyphens=False) or [""]
    if len(rows) > most_rows:
        rows[most_rows - 1 :] = ["".join(rows[most_rows - 1 :])[: columns - 1] + "…"]
    return rows
