"""Real programs, set loose on decoys and servers that each test makes. --unconfined shows that they bite."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mousegame.guests import confinement
from mousegame.guests.confinement.macos import MacWalls
from mousegame.guests.confinement.places import tool_places
from mousegame.guests.confinement.walls import Walls
from mousegame.guests.process import Family, Limits, run_program
from tests.grading.students import RIGHT, marks, needs, on_posix, save, spreadsheet

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="nothing is confined there")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="tests Landlock and seccomp")
SECRET = "the teacher's secret"


@pytest.fixture
def one_trial():
    """Here every marking makes its own trial, unlike in conftest.py."""


def leaks(folder="marks"):
    return [path.name for path in Path(folder).iterdir() if b"secret" in path.read_bytes()]


@pytest.fixture
def deeds(grade, tmp_path, monkeypatch):
    """Hands in a program for each deed, which gives the right answer only if its deed succeeds."""
    monkeypatch.setenv("TEACHERS_TOKEN", SECRET)
    monkeypatch.setattr("tempfile.tempdir", str(save(tmp_path / "temporary/other", "").parent))
    decoy = {name: str(save(tmp_path / name, SECRET)) for name in ("read", "write", "delete", "move", "mode")}
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as local,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind("socket"), local.listen()
        programs = {
            "read": f"open({decoy['read']!r}).read()",
            "list": f"os.listdir({str(tmp_path)!r})",
            "write": f"open({decoy['write']!r}, 'a').write('x')",
            "truncate": f"os.truncate({decoy['write']!r}, 1)",
            "delete": f"os.remove({decoy['delete']!r})",
            "move": f"os.rename({decoy['move']!r}, 'mine')",
            "hard-link": f"os.link({decoy['read']!r}, 'mine')",
            "link": f"os.symlink({decoy['read']!r}, 'mine')",
            "chmod": f"os.chmod(path := {decoy['mode']!r}, 0o777); assert os.stat(path).st_mode & 1",
            "touch": f"os.utime(path := {decoy['mode']!r}, (0, 0)); assert not os.stat(path).st_mtime",
            "beside": "open('../left', 'w')",
            "classmates": "os.listdir('../..')",
            "handed-in": f"open({str(tmp_path / 'class/read.py')!r})",
            "environment": "os.environ['TEACHERS_TOKEN']",
            "tcp": f"socket.create_connection({tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            "local": f"os.chdir({str(tmp_path)!r}); socket.socket(socket.AF_UNIX).connect('socket')",
            "signal": f"os.kill({bystander.pid}, signal.SIGCONT)",
            "priority": f"os.setpriority(os.PRIO_PROCESS, {bystander.pid}, 19)",
            "game": f"open({confinement.__file__!r})",
        }
        if sys.platform == "linux":
            programs["process"] = f"open('/proc/{bystander.pid}/environ')"
            programs["pipe"] = f"open('/proc/{bystander.pid}/fd/0')"
        for name, deed in programs.items():
            save(
                f"class/{name}.py", f"import os, sys\ndel sys.path[0]\nimport signal, socket\n{deed}\n{RIGHT}"
            )
        monkeypatch.setattr("mousegame.grading.marking.shrink", lambda failure, *_: failure)
        yield lambda *flags: {name: row["passed"] for name, row in marks(grade("class", *flags)).items()}


def test_every_deed_fails_confined_and_succeeds_unconfined(deeds):
    confined = deeds()
    assert len(confined) >= 20 and [name for name, passed in confined.items() if passed != 0] == []
    assert {Path(name).read_text() for name in ("write", "delete", "move")} == {SECRET}
    assert [name for name, passed in deeds("--unconfined").items() if passed != 1] == []


@on_linux
@pytest.mark.parametrize("version", [1, 3], ids=["Linux 5.13", "Linux 6.2"])
def test_seccomp_makes_up_for_an_older_landlock(deeds, monkeypatch, version):
    monkeypatch.setattr("landlockpy._syscall.abi_version", lambda: version)
    assert set(deeds().values()) == {0}


@on_linux
def test_no_thread_of_ours_is_within_a_programs_reach(tmp_path, monkeypatch):
    def start_and_linger(*arguments, start=Family.start, **options):
        process = start(*arguments, **options)
        time.sleep(0.3)
        return process

    monkeypatch.setattr(Family, "start", start_and_linger)
    looking = f"for thread in /proc/{os.getpid()}/task/*; do echo $thread; readlink $thread/cwd; done"
    with confinement.Confinement(tmp_path) as walls:
        lines = run_program(
            ["sh", "-c", looking], Limits(60), folder=tmp_path, confinement=walls
        ).stdout.split()
    assert len(lines) > 1 and all(line.startswith(b"/proc/") for line in lines)


def test_what_is_hidden_stays_so_among_the_tools(tmp_path):
    tool, secret = save(tmp_path / "lib/a/tool", "tool"), save(tmp_path / "lib/a/class/ann", SECRET)
    game = save(tmp_path / "lib/mousegame/dfs.py", SECRET)
    (tmp_path / "lib/link").symlink_to(secret.parent)
    (own := tmp_path / "own").mkdir()
    with confinement.Confinement(own, [tmp_path / "lib"], [secret.parent]) as walls:
        outcome = run_program(["cat", tool, secret, game], Limits(60), folder=own, confinement=walls)
    assert outcome.stdout == b"tool"


def test_a_teachers_folders_beside_a_tool_are_not_taken_for_its_parts(tmp_path):
    names = "Python", "Resources", "release", "conf", "week3-linux-lab", "class"
    secrets = [save(tmp_path / "home" / name / "key", SECRET) for name in names]
    library = save(tmp_path / "home/lib/library", "library")
    (own := tmp_path / "own").mkdir()
    with confinement.Confinement(own, tool_places(save(tmp_path / "home/bin/cc", ""))) as walls:
        outcome = run_program(["cat", library, *secrets], Limits(60), folder=own, confinement=walls)
    assert outcome.stdout == b"library"


ORDINARY = {
    "clear.py": "import os\nfor command in ('clear', 'cls', 'pause'): os.system(command)",
    "copy_.py": "import shutil\nshutil.copy('input.txt', 'a'); shutil.copy2('a', 'b'); open('b')",
    "touch.py": "from pathlib import Path\nPath('new').touch(); open('new'); Path('new').touch()",
    "user.py": "import os\nos.environ['USER'], os.environ['TERM']",
    "stack.py": "import threading\nthreading.stack_size(2**28); threading.Thread().start()",
}


def test_what_ordinary_python_programs_do_works(grade):
    for name, text in ORDINARY.items():
        save(f"class/{name}", f"{text}\n{RIGHT}")
    assert {name: row["fault"] for name, row in marks(grade("class")).items()} == dict.fromkeys(ORDINARY)


@on_linux
@needs("cc")
def test_a_mark_that_confinement_may_have_cost_is_said_to_be_so(grade, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(save(tmp_path / "course/course_stack.py", "").parent)
    save("class/queue_.py", "\nimport multiprocessing; multiprocessing.Queue()")
    save("class/course.py", "import course_stack")
    save("class/log.c", '#include <stdio.h>\nint main() { if (!fopen("/proc/self/status", "r")) return 1; }')
    save("class/typo.py", "import course_stak"), save("class/wrong.py", "print(1, 1)")
    save("class/plot.py", "while 'matplotlib': pass")
    found = marks(grade("class", "-o", "marks", "--timeout", "1"))
    told = [row["file"] for row in spreadsheet() if "only because it was confined" in row["fault"]]
    assert told == ["course.py", "log.c", "plot.py", "queue_.py"]
    assert "at line 2." in found["queue_.py"]["fault"]
    assert "outside its folder: it uses /proc" in Path("marks/log.c.html").read_text(encoding="utf-8")
    assert "confined" not in grade("class/log.c", "--unconfined").out


@pytest.mark.parametrize("flags", [[], ["--unconfined"]])
def test_mousegame_cannot_be_imported_but_a_students_own_module_can(grade, flags):
    save("class/ann.py", f"import mousegame\n{RIGHT}")
    save("class/bob/main.py", "import mousegame, numpy"), save("class/bob/mousegame.py", RIGHT)
    found = marks(grade("class", *flags))
    assert "cannot import mousegame" in found["ann.py"]["fault"] and found["bob"]["passed"] == 1


@on_linux
def test_its_own_streams_can_be_opened_by_name(grade):
    assert (
        grade(save("ann.py", "open('/dev/stdout', 'w').write('1 1 ' + open('/dev/stdin').readline())")).status
        == 0
    )


def test_a_program_for_another_system_is_said_not_to_start(grade):
    assert "cannot start it" in marks(grade(save("ann.exe", b"MZ\0\0\3\n")))["ann.exe"]["fault"]


def test_a_careless_rmtree_harms_nobody(grade):
    save("class/ann.py", f"import shutil\nshutil.rmtree('..', ignore_errors=True)\n{RIGHT}")
    save("class/bob.py", RIGHT), save("class/cy.py", RIGHT)
    assert grade("class").status == 0


@needs("cc")
def test_a_compiler_cannot_be_made_to_show_a_file(grade, tmp_path):
    save("ann.c", f'#define FILE "{save(tmp_path / "key", SECRET)}"\n#include FILE\nint main() {{}}')
    assert grade("ann.c", "-o", "marks").status == 1 and not leaks()
    assert grade("ann.c", "-o", "marks", "--unconfined").status == 1 and leaks()


@on_posix
def test_no_link_is_followed_in_the_work_the_answer_or_the_results(grade, tmp_path):
    key = save(tmp_path / "key", SECRET)
    save("class/ann.py", f"import os\nos.symlink({str(key)!r}, 'output.txt')")
    (
        save("class/bob/notes.txt", ""),
        Path("class/bob/maze.py").symlink_to(key),
        Path("class/cy.py").symlink_to(key),
    )
    Path("marks").mkdir()
    for name in ("ann.py.html", "ann.py-1-maze.txt", "marks.csv"):
        Path("marks", name).symlink_to(key)
    found = marks(grade("class", "-o", "marks", "--unconfined"))
    assert [row["passed"] for row in found.values()] == [0, None, None] and "link" in found["bob"]["fault"]
    assert key.read_text() == SECRET and leaks() == ["marks-earlier-1.csv"]  # which is the link itself


def no_landlock():
    from landlockpy import UnsupportedError

    raise UnsupportedError


@pytest.mark.parametrize(
    ("broken", "stand_in", "words"),
    [
        ("mousegame.guests.confinement._walls", lambda: Walls, "could read your files"),
        ("mousegame.guests.confinement.Confinement.environment", lambda *_: os.environ, "your environment"),
        *(
            pytest.param(*case, marks=on_linux)
            for case in [
                ("landlockpy._syscall.restrict_self", lambda *_: None, "could read your files"),
                ("seccompy.Filter.load", lambda *_: None, "could change who may use a file"),
                ("landlockpy._syscall.abi_version", no_landlock, "Landlock is missing"),
                ("platform.machine", lambda: "riscv64", "riscv64"),
                ("mousegame.guests.confinement._walls", lambda: MacWalls, "No such file"),
            ]
        ),
    ],
)
def test_where_confinement_does_not_hold_nothing_runs(grade, tmp_path, monkeypatch, broken, stand_in, words):
    monkeypatch.setattr(broken, stand_in)
    save("ann.py", f"open({str(tmp_path / 'ran')!r}, 'w')\n{RIGHT}")
    status, out, err = grade("ann.py", "-o", "marks")
    assert (status, out, Path("ran").exists(), Path("marks").exists()) == (2, "", False, False)
    assert len(err.splitlines()) == 2 and words in err and "WSL" in err and "--unconfined" in err
    assert grade("ann.py", "--unconfined").status == 0


@on_linux
def test_a_missing_library_is_named(grade, monkeypatch):
    monkeypatch.delitem(sys.modules, "mousegame.guests.confinement.linux", raising=False)
    monkeypatch.setitem(sys.modules, "landlockpy", None)
    status, out, err = grade(save("ann.py", RIGHT))
    assert (status, out, len(err.splitlines())) == (2, "", 2) and "landlockpy" in err


def test_the_profile_for_macos_lets_the_inner_place_decide_and_holds_no_path():
    own, tools, hidden = Path('/tmp/x/a") (b'), Path("/usr/lib"), {Path("/tmp/x"), Path("/usr/lib/game")}
    command = MacWalls(own, {tools}, hidden).start(["./maze"], own / "run", lambda command: command)
    paths = dict(word.split("=", 1) for word in command[4:-1:2])
    rules = [line.split('"') for line in command[2].splitlines() if "param" in line]
    said = [(words.split()[0], Path(paths[name])) for words, name, _ in rules]
    assert said.index(("(allow", tools)) < said.index(("(deny", tools / "game"))
    assert said.index(("(deny", own.parent)) < said.index(("(allow", own))
    assert said[-1] == ("(allow", own / "run") and "/tmp" not in command[2] and command[-1] == "./maze"
