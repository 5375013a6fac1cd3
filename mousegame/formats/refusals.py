"""Refusing a file whose meaning is not clear, in a way that lets the user say what it means."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from mousegame.formats.symbols import spelt
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

Flags = Mapping[str, str]
WINDOWS = os.name == "nt"


class Correctable(LevelError):
    """A refusal over a file's symbols or its ends. Settings can put it right, so a window can ask.

    `readings` are flags that may do so, as in {"wall": "0"}. `parse` tries them, and adds those that
    work to the `cause`. `reason` is the cause without them.
    """

    def __init__(
        self, cause: str, line: int | None = None, source: str = "", readings: Iterable[Flags] = ()
    ) -> None:
        super().__init__(cause, line, source)
        self.reason = cause
        self.readings = [dict(flags) for flags in readings]


class Ambiguous(Correctable):
    """A refusal that the right flags can answer, such as a legend."""


class Doubt(NamedTuple):
    """Two readings both make sense. `ways` are flags that settle it, and the usual reading comes first."""

    cause: str
    ways: Sequence[Flags]
    line: int | None = None


def not_a_tile(symbol: str, line: int, readings: Iterable[Flags] = ()) -> Ambiguous:
    cause = say(
        "“{symbol}” is not a tile; draw with # . M and C, or start a comment with //",
        symbol=excerpt(spelt(symbol)),
    )
    return Ambiguous(cause, line, readings=readings)


def as_typed(flags: Flags) -> str:
    """As on a command line: `--wall "#" --mouse 1,1`."""
    return " ".join(
        f"--{key}{'=' if re.match('-[^0-9]|-[0-9].', value) else ' '}{_quoted(value)}"  # - would start a flag
        for key, value in flags.items()
    )


def _quoted(value: str) -> str:
    """Double quotes work in every shell, but outside Windows they do not protect $ ` ! or a backslash."""
    if value.replace(",", "").lstrip("-").isalnum():
        return value
    if not WINDOWS and re.search(r'[$`!\\"]', value):
        return "'" + value.replace("'", "'\\''") + "'"
    return '"' + re.sub(r'(\\*)("|\Z)', lambda end: 2 * end[1] + (end[2] and '\\"'), value) + '"'
