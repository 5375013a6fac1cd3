"""One random maze, written as each other tool writes it, must read as itself."""

import csv
import io

import numpy as np
import pytest

from mousegame import Level, generate
from mousegame.formats import WRITERS, write, write_apart
from mousegame.formats.table import usual_reading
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


def underscores(walls, width, post):
    """`post` stands between two cells that no wall parts, where both have one below them."""
    lines = []
    for below in range(0, len(walls), 2):
        floors, line = [False, *walls[below, 1::2], False], ""
        for cell, bar in enumerate(walls[below - 1, ::2]):
            line += "|" if below and bar else post if floors[cell] and floors[cell + 1] else " "
            line += "_" * width if floors[cell + 1] else " " * width
        lines.append(line.rstrip() + "\n")
    return "".join(lines)


@pytest.mark.parametrize("above", ["", "# seed 42\n# 6 x 6\n", "Week 3\n// mine\n\n"])
@pytest.mark.parametrize(("width", "post"), [(1, " "), (1, "_"), (1, "."), (2, " "), (2, "_"), (3, "_")])
def test_a_drawing_of_underscores(above, width, post):
    for rows, cols in ((4, 7), (16, 16), (13, 4)):
        walls = framed(rows, cols)
        walls[0, 1] = walls[3, 0] = False
        assert np.array_equal(read(above + underscores(walls, width, post)).level.walls, walls)


def test_a_marker_among_underscores_hides_a_wall_and_a_bar_out_of_line_is_refused():
    reading = read(" _ _\n|M| |\n|_ C|\n")
    assert (drawn(reading.level), "hides" in reading.notes[0]) == ("#####/#M#.#/#.#.#/#..C#/#####", True)
    assert refusal(" _ _ _\n| |   |\n|_ |_ |\n").line == 3


def pandas(walls, first=0, between=","):
    rows = [
        ["", *range(first, first + walls.shape[1])],
        *([n, *row] for n, row in enumerate(walls * 1, first)),
    ]
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("rows", [2, 3, 4, 5, 6, 7, 12, 30])
def test_no_form_claims_the_file_of_another(rows):
    dice = np.random.default_rng(rows)
    for cols in (*range(2, 13), 30):
        walls = dice.random((rows, cols)) < 0.4
        walls[0, 0] = walls[-1, -1] = False
        level = Level(walls, (0, 0), [(rows - 1, cols - 1)])
        files = [(form, write(level, form), walls) for form in WRITERS]
        files += [(form, write_apart(level, form)[0], walls) for form in WRITERS]
        if cols > 3:
            files += [("matrix", pandas(walls, *how), walls) for how in ((0, ","), (1, ";"), (0, "\t"))]
        size = max(rows, 3), max(cols, 3)
        cells = framed(*size)
        files.append(("thin walls", underscores(cells, 1, " "), cells))
        tools = {
            "mms cells": mms,
            "pyamaze cells": pyamaze,
            "MovingAI map": moving_ai,
            "hex walls": hex_walls,
        }
        files += [(form, tool(cells, *size)[0], cells) for form, tool in tools.items()]
        for form, text, meant in files:
            reading = usual_reading(text.encode(), {})
            assert (reading.form, reading.level.walls.tolist()) == (form, meant.tolist()), text
