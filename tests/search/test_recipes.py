"""A solver, a generator and a command, added to a copy of the game just as docs/architecture.md says."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NEWEST_FIRST = """
import numpy as np
from mousegame.search.flat import CHEESE, CLOSED, FlatMaze, as_ints, packed
from mousegame.search.record import QueueLog, queued

def newest_first(level):
    maze = FlatMaze(level)
    kinds, unseen = maze.cells(), maze.floor()
    waiting, taken, entries, joined = [maze.start], packed(), packed(maze.start), packed(0)
    unseen[maze.start] = CLOSED
    while waiting:
        taken.append(here := waiting.pop())
        if kinds[here] == CHEESE:
            break
        for near in (here + offset for offset in maze.ordered_offsets):
            if unseen[near]:
                unseen[near] = CLOSED
                waiting.append(near)
                entries.append(near)
                joined.append(len(taken))
    log = QueueLog(as_ints(entries), as_ints(joined), rank=-np.arange(len(entries)))
    return queued("newest", maze, as_ints(taken), log)
"""
RIGHTWARDS = """
import numpy as np
from mousegame.search.flat import FlatMaze
from mousegame.search.record import walked

def go_right(level):
    maze = FlatMaze(level)
    return walked("right", maze, np.arange(maze.start, maze.cell(level.cheeses[0]) + 1, dtype=np.int32))
"""
COMB = """
import numpy as np

def carve(rows, cols, dice):
    walls = np.zeros((rows, cols), dtype=bool)
    walls[1:, 1::2] = True
    return walls
"""
SIZE = """
from mousegame.cli.levels import add_level, read_level

def add_arguments(parser):
    add_level(parser)

def run(args):
    level = read_level(args.level, args).level
    print(level.rows, level.cols)
    return 0
"""
WATCHING = """
from pathlib import Path
from autoplay.driver import Driver
for solver in ("newest", "right"):
    driver = Driver("watch", Path("level.txt"), solvers=(solver,))
    for key in ("home", "right", "end", "m"):
        driver.press(key)
        print(driver.text)
    driver.close()
"""
REVERSED = """
from mousegame import load
from mousegame.kinds import course_of
from mousegame.puzzle.rules import score
print(course_of(load("feast.txt")).walk.moves, score(load("puzzle.txt"), {}))
"""


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    for name in ("mousegame", "assets", "levels", "autoplay"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "level.txt").write_text("M.~C\n.#..\n")
    (folder / "settings.json").write_text('{"version": 1, "language": "en"}')
    return folder


def add(copy, file, code, table, start, entry):
    (copy / "mousegame" / file).write_text(code)
    edit(copy / "mousegame" / table, start, start + entry)


def python(copy, *arguments):
    environment = os.environ | {
        "PYTHONPATH": str(copy), "MOUSEGAME_HOME": str(copy), "PYTHONUTF8": "1",
        "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
    }  # fmt: skip
    done = subprocess.run(
        [sys.executable, *arguments], cwd=copy, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_solver_with_a_queue_and_one_that_walks(copy):
    table = "search/__init__.py", "\nSOLVERS = {"
    add(
        copy,
        "search/newest.py",
        NEWEST_FIRST,
        *table,
        '"newest": Solver("Newest", "newest", "newest_first"),',
    )
    add(copy, "search/right.py", RIGHTWARDS, *table, '"right": Solver("Rightwards", "right", "go_right"),')
    assert (
        python(copy, "-m", "mousegame", "solve", "level.txt", "--solver", "newest") == "1 1\n1 2\n1 3\n1 4\n"
    )
    shown = python(copy, "-c", WATCHING)
    assert "Take (1, 2), at distance 1." in shown and "Step right to (1, 3)." in shown
    assert shown.count("The route is 3 tiles long") >= 2 and "Rightwards" in shown


def test_a_generator(copy):
    add(copy, "generators/comb.py", COMB, "generators/__init__.py", "\nGENERATORS = (", '"comb", ')
    picture = python(copy, "-m", "mousegame", "generate", "--size=5x7", "--algorithm=comb", "--to=picture")
    assert [row.replace("C", ".") for row in picture.splitlines()[:5]] == ["M......", *[".#.#.#."] * 4]


def test_a_command(copy):
    entry = '"size": _Help("tell the size of a level", "size input.txt"),'
    add(copy, "cli/commands/size.py", SIZE, "cli/usage.py", "\nCOMMANDS = {", entry)
    assert python(copy, "-m", "mousegame", "size", "level.txt") == "2 4\n"
    assert "tell the size of a level" in python(copy, "-m", "mousegame", "--help")


def test_changing_the_plain_search_changes_the_rival_of_feasts_and_puzzles(copy):
    (copy / "feast.txt").write_text("M.C.C\n.####\ngoal: most\n")
    (copy / "puzzle.txt").write_text("M.C\n.##\ncrates: 1\n")
    assert python(copy, "-c", REVERSED) == "6 4\n"
    edit(copy / "mousegame/search/dfs.py", "else level.order", "else level.order[::-1]")
    assert python(copy, "-c", REVERSED) == "4 2\n"
