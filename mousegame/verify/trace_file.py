"""Reading a *trace*: the `push 2 1` and `pop` lines that a program prints as it searches."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mousegame.formats.files import blaming, read_file
from mousegame.maze import Level, Tile
from mousegame.verify.printed import clean_text

_GAP = r"[ \t,;:=()\[\]{}<>]"
_TILE = rf"{_GAP}*+(?P<row>-?[0-9]{{1,9}}+){_GAP}++(?P<col>-?[0-9]{{1,9}}+)"
_DIRECTION = rf"(?:{_GAP}++(?:[0-9]|down|right|up|left|[drul]))?"  # some programs print the whole entry
_END = rf"{_GAP}*+\.?$"
_LINE = re.compile(rf"(?im)^{_GAP}*+(?P<word>push|pop)(?:{_TILE}{_DIRECTION}|(?<=pop)){_END}")
# A prompt has no line break after it, since the answer to it is not typed. So the first push may follow one.
_AFTER_A_PROMPT = re.compile(rf"(?im)(?<=[:?>])[ \t]*+(?P<word>push){_TILE}{_DIRECTION}{_END}")


class TraceStep(NamedTuple):
    is_push: bool
    tile: Tile | None  # counting from 0. None for a pop that names no tile


def read_trace(path: Path) -> str:
    with blaming(str(path)):
        return decode_trace(read_file(path))


def decode_trace(data: bytes) -> str:
    return clean_text(data.decode("utf-8-sig", "replace"))


def trace_steps(level: Level, text: str) -> Iterator[tuple[int, TraceStep]]:
    """Each push and pop, after the number of its line."""

    def step_of(match: re.Match[str]) -> TraceStep:
        tile = (int(match["row"]) - level.origin, int(match["col"]) - level.origin) if match["row"] else None
        return TraceStep(match["word"].lower() == "push", tile)

    first, start = _LINE.search(text), TraceStep(True, level.mouse)
    prompted = _AFTER_A_PROMPT.search(text, 0, first.start() if first else len(text))
    if prompted and step_of(prompted) == start and not (first and step_of(first) == start):
        yield text.count("\n", 0, prompted.start()) + 1, start
    line, place = 1, 0
    for match in _LINE.finditer(text):
        line, place = line + text.count("\n", place, match.start()), match.start()
        yield line, step_of(match)


def without_trace(text: str, keep_lines: bool = True) -> str:
    """The rest of what was printed. With `keep_lines`, every line stays where it was."""
    if "push" not in text.lower():
        return text
    line_break = "" if keep_lines else r"\n?"
    return re.sub(
        _AFTER_A_PROMPT.pattern + line_break, "", re.sub(_LINE.pattern + line_break, "", text), count=1
    )
