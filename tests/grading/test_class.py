"""Marking a class: what is handed in, what goes wrong, and what is written."""

import os
import signal
import subprocess
import sys
import time
from base64 import b64decode
from glob import glob
from html.parser import HTMLParser
from importlib import import_module
from pathlib import Path

import psutil
import pytest

from tests.grading.students import (
    MISTAKES,
    PROGRAMS,
    RIGHT,
    hand_in,
    marks,
    needs,
    on_posix,
    save,
    spreadsheet,
)


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@needs("c++")
@on_posix
def test_programs_of_several_files_run_and_are_left_as_they_were(grade):
    save("class/ann/src/main.cpp", '#include "route.h"\nint main() { route(); }')
    save("class/ann/include/route.h", "void route();")
    save("class/ann/src/route.c", '#include <stdio.h>\nvoid route() { puts("1 1 1 2"); }')
    save("class/bob/maze.py", "import route\nopen(__file__, 'w')"), save("class/bob/route.py", RIGHT)
    save("class/cy", '#!/bin/sh\necho 1 1 1 2 > Output.txt; echo wrong; rm "$0"')
    save("class/-dee.py", f"{RIGHT}import sys; sys.stdin.read(); input()")
    before = files_in("class")
    outcome = grade("class")
    assert (outcome.status, list(marks(outcome))) == (0, ["-dee.py", "ann", "bob", "cy"])
    assert list(marks(grade("class/bob"))) == ["maze.py", "route.py"]
    assert files_in("class") == before


def test_no_failure_stops_the_class(grade):
    failures = {
        "syntax": ("print(", "does not build: syntax.py:1"),
        "raises": ("\n[][1]", "“IndexError: list index out of range” at line 2"),
        "late": (f"{RIGHT}1 / 0", "ZeroDivisionError"),
        "memory": ("import time\nheld = b'x' * 600_000_000\ntime.sleep(60)", "512 MiB"),
        "file": ("open('output.txt', 'w').write('1 1\\n' * 500_000)", "more than 1 MiB"),
        "log": ("log = open('debug.log', 'w')\nwhile True: log.write('x' * 9999)", "64 MiB of files"),
        "words": ("print('Path found!')", "no tiles"),
    }
    for name, (text, _) in failures.items():
        save(f"class/{name}.py", text)
    save("class/right.py", RIGHT)
    outcome = grade("class", "--timeout", "50")
    found = marks(outcome)
    assert (outcome.status, found["right.py"]["fault"], found["syntax.py"]["maze"]) == (1, None, None)
    assert [name for name, (_, words) in failures.items() if words not in found[f"{name}.py"]["fault"]] == []


@pytest.mark.parametrize(
    ("broken", "passed", "words"),
    [
        ("marking.diagnose", 0, "the mark stands"),
        ("reports.write_page", 0, "page could not"),
        ("attempts.judge", None, "went wrong"),
    ],
)
def test_a_fault_of_ours_costs_only_one_student(grade, monkeypatch, broken, passed, words):
    module, name = broken.split(".")
    sound = getattr(import_module(f"mousegame.grading.{module}"), name)

    def faulty(*arguments):
        return {}["oops"] if "bad luck" in repr(arguments) else sound(*arguments)

    monkeypatch.setattr(f"mousegame.grading.{broken}", faulty)
    (
        save("class/ann.py", "print('bad luck')"),
        save("class/bob.py", "print('1 1')"),
        save("class/cy.py", RIGHT),
    )
    outcome = grade("class", "-o", "marks")
    assert [mark["passed"] for mark in marks(outcome).values()] == [passed, 0, 1] and words in outcome.err
    assert len(spreadsheet()) == 3 and "likely mistake" in Page("marks/bob.py.html").text


def test_three_timeouts_are_all_that_a_program_gets(run, tmp_path):
    save("ann.py", f"open({str(tmp_path / 'runs')!r}, 'a').write('x')\nwhile True: pass")
    assert "given up" in run("grade", "ann.py", "--timeout", "0.5", "--unconfined").out
    assert len(Path("runs").read_text() if Path("runs").exists() else "") <= 3


def test_time_spent_waiting_for_the_processor_is_not_counted(grade):
    save("ann.py", f"import time\ntime.sleep(2.5)\n{RIGHT}")
    assert grade("ann.py", "--timeout", "2").status == 0


def test_a_coloured_traceback_is_a_crash_and_no_answer(run):
    save("sealed.txt", "M#C\n")
    colour = '\x1b[35m"ann.py"\x1b[0m, line \x1b[35m7\x1b[0m\n\x1b[1;35mIndexError\x1b[0m'
    save(
        "ann.py",
        f"import sys\nsys.exit({'Traceback (most recent call last):' + chr(10) + '  File ' + colour!r})",
    )
    assert "“IndexError” at line 7" in run("grade", "ann.py", "--levels", "sealed.txt").out


def test_a_missing_compiler_is_named_once_and_costs_no_marks(grade, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    save("class/ann.cpp", ""), save("class/bob.cpp", ""), save("class/cy.py", RIGHT)
    outcome = grade("class", "-o", "marks")
    assert (outcome.status, (outcome.out + outcome.err).count("no-such-compiler")) == (2, 1)
    assert [mark["passed"] for mark in marks(outcome).values()] == [None, None, 1]
    assert [row["percent"] for row in spreadsheet()] == ["", "", "100"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nobody.c"], "no such file"), (["one.txt"], "no executable"), (["empty"], "found no"),
        (["ann.py", "-o", "one.txt"], "takes a folder"),
        (["ann.py", "--order", "DDDD"], "each of D, R, U and L"),
        (["ann.py", "--origin", "2"], "0 or 1"), (["ann.py", "--wall", "0"], "--levels"),
        ([], "--sample"), (["ann.py", "--sample"], "--sample"), (["ann.py", "--encoding", "utf-16"], "gbk"),
    ],
)  # fmt: skip
def test_bad_arguments_are_refused_before_anything_runs(run, arguments, words):
    save("ann.py", RIGHT), save("one.txt", "MC\n"), Path("empty").mkdir()
    status, out, err = run("grade", *arguments)
    assert (status, out) == (2, "") and words in err


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@needs("cc")
def test_a_page_shows_the_maze_and_carries_the_files_to_replay_it(run):
    hand_in("class/张三.c", "classic.c", *MISTAKES["top"][2:])
    run("grade", "class", "-o", "marks")
    (row,) = spreadsheet()
    page = Page(Path("marks", row["page"]))
    assert f"{row['passed']} of 40 mazes passed" in page.text and row["fault"] in page.text
    assert [tag for tag, _ in page.tags].count("svg") == 2
    links = {link["download"]: b64decode(link["href"].split(",")[1]) for tag, link in page.tags if tag == "a"}
    assert links == {
        name: Path("marks", name).read_bytes() for name in ("张三.c-1-maze.txt", "张三.c-1-route.txt")
    }
    assert "0 1 is outside the 1×3 maze" in run("verify", *(f"marks/{name}" for name in links)).out

    hand_in("class/张三.c", "classic.c")
    run("grade", "class", "-o", "marks")
    assert sorted(path.name for path in Path("marks").iterdir()) == ["marks.csv", "张三.c.html"]


@on_posix
def test_names_and_output_stay_text(grade):
    names = "=1+1.py", "<img src=x>.py", "a;@b.py", "a__b.py", "con.py", "\x1b[2J.py"
    for name in names:
        save(f"class/{name}", "import sys\nprint('</pre><script>x</script>')\nsys.exit('<b>')")
    grade("class", "-o", "class/marks"), Path("class/marks").rename("marks")
    rows = spreadsheet()
    assert {row["file"] for row in rows} >= {"'=1+1.py", "a;'@b.py", "\ufffd[2J.py"}
    assert len({row["page"] for row in rows}) == len(names) and "_con.py.html" in {
        row["page"] for row in rows
    }
    for row in rows:
        page = Page(Path("marks", row["page"]))
        assert not {tag for tag, _ in page.tags} & {"script", "img", "b"}
        assert "</pre><script>x</script>" in page.text


def interrupt_a_marking(tmp_path, signal_name):
    """Two programs are marked, and a third hangs. Gives the exit status and the notes."""
    save("one.txt", "MC\n"), save("class/ann.py", RIGHT), save("class/bob.py", RIGHT)
    save("class/cy", "#!/bin/sh\nsleep 100 &\necho $! > draft; mv draft pid; wait")
    (temporary := tmp_path / "temporary").mkdir()
    one_at_a_time = "from mousegame import cli, grading; import mousegame.grading.marking\n"
    one_at_a_time += "grading.marking.cores = lambda: 1; exit(cli.main())"
    arguments = "grade", "class", "--timeout", "90", "-o", "marks", "--levels", "one.txt"
    number = getattr(signal, signal_name)
    grading = subprocess.Popen(
        [sys.executable, "-c", one_at_a_time, *arguments],
        env=os.environ | {"PYTHONPATH": str(PROGRAMS.parents[2]), "TMPDIR": str(temporary)},
        stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )  # fmt: skip
    # Unlike Path's, this glob does not mind a folder that vanishes.
    while not (found := glob(f"{temporary}/**/pid", recursive=True)) and grading.poll() is None:  # noqa: PTH207
        time.sleep(0.02)
    sleeper = psutil.Process(int(Path(found[0]).read_text()))
    grading.send_signal(number)
    notes = grading.communicate(timeout=60)[1]
    assert not sleeper.is_running() or sleeper.status() == psutil.STATUS_ZOMBIE
    assert list(temporary.iterdir()) == []
    return grading.returncode, notes


@on_posix
def test_ctrl_c_keeps_the_marks_so_far_and_leaves_nothing_behind(run, tmp_path):
    status, notes = interrupt_a_marking(tmp_path, "SIGINT")
    assert status == 130 and "2 of 3 programs marked" in notes
    assert [row["passed"] for row in spreadsheet()] == ["1", "1", ""]
    assert "interrupted" in spreadsheet()[2]["fault"]


@on_posix
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_marking_spares_the_one_before(grade, tmp_path, signal_name):
    grade(save("earlier/ann.py", "print(7)").parent, "-o", "marks")
    earlier = files_in("marks")
    assert "marks-unfinished.csv" in interrupt_a_marking(tmp_path, signal_name)[1]
    now = files_in("marks")
    assert now.pop(Path("marks/marks-unfinished.csv")).count(b",1,1,100,") == 2
    assert now == earlier
    grade("earlier", "-o", "marks")
    assert Path("marks/marks-unfinished.csv").exists()  # since it alone has bob's mark
    grade("class/ann.py", "class/bob.py", "-o", "marks")
    assert not Path("marks/marks-unfinished.csv").exists()
