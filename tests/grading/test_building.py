"""A right program builds and gets its mark, whatever compiler it was written for.

These use the compilers that CC, CXX and the path give, so CI runs them with new compilers too.
"""

import os
import re
import subprocess

import pytest

from mousegame.guests.command_line import split_command
from tests.grading.students import RIGHT, hand_in, marks, needs, on_posix, save

SAY = 'puts("1 1 1 2");'
STDIO = "#include <stdio.h>\n"
MALLOC = STDIO + "#include <stdlib.h>\nvoid route(void) { int *p = malloc(4); " + SAY + " }"
WINDOWS = """#include "stdafx.h"
    #include <conio.h>
    #include <Windows.h>
    void main() {
        FILE *out;
        int rows, cols;
        SetConsoleOutputCP(CP_UTF8);
        errno_t error = fopen_s(&out, "output.txt", "w");
        if (scanf_s("%d %d", &rows, &cols) != 2 || error) return;
        fprintf(out, "1 1 %d %d", rows, cols);
        Sleep(1);
        _getch();
    }"""
HABITS = {
    "windows in C": {"a.c": WINDOWS},
    "windows in C++": {"a.cpp": WINDOWS},
    "OVERFLOW": {"a.c": STDIO + "#include <math.h>\nint main() { if (!stdin) exit(OVERFLOW); " + SAY + "}"},
    "own OVERFLOW": {"a.cpp": STDIO + "const int OVERFLOW = -2;\nint main() { " + SAY + " }"},
    "memset": {"a.cpp": '#include <iostream>\n'
        'int main() { memset(new int, 0, 4); std::cout << "1 1 1 2"; }'},
    "own names": {"a.cpp": STDIO + "int index, memset;\nint main() { " + SAY + " }"},
    "case": {"a.c": '#include "stack.h"\nint main() { ' + SAY + "}", "Stack.h": "#include <Stdio.h>"},
    "backslashes": {
        "src/a.cpp": '#include "..\\lib\\stack.h"\n#include "..\\\\lib\\\\Stack.h"\nint main() { route(); }',
        "Lib/Stack.h": "void route();", "Lib/Stack.cpp": STDIO + "void route() { " + SAY + " }",
    },
    "_tmain": {
        "a.cpp": '#include "stdafx.h"\nint _tmain(int argc, _TCHAR* argv[]) { ' + SAY + " }",
        "stdafx.h": '#include "targetver.h"\n#include <stdio.h>\n#include <tchar.h>',
        "targetver.h": "#include <SDKDDKVer.h>",
    },
    "bare _tmain": {"a.c": STDIO + "int _tmain(int argc, _TCHAR* argv[]) { " + SAY + " }"},
    "C beside C++": {"main.cpp": "void route();\nint main() { route(); }", "stack.c": MALLOC},
    "extern C": {"main.cpp": 'extern "C" void route();\nint main() { route(); }', "stack.c": MALLOC},
    "bits": {
        "a.cpp": "#include <bits/stdc++.h>\nint main() { int a[] = {1, 1}; std::bitset<2> b; assert(a);\n"
        'std::cout << "1 1 1 " << std::accumulate(a, a + 2, 0); }',
    },
    "implicit": {"a.c": STDIO + "main() { for (int i = 1; i--;) say(); exit(0); }\nsay() { " + SAY + "}"},
    "pointers": {"a.c": STDIO + "int main() { int a[2][2], *p = a; long n = p; " + SAY + "}"},
    "narrowing": {"a.cpp": STDIO + "int main() { long n = 1; int a[] = {n}; " + SAY + "}"},
    "no return": {"a.cpp": STDIO + "int say() { " + SAY + " }\nint main() { say(); }"},
    "C++ in a .c file": {"a.c": STDIO + "void twice(int &x) { x *= 2; }\nint main() { " + SAY + " }"},
    "tmpfile": {
        "a.c": STDIO + "int main() { FILE *f = tmpfile(); putc(7, f); rewind(f); if (getc(f) == 7) say(); }",
        "b.c": STDIO + "void say(void) { " + SAY + " }",
    },
    "std::tmpfile": {"a.cpp": "#include <cstdio>\nint main() { if (std::tmpfile()) " + SAY + " }"},
    "shared variable": {"a.c": STDIO + "int top;\nint main() { " + SAY + "}", "b.c": "int top;"},
}  # fmt: skip


@needs("cc")
@needs("c++")
@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_costs_no_marks(grade, habit):
    for name, text in HABITS[habit].items():
        save(f"class/ann/{name}", text)
    assert marks(grade("class"))["ann"]["fault"] is None


@needs("c++")
def test_an_error_is_shown_at_the_students_own_line(grade):
    save("cy.cpp", WINDOWS.replace("Sleep(1);", "slep(1);"))
    assert "cy.cpp:11:" in marks(grade("cy.cpp"))["cy.cpp"]["fault"]


@needs("cc")
def test_our_getch_wins_over_one_that_would_wait(grade, monkeypatch, tmp_path):
    save("system/conio.h", "static int getch(void) { for (;;); }")
    monkeypatch.setenv("CC", f"{os.environ.get('CC', 'cc')} -isystem '{tmp_path / 'system'}'")
    save("ann.c", STDIO + "#include <conio.h>\nint main() { " + SAY + " getch(); }")
    assert grade("ann.c").status == 0


def wrap_cc(path, first="", options=""):
    script = save(path, f'#!/bin/sh\n{first}\nexec {os.environ.get("CC", "cc")} {options} "$@"')
    script.chmod(0o700)
    return script


@needs("cc")
@on_posix
@pytest.mark.parametrize("options", ["-lno-such-library", "-Dputs=atoi"], ids=["link", "run"])
def test_a_broken_toolchain_gives_no_mark_and_never_0(grade, monkeypatch, options):
    monkeypatch.setenv("CC", str(wrap_cc("cc", options=options).absolute()))
    save("class/ann.c", STDIO + "int main() { " + SAY + " }"), save("class/bob.py", RIGHT)
    outcome = grade("class")
    assert (outcome.status, [mark["passed"] for mark in marks(outcome).values()]) == (2, [None, 1])
    assert "fails on a tiny C program" in outcome.err


@needs("cc")
def test_a_mistake_in_c_is_told_as_one_even_with_no_cpp_compiler(grade, monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    mark = marks(grade(save("ann.c", "int main() { nothing = 1; }")))["ann.c"]
    assert mark["passed"] == 0 and "ann.c:1:" in mark["fault"]


@needs("cc")
@on_posix
def test_a_compiler_for_windows_gets_no_lm_and_its_folder_is_on_the_path(grade, monkeypatch):
    as_for_windows = 'case "$*" in *-dM*) echo "#define _WIN32 1";; *-lm*) exit 1;; esac'
    monkeypatch.setenv("CC", str(wrap_cc("mingw/cc", as_for_windows).absolute()))
    program = '#include <string.h>\nchar *getenv(char *);\nint main() { if (strstr(getenv("PATH"), "mingw")) '
    assert grade(save("ann.c", STDIO + program + SAY + "}")).status == 0


@needs("cc")
@needs("c++")
@needs("javac")
def test_a_class_in_four_languages_gets_the_same_marks_confined_as_unconfined(run, monkeypatch):
    monkeypatch.setattr("mousegame.grading.marking.shrink", lambda failure, *_: failure)
    for program in ("classic.c", "chatty.cpp", "handed_in.java", "queue_or_stack.py"):
        hand_in(f"class/{program}", program)
    save("class/aborts.c", "#include <stdlib.h>\nint main() { abort(); }")
    save(
        "class/threads.cpp",
        "#include <cstdio>\n#include <thread>\nint main() { std::thread(getchar).join(); }",
    )
    modules = "asyncio, ctypes, decimal, getpass, hashlib, numpy, os, random, shutil, tempfile"
    save("class/modules.py", f"import {modules}\ntempfile.mkdtemp(); asyncio.run(asyncio.sleep(0))\n{RIGHT}")
    mazes = save("one.txt", "MC\n"), save("sealed.txt", "M#C\n")
    grading = "grade", "class", "--json", "--timeout", "60", "--levels", *mazes
    confined, unconfined = (
        {name: row["passed"] for name, row in marks(run(*grading, *flags)).items()}
        for flags in ([], ["--unconfined"])
    )
    assert confined == unconfined and list(confined.values()) == [0, 2, 2, 2, 1, 2, 0]


@pytest.fixture
def no_tiny_program(monkeypatch):
    """It would be built again for each encoding, and the student's program shows as much."""
    monkeypatch.setattr("mousegame.grading.readying.Readying._test", lambda *_: None)


@needs("javac")
@pytest.mark.parametrize("encoding", ["cp932", "cp949", "cp950"])
def test_java_is_understood_in_windows_code_pages(grade, no_tiny_program, encoding):
    save("ann.java", 'class A { public static void main(String[] a) { System.out.print("◇◇"); } }', encoding)
    assert grade("ann.java", "--encoding", encoding).status == 0


@needs("cc")
@pytest.mark.skipif(os.name != "posix", reason="needs a #! line")
@pytest.mark.parametrize("form", ['"{}" -O0', "{}"])
def test_cc_may_be_a_path_with_spaces(grade, monkeypatch, form):
    script = wrap_cc("my tools/cc")
    monkeypatch.setenv("CC", form.format(script))
    assert grade(save("ann.c", STDIO + "int main() { " + SAY + " }")).status == 0


def test_on_windows_a_quoted_cc_keeps_its_backslashes(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "name", "nt")
        words = split_command(r'"C:\Program Files\gcc.exe" -IC:\lib')
    assert words == [r"C:\Program Files\gcc.exe", r"-IC:\lib"]


@needs("javac")
@pytest.mark.skipif(os.name != "posix", reason="needs a #! line")
def test_java_is_the_one_beside_javac(grade, monkeypatch, tmp_path):
    save("old/java", "#!/bin/sh\nexit 1").chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path / 'old'}{os.pathsep}{os.environ['PATH']}")
    save("ann.java", 'class A { public static void main(String[] a) { System.out.println("1 1 1 2"); } }')
    assert grade("ann.java").status == 0


@needs("javac")
def test_java_25_needs_no_class(grade):
    version = subprocess.run(["javac", "-version"], capture_output=True, text=True).stdout
    save("ann-lee.java", 'public record Tile(int row) {}\nvoid main() { System.out.println("1 1 1 2"); }')
    is_new = int(re.search(r"\d+", version)[0]) >= 25
    assert marks(grade("ann-lee.java"))["ann-lee.java"]["passed"] == int(is_new)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param("ann.c", STDIO + '// 昞\nint main() { puts("昞"); puts("◇◇"); }', marks=needs("cc")),
        pytest.param(
            "java-ann.java", 'class A { public static void main(String[] a) { System.out.println("◇◇"); } }',
            marks=needs("javac"), id="java",
        ),
        ("ann.py", "print('◇◇')"),
        ("ann.py", "# coding: gbk\nprint('◇◇', file=open('output.txt', 'w'))"),
    ],
)  # fmt: skip
def test_the_stated_encoding_is_used_and_is_named_when_it_is_not_stated(grade, name, text):
    save(name, text, "gbk")
    assert grade(name, "--encoding", "gbk").status == 0
    outcome = grade(name)
    assert "cannot be read as UTF-8" in outcome.err and 'encoding = "gbk"' in outcome.err
    assert outcome.status == 0 or "--encoding" in marks(outcome)[name]["fault"]
