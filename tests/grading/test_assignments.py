"""Assignments: the file, the exam that is fitted to it, and each kind of answer."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mousegame.grading.answers import judge, right_answer
from mousegame.grading.assignment import ANSWERS, Assignment, read_assignment
from mousegame.grading.exam import exam_for, is_sealed, why_unsuitable
from mousegame.maze import Level
from tests.grading.students import PROGRAMS, hand_in, marks, needs, save
from tests.search.helpers import drawn, levels, seeded

EXAMPLES = PROGRAMS.parents[2] / "examples/assignments"
EXERCISES = {
    "classic-matrix": "MATRIX", "classic-all-routes": "ALL_ROUTES", "luogu-p1605": "P1605",
    "luogu-p1238": "P1238", "poj-3984": "POJ", "picture": "PICTURE",
}  # fmt: skip
GRID = 'input = "{rows} {cols}\\n{grid}\\n{mouse_row} {mouse_col} {cheese_row} {cheese_col}"\n'
FORK = drawn("M.. .#. ..C")


def mark_exercise(run, example, *edits):
    program = hand_in("ann.c", "exercises.c", "= EXERCISE", f"= {EXERCISES[example]}", *edits)
    return marks(run("grade", program, "--assignment", EXAMPLES / f"{example}.toml", "--json", "-o", "out"))[
        "ann.c"
    ]


@needs("cc")
@pytest.mark.parametrize("example", EXERCISES)
def test_a_right_program_gets_full_marks_under_each_example(run, example):
    mark = mark_exercise(run, example)
    assert (mark["fault"], mark["passed"]) == (None, mark["total"]) and mark["total"] >= 20


def test_the_first_classic_example_is_the_default_with_the_stacks_route():
    assert read_assignment(EXAMPLES / "classic-stack.toml", {}) == Assignment(expect="dfs", order="DRUL")


@needs("cc")
@pytest.mark.parametrize(
    ("example", "edits", "words"),
    [
        ("luogu-p1605", ("just_one ? 2 : 0", "2"), "unmark each tile"),
        ("luogu-p1238", ("just_one ? 2 : 0", "2"), "unmark each tile"),
        ("luogu-p1238", ("task == P1238 ? -1 : 1", "1", "if (task == P1238) search",
        "if (0) search"), "LURD"),
        ("classic-all-routes", ("just_one ? 2 : 0", "2"), "unmark each tile"),
        ("classic-matrix", ('== 1 ? "◇"', '? "◇"'), "leaves dead ends in the route"),
        ("poj-3984", ("top < best", "found == 1"), "a shortest route was asked for"),
        ("poj-3984", ("search(r - 1, c, top + 1), ", ""), "all four directions"),
        ("picture", ("r >= rows", "r >= rows - 1"), "never steps onto the bottom edge"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_and_shrunk_in_the_assignments_own_form(run, example, edits, words):
    mark = mark_exercise(run, example, *edits)
    assert words in mark["fault"] and not re.search("another form|too small|square", mark["fault"])
    assert mark["maze"].strip() in Path("out/ann.c.html").read_text(encoding="utf-8")
    if example == "poj-3984":
        assert [len(row.split()) for row in mark["maze"].splitlines()] == [5] * 5


@needs("cc")
def test_a_program_for_another_input_is_told_so_first(run):
    program = hand_in("ann.c", "exercises.c", "= EXERCISE", "= P1238")
    fault = marks(run("grade", program, "--json"))["ann.c"]["fault"]
    assert fault.startswith(
        "It fails nearly every maze, so it may expect another form of input. --assignment"
    )
    assert "four directions" not in fault


@pytest.mark.parametrize(
    "keys",
    [
        'size = "3x3"', 'size = "7x12"\nends = "corners"', 'largest = "4x4"\nborder = true',
        'largest = "15x15"\nanswer = "count"',
        'size = "6x6"\nborder = true\nends = "corners"\nsealed = false',
        'mouse = "S"\nanswer = "routes"', 'size = "4x4"\nends = "corners"\nanswer = "directions"',
    ],
)  # fmt: skip
def test_the_exam_is_fitted_and_has_twenty_different_mazes(tmp_path, keys):
    assignment = read_assignment(save(tmp_path / "a.toml", GRID + keys), {})
    mazes = [question.level for question in exam_for(assignment)]
    assert (
        mazes == [question.level for question in exam_for(assignment)] and len(set(mazes)) == len(mazes) >= 20
    )
    assert max(maze.walls.shape for maze in mazes) == (assignment.size or assignment.largest)
    assert any(map(is_sealed, mazes)) == assignment.sealed
    for maze in mazes:
        assert maze.walls.shape == assignment.size or not assignment.size
        assert maze.walls[[0, -1]].all() and maze.walls[:, [0, -1]].all() if assignment.border else True
        last = maze.rows - 1 - assignment.border, maze.cols - 1 - assignment.border
        assert (maze.mouse, *maze.cheeses) == ((assignment.border,) * 2, last) or assignment.ends != "corners"
        assert maze.mouse != maze.cheeses[0] or not assignment.mouse


def test_an_input_with_one_side_gets_square_mazes():
    exam = exam_for(Assignment(input="{rows}\n{grid}", ends="corners"))
    assert all(question.level.rows == question.level.cols for question in exam)


@seeded(150)
@given(levels(side=4), st.sampled_from(ANSWERS), st.sampled_from([" ", "", ","]), st.sampled_from("*◇1"))
def test_the_right_answer_that_we_print_is_judged_right(level, answer, separator, trail):
    level = Level(level.walls, level.mouse, level.cheeses[:1], level.order, level.origin)
    assignment = Assignment(answer=answer, separator=separator, trail=trail)
    assume(not why_unsuitable(level, assignment))
    assert judge(assignment, level, right_answer(assignment, level)).symptom is None


ONE, OTHER = "(1,1)->(2,1)->(3,1)->(3,2)->(3,3)", "(1,1)->(1,2)->(1,3)->(2,3)->(3,3)"


@pytest.mark.parametrize(
    ("answer", "text", "symptom"),
    [
        *(("directions", text, None) for text in (
            "DDRR", "YES\n4\nSSEE", "Path: d d r r.", "['R', 'R', 'D', 'D']", "D\nD\nR\nR\n", "下→下→右→右",
            "↓↓→→",
            "Step 1: down\nStep 2: down\nStep 3: right\nStep 4: right", "S..\n.#.\n..E\nEESS",
            "D -> D -> R -> R",
        )),
        ("directions", "DRDR", "wall"), ("directions", "DDR", "end"), ("directions", "NO", "denied"),
        ("directions", "Found it", "unreadable"),
        ("drawing", "3 3\n* 0 0\n* 1 0\n* * *", None), ("drawing", "0**\n01*\n000", None),
        ("drawing", "[['*', 0, 0],\n ['*', 1, 0],\n ['*', '*', '*']]", None),
        ("drawing", "S..\n*#.\n**F", None),
        ("drawing", "* * 0\n* 1 0\n* * *", "jump"), ("drawing", "0 0 0\n0 1 0\n0 0 0", "unreadable"),
        ("drawing", ONE, "unreadable"),
        ("steps", "From (1,1) to (3,3): 4 steps", None), ("steps", "最少4步", None),
        ("steps", "5", "too-high"),
        ("steps", "-4", "denied"), ("steps", "four", "unreadable"), ("tiles", "5.", None),
        ("tiles", "4", "too-low"),
        ("count", f"{ONE}\n{OTHER}\nTotal: 2", None), ("count", "0", "denied"),
        ("count", "2.5", "too-high"),
        ("routes", f"{OTHER}\n{ONE}\n", None),
        ("routes", f"From (1,1) to (3,3)\n1: {ONE}\n2: {OTHER}\n2 routes", None),
        ("routes", f"{ONE}\n{OTHER}\nThe shortest:\n{ONE}", None),
        ("routes", f"{ONE}\n{OTHER}\n{ONE}", "twice"),
        ("routes", f"{ONE}\n{ONE}", "missing"),
        ("routes", f"{ONE}\n{OTHER}\n(1,1)->(1,2)->(2,2)->(3,3)", "wall"),
        ("routes", "*00\n*10\n***\n***\n01*\n00*", None), ("routes", "*00\n*10\n***", "missing"),
        ("routes", "*00\n*10\n***\n\n***\n01*\n00*\n\n**0\n0*0\n0**", "wall"),
    ],
)  # fmt: skip
def test_answers_as_programs_print_them(answer, text, symptom):
    assert judge(Assignment(answer=answer), FORK, text).symptom == symptom


@pytest.mark.parametrize(
    ("answer", "text", "is_right"),
    [("steps", "-1", True), ("steps", "No path from 1 1 to 1 3", True), ("steps", "99999", False),
     ("count", "0", True), ("count", "1", False), ("directions", "RR", False), ("routes", "-1", True)],
)  # fmt: skip
def test_answers_to_a_sealed_maze(answer, text, is_right):
    assert (judge(Assignment(answer=answer), drawn("M#C"), text).symptom is None) == is_right


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("YES\n4\nDDRR", True), ("YES\n999\nDDRR", False), ("DDRR 3", False),
        ("D\nD\nR\nR\nLength: 5", False),
        ("DDRR\n5 tiles", True), ("Visited: 9\nDDRR", True), ("Maze 1:\nDDRR (4 steps)", True),
        ("共4步：下下右右", True), ("3 3\n000\n010\n000\nDDRR", True),
    ],
)  # fmt: skip
def test_a_length_beside_directions_must_be_right(text, is_right):
    assignment = Assignment(input="{rows} {cols}\n{grid}", separator="", answer="directions")
    assert judge(assignment, FORK, text).symptom == (None if is_right else "wrong-length")


DOWN, ACROSS, ECHO = "1 0 0\n1 0 0\n1 1 1\n", "1 1 1\n0 0 1\n0 0 1\n", "1 1 1\n1 0 1\n1 1 1\n"


@pytest.mark.parametrize(
    ("answer", "text", "symptom"),
    [
        ("drawing", DOWN, None), ("drawing", "[[1, 1, 1],\n [0, 0, 1],\n [0, 0, 1]]", None),
        ("drawing", ECHO + DOWN, None), ("drawing", ECHO, "jump"), ("drawing", "110\n010\n011", "wall"),
        ("routes", DOWN + ACROSS, None), ("routes", f"{ECHO}Route 1:\n{DOWN}\nRoute 2:\n{ACROSS}", None),
        ("routes", DOWN, "missing"), ("routes", DOWN + ACROSS + DOWN, "twice"),
    ],
)  # fmt: skip
def test_solution_matrices(tmp_path, answer, text, symptom):
    keys = f'{GRID}wall = "0"\nfloor = "1"\ntrail = "1"\nanswer = "{answer}"'
    assert judge(read_assignment(save(tmp_path / "a.toml", keys), {}), FORK, text).symptom == symptom


def test_standard_input_may_differ_from_the_file(run):
    save("a.toml", 'input = "{grid}"\nstdin = "input.txt {mouse_row} {mouse_col} {cheese_row} {cheese_col}"')
    save("ann.py", "name, *ends = input().split()\nassert open(name).read() == '0 0\\n'\nprint(*ends)")
    assert run("grade", "ann.py", "--assignment", "a.toml", "--levels", save("one.txt", "MC\n")).status == 0
    assert "Standard input:\ninput.txt " in run("grade", "--assignment", "a.toml", "--sample").out


def test_no_maze_is_below_the_smallest_even_when_shrunk(run):
    save("a.toml", 'smallest = "3x4"'), save("ann.py", "")
    exam = exam_for(read_assignment(Path("a.toml"), {}))
    assert len(exam) >= 20 and all(level.rows >= 3 and level.cols >= 4 for _, level in exam)
    grading = (
        "grade",
        "ann.py",
        "--assignment",
        "a.toml",
        "--json",
        "--levels",
        save("room.txt", "M....\n" + ".....\n" * 3 + "....C"),
    )
    assert marks(run(*grading))["ann.py"]["maze"].startswith("3 4\n")


def test_a_number_that_is_always_one_off_is_explained(run):
    save("a.toml", 'answer = "steps"'), save("ann.py", "print(open('input.txt').read().split()[1])")
    mazes = [save(f"{length}.txt", f"M{'.' * length}C\n") for length in (1, 2, 3)]
    assert (
        "count the steps, not the tiles"
        in run("grade", "ann.py", "--assignment", "a.toml", "--levels", *mazes).out
    )


def test_the_files_and_the_command_line_are_the_assignments_and_a_flag_wins(run):
    save("a.toml", '\ufefffile = "m.in"\r\noutput = "m.out"\r\narguments = ["-q", 2]\r\norigin = 1\r\n')
    program = "import sys\nassert sys.argv[1:] == ['-q', '2'] and open('m.in').read() == sys.stdin.read()\n"
    save("ann.py", program + "print('wrong')\nopen('m.out', 'w').write('0 0 0 1')"), save("one.txt", "MC\n")
    command = "grade", "ann.py", "--assignment", "a.toml", "--levels", "one.txt"
    assert (run(*command).status, run(*command, "--origin", "0").status) == (1, 0)


def test_a_maze_of_ones_own_that_does_not_fit_is_refused(run):
    save("a.toml", 'ends = "corners"'), save("back.txt", "C.M\n"), save("ann.py", "")
    status, _, err = run("grade", "ann.py", "--assignment", "a.toml", "--levels", "back.txt")
    assert (
        status == 2
        and "back.txt: the assignment cannot use this maze: its ends are not in the corners" in err
    )


def test_the_sample_is_an_input_with_its_right_answer(run):
    sample = json.loads(run("grade", "--sample", "--json").out)
    assert run("verify", save("input.txt", sample["input"]), save("output.txt", sample["answer"])).status == 0
    assert len(sample["answer"].splitlines()) > 5


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('\nwal = "#"', "a.toml:2: there is no key “wal”; did you mean “wall”?"),
        ("[maze]\nsize = 5", "a.toml:1: there is no key “maze”"),
        ("\n\nanswer = count", "a.toml:3: this is not TOML"), ('input = """\n{grid}', "not TOML"),
        ('answer = "path"', 'a.toml:1: answer must be one of "route"'), ("size = 5", 'such as "5x5"'),
        ('size = "500x500"', "up to 100"),
        ('size = "2x2"\nends = "corners"', "a.toml: size leaves no room"),
        ('size = "2x2"\nborder = true', "no room"),
        ('size = "5x5"\nlargest = "6x6"', "a.toml:2: size fixes"),
        ('smallest = "11x2"', "a.toml:1: smallest does not fit"),
        ('stdin = "{row}"', "a.toml:1: stdin has no"),
        ('border = "yes"', "true or false"), ("timeout = 0", "above 0"), ("origin = true", "0 or 1"),
        ('arguments = "maze.txt"', "a list"), ('file = "../input.txt"', "no folder"),
        ('output = "INPUT.txt"', "the same"), ('encoding = "hex"', '"gbk"'), ('order = "DR"', "RDUL"),
        ('input = "{row} {grid}"', "did you mean “rows”?"), ('input = "{grid"', "{{ or }}"),
        ('input = "{rows.real}"', "no field"), ('input = "{}"', "no field"),
        ('input = "{rows:9}"', "no format"),
        ('input = "{rows} {cols}"', "add {grid} or {walls}"),
        ('input = "{walls}"', "does not give the size"),
        ('input = "{grid}"', "where the mouse is"),
        ('input = "{grid}"\nmouse = "S"', "where the cheese is"),
        ('wall = "#"', "wall is for {grid}"), (GRID + "wall = 0", "a.toml:2: floor and wall are both “0”"),
        (GRID + 'wall = "*"\nanswer = "drawing"', "a.toml:2: trail and wall are both"),
        (GRID + 'wall = "█"\nencoding = "cp1252"', "cp1252 lacks"),
        ('answer = "count"\nexpect = "dfs"', "a.toml:2: expect"), ("# 迷宫".encode("gbk"), "UTF-8"),
    ],
)  # fmt: skip
def test_a_mistake_in_the_file_is_named_before_anything_runs(run, text, words):
    save("a.toml", text), save("ann.py", "")
    status, out, err = run("grade", "ann.py", "--assignment", "a.toml", "-o", "marks")
    assert (status, out, Path("marks").exists()) == (2, "", False) and words in err
