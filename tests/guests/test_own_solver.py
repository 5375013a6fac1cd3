import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
from hypothesis import given

from mousegame import Level, LevelError, solve
from mousegame.guests.solvers import attempt
from tests.search.helpers import drawn, is_route, levels, pairs, room, seeded, shortest_length, trail_of

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_mouse.py"
MAZE = drawn("M.C .##")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(code, level=MAZE):
        Path("mine.py").write_bytes(code.encode())
        return solve(level, "mine.py", timeout=120)

    return run


@seeded(5)
@given(levels())
def test_the_example_finds_any_cheese_in_reach(level):
    search = solve(level, EXAMPLE)
    assert (search.found, search.gave_up) == (shortest_length(level) is not None, False)
    assert not search.found or is_route(level, pairs(search.route))


@pytest.mark.parametrize(
    "body",
    [
        "yield (0, 1); yield (0, 2)",
        "yield level.mouse; yield [0, 1]; yield level.cheeses[0]",
        "return [(0, 1), (0, 2), 'never asked for']",
        "import numpy; yield from numpy.array([[0, 1], [0, 2]])",
    ],
)
def test_the_ways_to_give_steps(run, body):
    search = run(f"def solve(level):\n    {body}\n")
    assert (pairs(search.route), search.moves) == ([(0, 0), (0, 1), (0, 2)], 2)


def test_the_route_is_the_walk_without_its_detours(run):
    search = run("def solve(level):\n    yield from [(1, 0), (0, 0), (0, 1), (0, 2)]\n")
    assert (search.length, search.moves, search.backtracks, search.visited) == (2, 4, 1, 4)


def test_a_file_from_notepad_with_a_main_block(run):
    code = "\ufeff# 老鼠\r\ndef solve(level):\r\n\treturn [(0, 1), (0, 2)]\r\n"
    assert run(code + "if __name__ == '__main__':\r\n\t1 / 0").found


def test_the_search_keeps_the_path_as_given(run):
    run("def solve(level):\n    return []\n")
    for path in ("./mine.py", Path("mine.py").absolute()):
        assert solve(MAZE, path).solver == str(path)


def test_stopping_early_is_giving_up_only_if_there_is_a_route(run):
    code = "def solve(level):\n    return []\n"
    assert run(code).gave_up
    assert not run(code, drawn("M#C")).gave_up
    assert run(code, room(1, 1)).found


@pytest.mark.parametrize(
    ("code", "start", "cause"),
    [
        (
            "def solve(level):\n    yield (0, 1)\n    1 / 0",
            "mine.py:3: ",
            "ZeroDivisionError: division by zero",
        ),
        ("def solve(level):\n    yield level.neighbours(None)", "mine.py:2: ", "TypeError"),
        ("\ndef solve(level)\n    pass", "mine.py:2: ", "SyntaxError: expected ':'"),
        ("import no_such_module", "mine.py:1: ", "ModuleNotFoundError"),
        ("import sys\nsys.exit()", "mine.py:2: ", "SystemExit"),
        ("def solve(level):\n    solve(level)", "mine.py:2: ", "RecursionError"),
        ("def solve(level):\n    level.walls[1, 1] = False", "mine.py:2: ", "read-only"),
        ("solve = 3", "mine.py: ", "must define solve(level)"),
        ("def solve(level):\n    pass", "mine.py: ", "must yield the tiles"),
        ("def solve(level):\n    yield 'down'", "mine.py:2: ", "'down' is not a tile"),
        ("def solve(level):\n    yield (0.0, 1.0)", "mine.py:2: ", "is not a tile"),
        ("def solve(level):\n    yield (-1, 0)", "mine.py:2: ", "leaves the maze"),
        ("def solve(level):\n    yield (0, 1)\n    yield (1, 1)", "mine.py:3: ", "(1, 1), goes into a wall"),
        ("def solve(level):\n    yield (0, 2)", "mine.py:2: ", "is not one tile long"),
        ("def back():\n    yield (9, 9)\ndef solve(level):\n    yield from back()", "mine.py:2: ", "leaves"),
        ("def solve(level):\n    while True:\n        yield from [(1, 0), (0, 0)]", "mine.py:3: ", "pacing"),
    ],
)
def test_a_fault_names_the_file_and_the_line(run, code, start, cause):
    search_path = list(sys.path)
    with pytest.raises(LevelError) as error:
        run(code)
    assert str(error.value).startswith(start)
    assert cause in str(error.value)
    assert sys.path == search_path


def test_a_missing_file():
    with pytest.raises(LevelError, match=r"^nowhere\.py: no such file$"):
        solve(MAZE, "nowhere.py")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("os._exit(0)", "ended its own process, with status 0"),
        ("ctypes.string_at(0)", "OSError" if sys.platform == "win32" else "crashed (SIGSEGV)"),
        ("while True: pass", "still running after 1 s"),
        ("sum(range(10**15))", "still running after 1 s"),  # never lets go of Python's lock
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("input()", "EOFError"),
    ],
)
def test_the_moves_are_kept_up_to_a_death_or_a_hang_with_its_line(tmp_path, line, cause):
    file = tmp_path / "老鼠 é.py"
    file.write_text(
        f"import ctypes, os\ndef solve(level):\n    yield (1, 0)\n    yield (0, 0)\n    {line}\n", "utf-8"
    )
    search = attempt(MAZE, file, timeout=1 if "running" in cause else 60)
    assert (trail_of(search), search.gave_up) == ([(0, 0), (1, 0), (0, 0)], True)
    assert cause in search.fault.cause
    assert (search.fault.line, search.fault.code[-1]) == (5, (5, f"    {line}"))


def test_a_wrong_step_is_shown_where_it_was_aimed(tmp_path):
    (tmp_path / "mine.py").write_text("def solve(level):\n    yield from [(0, 1), (1, 1)]")
    assert attempt(MAZE, tmp_path / "mine.py").fault.tile == (1, 1)


def test_ctrl_c_is_not_the_students_fault_and_ends_the_solver(tmp_path):
    def progress(fraction):
        if list(tmp_path.glob("*.pid")):
            raise KeyboardInterrupt

    code = "import os\nopen(f'{os.path.dirname(__file__)}/{os.getpid()}.pid', 'w')\nwhile True: pass"
    (tmp_path / "mine.py").write_text(code)
    with pytest.raises(KeyboardInterrupt):
        attempt(MAZE, tmp_path / "mine.py", 60, progress)
    assert not psutil.pid_exists(int(next(tmp_path.glob("*.pid")).stem))


def test_a_dataclass_inside_solve_with_postponed_annotations(run):
    code = (
        "from __future__ import annotations\n"
        "from dataclasses import dataclass\n"
        "def solve(level):\n"
        "    @dataclass\n"
        "    class Step:\n"
        "        col: int\n"
        "    yield from [(0, Step(1).col), (0, 2)]\n"
    )
    assert run(code).found


def test_a_thread_left_running_is_not_waited_for_and_a_file_left_open_is_written(run):
    code = "import threading, time\n{}\ndef solve(level):\n    return [(0, 1), (0, 2)]"
    assert run(code.format("threading.Thread(target=time.sleep, args=[600]).start()")).found
    assert run(code.format("notes = open('notes', 'w'); notes.write('kept')")).found
    assert Path("notes").read_text() == "kept"


def test_all_that_it_prints_goes_to_standard_error(run, capsys):
    run(
        "print('loading')\n"
        "def solve(level):\n"
        "    try:\n"
        "        yield from [(0, 1), (0, 2), (0, 1)]\n"
        "    finally:\n"
        "        print('done')\n"
    )
    assert capsys.readouterr() == ("", "loading\ndone\n")


def test_each_student_gets_their_own_other_files(tmp_path):
    for student, steps in (("one", [(0, 1), (0, 2)]), ("other", [(1, 0)])):
        folder = tmp_path / student
        folder.mkdir()
        (folder / "plan.py").write_text(f"STEPS = {steps}")
        (folder / "mine.py").write_text("import plan\ndef solve(level):\n    return plan.STEPS")
        assert solve(MAZE, folder / "mine.py").moves == len(steps)


def test_a_subclass_of_level_arrives_as_a_plain_one(run):
    class Locked(Level):
        lock = threading.Lock()

    level = Locked(MAZE.walls, MAZE.mouse, MAZE.cheeses)
    assert run("def solve(level): return [(0, 1), level.cheeses[0]]", level).found


def test_a_fault_comes_back_as_a_phrase_that_can_be_translated(tmp_path):
    (tmp_path / "mine.py").write_text("def solve(level):\n    yield from [(0, 1), (1, 1)]")
    cause = attempt(MAZE, tmp_path / "mine.py").fault.cause
    assert cause.template.startswith("step {number}") and cause.values["cause"].template == "goes into a wall"


def test_it_may_ask_the_user_who_may_take_longer_than_the_timeout(tmp_path, monkeypatch, capsys):
    lines = iter(["一", "一二"])
    monkeypatch.setattr("builtins.input", lambda: time.sleep(1.2) or next(lines))
    (tmp_path / "mine.py").write_text("def solve(level):\n    while True: yield 0, len(input('Column? '))")
    assert solve(MAZE, tmp_path / "mine.py", timeout=1).found
    assert capsys.readouterr().err == "Column? Column? "
    in_a_window = attempt(MAZE, tmp_path / "mine.py", 60, lambda fraction: None)
    assert "EOFError" in in_a_window.fault.cause
