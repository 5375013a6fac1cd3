"""Why a file does not load, with the lines round the one at fault."""

from io import BytesIO, TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mousegame.library.watched_file import Stamp
from mousegame.maze import LevelError
from mousegame.phrases import printable

AROUND = 12  # lines on each side
LONGEST = 200  # characters


class Fault(NamedTuple):
    path: Path
    stamp: Stamp  # None in a zip
    error: LevelError
    lines: list[tuple[int, str]]  # none if it is not text


def fault_in(path: Path, stamp: Stamp, data: bytes, error: LevelError) -> Fault:
    first = max((error.line or 1) - AROUND, 1)
    text = TextIOWrapper(BytesIO(data), encoding="utf-8-sig", errors="replace")
    lines = [line[:LONGEST] for line in islice(text, first - 1, first + 2 * AROUND)]
    if any("\0" in line for line in lines):
        lines = []
    shown = (printable(line.rstrip("\n").expandtabs(4)) for line in lines)
    return Fault(path, stamp, error, list(enumerate(shown, first)))
