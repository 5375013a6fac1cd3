"""A level: walls, a mouse and its cheeses."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from mousegame.maze.errors import LevelError
from mousegame.maze.tiles import DEFAULT_ORDER, Ints, Mask, Tile, check_order, directions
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


def _tiles_of(mask: Mask) -> tuple[Tile, ...]:
    """The tiles that are set, in reading order."""
    numbers = np.arange(max(mask.shape), dtype=object)  # shared, since there may be millions of tiles
    rows, cols = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return tuple(zip(numbers[rows], numbers[cols], strict=True))


def first_outside(tiles: Ints, shape: tuple[int, ...]) -> int | None:
    """The index of the first of n×2 tiles that is not in a maze of this shape."""
    if not len(tiles) or (tiles.min() >= 0 and tiles[:, 0].max() < shape[0] and tiles[:, 1].max() < shape[1]):
        return None
    return int(((tiles < 0) | (tiles >= shape)).any(axis=1).argmax())


@dataclass(frozen=True, eq=False, init=False)
class Level:
    """An immutable maze. Its tiles count from 0; `origin` only says how its files write them."""

    walls: Mask
    mouse: Tile
    cheeses: tuple[Tile, ...]
    order: str
    origin: int
    name: str
    author: str
    hint: str
    cheese_mask: Mask = field(init=False, repr=False)

    def __init__(
        self, walls: ArrayLike, mouse: Tile, cheeses: Sequence[Tile] | Ints,
        order: str = DEFAULT_ORDER, origin: int = 1, name: str = "", author: str = "", hint: str = "",
    ) -> None:  # fmt: skip
        mask = np.asarray(walls, dtype=bool)
        if mask.ndim != 2:
            raise LevelError(say("the walls must be a table of rows and columns"))
        check_size(len(mask), mask.shape[1])
        if origin not in (0, 1):
            raise LevelError(say("origin must be 0 or 1, not “{value}”", value=origin))
        if not len(cheeses):
            raise LevelError(say("a level needs at least one cheese"))
        store = vars(self).update  # plain assignment is refused, even here
        store(walls=_frozen(mask), mouse=(int(mouse[0]), int(mouse[1])), order=check_order(order))
        store(origin=origin, name=name, author=author, hint=hint)

        places = np.asarray(cheeses, dtype=np.int64)
        self._require_floor(np.array([self.mouse]))
        self._require_floor(places)
        cheese_mask = np.zeros_like(mask)
        cheese_mask[places[:, 0], places[:, 1]] = True
        store(cheeses=_tiles_of(cheese_mask), cheese_mask=_frozen(cheese_mask))

    def _require_floor(self, tiles: Ints) -> None:
        index = first_outside(tiles, self.walls.shape)
        row, col = tiles[self.walls[tiles[:, 0], tiles[:, 1]].argmax() if index is None else index]
        if not self.is_open((row, col)):
            raise LevelError(
                say("the mouse and cheeses need floor; {tile} is not", tile=self.label((row, col)))
            )

    @property
    def rows(self) -> int:
        return len(self.walls)

    @property
    def cols(self) -> int:
        return int(self.walls.shape[1])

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
