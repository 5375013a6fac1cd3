"""The names in Canvas's download, which say whose each file is. A teacher's own can look just like them.

leeann_1234_56789_maze.c      the student's name and number, the file's number, and its own name
leeann_LATE_1234_text.html    typed into the page, and late
anon_Xy3zA_56789_maze.c       in anonymous marking
"""

import re
from collections.abc import Iterable
from math import log
from statistics import median
from typing import NamedTuple

_WHO = r"(?:(?:LATE_)?(?P<anonymous>anon_[^_]{5})|(?P<name>%s)(?:_LATE)?_(?P<user>[0-9]+))"
_FILE = r"_(?P<number>[0-9]+)_(?P<file>.+)"
_TYPED = re.compile(_WHO % r"\w*?" + r"_(?P<file>(?:text|link)\.html)(?P<number>)")
_UPLOADED = re.compile(_WHO % r"\w*?" + _FILE)
_OF_A_GROUP = re.compile(_WHO % r"\w*?_[0-9]{1,3}" + _FILE)  # such as Group_1
# Canvas calls a file that is handed in again Stack-1.h, and from the eighth time on it adds a UUID.
_AGAIN = re.compile(r"(?<=.)-(?:[0-9]{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")


class CanvasFile(NamedTuple):
    student: str
    file: str
    is_late: bool


class CanvasClass(NamedTuple):
    files: dict[str, CanvasFile]  # by their names in the download
    is_sure: bool  # whether those names can be nothing else


def as_canvas(names: Iterable[str], is_named_as_canvas: bool) -> CanvasClass:
    """No files, if Canvas cannot have given these names or nothing suggests that it did."""
    found = _readings(names)
    files = {
        name: CanvasFile(
            each["anonymous"] or f"{each['name']}_{each['user']}",
            each["file"],
            "LATE_" in name[: each.start("file")],
        )
        for name, each in found.items()
    }
    people = {each["anonymous"] or each["name"] for each in found.values()}
    users = {(each["user"], each["name"]) for each in found.values() if each["user"]}
    numbers = [each["number"] for each in found.values() if each["number"]]
    is_possible = (
        len(dict(users)) == len(users)  # lab_3 and Lab_3 would be one student with two names
        and len(set(numbers)) == len(numbers)
        and len({(each.student, each.file) for each in files.values()}) == len(files)
    )
    is_sure = (
        len(people) > 2
        or any(each["anonymous"] or not each["number"] for each in found.values())
        or any(each.is_late for each in files.values())
        or (len(people) > 1 and len({each.file for each in files.values()}) < len(files))
    )
    is_likely = is_sure or len(people) > 1 or is_named_as_canvas
    return CanvasClass(files if is_possible and is_likely else {}, is_sure)


def first_name(file: str) -> str:
    """The name that the student gave it, by which their other files know it."""
    return _AGAIN.sub("", file)


def _readings(names: Iterable[str]) -> dict[str, re.Match[str]]:
    """group_1_23_456_a.c is Group_1's a.c, or else Group's 456_a.c. The other files' numbers tell which."""
    found = {name: match for name in names if (match := _TYPED.fullmatch(name) or _UPLOADED.fullmatch(name))}
    matches = {name: _OF_A_GROUP.fullmatch(name) for name, each in found.items() if each["number"]}
    others = {name: each for name, each in matches.items() if each and each["file"] != found[name]["file"]}
    known = [_size(each) for name, each in found.items() if each["number"] and name not in others]
    for name, other in others.items():
        usual = median(known) if known else max(_size(other), _size(found[name]))
        found[name] = min(other, found[name], key=lambda each: abs(_size(each) - usual))
    return found


def _size(match: re.Match[str]) -> float:
    """Of the file's number. Canvas counts its files, so those of one class have much the same."""
    return log(1 + int(match["number"][:30]))
