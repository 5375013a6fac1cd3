"""Files as particular programs and people write them, and what an author is told about a bad one."""

import io

import numpy as np
import pytest

from tests.formats.helpers import drawn, read, refusal

WALLS = np.array([[0.0, 0, 1], [1, 0, 1], [1, 0, 0]])


def saved_by_numpy(**how):
    file = io.StringIO()
    np.savetxt(file, WALLS, **how)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        str(WALLS),
        repr(WALLS),
        str(WALLS.tolist()),
        saved_by_numpy(),
        saved_by_numpy(delimiter=",", fmt="%.1f"),
        saved_by_numpy(delimiter=";", fmt="%.0E"),
        "0.0,0,1\n1.0,0,1\n1.0,0,0\n",
        "sep=;\n0;0;1\n1;0;1\n1;0;0\n",
        "3.0 3.0\n1.0 1.0\n3.0 3.0\n4.0\n1.0 3.0\n2.0 1.0\n2.0 3.0\n3.0 1.0\n",
    ],
)
def test_tables_saved_by_programs(text):
    level = read(text).level
    assert (drawn(level), level.name) == ("M.#/#.#/#.C", "")


def test_a_point_in_a_packed_row_is_floor():
    assert drawn(read("M.1\n1.0\n11C\n").level) == "M.#/#../##C"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#DIV/0!,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", 1, "#DIV/0!"),
        ("1,1,1,1\n1,0,0,#N/A\n1,1,1,1\n", 2, "#N/A"),
        ("NaN,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", 1, "NaN"),
        ("M.#\n.#\n..C\n", 2, "equally wide"),
        ("M.C\norder: DRUL\norder: LURD\n", 3, "also set on line 2"),
        ("3 3\n1 1\n3 3\n1\n2 2 2\n", 5, "missing or extra"),
        ("3 3\n1 1\n3 3\n1\n2 " + "9" * 40, 5, "outside"),
        ("4 4\nM..\n..C\n", 1, "size line"),
        ("+--+--+\n|M  |C|\n+--+--+\n", 2, "line up"),
        ("0 1 2\n0 0 0\n2 2 0\n", None, "--wall 1  /  --wall 2"),
        ("1 0 0\n1 1 0\n0 1 1\n", None, "--wall 0  /  --wall 1"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(text, line, cause):
    error = refusal(text)
    assert error.line == line
    assert cause in error.cause


def test_a_fault_far_down_a_long_file_has_the_right_line():
    walls = "".join(f"{row} {col}\n" for row in range(2, 200) for col in range(1, 200))
    assert refusal(f"200 200\n1 1\n1 2\n{walls}2 x\n").line == walls.count("\n") + 4


def test_a_flag_wins_over_the_file():
    assert read("M.C\norder: LURD\n", order="RDUL").level.order == "RDUL"


def test_what_had_to_be_assumed_is_noted():
    reading = read("#.##\n#..#\n##.#\n")
    assert drawn(reading.level) == "#M##/#..#/##C#"
    assert reading.notes == ["no mouse is marked, so it is at 1 2", "no cheese is marked, so it is at 3 3"]


@pytest.mark.parametrize(
    "text", ["2049 2\n1 1\n2 2\n0\n", "M" + "." * 2047 + "C", "M\n" + ".\n" * 2047 + "C"]
)
def test_a_maze_past_the_limit_is_refused(text):
    assert "2,048" in refusal(text).cause
