"""Making C and C++ that built on a student's own compiler build on the teacher's. Only a copy is changed."""

import os
import re
from pathlib import Path

from mousegame.grading.programs import bare_code

_STANDARD_HEADERS = (
    "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib "
    "cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map "
    "memory numeric optional queue random set sstream stack stdexcept string string_view tuple unordered_map "
    "unordered_set utility variant vector"
)
_PLAIN = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
_CONSOLE = """
static int getch(void) { return 13; }
static int kbhit(void) { return 1; }
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit
"""
_WINDOWS = """
#define CP_UTF8 65001
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
"""
_TCHAR = "typedef char _TCHAR, TCHAR;\n#define _tmain main\n#define _T(text) text\n#define _tprintf printf\n"
# These come before the compiler's own. MinGW's getch would wait at the console for ever.
_REPLACED_HEADERS = {"conio.h": _CONSOLE}
# These are used only where the compiler has no such header.
_SPARE_HEADERS = {
    "windows.h": _PLAIN + _WINDOWS,
    "tchar.h": _TCHAR,
    "stdafx.h": _PLAIN + "#include <tchar.h>\n",
    "process.h": _PLAIN,
    "malloc.h": _PLAIN,
    "pch.h": "",
    "targetver.h": "",
    "sdkddkver.h": "",
    "iostream.h": "#include <iostream>\nusing namespace std;\n",
    "bits/stdc++.h": "".join(
        f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in _STANDARD_HEADERS.split()
    ),
}
_VISUAL_STUDIO = [
    *(f"-D{name}_s={name}" for name in ("scanf", "fscanf", "printf", "fprintf")),
    "-Dfopen_s(file,name,mode)=(!(*(file)=fopen(name,mode)))",
    "-Dfreopen_s(file,name,mode,stream)=(!(*(file)=freopen(name,mode,stream)))",
]
# Some compilers' headers bring in others, so students use these functions without including anything.
_TAKEN_FOR_GRANTED = {
    "cassert": "assert",
    "cstring": "memset memcpy memcmp strlen strcpy strcmp strcat",
    "cstdlib": "malloc calloc realloc free exit system atoi rand",
    "cstdio": "printf scanf getchar puts freopen fopen",
    "algorithm": "sort reverse",
    "climits": "INT_MAX INT_MIN",
    "cstdint": "uint8_t uint32_t uint64_t",
}
# C turns malloc's pointer into any other, and C++ does not. This does it, for a .c file built as C++.
_ANY_POINTER = """
#ifdef __cplusplus
struct mousegame_pointer {
    void *address;
    mousegame_pointer(void *given) : address(given) {}
    template <class T> operator T *() const { return (T *)address; }
};
#else
typedef void *mousegame_pointer;
#endif
"""
# Linux's own tmpfile always uses /tmp, where a confined program may not write.
_TMPFILE = """
#ifdef __linux__
#include <stdio.h>
#include <stdlib.h>
__attribute__((weak)) FILE *tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    FILE *file = fdopen(mkstemp(name), "w+");
    remove(name);
    return file;
}
#endif
"""
_INCLUDE = re.compile(r'(?m)^(\ufeff?[ \t]*+#[ \t]*+include[ \t]*+)(["<])([^">\n]++)')
_UNCAST_MALLOC = re.compile(r"(=\s*+|\breturn\s++)((?:malloc|calloc|realloc)\s*+\()")
_VOID_MAIN = re.compile(r"\bvoid(?=\s++(?:_t)?main\s*+\()")


def accommodate(folder: Path, is_cpp: bool, encoding: str) -> tuple[list[str], list[str]]:
    """Prepares the copy of a program in `folder`.

    Gives the options to build it with, and more options that declare what it uses without declaring.
    """
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    code = bare_code("\n".join([_mend(path, files, is_cpp, encoding) for path in files]))
    options = sorted({f"-I{path.parent.relative_to(folder)}" for path in files if path.suffix[1:2] in "hH"})
    if "mousegame_pointer" in code:
        _write_headers(folder / "mousegame-first", {"mousegame-pointer.h": _ANY_POINTER})
        options += ["-include", "mousegame-pointer.h"]
    prelude = _prelude(code)
    _write_headers(folder / "mousegame-first", _REPLACED_HEADERS | {"mousegame-prelude.h": prelude})
    _write_headers(folder / "mousegame-last", _SPARE_HEADERS)
    options += ["-Imousegame-first", "-idirafter", "mousegame-last"]
    if os.name != "nt":  # MinGW has these
        options += _VISUAL_STUDIO
    return options, ["-include", "mousegame-prelude.h"] if prelude else []


def _write_headers(folder: Path, headers: dict[str, str]) -> None:
    for name, text in headers.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"#pragma once\n{text}", encoding="ascii")


def _mend(path: Path, files: list[Path], is_cpp: bool, encoding: str) -> str:
    """Rewrites the file, with every line where it was, and gives its text."""
    data = path.read_bytes()
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:  # its bytes are kept as they are, and `grade` notes it
        text, encoding = data.decode("utf-8", "surrogateescape"), "utf-8"
    text = _INCLUDE.sub(lambda match: match[1] + match[2] + _header(match[3], match[2], path, files), text)
    text = _VOID_MAIN.sub("int", text)
    if is_cpp and path.suffix.lower() == ".c":
        text = _UNCAST_MALLOC.sub(r"\1(mousegame_pointer)\2", text)
    path.write_bytes(b"".join(_encoded(line, encoding) for line in text.splitlines(keepends=True)))
    return text


def _encoded(line: str, encoding: str) -> bytes:
    """Strings keep their bytes, since the program prints them. Included names become this system's."""
    if _INCLUDE.match(line) or encoding == "utf-8":
        return line.encode("utf-8", "surrogateescape")
    # The second byte of a character in Big5, Shift JIS or GBK may be a backslash, and start an escape.
    characters = (character.encode(encoding) for character in line)
    return b"".join(b"\\%03o\\134" % each[0] if each[1:] == b"\\" else each for each in characters)


def _header(name: str, bracket: str, user: Path, files: list[Path]) -> str:
    """On Windows, neither the case of a name nor the slant of its slashes matters."""
    name = re.sub(r"\\+", "/", name)
    ending = name.rpartition("/")[2].lower()
    own = [path for path in files if path.name.lower() == ending]
    if not own:
        return name.lower() if "/" not in name or name.lower() in _SPARE_HEADERS else name
    if bracket == "<":
        return own[0].name if "/" not in name else name
    meant = os.path.normpath(user.parent / name).lower()
    nearest = max(own, key=lambda path: (str(path).lower() == meant, len(os.path.commonpath([path, user]))))
    return Path(os.path.relpath(nearest, user.parent)).as_posix()


def _prelude(code: str) -> str:
    words = set(re.findall(r"\w+", code))
    prelude = "".join(
        f"#ifdef __cplusplus\n#include <{header}>\n#endif\n"
        for header, names in _TAKEN_FOR_GRANTED.items()
        if header not in words and not words.isdisjoint(names.split())
    )
    # Microsoft's math.h defines these two, and a much-used textbook's stacks exit with them.
    for name, value in (("OVERFLOW", 3), ("UNDERFLOW", 4)):
        declared = rf"\bdefine\s+{name}\b|\b{name}\s*=(?!=)|\benum\b[^;]{{0,999}}\b{name}\b"
        if name in words and not re.search(declared, code):
            prelude += f"#define {name} {value}\n"
    if "tmpfile" in words:
        prelude += _TMPFILE
    if "errno_t" in words:
        prelude += "typedef int errno_t;\n"
    if "tchar" not in words and not words.isdisjoint(("_tmain", "_TCHAR")):
        prelude += "#include <tchar.h>\n"
    if "conio" not in words and not words.isdisjoint(("getch", "_getch")):
        prelude += "#include <conio.h>\n"
    return prelude
