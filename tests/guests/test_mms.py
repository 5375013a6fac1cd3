"""The protocol, spoken to the simulator directly; then real mice, in processes of their own."""

import shlex
import shutil
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import LevelError, load, solve
from mousegame.guests.mms import notebook as notebook_module
from mousegame.guests.mms.cells import Cells, is_lattice
from mousegame.guests.mms.notebook import Notebook
from mousegame.guests.mms.simulator import Simulator
from mousegame.guests.solvers import attempt, solver_title
from mousegame.lessons.narrator import Narrator
from mousegame.maze import Direction
from tests.search.helpers import drawn, is_route, is_walk, pairs, room, seeded, trail_of

EXAMPLES = Path(__file__).parents[2] / "examples"
ALL = slice(None)
THIN = drawn("####### #....C# #.#.### #M#...# #######")  # three cells by two
BLOCKS = drawn("..C .## M#.")
ASK = "import os, sys, time\ndef ask(line):\n    print(line, flush=True)\n    return input()\n"


def converse(level, lines, whole=False):
    """The replies, the tiles walked and the markings."""
    with TemporaryFile() as log:
        notebook = Notebook(cells := Cells(level), log)
        simulator = Simulator(level, cells, notebook, whole)
        replies = [simulator.obey(line) for line in lines.split(";")]
        return (
            " ".join(filter(None, replies)),
            pairs(simulator.maze.tiles(simulator.trail)),
            notebook.finish(),
        )


@pytest.fixture
def mouse(tmp_path):
    def run(code, level=BLOCKS, timeout=60, whole=False):
        (tmp_path / "a mouse.py").write_text(ASK + code, "utf-8")
        return attempt(
            level,
            "mms:" + shlex.join([sys.executable, "-S", str(tmp_path / "a mouse.py")]),
            timeout,
            whole=whole,
        )

    return run


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("##### #M..# #.#.# #..C# #####", True),
        ("##### #M..# #...# #..C# #####", True),  # a post may be left out where no wall meets it
        ("##### #M#.# #...# #..C# #####", False),
        ("##### #M.## #.#.# #..C# #####", False),
        ("##### #M... #.#.# #..C# #####", False),
        ("##### #M..# #.#C# #...# #####", False),
        ("##### #.M.# #.#.# #..C# #####", False),
        ("###### #M.C.# ######", False),
        ("MC.", False),
    ],
)
def test_what_counts_as_thin_walls(picture, expected):
    assert is_lattice(drawn(picture)) == expected


@pytest.mark.parametrize(
    ("level", "lines", "replies"),
    [
        (THIN, "mazeWidth;mazeHeight;wasReset;ackReset", "3 2 false ack"),
        (BLOCKS, "mazeWidth;mazeHeight", "3 3"),
        (THIN, "wallFront;wallRight;wallBack;wallLeft", "false true true true"),
        (
            THIN,
            "turnRight;wallLeft;turnLeft90;turnLeft;wallRight;turnRight90;wallFront",
            "ack false ack ack false ack false",
        ),
        (THIN, "wallFront 2;wallFront 3;wallFront 99999999999", "false true true"),
        (BLOCKS, "wallFront 4;wallFront 5;wallRight", "false true true"),
        (THIN, "moveForwardHalf;wallLeft;wallRight;wallFront;wallBack", "ack true true false false"),
        (THIN, "moveForwardHalf;wallFrontRight;wallFrontLeft;wallBackRight", "ack false true true"),
        (drawn("##### #..C# #...# #M..# #####"), "moveForwardHalf;wallRight", "ack true"),
        (THIN, "moveForward 0;moveForward -1;turnLeft;moveForward", "crash crash ack crash"),
        (
            THIN,
            "turnLeft;turnRight;moveForward;getStat total-turns;getStat total-distance",
            "ack ack ack 2 1",
        ),
        (THIN, "getStat best-run-turns;getStat nothing", "-1 -1"),
        (THIN, ";hello;moveForward soon;turnLeft now;wallFront is true;setText 1;  mazeWidth \t", "3"),
    ],
)
def test_replies(level, lines, replies):
    assert converse(level, lines)[0] == replies


def test_moves_are_in_tiles_and_a_crash_goes_as_far_as_it_can():
    assert converse(THIN, "moveForward 5")[:2] == ("crash", [(3, 1), (2, 1), (1, 1)])
    assert converse(BLOCKS, "moveForward 5")[:2] == ("crash", [(2, 0), (1, 0), (0, 0)])
    there_and_back = "moveForwardHalf 3;turnLeft;turnLeft;moveForwardHalf"
    assert converse(BLOCKS, there_and_back)[1] == [(2, 0), (1, 0)]


def test_a_wall_is_known_from_both_sides_and_y_counts_from_the_bottom():
    lines = (
        "setWall 0 0 e;setWall 0 0 w;setWall 2 1 s;clearWall 2 0 n;setColor 2 1 R;setText 1 0 a b 4567890123"
    )
    markings = converse(THIN, lines + ";setColor 3 0 R;setColor 0 0 ?;setWall 0 -1 n")[2]
    colours, texts, walls = markings.at(0, ALL, ALL)
    east, west = 1 << Direction.RIGHT, 1 << Direction.LEFT
    assert walls.tolist() == [[0, 0, 0], [east | west, west, 0]]
    assert colours.tolist() == [[0, 0, ord("R")], [0, 0, 0]]
    assert (markings.texts[texts[1, 1]], markings.cell_size) == ("a b 456789", 2)


@seeded(60)
@given(
    st.lists(
        st.tuples(st.integers(0, 6), st.integers(0, 2), st.integers(0, 39), st.sampled_from("rgb")),
        max_size=39,
    )
)
def test_looking_a_moment_up_gives_what_a_replay_does(actions):
    lines, shown, moments = [], {"Text": {}, "Color": {}}, []
    for kind, x, y, value in [*actions, (6, 0, 0, "")]:
        what, y = ("Text", "Color")[kind % 2], y % 2
        if kind < 2 or (kind < 4 and value != "r"):
            lines.append(f"set{what} {x} {y} {value}")
            shown[what][44 - y, x] = value
        elif kind < 4:
            lines.append(f"clearAll{what}")
            shown[what].clear()
        elif kind < 6:
            lines.append(f"clear{what} {x} {y}")
            shown[what].pop((44 - y, x), None)
        else:
            lines.append("moveForward")
            moments.append((dict(shown["Text"]), dict(shown["Color"])))
    markings = converse(replace(room(45, 3), mouse=(44, 0)), ";".join(lines))[2]
    for moment, expected in enumerate(moments):
        colours, texts, _ = markings.at(moment, ALL, ALL)
        words = {cell: markings.texts[number] for cell, number in np.ndenumerate(texts) if number}
        assert (words, {cell: chr(code) for cell, code in np.ndenumerate(colours) if code}) == expected
        assert np.array_equal(markings.at(moment, slice(44, 99), slice(1, 3)).texts, texts[44:, 1:])


def test_the_log_is_timed_by_the_moves(mouse):
    code = (
        "for line in ['one', 'two\\r', '三']:\n    os.write(2, f'{line}\\n'.encode())\n    ask('moveForward')"
    )
    markings = mouse(code).markings
    assert markings.log == ["one", "two", "三"]
    assert [markings.lines_logged(moment) for moment in range(3)] == [1, 2, 3]


@pytest.mark.parametrize("end", ["\\r\\n", "\\r", " \\n\\n"])
def test_any_line_end_will_do_and_it_is_stopped_at_the_cheese(mouse, end):
    code = (
        "os.write(1, b'\\xef\\xbb\\xbf')\n"
        "for line in ['moveForward 2', 'turnRight', 'moveForward 9']:\n"
        f"    os.write(1, f'{{line}}{end}'.encode())\n"
        "    assert input() == 'ack'\n"
        "time.sleep(600)"
    )
    search = mouse(code)
    assert (search.length, search.fault, search.markings.log) == (4, None, [])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "quit at move 1, with status 1; its log ends “ZeroDivisionError: division by zero”"),
        ("os.abort()", "at move 1"),
        ("ask('turnLeft'); ask('moveForward')", "ran into a wall at move 1, and then quit"),
        ("while True: os.write(2, bytes(2**20))", "more than 64 MiB to its log"),
    ],
)
def test_a_mouse_that_goes_wrong_keeps_its_moves(mouse, code, cause):
    search = mouse(f"ask('moveForward')\n{code}")
    assert (trail_of(search), search.gave_up) == ([(2, 0), (1, 0)], True)
    assert cause in search.fault.cause


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("ask('moveForward'); ask('setColor 0 0 R')", "hung after “setColor 0 0 R”"),
        ("while True: ask('turnLeft')", "has stopped moving"),
        ("while True: ask('moveForward'); ask('turnLeft'); time.sleep(0.001)", "pacing in circles"),
        ("ask('WallFront')", "“WallFront”, which is no mms command; check it against wallFront"),
        ("ask('turnLeft'); ask('moveForward 1.5')", "check it against moveForward"),
        ("print('WallFront'); print('Hello', flush=True); input()", "does it flush"),
        ("time.sleep(600)", "sent no mms command in 2 s"),
    ],
)
def test_running_out_of_time_is_told_by_what_it_was_doing(mouse, code, cause):
    assert cause in mouse(code, timeout=2).fault.cause


def test_circling_is_stopped_by_the_count_of_steps_too(mouse):
    level = replace(room(3, 2000), cheeses=((2, 0),))
    search = mouse(
        "ask('turnRight')\nwhile True: ask('moveForward 1999'); ask('turnLeft'); ask('turnLeft')", level
    )
    assert (search.moves, "pacing in circles" in search.fault.cause) == (100_000, True)


def test_quitting_early_is_giving_up_unless_it_never_spoke(mouse):
    search = mouse("ask('moveForward')")
    assert (search.gave_up, search.fault) == (True, None)
    assert not mouse("ask('wallFront')", drawn("M#C")).gave_up
    assert "without sending" in mouse("print('Hello')").fault.cause
    assert mouse("time.sleep(600)", room(1, 1)).found


@pytest.mark.parametrize(
    ("solver", "cause"),
    [
        ("mms:", "name the program"),
        ("mms:'open", "not closed"),
        ("mms:./nothing; touch oops", "there is no program “./nothing;”"),
        ("mms:./mouse.c", "compile it"),
    ],
)
def test_a_command_that_cannot_start(solver, cause):
    with pytest.raises(LevelError, match=cause):
        attempt(BLOCKS, solver)


def test_a_title_leaves_out_the_folders():
    assert solver_title("mms:python 'my mice/flood.py'") == "python flood.py"


@pytest.mark.parametrize("language", ["py", "c"])
def test_the_examples_solve_mazes_of_both_kinds(tmp_path, language):
    program = EXAMPLES / f"mms_mouse.{language}"
    if language == "c":
        if not shutil.which("cc"):
            pytest.skip("no C compiler")
        subprocess.run(["cc", program, "-o", program := tmp_path / "mouse"], check=True)
    thin, solver = load(EXAMPLES / "micromouse.txt"), f"mms:{shlex.quote(str(program))}"
    for level in (load(EXAMPLES / "lesson.txt"), thin):
        search = solve(level, solver, timeout=60)
        assert is_route(level, pairs(search.route)) and is_walk(level, trail_of(search))
    walls = search.markings.at(search.moves, ALL, ALL).walls
    believed = [
        way.beside((2 * row + 1, 2 * col + 1))
        for (row, col), bits in np.ndenumerate(walls)
        for way in Direction
        if bits >> way & 1
    ]
    assert believed and not any(map(thin.is_open, believed))
    sealed = solve(drawn("M.#C ..##"), solver, timeout=60)
    assert (sealed.found, sealed.gave_up) == (False, False)


TO_CHEESE = "moveForward;turnRight;moveForward 2"
ABOUT_TURN = "turnLeft;turnLeft"
BACK_HOME = f"{ABOUT_TURN};moveForward 2;turnLeft;moveForward;{ABOUT_TURN}"
DIAGONALLY = "moveForwardHalf;turnRight45;moveForwardHalf;turnRight45;moveForwardHalf 3"
STATS = [
    f"{part}-{what}"
    for part in ("total", "best-run", "current-run")
    for what in ("distance", "turns", "effective-distance")
] + ["score"]


def asking(lines):
    return "".join(f"ask({line!r})\n" for line in lines.split(";"))


@pytest.mark.parametrize(
    ("level", "lines", "figures"),
    [
        (THIN, "", "0 0 0 -1 -1 -1 0 0 0 2000"),
        (THIN, "turnLeft;turnRight;moveForward", "1 2 1 -1 -1 -1 1 0 1 2000"),  # a run begins with a move
        (THIN, TO_CHEESE, "3 1 3 3 1 3 3 1 3 4.4"),
        (THIN, f"{TO_CHEESE};{BACK_HOME}", "6 6 6 3 1 3 3 1 3 5.2"),
        (THIN, f"{TO_CHEESE};{ABOUT_TURN};moveForward;{ABOUT_TURN};moveForward", "5 5 5 3 1 3 3 1 3 5"),
        (THIN, f"{TO_CHEESE};ackReset;{TO_CHEESE}", "6 2 21 3 1 3 3 1 18 6.3"),
        (THIN, DIAGONALLY, "2 2 2.5 2 2 2.5 2 2 2.5 4.95"),
        (drawn("C . . . . M"), "moveForward 5", "5 0 3.5 5 0 3.5 5 0 3.5 3.85"),
        (drawn("C . . . . M"), "moveForward 9", "5 0 3.5 5 0 3.5 5 0 3.5 3.85"),  # as far as it really went
        (drawn("C . . M"), "moveForward;" * 3 + f"{ABOUT_TURN};moveForward 3;{ABOUT_TURN};moveForward 3",
         "9 4 8 3 0 2.5 3 0 2.5 3.7"),
    ],
)  # fmt: skip
def test_the_ten_statistics(level, lines, figures):
    replies = converse(level, ";".join([lines, *(f"getStat {name}" for name in STATS)]), whole=True)[0]
    assert replies.split()[-10:] == figures.split()


def test_a_diagonal_goes_through_the_cell_and_needs_two_openings():
    assert converse(THIN, DIAGONALLY)[1] == converse(THIN, TO_CHEESE)[1]
    assert converse(BLOCKS, "moveForwardHalf 3;turnRight45;moveForwardHalf 2")[:2] == (
        "ack ack crash",
        [(2, 0), (1, 0), (0, 0)],
    )
    assert converse(THIN, "turnRight45;wallFront;moveForwardHalf")[0] == "ack true crash"  # at a post
    sensing = "moveForwardHalf;turnRight45;wallFront;wallLeft;wallFrontLeft;wallFront 2"
    assert converse(THIN, sensing)[0] == "ack ack false true false true"


@seeded(200)
@given(
    st.sampled_from([THIN, BLOCKS, room(3, 4), drawn("##### #..C# #...# #M..# #####")]),
    st.lists(
        st.sampled_from(["moveForwardHalf", "moveForward 2", "turnRight45", "turnLeft", "ackReset"]),
        max_size=40,
    ),
)
def test_whatever_it_does_a_rival_could_walk_its_trail(level, lines):
    assert is_walk(level, converse(level, ";".join(lines))[1])


@pytest.mark.parametrize("whole", [False, True])
def test_a_reset_puts_it_back_facing_north_and_is_no_move(mouse, whole):
    search = mouse(asking(f"moveForward;turnRight;moveForward;ackReset;{TO_CHEESE}"), THIN, whole=whole)
    assert (search.length, search.moves, search.fault) == (6, 10, None)


def test_the_route_of_a_whole_run_is_its_best_run(mouse):
    level = drawn("... .#. M.C")
    long_way = "moveForward 2;turnRight;moveForward 2;turnRight;moveForward 2"
    search = mouse(
        asking(f"{long_way};turnRight;moveForward 2;{ABOUT_TURN};moveForward 2;turnLeft;moveForward"),
        level,
        whole=True,
    )
    assert (pairs(search.route), search.moves, search.gave_up) == ([(2, 0), (2, 1), (2, 2)], 11, False)
    assert [(run.began, run.ended, run.cost) for run in search.whole.runs] == [(0, 6, 8), (8, 10, 2)]
    assert search.whole.scores[5:8] == [2000, 8.9, 8.9]


@pytest.mark.parametrize(
    ("then", "timeout", "reason"),
    [
        ("while True: ask('wasReset')", 60, "no longer moved"),
        (f"while True: [ask(line) for line in '{BACK_HOME};{TO_CHEESE}'.split(';')]", 60, "after 20 runs"),
        ("time.sleep(600)", 3, "after 3 s"),
    ],
)
def test_a_limit_met_after_the_cheese_is_no_fault(mouse, then, timeout, reason):
    search = mouse(asking(TO_CHEESE) + then, THIN, timeout, whole=True)
    assert (search.length, search.fault) == (6, None)
    assert reason in search.whole.stopped_because and search.whole.statistics["score"] < 2000


def test_texts_that_are_overwritten_take_no_memory():
    with TemporaryFile() as log:
        notebook = Notebook(Cells(THIN), log)
        tracemalloc.start()
        for number in range(20_000):
            notebook.take("setText", ["0", "0", str(number)])
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
    assert held < 200_000


@pytest.mark.parametrize("limit", ["MOST_CHANGES", "MOST_TEXTS"])
def test_past_a_limit_marks_are_left_out_and_the_log_says_so(monkeypatch, limit):
    monkeypatch.setattr(notebook_module, limit, 3)
    lines = ";".join(f"setText 0 0 {number};moveForward" for number in range(9))
    _, walk, markings = converse(replace(room(12, 2), mouse=(11, 0)), lines)
    assert len(walk) == 10 and len(markings.texts) <= 5
    assert "too many marks" in markings.log[0]


def test_the_python_example_returns_and_makes_a_better_run():
    solver = f"mms:{shlex.quote(str(EXAMPLES / 'mms_mouse.py'))}"
    search = attempt(load(EXAMPLES / "micromouse.txt"), solver, 60, whole=True)
    exploring, speed_run = search.whole.runs
    assert speed_run.cost < exploring.cost and speed_run.ended == search.moves and not search.fault


def test_by_default_a_whole_run_may_take_longer_while_it_moves(mouse, monkeypatch):
    monkeypatch.setattr("mousegame.guests.rules.LEAST_SECONDS", 3)
    dawdling = "for _ in range(4): ask('moveForward'); time.sleep(1)\nask('moveForward'); time.sleep(600)"
    search = mouse(dawdling, drawn("C . . . . M"), timeout=None, whole=True)
    assert search.found and "stopped after" in search.whole.stopped_because


@pytest.mark.parametrize("level", [THIN, drawn("##### #..C# #...# #M..# #####"), room(3, 3)])
def test_any_whole_run_can_be_told_and_drawn_at_every_moment(mouse, level):
    code = (
        "import random; random.seed(1)\n"
        "lines = ['moveForwardHalf', 'moveForward 2', 'turnRight45', 'turnLeft'] * 9 + ['ackReset']\n"
        "for _ in range(1500): ask(random.choice(lines))"
    )
    search = mouse(code, level, whole=True)
    narrator = Narrator("", search, None, None, {})
    assert search.whole.resets and search.whole.cut_corners
    assert not search.found or is_route(level, pairs(search.route))
    for moment in range(search.last_moment + 1):
        assert narrator.beats(moment)[0].sentence and narrator.timeline.veer(moment + 0.5) in (-45, 0, 45)
        place = narrator.timeline.position(moment)
        assert np.abs(np.subtract(place, narrator.timeline.tile_at(moment))).max() <= 1
