"""The order in which a rival tries the four ways. It is all that tells one rival from another.

The order depends on how the rival faces, and on its *surroundings*: which ways lead nearer to a cheese, and
which have a crumb. None of that changes while a tile is on the stack, so it can be looked up in a table.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mousegame.maze import Direction, Ints, Rival, Tile, directions
from mousegame.maze.cards import TURNS, Card
from mousegame.search.flat import FlatMaze

NEARER, CRUMB = 1, 16  # surroundings have one of these bits for each Direction, shifted left by it


class Choice(NamedTuple):
    way: Direction
    card: Card | None  # the one that offers this way; None for a crumb, which comes before any card


@lru_cache(maxsize=4096)
def choices(rival: Rival, order: str, facing: Direction, surroundings: int) -> tuple[Choice, ...]:
    ways = directions(order)
    nearer, lured = (ways_with(bit, surroundings, order) for bit in (NEARER, CRUMB))
    by_card = [Choice(*entry) for entry in rival.choices(ways, facing, nearer).items()]
    return *(Choice(way, None) for way in lured), *(one for one in by_card if one.way not in lured)


@lru_cache(maxsize=4096)
def _letters(rival: Rival, order: str, facing: str, surroundings: int) -> str:
    return "".join(way.letter for way, _ in choices(rival, order, directions(facing)[0], surroundings))


def ways_with(bit: int, surroundings: int, order: str) -> list[Direction]:
    return [way for way in directions(order) if surroundings & bit << way]


def find_surroundings(maze: FlatMaze, smells: bool) -> bytearray:
    """One byte for each cell. Only a mouse that `smells` the cheese is told which ways are nearer."""
    surroundings = bytearray(maze.size)
    if smells:
        far = _rows_plus_columns(maze)
        bits = np.frombuffer(surroundings, dtype=np.uint8)
        for way, offset in enumerate(maze.offsets):
            bits += (np.roll(far, -offset) < far).view(np.uint8) * np.uint8(NEARER << way)
    for tile in maze.level.lures:
        toggle_crumb(maze, surroundings, maze.cell(tile))
    return surroundings


def toggle_crumb(maze: FlatMaze, surroundings: bytearray, cell: int) -> None:
    for way, offset in enumerate(maze.offsets):
        surroundings[cell - offset] ^= CRUMB << way


def _rows_plus_columns(maze: FlatMaze) -> Ints:
    """How far each cell is from the nearest cheese, through walls. Rows and columns can be done in turn."""
    far = np.where(np.pad(maze.level.cheese_mask, 1), 0, maze.size).astype(np.int32)
    for _ in ("rows", "columns"):
        places = np.arange(far.shape[1], dtype=np.int32)
        from_before = np.minimum.accumulate(far - places, axis=1) + places
        from_after = np.minimum.accumulate((far + places)[:, ::-1], axis=1)[:, ::-1] - places
        far = np.minimum(from_before, from_after).T
    return far.ravel()


class Orders:
    """One rival's orders in one maze."""

    def __init__(self, maze: FlatMaze, rival: Rival) -> None:
        self.maze, self.rival = maze, rival
        steps = {card.step for card in rival.advances}
        self.surroundings = find_surroundings(maze, smells="nearer" in steps)
        self.minds_facing = not steps.isdisjoint(TURNS)
        self.varies = self.minds_facing or "nearer" in steps or bool(maze.level.lures)
        self.first_facing = directions(maze.level.order)[0]
        # For the quick searches, `offsets[surroundings[cell]][step]` is the order as four offsets, on a
        # cell that was entered by `step`. The start was entered by a step of 0.
        self.offsets = _Offsets(maze, rival, self.first_facing)

    def at(self, tile: Tile, facing: Direction) -> tuple[Choice, ...]:
        return choices(self.rival, self.maze.level.order, facing, self.surroundings[self.maze.cell(tile)])

    def letters(self, tile: Tile, facing: str) -> str:
        """The same for the plain search, which names directions by their letters."""
        return _letters(self.rival, self.maze.level.order, facing, self.surroundings[self.maze.cell(tile)])


class _Offsets(dict[int, dict[int, tuple[int, ...]]]):
    """It fills itself in, since a maze has few of the 256 surroundings."""

    def __init__(self, maze: FlatMaze, rival: Rival, first_facing: Direction) -> None:
        self._maze, self._rival = maze, rival
        self._facings = dict(zip(maze.offsets, Direction, strict=True)) | {0: first_facing}

    def __missing__(self, surroundings: int) -> dict[int, tuple[int, ...]]:
        offsets, order = self._maze.offsets, self._maze.level.order
        self[surroundings] = by_step = {
            step: tuple(offsets[way] for way, _ in choices(self._rival, order, facing, surroundings))
            for step, facing in self._facings.items()
        }
        return by_step
