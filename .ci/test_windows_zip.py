"""The Windows zip under Wine, used as a player and a teacher would use it. `.ci/run windows` runs this.

MOUSEGAME_ZIP names the zip. It is unpacked in a folder with Chinese and spaces in its name.
"""

import json
import os
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

PATIENCE = 180  # seconds; only a hang takes this long
BEND = "M...\n.##.\n.##C\n"
BEND_ROUTE = [[1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [3, 4]]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip") / "老鼠 迷宫"
    shutil.unpack_archive(os.environ["MOUSEGAME_ZIP"], folder)
    return folder


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """A new Windows, with a screen and no loudspeaker."""
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        patch.setenv("WINEPREFIX", str(tmp_path_factory.mktemp("wine")))
        patch.setenv("WINEDEBUG", "-all")
        patch.setenv("LC_ALL", "C.UTF-8")
        # No offers to install things, and the zip's own C runtime, since Wine's lacks parts that numpy needs.
        left_out = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,wbemprox="
        patch.setenv("WINEDLLOVERRIDES", f"{left_out};ucrtbase=n,b")
        # What another Python on the player's machine may have left behind
        patch.setenv("PYTHONHOME", "C:\\Python27")
        for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "MOUSEGAME_HOME"):
            patch.delenv(name, raising=False)
        try:
            for command in (["wineboot", "--init"], ["wine", "winecfg", "-v", "win10"], ["wineserver", "-w"]):
                subprocess.run(command, check=True, timeout=PATIENCE)
            yield
        finally:
            server.terminate()


@pytest.fixture
def desk(wine, tmp_path, monkeypatch):
    """The user's own folder, with a level in it. Whatever a test leaves running in our Windows is ended."""
    folder = tmp_path / "我的 作业"
    folder.mkdir()
    monkeypatch.chdir(folder)
    Path("弯 路.txt").write_text(BEND, encoding="utf-8")
    # Started here, Wine's services do not inherit a command's pipes and keep them open.
    subprocess.run(["wineserver", "--persistent"], check=True)
    subprocess.run(["wineboot"], check=True, timeout=PATIENCE)
    yield folder
    subprocess.run(["wineserver", "--kill"], check=True)
    subprocess.run(["wineserver", "--wait"], check=True)


def command_line(game, *words, status=0):
    command = ["wine", game / "mousegame-cli.exe", *words]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=PATIENCE)
    assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode()


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def double_click(program, *words):
    """`start` opens a program as Explorer does, in the program's own folder."""
    return subprocess.Popen(["wine", "start", "/wait", "/unix", program, *words])


def xdotool(*words):
    done = subprocess.run(["xdotool", *words], capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout.strip()


def windows():
    """The titles of all open windows, with their numbers."""
    numbers = xdotool("search", "--onlyvisible", "--name", ".").split()
    return {xdotool("getwindowname", number): number for number in numbers}


def await_window(program, title):
    deadline = time.monotonic() + PATIENCE
    while not windows() and program.poll() is None and time.monotonic() < deadline:
        time.sleep(0.2)
    assert list(windows()) == [title]  # and so no console
    xdotool("windowfocus", "--sync", windows()[title])


def hold_keys_until_saved(program, saved, *first):
    deadline = time.monotonic() + PATIENCE
    while not saved.exists() and program.poll() is None and time.monotonic() < deadline:
        xdotool(
            "key", *first, "sleep", "0.3", "keydown", "d", "sleep", "0.2", "keydown", "Down", "sleep", "5"
        )
        xdotool("keyup", "d", "keyup", "Down")
    return [key for key in json.loads(saved.read_bytes()) if key.startswith("stars/")]


def test_what_it_shows_when_unpacked(game):
    assert Path(os.environ["MOUSEGAME_ZIP"]).stat().st_size < 100e6
    assert {path.name for path in game.iterdir()} == {
        "mousegame.exe",
        "mousegame-cli.exe",
        "README.txt",
        "files",
    }
    licensed = {path.parent.name.lower() for path in game.glob("files/licences/*/*")}
    assert licensed >= {"mousegame", "python", "pygame-ce", "pygame_gui", "numpy", "pillow", "distlib"}
    assert not licensed & {"landlockpy", "seccompy"}
    assert licensed >= {"sdl2", "sdl2_image", "sdl2_mixer", "sdl2_ttf"}


def test_windows_can_unpack_every_name():
    with zipfile.ZipFile(os.environ["MOUSEGAME_ZIP"]) as archive:
        names = archive.namelist()
    assert len({name.lower() for name in names}) == len(names)
    assert max(map(len, names)) < 160  # which leaves 100 of Windows' 260 letters for the player's folder


def test_a_race_is_won_with_real_keys_and_saved_in_appdata(game, desk):
    (user,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")
    program = double_click(
        game / "mousegame.exe", "play", on_windows(desk / "弯 路.txt"), "--difficulty", "easy"
    )
    await_window(program, "mousegame")
    assert len(hold_keys_until_saved(program, user / "mousegame" / "progress.json", "r")) == 1


def test_a_level_dropped_on_the_program_opens(game, desk, monkeypatch):
    """Explorer passes the dropped file's whole path. R starts the race from the level's card."""
    monkeypatch.setenv("MOUSEGAME_HOME", on_windows(desk / "home"))
    program = double_click(game / "mousegame.exe", on_windows(desk / "弯 路.txt"))
    await_window(program, "mousegame")
    assert len(hold_keys_until_saved(program, desk / "home" / "progress.json", "r")) == 1


def test_a_failure_to_start_is_shown_in_a_message_box(game, desk):
    program = double_click(game / "mousegame.exe", "no such level.txt")
    await_window(program, "mousegame: error")


def test_solve_and_check(game, desk):
    assert json.loads(command_line(game, "solve", "弯 路.txt", "--json"))["route"] == BEND_ROUTE
    assert "弯 路.txt" in command_line(game, "check", "弯 路.txt")
    assert json.loads(command_line(game, "solve", "teapot", "--json"))["found"]
    command_line(game, "export", "弯 路.txt", "-o", "图.png", "--solution")
    assert Path("图.png").read_bytes().startswith(b"\x89PNG")


def test_a_solver_file_has_the_whole_standard_library(game, desk):
    needing_dlls = "bz2, ctypes, decimal, hashlib, lzma, pyexpat, sqlite3, ssl, tkinter, turtle, uuid, zlib"
    solver = (game / "files" / "examples" / "my_mouse.py").read_text(encoding="utf-8")
    solver += f"\nimport asyncio, fractions, unittest, {needing_dlls}\ntkinter.Tcl()\n"
    Path("小 鼠.py").write_text(solver, encoding="utf-8")
    found = json.loads(command_line(game, "solve", "弯 路.txt", "--solver", "小 鼠.py", "--json"))
    assert found["route"] == BEND_ROUTE


@pytest.mark.parametrize("solver", ["mms:mms_mouse.py", "mms:python mms_mouse.py"])
def test_an_mms_mouse(game, desk, solver):
    shutil.copytree(game / "files" / "examples", desk, dirs_exist_ok=True)
    assert json.loads(command_line(game, "solve", "micromouse.txt", "--solver", solver, "--json"))["found"]


def test_grade_runs_python_programs_only_when_told_to_unconfined(game, desk):
    right = "print(1, 1)\nprint(1, 2)\nprint(1, 3)\nprint(1, 4)\nprint(2, 4)\nprint(3, 4)\n"
    Path("张三.py").write_text(right, encoding="utf-8")
    Path("李四.py").write_text("print(1, 1)\nprint(3, 4)\n", encoding="utf-8")
    Path("王五.py").write_text(f"import sys\n{right}sys.exit(-1)\n", encoding="utf-8")  # which is no crash
    Path("赵六.py").write_text(f"import mousegame\n{right}", encoding="utf-8")
    programs = "张三.py", "李四.py", "王五.py", "赵六.py"
    grading = "grade", *programs, "--levels", "弯 路.txt", "--json", "-o", "分 数"
    assert command_line(game, *grading, status=2) == "" and not Path("分 数").exists()
    out = command_line(game, *grading, "--unconfined", status=1)
    marks = {row["file"]: row["passed"] for row in map(json.loads, out.splitlines())}
    assert marks == {"张三.py": 1, "李四.py": 0, "王五.py": 1, "赵六.py": 0}
    assert Path("分 数/李四.py.html").exists()
