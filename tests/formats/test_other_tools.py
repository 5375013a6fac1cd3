"""One random maze, written as each other tool writes it, must read as itself."""

import csv
import io

import numpy as np
import pytest

from mousegame import generate
from tests.formats.helpers import drawn, read, refusal

NORTH, EAST, SOUTH, WEST = (-1, 0), (0, 1), (1, 0), (0, -1)


def framed(rows, cols):
    maze = generate(2 * rows - 1, 2 * cols - 1, "kruskal", seed=rows, loops=0.2)
    walls = np.pad(maze.walls, 1, constant_values=True)
    walls[::2, ::2] = True
    return walls


def sides(walls, row, col, *ways):
    return [int(walls[2 * row + 1 + down, 2 * col + 1 + across]) for down, across in ways]


def tiles(*cells):
    return tuple((2 * row + 1, 2 * col + 1) for row, col in cells)


def mms(walls, rows, cols):
    cells = [
        [x, y, *sides(walls, rows - 1 - y, x, NORTH, EAST, SOUTH, WEST)]
        for x in range(cols)
        for y in range(rows)
    ]
    centre = [cell for cell in np.ndindex(rows, cols) if max(abs(2 * np.array(cell) + 1 - (rows, cols))) <= 1]
    return "".join(" ".join(map(str, cell)) + "\n" for cell in cells), tiles((rows - 1, 0), *centre)


def pyamaze(walls, rows, cols):
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["  cell  ", "E", "W", "N", "S"])
    for col, row in np.ndindex(cols, rows):
        writer.writerow(
            [(row + 1, col + 1), *(1 - wall for wall in sides(walls, row, col, EAST, WEST, NORTH, SOUTH))]
        )
    return file.getvalue(), tiles((rows - 1, cols - 1), (0, 0))


def hex_walls(walls, rows, cols):
    def digit(row, col):
        return f"{np.dot(sides(walls, row, col, NORTH, EAST, SOUTH, WEST), [1, 2, 4, 8]):X}"

    text = "".join("".join(digit(row, col) for col in range(cols)) + "\n" for row in range(rows))
    return f"{text}\n2,0\n0,1\nSWW\n", tiles((0, 2), (1, 0))


def moving_ai(walls, rows, cols):
    terrain = np.where(walls, np.resize([*"@OTW"], walls.shape), np.resize([*".GS"], walls.shape))
    header = f"type octile\nheight {len(walls)}\nwidth {walls.shape[1]}\nmap\n"
    return header + "".join("".join(row) + "\n" for row in terrain), tiles((0, 0), (rows - 1, cols - 1))


@pytest.mark.parametrize("tool", [mms, pyamaze, hex_walls, moving_ai])
@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (4, 7), (16, 16), (13, 4)])
def test_the_maze_and_its_ends_are_the_tools(tool, rows, cols):
    walls = framed(rows, cols)
    text, ends = tool(walls, rows, cols)
    for habit in (
        text,
        text.lower(),
        f"\ufeffWeek 3\n\n{text}// end",
        text.replace(",", ";").replace(" ", "\t"),
    ):
        level = read(habit).level
        assert np.array_equal(level.walls, walls) and (level.mouse, *level.cheeses) == ends
        assert level.name == "Week 3" * ("Week" in habit)


def test_a_spreadsheet_may_move_the_columns_and_add_decimal_points():
    text = 'S,cell,N,W,E\n0.0,"(1, 1)",0,0,1.0\n0,"(1, 2)",0,1,0\n'
    assert drawn(read(text).level) == "#####/#C.M#/#####"


def test_four_cells_are_a_maze_only_if_they_agree():
    assert drawn(read("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n").level).startswith("#####/#C.C#")
    assert read("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 0 0 0\n").form == "matrix"


@pytest.mark.parametrize(
    ("tool", "line", "becomes", "blamed", "cause"),
    [
        (mms, 5, "", None, "cell 1 1 is missing"),
        (mms, 5, "0 0 1 1 1 1", 5, "twice"),
        (mms, 5, "1 1 1 1 1", 5, "six numbers"),
        (mms, 5, "1 1 1 1 1 2", 5, "0 or 1"),
        (mms, 5, "1 5000 1 1 1 1", 5, "2,048"),
        (pyamaze, 2, '"(1, 1)",0,0,0,0', 2, "disagree"),
        (pyamaze, 2, '"(0, 1)",0,0,0,0', 2, "count from 1"),
        (hex_walls, 2, "9Q3", 2, "“Q”"),
        (hex_walls, 5, "3,0", 5, "outside"),
        (hex_walls, 6, "", 7, "exit"),
        (moving_ai, 2, "height 8", 4, "8×7"),
        (moving_ai, 6, "@..?..@", 6, "“?”"),
        (moving_ai, 4, "", 2, "“map”"),
    ],
)
def test_a_fault_is_named_with_its_line(tool, line, becomes, blamed, cause):
    lines = tool(framed(3, 3), 3, 3)[0].splitlines()
    lines[line - 1] = becomes
    error = refusal("\n".join(lines))
    assert (error.line, cause in error.cause) == (blamed, True), error
