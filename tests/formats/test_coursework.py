"""Grids as coursework writes them: numbers beside the rows, any two symbols, and unclear ones refused."""

import pytest

from mousegame.formats.refusals import Ambiguous
from tests.formats.helpers import drawn, read, refusal

ROOM = "#####/#M..#/#.#C#/#####"
OPEN = "M#.../.#.#./...#C"


def lines(rows, symbols="#.MC", between=""):
    return "".join(
        between.join(row) + "\n" for row in rows.translate(str.maketrans("#.MC", symbols)).split("/")
    )


@pytest.mark.parametrize("size", ["4 5\n", "5 4\n", "4\n5\n", "4x5 # rows, columns\n"])
@pytest.mark.parametrize("ends", ["2 2\n3 4\n", "2 2 3 4\n", "(2, 2)\n(3, 4)\n"])
@pytest.mark.parametrize(
    ("symbols", "between"), [("#   ", ""), ("*...", ""), ("1000", " "), ("1000", ""), ("#.oX", "")]
)
def test_the_ends_stand_above_or_below_the_rows(size, ends, symbols, between):
    rows = lines(ROOM, symbols, between)
    for text in (size + ends + rows, size + rows + ends, rows + ends):
        reading = read(text)
        assert (drawn(reading.level), "--origin" in reading.notes[-1]) == (ROOM, True), text


@pytest.mark.parametrize(
    "symbols",
    ["+ SE", "+-SE", "o SE", "W.SE", "0 SE", "-.SE", "□ SE", "■□SE", "墙 SE", "#oSE", "#_SE", "xoSE", "1023"],
)
@pytest.mark.parametrize("between", ["", " "])
def test_any_two_symbols(symbols, between):
    assert drawn(read(lines(ROOM, symbols, between)).level) == ROOM


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        ("3 5 1 1 3 5\n" + lines(OPEN, "#..."), OPEN),
        (lines(OPEN, "5000", ", "), OPEN),
        (lines(OPEN, "1000", ",").replace("1", "-1"), OPEN),
        (",0,1,2,3,4\n0,0,1,0,0,0\n1,0,1,0,1,0\n2,0,0,0,1,0\n", OPEN),
        ("0,1,2,3\n0,1,0,0\n0,0,0,0\n", "M#../...C"),
        ("11 1111\n1     1\n11111 1\n", "##M####/#.....#/#####C#"),
        ("2 2\n#####\n#S  #\n### #\n#E  #\n#####\n", "#####/#M..#/###.#/#C..#/#####"),
        ("1 2\n+--+--+\n|M   C|\n+--+--+\n", "#####/#M.C#/#####"),
        ("\t  # M\n\t## ##\n\t C ##\n\t   ##\n", "..#.M/##.##/.C.##/...##"),
        ("#####\n#.TT#\n#...#\n#####\n", "#####/#M###/#..C#/#####"),
        ("[[False, True],\n [False, False]]", "M#/.C"),
        ("A true maze\nS,TRUE,FALSE\nFALSE,FALSE,E\n", "M#./..C"),
        ("3 4\n #M\n #\n #C\n", ".#M./.#../.#C."),
        ("3 3\n\n#M#\n  C\n", ".../#M#/..C"),
        ("# My maze\n# made for the second homework\n" + lines(ROOM), ROOM),
        ("#####\n#M  #\n# # #\n### #\n", "#####/#M..#/#.#.#/###C#"),
        ("#####\n    #\n# # #\n#####\n", "#####/M...#/#.#C#/#####"),
        ("3 5\n1 1\n3 5\n4\n1 2\n2 2\n2 4\n3 4\n# M#...\n# .#.#.\n# ...#C\n", OPEN),
        ("########\n#      #\n# maze #\n########\n2 2\n1 1\n2 2\n0\n", "M./.C"),
    ],
)
def test_other_habits(text, maze):
    assert drawn(read(text).level) == maze


@pytest.mark.parametrize(
    ("text", "choice", "maze"),
    [
        (lines(OPEN, "XOSE"), {"wall": "X"}, OPEN),
        (lines(ROOM, "WPSE") + "WPPPW\n", {"wall": "W"}, ROOM + "/#...#"),
        (lines(ROOM, "x*se"), {"wall": "x"}, ROOM),
        (lines(OPEN, "#.ST"), {"wall": "#", "cheese": "3,5"}, OPEN),
        (lines(OPEN, "1009", " "), {"wall": "1", "cheese": "3,5"}, OPEN),
        (lines(OPEN, "1002", " "), {"wall": "1", "cheese": "3,5"}, OPEN),
        (lines(ROOM, "# @$"), {"wall": "#", "mouse": "2,2", "cheese": "3,4"}, ROOM),
        (lines(OPEN, "2111", " ").replace("2", "-1"), {"wall": "-1"}, OPEN),
        ("-----\n|S  |\n| -E|\n-----\n", {"wall": "|-"}, ROOM),
        ("[][][][]\n[]S  E[]\n", {"wall": "[]"}, "########/##M..C##"),
        ("4 5\n1 1\n2 3\n" + lines(ROOM, "#   "), {"origin": "0"}, ROOM),
        ("4 5\n2 2\n3 4\n" + lines(ROOM, "0111", " "), {"wall": "0"}, ROOM),
    ],
)
def test_an_unclear_grid_is_refused_and_the_meant_reading_is_among_those_named(text, choice, maze):
    error = refusal(text)
    assert isinstance(error, Ambiguous) and all(f"--{key}" in error.cause for key in choice)
    assert choice in error.readings and drawn(read(text, **choice).level) == maze


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("4 5\n2 2\n" + lines(ROOM, "#   "), 2, "“mouse:”"),
        ("4 5\n2 2\n3 4\n0\n" + lines(ROOM, "#   "), 2, "no row"),
        ("4 5\n2 2\n3 4\n2 3\n2 4\n" + lines(ROOM, "#   ") + "# # #\n", 1, "size line"),
        (lines(ROOM, "#   ") + "4 5\n2 2\n3 4\n", 5, "no row"),
        ("4 5\n" + lines(ROOM) + "0 0\n", 6, "no row"),
        ("4 6\n" + lines(ROOM, "# MC"), 1, "4×5"),
        ("5 5\n" + lines(ROOM, "# MC") + "\n", 1, "4×5"),
        ("4 5\n2 3\n3 4\n" + lines(ROOM), 2, "not where it is drawn"),
        ("#Sq##\n#...#\n##E##\n", 1, "“q”"),
        ("/////\n/S E/\n/////\n", 2, "“/”"),
        ("*****\n*S /*\n*  E*\n", 2, "*/"),
        ("0 255 0\n0 255 0\n0 0 0\n", 1, "255"),
        ('{"maze": [[0, 1], [0, 0]]}', None, "JSON"),
        ("PK\3\4....", None, "zip"),
        ('{"height": 2, "layers": [{"data": [0, 1]}],\n"tiledversion": "1.10.2"}', None, "Tiled map in JSON"),
        ('<?xml version="1.0"?>\n<map width="2">', None, "Tiled map in XML"),
        ('<?xml version="1.0"?>\n<!-- art -->\n<svg width="2">', None, "an SVG"),
        ("<maze>\n<row>#.#</row>\n</maze>", None, "XML"),
        ("mazes are fun\n", None, "one line"),
        ("9 9 9 9 9\n9 3 9 1 9\n9 1 1 2 9\n9 9 9 9 9\n", 2, '--legend "9=wall 3=mouse 2=cheese"'),
        ("3 3\nno no no\nno go no\nno go no\n", 1, "no=wall"),
        ("7 7\n# #####\n#     #\n# #  # #\n#  # ##\n## # ##\n#     #\n##### #\n", 4, "sticks out"),
        ("#####\n#.T.#\n#.T.#\n#####\n", None, "--legend"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(text, line, cause):
    error = refusal(text)
    assert (error.line, cause in error.cause) == (line, True), error


def test_a_frame_that_was_not_read_as_wall_is_noted():
    assert "--wall 0" in read("00000\n01010\n01110\n00000\n01110\n00000\n").notes[0]


def test_a_drawn_route_reads_back_with_its_mud(run):
    drawing = run("solve", "-", "--draw", stdin="M~.\n##.\n..C\n").out
    level = read(drawing).level
    assert (drawn(level), level.mud[0].tolist()) == ("M../##./..C", [False, True, False])
