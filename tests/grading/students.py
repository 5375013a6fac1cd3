"""Right programs, and the edits that give each a student's mistake."""

import csv
import json
import os
import shutil
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("programs")
RIGHT = 'print("1 1\\n1 2")\n'
_PRINT = 'for (i = 0; i <= top; i++) fprintf(out, "%d %d\\n", row[i], col[i]);'
_PUSH = "            top++;\n"
_AT_CHEESE = "!(row[top] == goal_row && col[top] == goal_col)"

# Words of the advice, the most tiles that the shrunk maze may have, and what to replace in classic.c.
MISTAKES = {
    "top": ("over the top edge", 3, "r >= 1", "r >= 0"),
    "bottom": ("over the bottom edge", 3, "r <= rows", "r <= 11"),
    "left": ("over the left edge", 3, "c >= 1", "c >= 0"),
    "right": ("over the right edge", 3, "c <= cols", "c <= cols + 1"),
    "classic": ("over the top or left edge", 3, "r >= 1", "r >= 0", "c >= 1", "c >= 0"),
    "strict": ("never steps onto the bottom edge", 2, "r <= rows", "r < rows"),
    "swapped-output": ("Rows and columns are swapped", 2, "row[i], col[i]", "col[i], row[i]"),
    "swapped-walls": ("swapped where it reads the walls", 9, "wall[r][c] = 1", "wall[c][r] = 1"),
    "swapped-size": ("square mazes only", 3, "&rows, &cols", "&cols, &rows"),
    "square": ("square mazes only", 3, "c <= cols", "c <= rows"),
    "order": ("(RDUL)", 4, "{1, 0, -1, 0}", "{0, 1, -1, 0}", "{0, 1, 0, -1}", "{1, 0, 0, -1}"),
    "last-order": ("(DRLU)", 4, "{1, 0, -1, 0}", "{1, 0, 0, -1}", "{0, 1, 0, -1}", "{0, 1, -1, 0}"),
    "dead-ends": (
        "leaves dead ends in the route", 4, _PUSH, _PUSH + 'fprintf(out, "%d %d\\n", r, c);',
        "mark[row[0]][col[0]] = 1;", 'mark[row[0]][col[0]] = 1; fprintf(out, "%d %d\\n", row[0], col[0]);',
        _PRINT, 'if (top < 0) fputs("No path", out);',
    ),
    "reversed": ("reversed", 2, "i = 0; i <= top; i++", "i = top; i >= 0; i--"),
    "from-0": ("counts from 0", 2, "row[i], col[i]", "row[i] - 1, col[i] - 1"),
    "input-from-0": (
        "input.txt counts from 1", 4, "r >= 1 && r <= rows && c >= 1 && c <= cols",
        "r >= 0 && r < rows && c >= 0 && c < cols",
    ),
    "no-cheese": ("cheese's tile is left out", 2, "i <= top", "i < top"),
    "sealed-prints": ("sealed maze", 3, _PRINT, f"if (top < 0) top = 0; {_PRINT}"),
    "sealed-crashes": ("sealed maze", 3, _PRINT, f"if (top < 0) *(volatile int *)0 = 1; {_PRINT}"),
    "pop-crashes": ("turn back from a dead end", 3, "top--;", "*(volatile int *)0 = 1;"),
    "unmarked-start": ("Mark that tile before the search", 4, "mark[row[0]][col[0]] = 1;", ""),
    "on-the-cheese": ("starts on it", 1, _AT_CHEESE, f"(top == 0 || {_AT_CHEESE})"),
    "corner": ("bottom right corner", 3, "mark[row[0]]", "goal_row = rows, goal_col = cols; mark[row[0]]"),
    "small-arrays": ("too small", 10, "r <= rows", "r <= rows && r < 10 && c < 10"),
    "silent": ("never gives a route", 2, "fprintf(out, ", "printf("),
    "crash": ("segmentation fault", 2, 'fopen("input.txt"', 'fopen("C:/maze/input.txt"'),
    "floods": ("printed more than 1 MiB", 2, _PRINT, 'for (i = 0; i < 99999; i++) puts("still searching");'),
}  # fmt: skip
RUNAWAYS = {
    "unmarking": ("exponential", 64, "top--;", "mark[row[top]][col[top]] = 0; top--;"),
    "endless": ("endless loop", 4, "next[top]++;", ""),
    "sealed-hangs": ("sealed maze", 3, _PRINT, f"while (top < 0); {_PRINT}"),
}


on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, links and #! lines")


def spreadsheet(path="marks/marks.csv", **layout):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, **layout))


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool) and "CI" not in os.environ, reason=f"needs {tool}")


def hand_in(path, program, *edits):
    text = (PROGRAMS / program).read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return save(path, text)


def save(path, text, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return Path(path)


def marks(outcome):
    return {mark["file"]: mark for mark in map(json.loads, outcome.out.splitlines())}
