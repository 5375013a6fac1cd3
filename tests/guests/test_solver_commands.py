"""Somebody's own solver, through `solve` and `watch`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).parents[2] / "main.py"
STEPS = "    yield from [(0, 1), (0, 2)]\n"


@pytest.fixture(autouse=True)
def level(run):
    Path("level.txt").write_text("M.C\n.##\n")


def test_changing_folder_does_not_move_the_output(run):
    Path("elsewhere").mkdir()
    Path("mine.py").write_text(f"import os\ndef solve(level):\n    os.chdir('elsewhere')\n{STEPS}")
    assert run("solve", "level.txt", "--solver", "mine.py", "-o", "out.txt").status == 0
    assert Path("out.txt").read_text() == "1 1\n1 2\n1 3\n"


def test_what_a_shell_prints_does_not_spoil_the_json():
    Path("mine.py").write_text(f"import os\ndef solve(level):\n    os.system('echo noise')\n{STEPS}")
    command = [sys.executable, MAIN, "solve", "level.txt", "--solver", "mine.py", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (json.loads(done.stdout)["length"], done.stderr) == (2, "noise\n")


def test_the_timeout_stops_a_hang_and_names_the_line(run):
    Path("mine.py").write_text("import time\ndef solve(level):\n    time.sleep(600)\n")
    status, out, err = run("solve", "level.txt", "--solver", "mine.py", "--timeout", "0.5")
    assert (status, out) == (2, "")
    assert err.startswith("mine.py:3: still running after 0.5 s")


@pytest.mark.parametrize("command", ["solve", "watch"])
@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_a_timeout_is_a_number_above_0(run, command, seconds):
    status, _, err = run(command, "level.txt", "--timeout", seconds)
    assert (status, "a number above 0" in err) == (2, True)


def test_watch_opens_on_a_solver_that_went_wrong(run, monkeypatch):
    opened = []
    monkeypatch.setattr("mousegame.cli.commands.watch.launch", lambda request, _: opened.append(request) or 0)
    Path("mine.py").write_text("def solve(level):\n    yield (1, 0)\n    1 / 0\n")
    status, _, err = run("watch", "level.txt", "--solver", "mine.py", "--timeout", "45")
    assert (status, err) == (0, "mine.py:3: ZeroDivisionError: division by zero\n")
    assert (opened[0].solvers[0].moves, opened[0].timeout) == (1, 45)


def test_an_mms_mouse_logs_to_standard_error_and_is_never_overwritten(run):
    code = "import sys\nprint('hello \\x1b', file=sys.stderr)\nprint('turnRight\\nmoveForward 2')\n"
    Path("mine.py").write_text(code)
    assert run("solve", "level.txt", "--solver", "mms:mine.py") == (0, "1 1\n1 2\n1 3\n", "hello \ufffd\n")
    assert run("solve", "level.txt", "--solver", "mms:python mine.py", "-o", "mine.py").status == 2
    assert Path("mine.py").read_text() == code


def test_mud_adds_the_cost_to_the_json_and_shows_in_the_drawing(run):
    assert "cost" not in json.loads(run("solve", "level.txt", "--json").out)
    Path("bog.txt").write_text("M~.C\n~###\n")
    assert json.loads(run("solve", "bog.txt", "--json").out)["cost"] == 5
    assert run("solve", "bog.txt", "--draw").out == "◇◆◇◇\n~███\n"


ASK = "def ask(lines):\n    for line in lines.split(';'):\n        print(line, flush=True); input()\n"
UNMARKED = """\
+---+---+---+
|           |
+   +   +   +
|   |       |
+   +---+   +
|   |       |
+---+---+---+
"""


def test_whole_goes_on_past_the_cheese_and_gives_the_score(run):
    Path("mouse.py").write_text(ASK + "ask('turnRight;moveForward 2;ackReset;turnRight;moveForward 2')")
    solving = "solve", "level.txt", "--solver", "mms:mouse.py", "--json"
    first = json.loads(run(*solving).out)
    assert (first["moves"], "stats" in first) == (2, False)
    status, out, err = run(*solving, "--whole")
    whole = json.loads(out)
    assert (status, whole["moves"], whole["route"]) == (0, 4, first["route"])
    assert (len(whole["stats"]), whole["stats"]["score"], whole["stats"]["total-distance"]) == (10, 4.1, 4)
    assert "Run 2: distance 2, turns 0, effective distance 17" in err and err.endswith("Score: 4.1\n")


def test_a_mouse_that_the_clock_cuts_short_says_so_and_gains_nothing(run):
    def whole_run(then):
        Path("mouse.py").write_text(f"{ASK}import time\nask('turnRight;moveForward 2')\n{then}")
        solving = "solve", "level.txt", "--solver", "mms:mouse.py", "--json", "--whole", "--timeout", "3"
        return json.loads(run(*solving).out)

    spinning = "while True: ask('turnLeft'); time.sleep({})"
    quick, slow, done = whole_run(spinning.format(0)), whole_run(spinning.format(0.02)), whole_run("")
    assert slow["stats"]["score"] >= quick["stats"]["score"] and "--timeout" in slow["cut_short"]
    assert "cut_short" not in done


@pytest.mark.parametrize("shape", ["--draw", "--json"])
def test_drawing_or_json_with_no_level_leaves_output_txt_alone(run, shape):
    Path("level.txt").rename("input.txt"), Path("output.txt").write_text("the student's own")
    assert run("solve", shape) == run("solve", "input.txt", shape)
    assert Path("output.txt").read_text() == "the student's own"


def test_a_mistake_after_the_cheese_is_told_with_the_score(run):
    Path("mouse.py").write_text(ASK + "ask('turnRight;moveForward 2'); 1 / 0")
    status, out, err = run("solve", "level.txt", "--solver", "mms:mouse.py", "--whole")
    assert (status, out) == (0, "1 1\n1 2\n1 3\n") and "with status 1" in err and "Score: 2.3" in err


def test_only_an_mms_mouse_gets_the_ends_of_mms_on_an_unmarked_map(run):
    def ends(*flags):
        route = json.loads(run("solve", "map.txt", "--json", *flags).out)["route"]
        return route[0], route[-1]

    Path("map.txt").write_text(UNMARKED)
    Path("mouse.py").write_text(ASK + "ask('moveForward 2;turnRight;moveForward;turnRight;moveForward')")
    assert ends() == ([2, 2], [6, 6])
    assert ends("--solver", "mms:mouse.py") == ([6, 2], [4, 4])
    assert ends("--solver", "mms:mouse.py", "--cheese", "2,4") == ([6, 2], [2, 4])
