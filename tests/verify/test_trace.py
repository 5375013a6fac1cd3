"""`verify --trace`: the first line that leaves the right search, and why."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import solve
from mousegame.maze import directions
from mousegame.verify.trace import judge_trace
from mousegame.verify.trace_file import TraceStep
from tests.search.helpers import drawn, levels, pairs, seeded, trail_of

MAZE = "M..\n..C\n.#.\n"
RIGHT = "push 1 1;push 2 1;push 3 1;pop;push 2 2;push 2 3"


@pytest.fixture
def trace(run):
    def verdict(lines, *flags, maze=MAZE):
        Path("maze.txt").write_text(maze)
        status, out, _ = run(
            "verify", "maze.txt", "-", "--trace", "--json", *flags, stdin=lines.replace(";", "\n")
        )
        assert status == (not json.loads(out)["ok"])
        return json.loads(out)

    return verdict


def trace_by_recursion(level):
    lines, marked = [], set()

    def visit(tile):
        marked.add(tile)
        lines.append(f"push {level.label(tile)}")
        ahead = (way.beside(tile) for way in directions(level.order))
        if tile in level.cheeses or any(level.is_open(to) and to not in marked and visit(to) for to in ahead):
            return True
        lines.append(f"pop {level.label(tile)}")
        return False

    visit(level.mouse)
    return lines


@seeded(100)
@given(levels(), st.data())
def test_a_right_trace_passes_and_any_changed_line_is_found(level, data):
    lines = trace_by_recursion(level)
    verdict, search = judge_trace(level, "\n".join(lines)), solve(level)
    assert verdict.ok and pairs(verdict.walked) == trail_of(search) and verdict.stack == pairs(search.route)
    place = data.draw(st.integers(0, len(lines) - 1))
    word, tile = data.draw(st.sampled_from(["push", "pop"])), data.draw(st.tuples(*[st.integers(-1, 6)] * 2))
    other = f"{word} {level.label(tile)}"
    if other != lines[place]:
        assert judge_trace(level, "\n".join([*lines[:place], other, *lines[place + 1 :]])).line == place + 1
    cut = judge_trace(level, "\n".join(lines[:place]))
    assert (cut.ok, cut.line) == (False, None)


@pytest.mark.parametrize(
    "lines",
    [
        RIGHT + ";pop;push 9 9",
        "PUSH (1,1);Push: [2][1];  push(3, 1);POP (3, 1);push {2,2}.;push （2，3）",
        "\ufeffMaze: push 1 1\r;pushed 1 tile\r;push 2 1 0;\x1b[1mpush 3 1 down\x1b[0m;pop();pops: 1;"
        "# push 9 9;push 2 2;;push 2 3",
    ],
)
def test_traces_as_programs_print_them(trace, lines):
    assert trace(lines) | {"notes": 0} == {"ok": True, "fault": None, "kind": None, "line": None, "notes": 0}


@pytest.mark.parametrize(
    ("lines", "kind", "line", "words"),
    [
        ("Searching;push 1 1;push 1 2", "order", 3, "Line 3 pushes (1, 2), but down is open and not"),
        ("push 1 1;push 2 1;push 3 1;pop;pop", "double-pop", 5, "Line 5 pops (2, 1), but right is open"),
        ("push 1 1;push 2 1;push 3 1;pop;push 1 2", "double-pop", 5, "popping twice"),
        ("push 1 1;push 2 1;push 3 1;pop 3 1;pop 1 1", "double-pop", 5, "the top of the stack is (2, 1)"),
        ("push 1 1;push 2 1;push 3 1;push 2 1", "missing-mark", 4, "been there already"),
        ("push 1 1;push 2 1;push 3 1;pop;push 3 1", "missing-mark", 5, "A mark is missing"),
        ("push 1 1;push 2 1;push 3 1;push 4 1", "outside", 4, "outside the 3×3 maze"),
        ("push 1 1;push 2 1;push 3 1;push 3 2", "wall", 4, "that is a wall"),
        ("push 1 1;push 2 1;push 3 1;push 2 2", "missing-pop", 4, "(3, 1) has no direction left"),
        ("push 1 1;push 2 1;push 1 2", "jump", 3, "one neighbour at a time"),
        ("push 1 1;pop", "early-pop", 2, "all four"),
        ("push 1 1;push 2 1;push 3 1;pop 2 1", "wrong-pop", 4, "before it is taken off"),
        ("push 0 0", "start", 1, "counts from 0"), ("pop", "start", 1, "pushing the start, (1, 1)"),
        ("push 1 1;push 2 1", "too-soon", None, "stops after line 2, but down is open"),
        ("1 1;2 1", "no-trace", None, "push row col"),
    ],
)  # fmt: skip
def test_each_mistake_is_named(trace, lines, kind, line, words):
    verdict = trace(lines)
    assert (verdict["kind"], verdict["line"]) == (kind, line)
    assert words in " ".join([verdict["fault"], *verdict["notes"]])


def test_a_sealed_maze_ends_with_an_empty_stack(trace):
    kinds = [trace("push 1 1" + ";pop" * count, maze="M#C\n")["kind"] for count in range(3)]
    assert kinds == ["too-soon", None, "too-long"]


def test_the_order_and_the_origin_are_the_levels(trace):
    assert trace("push 0 0;push 0 1;push 0 2;push 1 2", "--order", "RDUL", "--origin", "0")["ok"]


def test_both_stacks_are_given():
    verdict = judge_trace(drawn("M.. ..C .#."), "push 1 1\npush 2 1\n\npush 3 1\npop\npop")
    assert (verdict.given, verdict.wanted) == (TraceStep(False, None), TraceStep(True, (1, 1)))
    assert (verdict.given_stack, verdict.wanted_stack) == ([(0, 0)], [(0, 0), (1, 0), (1, 1)])
    assert verdict.lines.tolist() == [1, 2, 4, 5] and pairs(verdict.walked) == [
        (0, 0),
        (1, 0),
        (2, 0),
        (1, 0),
    ]


def test_plain_verify_passes_over_a_trace_and_does_not_go_with_it(run):
    Path("maze.txt").write_text(MAZE)
    printed = RIGHT.replace(";", "\n") + "\n1 1\n1 3\n"
    assert run("verify", "maze.txt", "-", stdin=printed).out.split(": ")[0].endswith(":8")
    assert run("verify", "maze.txt", "-", "--trace", "--expect", "valid").status == 2
