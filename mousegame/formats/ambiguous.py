"""The refusal of a file that can be read in more than one way."""

from collections.abc import Iterable, Mapping

from mousegame.maze import LevelError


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
