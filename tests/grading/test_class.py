"""Marking a class: what is handed in, what goes wrong, and what is written."""

import csv
import os
import signal
import subprocess
import sys
import time
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path

import psutil
import pytest

from mousegame.grading.submissions import find_programs
from tests.grading.students import MISTAKES, PROGRAMS, hand_in, marks, needs, save

RIGHT = 'print("1 1\\n1 2")\n'
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and #! lines")


@pytest.fixture
def grade(run):
    """On one maze, whose route is RIGHT's."""
    save("one.txt", "MC\n")
    return lambda *arguments: run("grade", *arguments, "--json", "--levels", "one.txt")


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_each_file_or_folder_is_a_student(run):
    main = "int main() {}"
    handed_in = {
        "s10.c": main, "s2.CPP": main, "broken.c": "not C", "queue.py": "", "bob.py": "import queue, tools",
        "tools.py": "", "notes.txt": "", "late.zip": "", ".DS_Store": "", "__MACOSX/._s10.c": "",
        "run": "#!/bin/sh", "ann/src/main.cpp": f'#include "stack.h"\n{main}',
        "ann/src/stack.cpp": "// main()", "ann/stack.h": "",
        "ann/src/old.cpp": main, "ann/a.out": "\x7fELF", "cy/Maze.java": "void main() {}", "cy/Tile.java": "",
        "dee/one.py": "", "dee/two.py": "", "eve/report.pdf": "",
    }  # fmt: skip
    for name, text in handed_in.items():
        save(f"class/{name}", text)
    notes = []
    programs = find_programs([Path("class")], None, notes.append)
    files = {each.name: [path.name for path in (each.main, *each.parts, *each.extras)] for each in programs}
    assert files == {
        "ann": ["main.cpp", "stack.cpp", "stack.h"], "bob.py": ["bob.py", "tools.py"],
        "broken.c": ["broken.c"],
        "cy": ["Maze.java", "Tile.java"], "dee/one.py": ["one.py"], "dee/two.py": ["two.py"],
        "queue.py": ["queue.py"], "run": ["run"], "s2.CPP": ["s2.CPP"], "s10.c": ["s10.c"],
    }  # fmt: skip
    assert [program.name for program in programs][-2:] == ["s2.CPP", "s10.c"]
    assert [Path(note.split(": ")[0]).name for note in notes] == ["eve", "late.zip", "notes.txt", "tools.py"]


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
    assert list(marks(grade("class/bob"))) == ["maze.py"]
    assert files_in("class") == before


@needs("cc")
@needs("c++")
def test_programs_written_on_windows_build(grade):
    windows = """#include "stdafx.h"
        #include <conio.h>
        #include <Windows.h>
        void main() {
            FILE *out;
            int rows, cols;
            SetConsoleOutputCP(CP_UTF8);
            if (scanf_s("%d %d", &rows, &cols) != 2 || fopen_s(&out, "output.txt", "w")) return;
            fprintf(out, "1 1 %d %d", rows, cols);
            Sleep(1);
            _getch();
        }"""
    save("class/ann.c", windows), save("class/bob.cpp", windows)
    save("class/cy.cpp", windows.replace("Sleep(1);", "slep(1);"))
    found = marks(grade("class"))
    assert [mark["passed"] for mark in found.values()] == [1, 1, 0]
    assert "cy.cpp:10:" in found["cy.cpp"]["fault"]


def test_no_failure_stops_the_class(grade):
    failures = {
        "syntax": ("print(", "does not build: syntax.py:1"),
        "raises": ("\n[][1]", "“IndexError: list index out of range” at line 2"),
        "late": (f"{RIGHT}1 / 0", "ZeroDivisionError"),
        "memory": ("import time\nheld = b'x' * 600_000_000\ntime.sleep(60)", "512 MiB"),
        "file": ("open('output.txt', 'w').write('1 1\\n' * 500_000)", "more than 1 MiB"),
        "words": ("print('Path found!')", "no tiles"),
    }
    for name, (text, _) in failures.items():
        save(f"class/{name}.py", text)
    save("class/right.py", RIGHT)
    outcome = grade("class", "--timeout", "50")
    found = marks(outcome)
    assert (outcome.status, found["right.py"]["fault"], found["syntax.py"]["maze"]) == (1, None, None)
    assert [name for name, (_, words) in failures.items() if words not in found[f"{name}.py"]["fault"]] == []


def test_three_timeouts_are_all_that_a_program_gets(run, tmp_path):
    save("ann.py", f"import time\nopen({str(tmp_path / 'runs')!r}, 'a').write('x')\ntime.sleep(60)")
    assert "given up" in run("grade", "ann.py", "--timeout", "0.5").out
    assert len(Path("runs").read_text() if Path("runs").exists() else "") <= 3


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


def spreadsheet():
    with Path("marks/marks.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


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


@on_posix
def test_ctrl_c_keeps_the_marks_so_far_and_leaves_no_process(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("one.txt", "MC\n"), save("class/ann.py", RIGHT), save("class/bob.py", RIGHT)
    save(
        "class/cy",
        f"#!/bin/sh\nsleep 100 &\necho $! > '{tmp_path}/draft'; mv '{tmp_path}/draft' '{tmp_path}/pid'; wait",
    )
    one_at_a_time = "from mousegame import cli, grading; import mousegame.grading.marking\n"
    one_at_a_time += "grading.marking.cores = lambda: 1; exit(cli.main())"
    arguments = "grade", "class", "--timeout", "90", "-o", "marks", "--levels", "one.txt"
    grading = subprocess.Popen(
        [sys.executable, "-c", one_at_a_time, *arguments],
        env=os.environ | {"PYTHONPATH": str(PROGRAMS.parents[2])}, stderr=subprocess.PIPE, text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    while not Path("pid").exists() and grading.poll() is None:
        time.sleep(0.02)
    sleeper = psutil.Process(int(Path("pid").read_text()))
    grading.send_signal(signal.SIGINT)
    assert "2 of 3 programs marked" in grading.communicate(timeout=60)[1]
    assert (grading.returncode, [row["passed"] for row in spreadsheet()]) == (130, ["1", "1"])
    assert not sleeper.is_running() or sleeper.status() == psutil.STATUS_ZOMBIE
