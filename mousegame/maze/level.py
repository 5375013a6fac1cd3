"""A level: walls, a mouse and its cheeses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mousegame.maze.errors import LevelError
from mousegame.maze.tiles import DEFAULT_ORDER, Mask, Tile, check_order, directions
from mousegame.phrases import say

MAX_SIDE = 2048


def check_size(rows: int, cols: int, line: int | None = None, least: int = 1) -> None:
    if not (least <= rows <= MAX_SIDE and least <= cols <= MAX_SIDE):
        raise LevelError(
            say(
                "the maze cannot be {rows}×{cols}: each side must be {least} to {most:,} tiles",
                rows=rows, cols=cols, least=least, most=MAX_SIDE,
            ),
            line,
        )  # fmt: skip


def _frozen(mask: Mask) -> Mask:
    """A copy over immutable bytes, which cannot even be made writeable again."""
    return np.frombuffer(mask.tobytes(), dtype=bool).reshape(mask.shape)


@dataclass(frozen=True, eq=False)
class Level:
    """An immutable maze. Its tiles count from 0; `origin` only says how its files write them."""

    walls: Mask
    mouse: Tile
    cheeses: tuple[Tile, ...]
    order: str = DEFAULT_ORDER
    origin: int = 1
    name: str = ""
    author: str = ""
    hint: str = ""

    def __post_init__(self) -> None:
        walls = np.asarray(self.walls, dtype=bool)
        if walls.ndim != 2:
            raise LevelError(say("the walls must be a table of rows and columns"))
        check_size(len(walls), walls.shape[1])
        tidy = {
            "walls": _frozen(walls),
            "mouse": (int(self.mouse[0]), int(self.mouse[1])),
            "cheeses": tuple(sorted({(int(row), int(col)) for row, col in self.cheeses})),
            "order": check_order(self.order),
        }
        for field, value in tidy.items():
            object.__setattr__(self, field, value)
        if not self.cheeses:
            raise LevelError(say("a level needs at least one cheese"))
        for tile in (self.mouse, *self.cheeses):
            if not self.is_open(tile):
                raise LevelError(
                    say("the mouse and cheeses need floor; {tile} is not", tile=self.label(tile))
                )

    @property
    def rows(self) -> int:
        return len(self.walls)

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

    @cached_property
    def cheese_mask(self) -> Mask:
        mask = np.zeros_like(self.walls)
        mask[tuple(zip(*self.cheeses, strict=True))] = True
        return _frozen(mask)

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.rows and 0 <= tile[1] < self.cols

    def is_open(self, tile: Tile) -> bool:
        return self.contains(tile) and not self.walls[tile[0], tile[1]]

    def neighbours(self, tile: Tile) -> list[Tile]:
        """The open tiles next to this one, in the level's direction order."""
        return [near for way in directions(self.order) if self.is_open(near := way.beside(tile))]

    def label(self, tile: Tile) -> str:
        """The tile as people read it: `row col`."""
        return f"{tile[0] + self.origin} {tile[1] + self.origin}"

    def _content(self) -> tuple[object, ...]:
        maze = self.walls.shape, self.walls.tobytes(), self.mouse, self.cheeses
        return *maze, self.order, self.origin, self.name, self.author, self.hint

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and self._content() == other._content()

    def __hash__(self) -> int:
        return hash(self._content())
