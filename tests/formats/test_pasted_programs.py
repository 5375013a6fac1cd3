"""What comes along when a maze is copied out of a program or a data frame."""

import pytest

from tests.formats.helpers import drawn, read, refusal

PICTURE = "#####\n#S E#\n#####\n"
MATRIX = "maze = [[0, 1, 0],\n        [0, 0, 0],\n        [1, 1, 0]]\n"


def test_a_python_string_may_open_with_a_backslash():
    assert drawn(read(f'MAZE = """\\\n{PICTURE}"""\n').level) == "#####/#M.C#/#####"


@pytest.mark.parametrize("maze", [PICTURE, MATRIX])
@pytest.mark.parametrize("line", ["start 0 0", "export default maze;", "drawn by Ann"])
def test_a_line_of_words_is_called_that(maze, line):
    error = refusal(maze + line)
    assert (error.line, "this line is words" in error.cause) == (4, True)


def test_a_faulty_row_is_not_called_words():
    assert "“None” is not one tile" in refusal("[[None, Some, None, None],\n" * 3).cause


@pytest.mark.parametrize("cells", ["0,1,0,0,0,0,0,1,1,1,0,0", "\n 0,1,0,0, 0,0,\n 0,1, 1,1,0,0,\n"])
def test_a_c_array_without_inner_braces_has_its_declared_rows(cells):
    assert drawn(read(f"int maze[3][4] = {{{cells}}};\n").level) == "M#../...#/##.C"


@pytest.mark.parametrize("floor", ["     ", "....."])
def test_the_walls_of_a_straight_corridor_are_no_comments(floor):
    assert drawn(read(f"3 5\n2 1\n2 5\n#####\n{floor}\n#####\n").level) == "#####/M...C/#####"


def test_stars_between_thin_walls_are_a_trail_unless_they_may_be_the_ends():
    drawing = "+---+---+\n  * * * |\n+---+ * +\n"
    assert drawn(read(drawing).level) == "#####/M...#/###C#"
    assert refusal(drawing.replace("* * *", "*    ")).line == 2
