"""The first thing that stops a list of tiles from being a route."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Level, Mask, Tile
from mousegame.phrases import Phrase, say


class Kind(StrEnum):
    """What can be wrong with a route file, as `verify --json` names it."""

    UNREADABLE = "unreadable"
    DENIED = "denied"
    START = "start"
    OUTSIDE = "outside"
    WALL = "wall"
    DIAGONAL = "diagonal"
    JUMP = "jump"
    REPEAT = "repeat"
    END = "end"
    NOT_DFS = "not-dfs"
    NOT_SHORTEST = "not-shortest"


class Fault(NamedTuple):
    legal: int  # how many tiles come before it
    kind: Kind
    cause: Phrase


def tile_at(tiles: Ints, index: int) -> Tile:
    return int(tiles[index, 0]), int(tiles[index, 1])


def first_fault(level: Level, tiles: Ints) -> Fault | None:
    if tile_at(tiles, 0) != level.mouse:
        start, mouse = level.label(tile_at(tiles, 0)), level.label(level.mouse)
        return Fault(
            0,
            Kind.START,
            say("Wrong start: it begins at {tile}, but the mouse is at {mouse}.", tile=start, mouse=mouse),
        )
    faulty = _faulty_steps(level, tiles)
    if faulty.any():
        index = int(faulty.argmax()) + 1
        return Fault(index, *_cause(level, tile_at(tiles, index - 1), tile_at(tiles, index)))
    if not level.cheese_mask[last := tile_at(tiles, -1)]:
        return Fault(
            len(tiles),
            Kind.END,
            say("Wrong end: it stops at {tile}, where there is no cheese.", tile=level.label(last)),
        )
    return None


def _faulty_steps(level: Level, tiles: Ints) -> Mask:
    inside = tiles.clip(0, (level.rows - 1, level.cols - 1))
    cells = inside[:, 0] * level.cols + inside[:, 1]
    repeated = np.ones(len(cells), dtype=bool)
    repeated[np.unique(cells, return_index=True)[1]] = False
    bad_tile = (inside != tiles).any(axis=1) | level.walls.ravel()[cells] | repeated
    jump = np.abs(np.diff(tiles, axis=0)).sum(axis=1) > 1
    faulty: Mask = bad_tile[1:] | jump | level.cheese_mask.ravel()[cells[:-1]]
    return faulty


def _cause(level: Level, before: Tile, after: Tile) -> tuple[Kind, Phrase]:
    last, tile = level.label(before), level.label(after)
    down, across = abs(after[0] - before[0]), abs(after[1] - before[1])
    if level.cheese_mask[before]:
        return Kind.END, say("Wrong end: it goes on after reaching the cheese at {last}.", last=last)
    if not level.contains(after):
        return Kind.OUTSIDE, say(
            "{tile} is outside the {rows}×{cols} maze.", tile=tile, rows=level.rows, cols=level.cols
        )
    if level.walls[after]:
        return Kind.WALL, say("It goes through a wall at {tile}.", tile=tile)
    if down == across == 1:
        return Kind.DIAGONAL, say(
            "It jumps from {last} to {tile}; a mouse cannot step diagonally.", last=last, tile=tile
        )
    if down + across > 1:
        return Kind.JUMP, say(
            "It jumps from {last} to {tile}, which is not next to it.", last=last, tile=tile
        )
    return Kind.REPEAT, say("{tile} is repeated; a route holds each tile once.", tile=tile)
