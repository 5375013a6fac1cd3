import subprocess
import sys
import time

import psutil
import pytest

from mousegame.guests.process import MIB, Limits, crash_name, run_program

AMPLE = Limits(60)
SLEEPER = "[sys.executable, '-S', '-c', 'import time; time.sleep(120)']"


def python(code, limits=AMPLE, **options):
    return run_program([sys.executable, "-S", "-c", f"import os, subprocess, sys\n{code}"], limits, **options)


def ends_soon(pid):
    deadline = time.monotonic() + 30
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                psutil.Process(pid).kill()
                return False
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        pass
    return True


def test_a_program_gets_its_input_and_folder_and_gives_its_output(tmp_path):
    code = "sys.stdout.write(sys.stdin.read().upper()); sys.stderr.write(os.listdir()[0]); sys.exit(3)"
    (tmp_path / "here").touch()
    outcome = python(code, folder=tmp_path, stdin=b"x" * MIB)
    assert (outcome.status, outcome.exceeded) == (3, None)
    assert (outcome.stdout, outcome.stderr) == (b"X" * MIB, b"here")


@pytest.mark.parametrize(
    ("code", "limits", "exceeded"),
    [
        ("import time; time.sleep(60)", Limits(60, clock=0.2), "clock"),
        (
            "os.mkdir('a'); log = open('a/log', 'w')\nwhile True: log.write('x')",
            Limits(60, disk=9999),
            "disk",
        ),
        ("open('log', 'w').write('x' * 10000)", Limits(60, disk=9999), "disk"),
        ("for n in range(9): open(str(n), 'w')", Limits(60, disk=9999), "disk"),
        ("kept = b'x' * 2**27; import time; time.sleep(60)", Limits(60, memory=64 * MIB), "memory"),
        ("while True: print('x' * 99)", Limits(60, output=1000), "output"),
        ("print('x' * 2000, file=sys.stderr)", Limits(60, output=1000), "output"),
        ("file = open('out', 'w')\nwhile True: file.write('x')", Limits(60, output=1000), "output"),
    ],
)
def test_each_limit_stops_it(tmp_path, code, limits, exceeded):
    outcome = python(code, limits, folder=tmp_path, files=[tmp_path / "out"])
    assert outcome.exceeded == exceeded
    assert len(outcome.stdout) <= limits.output


@pytest.mark.parametrize(
    "code", ["while True: pass", "subprocess.run([sys.executable, '-S', '-c', 'while True: pass'])"]
)
def test_time_is_that_of_the_processor_and_counts_children(code):
    assert python(code, Limits(0.2, clock=30)).exceeded == "time"


def test_waiting_is_not_held_against_it():
    assert python("import time; time.sleep(1.5)", Limits(1, clock=60)).exceeded is None


def test_files_that_were_there_before_do_not_count(tmp_path):
    (tmp_path / "data").write_bytes(bytes(20000))
    assert python("open('log', 'w')", Limits(60, disk=9999), folder=tmp_path).exceeded is None


@pytest.mark.skipif(sys.platform == "win32", reason="a job object holds them there")
def test_a_process_whose_environment_reads_as_empty_for_a_moment_is_found(monkeypatch):
    looked_at, environ = set(), psutil.Process.environ

    def as_during_exec(process):
        is_first_look = process.pid not in looked_at
        looked_at.add(process.pid)
        return {} if is_first_look else environ(process)

    monkeypatch.setattr(psutil.Process, "environ", as_during_exec)
    monkeypatch.setattr(psutil.Process, "ppid", lambda process: 1)  # as if its parent had ended at once
    code = f"print(subprocess.Popen({SLEEPER}, start_new_session=True).pid, flush=True); os._exit(0)"
    assert ends_soon(int(python(code).stdout))


@pytest.mark.skipif(sys.platform == "win32", reason="a job object holds them there")
def test_on_macos_a_stranger_with_no_environment_is_not_waited_for(monkeypatch):
    from mousegame.guests.family_unix import UnixFamily

    looks = []
    family = UnixFamily()
    with family.start(["true"], {}), subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        monkeypatch.setattr(psutil, "MACOS", True)
        monkeypatch.setattr(psutil, "pids", lambda: [stranger.pid])
        monkeypatch.setattr(psutil.Process, "status", lambda process: psutil.STATUS_RUNNING)
        monkeypatch.setattr(psutil.Process, "ppid", lambda process: 1)
        monkeypatch.setattr(psutil.Process, "environ", lambda process: looks.append(process.pid) or {})
        family.end()
    assert looks == [stranger.pid] * 2


@pytest.mark.parametrize("options", ["", "start_new_session=True"])
def test_what_it_started_ends_with_it(options):
    code = f"print(subprocess.Popen({SLEEPER}, {options}).pid, flush=True); os._exit(0)"
    assert all([ends_soon(int(python(code).stdout)) for _ in range(3)])  # noqa: C419 (each may need ending)


def test_the_caller_can_stop_it(tmp_path):
    def progress(fraction):
        if list(tmp_path.iterdir()):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        python("open(str(os.getpid()), 'w')\nwhile True: pass", folder=tmp_path, progress=progress)
    assert not psutil.pid_exists(int(next(tmp_path.iterdir()).name))


def test_no_orphan_is_left_when_we_are_killed(tmp_path):
    child = "import os, sys, time; open(f'{sys.argv[1]}/{os.getpid()}', 'w'); time.sleep(120)"
    parent = (
        "import sys; from mousegame.guests.process import Limits, run_program\n"
        f"run_program([sys.executable, '-c', {child!r}, sys.argv[1]], Limits(120))"
    )
    with subprocess.Popen([sys.executable, "-c", parent, tmp_path]) as game:
        while game.poll() is None and not list(tmp_path.iterdir()):
            time.sleep(0.02)
        game.kill()
    assert ends_soon(int(next(tmp_path.iterdir()).name))


def test_a_program_that_cannot_start():
    with pytest.raises(FileNotFoundError):
        run_program(["./no such program; echo"], AMPLE)


def test_crashes_have_names():
    assert [crash_name(status) for status in (0, 3, -11, 0xC0000005)] == [None, None, "SIGSEGV", "0xC0000005"]
    assert crash_name(0xFFFFFFFF) is None  # `return -1` on Windows


def test_children_of_the_windowed_python_use_the_one_with_a_console():
    code = (
        "import sys; sys.executable = 'C:/game/pythonw.exe'\n"
        "from mousegame.guests.process import PYTHON_PROGRAM; print(PYTHON_PROGRAM)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "C:/game/python.exe\n"
