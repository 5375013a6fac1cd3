"""Seeded slips in a right program, under every kind of answer and expectation. None may upset the marking.

The programs run in this process, since thousands of runs would take minutes otherwise.
"""

import os
from itertools import product
from random import Random

import pytest

from mousegame.grading.answers import MazeAttempt, judge
from mousegame.grading.assignment import Assignment
from mousegame.grading.exam import exam_for
from mousegame.grading.marking import Finding, Mark
from mousegame.grading.mistakes import diagnose
from mousegame.grading.page import write_page

SEEDS = int(os.environ.get("MUTATIONS", "6"))
PROGRAM = """
def routes(path, marked):
    spend()
    row, col = path[-1]
    if (row, col) == cheese:
        yield path
        return
    for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        tile = row + down, col + right
        if 0 <= tile[0] < rows and 0 <= tile[1] < cols and not walls[tile] and tile not in marked:
            marked.add(tile)
            yield from routes(path + [tile], marked)
            marked.remove(tile)

def listed(route):
    return " ".join(f"({row + 1},{col + 1})" for row, col in route)

def drawn(route):
    symbols = [["*" if (r, c) in route else "01"[int(walls[r, c])] for c in range(cols)] for r in range(rows)]
    return "\\n".join(map(" ".join, symbols))

def spelt(route):
    letters = {(1, 0): "D", (0, 1): "R", (-1, 0): "U", (0, -1): "L"}
    return "".join(letters.get((b[0] - a[0], b[1] - a[1]), "") for a, b in zip(route, route[1:]))

found = list(routes([mouse], {mouse}))
best = min(found, key=len, default=[]) if is_shortest else found[0] if found else []
printed = {
    "route": listed(best), "drawing": drawn(best), "directions": f"{len(best) - 1}\\n{spelt(best)}",
    "routes": "\\n".join(map(listed, found)), "steps": len(best) - 1, "tiles": len(best), "count": len(found),
}[answer] if found else "No path"
"""
SLIPS = [
    (", (-1, 0), (0, -1)]", ", (0, -1)]"), (", (0, -1)]", "]"), ("[(1, 0), (0, 1)", "[(0, 1), (1, 0)"),
    ("[(1, 0),", "[(1, 1), (1, 0),"), ("[(1, 0),", "[(2, 0),"), ("< rows and", "< rows - 1 and"),
    ("0 <= tile[1]", "0 < tile[1]"), ("0 <= tile[0]", "-1 <= tile[0]"), ("not walls[tile]", "True"),
    ("walls[tile]", "walls[tile[0] % rows, tile[0] % cols]"), ("marked.remove(tile)", "pass"),
    ("(row, col) == cheese", "row == cheese[0] or col == cheese[1]"), ("{mouse}", "set()"),
    ("yield path", "yield path[::-1]"), ("yield path", "yield path[1:]"), ("yield path", "yield path[:-1]"),
    ("yield path", "yield path; yield path"), ("yield path", "yield sorted(marked)"), ("min(", "max("),
    ("[mouse], ", "[(0, 0)], "), ("{row + 1},{col + 1}", "{row},{col}"), ("if is_shortest", "if False"),
    ("{row + 1},{col + 1}", "{col + 1},{row + 1}"), ('"No path"', '"Found!"'), ("len(best) - 1", "len(best)"),
]  # fmt: skip
TASKS = [
    *product(("route", "drawing", "directions"), ("valid", "dfs", "shortest")),
    *product(("steps", "tiles"), ("valid", "shortest")),
    ("routes", "valid"), ("routes", "dfs"), ("count", "valid"),
]  # fmt: skip


def sit(program, assignment, exam):
    code, attempts = compile(program, "ann.py", "exec"), []
    for _, level in exam:
        names = {
            "walls": level.walls, "rows": level.rows, "cols": level.cols, "mouse": level.mouse,
            "cheese": level.cheeses[0], "answer": assignment.answer, "spend": iter(range(2000)).__next__,
            "is_shortest": assignment.expect == "shortest" or assignment.wants_a_number,
        }  # fmt: skip
        try:
            exec(code, names)
        except (IndexError, RuntimeError):
            names["printed"] = "Something went wrong"
        attempts.append(judge(assignment, level, f"{names['printed']}\n"))
    return attempts


def test_a_program_that_reads_nothing_and_hits_on_one_wrong_route_is_explained():
    assignment = Assignment(input="{grid}", size=(3, 4), ends="corners", expect="dfs")
    attempts = [judge(assignment, level, "1 1 1 2 1 3 1 4 2 4 3 4") for _, level in exam_for(assignment)]
    lucky = next(each for each in attempts if each.symptom == "not-dfs")
    others = [MazeAttempt(each.level, "crash", "It crashed.") for each in attempts]
    mistakes, may_want_other_input = diagnose([lucky, *others], assignment)
    assert mistakes and may_want_other_input


@pytest.mark.parametrize(("answer", "expect"), TASKS)
def test_every_mutant_gets_a_mark_an_explanation_and_a_page(answer, expect):
    shapes = [{"largest": (4, 4)}, {"size": (3, 4), "ends": "corners"}]
    assignments = [Assignment(input="{grid}", answer=answer, expect=expect, **shape) for shape in shapes]
    exams = [(assignment, exam_for(assignment)) for assignment in assignments]
    assert not any(attempt.symptom for each in exams for attempt in sit(PROGRAM, *each))
    caught = 0
    for seed in range(SEEDS):
        dice, program = Random(f"{answer} {expect} {seed}"), PROGRAM
        for old, new in dice.sample(SLIPS, dice.randint(1, 3)):
            assert old in PROGRAM
            program = program.replace(old, new)
        assignment, exam = dice.choice(exams)
        attempts = sit(program, assignment, exam)
        mistakes, _ = diagnose(attempts, assignment)
        assert bool(mistakes) == any(attempt.symptom for attempt in attempts)
        findings = [Finding(mistake.advice, failures[0], len(failures)) for mistake, failures in mistakes]
        mark = Mark("ann.py", len(exam), attempts, findings)
        assert write_page(mark, exam, assignment, [{"maze.txt": b""}] * len(findings))
        caught += bool(mark.fault)
    assert caught
