"""Stand-ins for what a student's own C or C++ compiler has, and the teacher's may lack."""

import os
import re
from pathlib import Path

_LIBRARY = "algorithm array climits cmath cstdio cstdlib cstring deque fstream functional iomanip iostream"
_CONTAINERS = "list map queue set sstream stack string tuple unordered_map unordered_set utility vector"
_PLAIN = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
_CONSOLE = """
static int getch(void) { return 13; }
static int kbhit(void) { return 1; }
#define _getch getch
#define _kbhit kbhit
"""
_WINDOWS = """
#define CP_UTF8 65001
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
"""
_HEADERS = {
    "conio.h": _CONSOLE,
    "windows.h": _PLAIN + _WINDOWS,
    "Windows.h": _PLAIN + _WINDOWS,
    "stdafx.h": _PLAIN,
    "process.h": _PLAIN,
    "pch.h": "",
    "bits/stdc++.h": "".join(f"#include <{name}>\n" for name in f"{_LIBRARY} {_CONTAINERS}".split()),
}
_VISUAL_STUDIO = [
    *(f"-D{name}_s={name}" for name in ("scanf", "fscanf", "printf", "fprintf")),
    "-Dfopen_s(file,name,mode)=(!(*(file)=fopen(name,mode)))",
    "-Dfreopen_s(file,name,mode,stream)=(!(*(file)=freopen(name,mode,stream)))",
]
_VOID_MAIN = re.compile(rb"\bvoid(?=\s++main\s*+\()")


def accommodate(folder: Path, main: Path) -> list[str]:
    """Prepares the copy of a program in `folder`, and gives the options to build it with."""
    headers = folder / "mousegame-headers"
    for name, text in _HEADERS.items():
        (headers / name).parent.mkdir(parents=True, exist_ok=True)
        (headers / name).write_text(f"#pragma once\n{text}", encoding="ascii")
    options = ["-idirafter", headers.name]  # so a real header of the same name comes first
    if os.name != "nt":  # MinGW has these
        options += _VISUAL_STUDIO
    source, mended = _VOID_MAIN.subn(b"int", (folder / main).read_bytes())
    if mended:
        (folder / main).write_bytes(source)
        options += ["-fpermissive", "-Wno-return-type"]  # for its bare `return;`, in GCC and in Clang
    return options
