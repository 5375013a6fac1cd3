"""How somebody's own mouse went wrong."""

from typing import NamedTuple

from mousegame.maze import LevelError, Tile


class Fault(NamedTuple):
    cause: str
    source: str = ""  # the solver, as the user named it
    line: int | None = None
    code: tuple[tuple[int, str], ...] = ()  # that line and its neighbours, each with its number
    tile: Tile | None = None  # where it tried to go

    def error(self) -> LevelError:
        return LevelError(self.cause, self.line, self.source)
