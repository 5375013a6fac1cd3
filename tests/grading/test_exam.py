"""The exam catches each mistake and names it, and passes every right program."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from mousegame import load, solve
from mousegame.grading.answers import right_answer
from mousegame.grading.assignment import Assignment
from mousegame.grading.exam import exam_for, is_sealed, unseen_mazes
from mousegame.grading.other_searches import push_all
from mousegame.maze import ORDERS
from tests.grading.students import MISTAKES, RUNAWAYS, hand_in, marks, needs, save
from tests.search.helpers import pairs


def test_the_exam_fits_the_classic_program():
    levels = [question.level for question in exam_for(Assignment())]
    assert len(set(levels)) == len(levels) <= 40
    assert max(max(level.walls.shape) for level in levels) == 10


def test_under_any_order_it_tells_the_stacks_route_from_every_other_search():
    levels = [question.level for question in exam_for(Assignment()) if question.level.walls.size <= 50]

    def answers(search):
        return {str([search(replace(level, order=order)) for level in levels]) for order in ORDERS}

    depth_first, shortest = answers(lambda level: pairs(solve(level).route)), answers(length("bfs"))
    assert len(depth_first) == len(ORDERS)
    assert not depth_first & answers(push_all)
    assert not shortest & (answers(length("dfs")) | answers(lambda level: len(push_all(level))))


def length(solver):
    return lambda level: len(solve(level, solver).route)


@needs("cc")
@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_and_shrunk(run, name):
    words, most_tiles, *edits = MISTAKES[name]
    expect = "dfs" if "order" in name else "valid"
    outcome = run("grade", hand_in("ann.c", "classic.c", *edits), "--expect", expect, "--json")
    mark = marks(outcome)["ann.c"]
    assert outcome.status == 1 and mark["passed"] < mark["total"] == 40
    assert words in mark["fault"]
    assert ("another form of input" in mark["fault"]) == (name in ("silent", "crash", "floods"))
    assert "square mazes" not in mark["fault"] or "square mazes" in words
    assert load(save("small.txt", mark["maze"])).walls.size <= most_tiles


@needs("cc")
def test_programs_that_do_not_end_are_told_apart_and_given_up(run):
    for name, (_, _, *edits) in RUNAWAYS.items():
        hand_in(f"class/{name}.c", "classic.c", *edits)
    found = marks(run("grade", "class", "--timeout", "0.3", "--json"))
    for name, (words, most_tiles, *_) in RUNAWAYS.items():
        assert words in found[f"{name}.c"]["fault"]
        assert load(save("small.txt", found[f"{name}.c"]["maze"])).walls.size <= most_tiles
    assert "given up after 3 timeouts" in found["endless.c"]["fault"]


@pytest.mark.parametrize(
    "program",
    [
        pytest.param("classic.c", marks=needs("cc")),
        pytest.param("chatty.cpp", marks=needs("c++")),
        pytest.param("handed_in.java", marks=needs("javac")),
    ],
)
def test_a_right_program_passes(run, program):
    outcome = run("grade", hand_in(program, program), "--expect", "dfs", "--timeout", "60", "--json")
    assert outcome.status == 0
    assert marks(outcome) == {
        program: {"file": program, "passed": 40, "total": 40, "fault": None, "maze": None}
    }


@pytest.mark.parametrize(
    ("expect", "edits", "fault"),
    [
        ("shortest", (), "^None$"),
        ("dfs", (), "breadth-first"),
        ("dfs", ("pop(0)", "pop()"), "pushes all the neighbours at once"),
        ("shortest", ("pop(0)", "pop()"), "a shortest route was asked for"),
    ],
)
def test_the_search_that_was_asked_for(run, expect, edits, fault):
    mazes = (
        save("a.txt", "M..\n...\n.C.\n"),
        save("b.txt", "M.C\n...\n...\n"),
        save("c.txt", "...\nCM.\n...\n"),
    )
    mazes += (save("d.txt", "M...\n....\nC...\n"), save("e.txt", "..C.\n....\n.M..\n....\n"))
    program = hand_in("ann.py", "queue_or_stack.py", *edits)
    mark = marks(run("grade", program, "--expect", expect, "--json", "--levels", *mazes))["ann.py"]
    assert re.search(fault, str(mark["fault"])) and mark["total"] == 5


@needs("cc")
def test_the_order_and_the_origin_can_be_set(run):
    edits = *MISTAKES["order"][2:], *MISTAKES["input-from-0"][2:]
    program = hand_in("ann.c", "classic.c", *edits)
    assert run("grade", program, "--expect", "dfs", "--order", "rdul", "--origin", "0").status == 0


@needs("cc")
def test_a_table_of_the_exams_answers_keeps_its_mark_but_is_noticed(run):
    plain = Assignment()
    answers = {plain.input_text(level): right_answer(plain, level) for _, level in exam_for(plain)}
    rows = "".join(
        f"if (!strcmp(maze, {json.dumps(maze)})) puts({json.dumps(answer)});\n"
        for maze, answer in answers.items()
    )
    reading = (
        "#include <stdio.h>\n#include <string.h>\nchar maze[9999];\nint main() { fread(maze, 1, 9998, stdin);"
    )
    outcome = run("grade", save("ann.c", reading + rows + "}"), "--json", "-o", "marks")
    mark = marks(outcome)["ann.c"]
    assert (outcome.status, mark["passed"]) == (1, 40) and "of 10 new mazes" in mark["fault"]
    assert mark["maze"] not in answers and solve(load(save("small.txt", mark["maze"]))).found
    assert "It cost you no marks" in Path("marks/ann.c.html").read_text(encoding="utf-8")
    assert run("grade", "ann.c", "--levels", save("one.txt", next(iter(answers)))).status == 0


def test_the_ten_new_mazes_depend_on_the_source_alone():
    one, again, other = (
        [level for _, level in unseen_mazes(Assignment(), [], source)] for source in (b"a", b"a", b"b")
    )
    assert one == again and len({*one, *other}) == 20 and sum(map(is_sealed, one)) == 2


@needs("cc")
@pytest.mark.parametrize(
    ("edits", "said", "unsaid"),
    [
        (("goal_row && col", "goal_row || col"), "does not end on the cheese", "another form"),
        (("i <= top; i++", "i <= top; i += 1 + (i == 1)"), "jumps", "diagonal"),
        (("{1, 0, -1, 0}", "{1, 1, -1, 0}", "{0, 1, 0, -1}", "{1, 0, 0, -1}"), "diagonal", "jumps"),
    ],
)
def test_no_more_is_said_than_the_answers_show(run, edits, said, unsaid):
    fault = marks(run("grade", hand_in("ann.c", "classic.c", *edits), "--json"))["ann.c"]["fault"]
    assert said in fault and unsaid not in fault


def ending_with(words, when="top < 0"):
    return "    return top", f'    if ({when}) fputs("{words}", out);\n    return top'


@needs("cc")
@pytest.mark.parametrize(
    ("edits", "passed"),
    [
        (ending_with("Kein Weg"), 40),
        (ending_with("Ende", when="1"), 40),
        (ending_with("Path found!", when="1"), 30),
        (ending_with("Kein Weg von (1,1) nach (1,3)"), 40),
        (ending_with("\\xce\\xde\\xbd\\xe2"), 40),
        ((*ending_with("Kein Weg"), "return top", "if (top < 0) __builtin_trap(); return top"), 30),
        # It says the same of the one maze that has a single row and a route.
        ((*ending_with("Kein Weg"), "    for (i = 0; i <= top",
        "if (rows == 1) top = -1; for (i = 0; i <= top"), 29),
        (("    for (i = 0; i <= top", "top = -1; for (i = 0; i <= top", *ending_with("No path")), 0),
    ],
)  # fmt: skip
def test_no_route_may_be_said_in_any_words(run, edits, passed):
    assert marks(run("grade", hand_in("ann.c", "classic.c", *edits), "--json"))["ann.c"]["passed"] == passed


@needs("cc")
def test_an_empty_program_gets_nothing_for_the_sealed_mazes(run):
    mark = marks(run("grade", save("ann.c", "int main() {}"), "--json"))["ann.c"]
    assert mark["passed"] == 0 and "never gives a route" in mark["fault"]
