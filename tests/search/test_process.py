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
        ("while True: pass", Limits(0.2), "time"),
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
