"""A trace changes no mark, and a failing program's page uses it."""

from pathlib import Path

import pytest

from tests.grading.students import MISTAKES, RIGHT, hand_in, marks, needs, save


def traced(stream):
    return (
        "mark[row[0]][col[0]] = 1;",
        f'mark[row[0]][col[0]] = 1; fprintf({stream}, "push %d %d\\n", *row, *col);',
        "top++;", f'top++; fprintf({stream}, "push %d %d\\n", r, c);',
        "top--;", f'fprintf({stream}, "pop %d %d\\n", row[top], col[top]); top--;',
    )  # fmt: skip


@needs("cc")
@pytest.mark.parametrize(
    "edits", [(), MISTAKES["reversed"][2:], ("i <= top", "i < 0")], ids=["right", "reversed", "silent"]
)
def test_a_trace_changes_no_mark_wherever_it_is_printed(run, edits):
    hand_in("class/plain.c", "classic.c", *edits)
    for stream in ("out", "stdout", "stderr"):
        hand_in(f"class/{stream}.c", "classic.c", *edits, *traced(stream))
    found = marks(run("grade", "class", "--expect", "dfs", "--json"))
    assert len({(mark["passed"], mark["fault"]) for mark in found.values()}) == 1
    assert (found["out.c"]["passed"] == 40) == (not edits)


@pytest.mark.parametrize(("answer", "printed"), [("steps", "1"), ("directions", "R"), ("routes", "1 1 1 2")])
def test_nor_under_another_kind_of_answer_however_long_it_is(grade, answer, printed):
    save("a.toml", f'answer = "{answer}"')
    save("ann.py", f"print({printed!r})\nprint('push 1 1 up\\npop 1 1\\n' * 60_000)")
    assert grade("ann.py", "--assignment", "a.toml").status == 0


def test_nor_in_the_output_file_when_the_answer_is_on_the_screen(grade):
    assert grade(save("ann.py", f"{RIGHT}open('output.txt', 'w').write('push 1 1')")).status == 0


@needs("cc")
@pytest.mark.parametrize("order", [(), MISTAKES["order"][2:]], ids=["ours", "its own"])
def test_the_page_finds_a_double_pop_in_the_trace(run, order):
    twice = "top--;", 'top--; if (top >= 0) puts("pop"), top--;'
    run("grade", hand_in("ann.c", "classic.c", *order, *traced("stdout"), *twice), "-o", "marks")
    page = Path("marks/ann.c.html").read_text(encoding="utf-8")
    assert "mousegame watch ann.c-1-maze.txt --trace ann.c-1-trace.txt" in page
    said = run("verify", "marks/ann.c-1-maze.txt", "marks/ann.c-1-trace.txt", "--trace").out
    sentence, advice = said.partition(": ")[2].splitlines()
    assert "popping twice" in advice and sentence in page


@needs("cc")
def test_and_one_that_only_makes_the_trace_stop_too_soon(run):
    run("grade", hand_in("ann.c", "classic.c", *traced("stdout"), "top--;", "top -= 2;"), "-o", "marks")
    assert "--trace ann.c-1-trace.txt" in Path("marks/ann.c.html").read_text(encoding="utf-8")
    replay = "marks/ann.c-1-maze.txt", "marks/ann.c-1-trace.txt"
    assert "too-soon" in run("verify", *replay, "--trace", "--json").out
