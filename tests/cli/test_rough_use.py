"""Odd levels, odd files and odd surroundings. Some need a process of their own."""

import gc
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from autoplay.monkey import ODD_LEVELS
from mousegame import Level, solve
from mousegame.search.route_text import draw_route

MAIN = sys.executable, str(Path(__file__).parents[2] / "main.py")
OPEN_ROOM = "12 12\n1 1\n12 12\n0\n"
needs_unix = pytest.mark.skipif(os.name != "posix", reason="it uses Unix's pipes and signals")


def start(*arguments, **how):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*MAIN, *map(str, arguments)], **pipes | how)


@pytest.fixture
def room(tmp_path):
    (tmp_path / "room.txt").write_text(OPEN_ROOM)
    return tmp_path / "room.txt"


@pytest.mark.parametrize("name", ODD_LEVELS)
def test_an_odd_level_works_in_every_command(run, name):
    Path("odd.txt").write_text(ODD_LEVELS[name], encoding="utf-8")
    status = run("solve", "odd.txt", "-o", "route.txt").status
    assert status == (name == "sealed.txt")
    assert run("verify", "odd.txt", "route.txt").status == 0
    assert run("convert", "odd.txt", "--to", "picture").status == 0
    for command in ("solve --draw", "solve --solver astar", "routes", "check", "export -o a.gif"):
        assert run(*command.split(), "odd.txt").status == status
    for picture in ("a.png", "a.svg"):
        assert run("export", "odd.txt", "-o", picture, "--solution").status == status


def test_a_folder_is_not_a_level(run):
    Path("mazes").mkdir()
    assert run("solve", "mazes") == (2, "", "mazes: this is a folder; name a file in it\n")


def test_paths_in_chinese(run):
    Path("迷宫 一.txt").write_text("MC")
    assert run("solve", "迷宫 一.txt", "-o", "路线.txt").status == 0
    assert Path("路线.txt").read_text() == "1 1\n1 2\n"


def test_a_file_past_the_limit_is_refused(run):
    with Path("huge.txt").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    assert run("solve", "huge.txt") == (2, "", "huge.txt: the file is larger than the limit of 64 MiB\n")


def test_a_files_control_characters_never_reach_the_terminal(run):
    err = run("solve", "-", stdin="M.C\norder: \x1b[2J\n").err
    assert "[2J" in err and "\x1b" not in err


@needs_unix
def test_a_closed_pipe(room):
    with start("routes", room, "--limit", 10**9) as program:
        program.stdout.readline()
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 141)


@needs_unix
def test_ctrl_c(room):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("routes", room, "--limit", 10**9, preexec_fn=as_in_a_terminal) as program:
        program.stdout.readline()
        program.send_signal(signal.SIGINT)
        assert (program.communicate()[1], program.returncode) == (b"Interrupted\n", 130)


@needs_unix
def test_ctrl_c_is_never_lost_while_a_route_is_drawn():
    level = Level([[0]] * 2000, (0, 0), [(1, 0)])
    route, presses = solve(level).route, []

    def ctrl_c(number, frame):
        presses.append(number)
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, ctrl_c)
    gc.disable()  # Python itself ignores an error that is raised while it collects garbage
    try:
        for turn in range(200):
            presses.clear()
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.001 + turn / 100_000)
                while not presses:
                    draw_route(level, route)
    finally:
        gc.enable()
        signal.signal(signal.SIGALRM, before)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("flags", [[], ["-o", "/dev/full"]])
def test_a_full_disk(room, flags):
    with Path("/dev/full").open("w") as full, start("solve", room, *flags, stdout=full) as program:
        err = program.communicate()[1]
    assert program.returncode == 2 and err.endswith(b": No space left on device\n") and err.count(b"\n") == 1


def test_being_killed_during_a_save_leaves_the_old_file(room):
    route = room.with_name("output.txt")
    route.write_text("old")
    dying = "import os, sys; os.fsync = lambda file: os._exit(9); from mousegame.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", dying, "solve", room, "-o", route], cwd=Path(MAIN[1]).parent)
    assert (done.returncode, route.read_text()) == (9, "old")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_a_window_command_points_to_solve(room):
    bare = {
        "PATH": os.environ["PATH"],
        "MOUSEGAME_HOME": str(room.parent),
        "XDG_RUNTIME_DIR": str(room.parent),
    }
    with start("play", room, env=bare) as program:
        err = program.communicate(timeout=60)[1]
    assert program.returncode == 2 and b"`mousegame solve` works without one" in err


@pytest.mark.parametrize("command", ["solve", "routes --limit 1", "check", "convert --to picture"])
def test_only_pictures_and_windows_import_pygame(command):
    with start(*command.split(), "first-crumb", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}) as program:
        imports = program.communicate()[1]
    assert b"numpy" in imports and b"pygame" not in imports
