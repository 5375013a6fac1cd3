"""Refusing a file whose meaning is not clear, in a way that lets the user say what it means."""

from collections.abc import Iterable, Mapping, Sequence

from mousegame.formats.symbols import spelt
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say

Flags = Mapping[str, str]


class Ambiguous(LevelError):
    """Each of `readings` is the flags that settle the doubt one way, as in {"wall": "0"}."""

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        source: str = "",
        readings: Iterable[Mapping[str, str]] = (),
    ) -> None:
        super().__init__(cause, line, source)
        self.readings = [dict(flags) for flags in readings]


def as_typed(readings: Sequence[Flags]) -> str:
    """`--wall "#" / --wall X`, quoted as every shell takes it."""

    def word(value: str) -> str:
        return value if value.replace(",", "").lstrip("-").isalnum() else f'"{excerpt(value)}"'

    return "  /  ".join(" ".join(f"--{key} {word(value)}" for key, value in way.items()) for way in readings)


def not_a_tile(symbol: str) -> str:
    return say(
        "“{symbol}” is not a tile; draw with # . M and C, name the wall symbols with “wall:”, "
        "or start a comment with //",
        symbol=excerpt(spelt(symbol)),
    )
