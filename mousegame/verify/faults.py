"""The first thing that stops a list of tiles from being a route, and the usual slips that explain it."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Level, Mask, Tile
from mousegame.phrases import Phrase, say


class FaultKind(StrEnum):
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


class RouteFault(NamedTuple):
    legal: int  # how many tiles come before it
    kind: FaultKind
    cause: Phrase


def tile_at(tiles: Ints, index: int) -> Tile:
    return int(tiles[index, 0]), int(tiles[index, 1])


def first_fault(level: Level, tiles: Ints) -> RouteFault | None:
    if tile_at(tiles, 0) != level.mouse:
        start, mouse = level.label(tile_at(tiles, 0)), level.label(level.mouse)
        return RouteFault(
            0,
            FaultKind.START,
            say("Wrong start: it begins at {tile}, but the mouse is at {mouse}.", tile=start, mouse=mouse),
        )
    faulty = _faulty_steps(level, tiles)
    if faulty.any():
        index = int(faulty.argmax()) + 1
        return RouteFault(index, *_cause(level, tile_at(tiles, index - 1), tile_at(tiles, index)))
    if not level.cheese_mask[last := tile_at(tiles, -1)]:
        return RouteFault(
            len(tiles),
            FaultKind.END,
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


def _cause(level: Level, before: Tile, after: Tile) -> tuple[FaultKind, Phrase]:
    last, tile = level.label(before), level.label(after)
    down, across = abs(after[0] - before[0]), abs(after[1] - before[1])
    if level.cheese_mask[before]:
        return FaultKind.END, say("Wrong end: it goes on after reaching the cheese at {last}.", last=last)
    if not level.contains(after):
        return FaultKind.OUTSIDE, say(
            "{tile} is outside the {rows}×{cols} maze.", tile=tile, rows=level.rows, cols=level.cols
        )
    if level.walls[after]:
        return FaultKind.WALL, say("It goes through a wall at {tile}.", tile=tile)
    if down == across == 1:
        return FaultKind.DIAGONAL, say(
            "It jumps from {last} to {tile}; a mouse cannot step diagonally.", last=last, tile=tile
        )
    if down + across > 1:
        return FaultKind.JUMP, say(
            "It jumps from {last} to {tile}, which is not next to it.", last=last, tile=tile
        )
    return FaultKind.REPEAT, say("{tile} is repeated; a route holds each tile once.", tile=tile)


class Slip(NamedTuple):
    undo: Callable[[Ints], Ints]
    advice: Phrase


def recognise_slips(level: Level, tiles: Ints, legal: int) -> list[Phrase]:
    """Advice on a faulty route whose first `legal` tiles are in order."""
    nearest: list[Phrase] = []
    for slips, mended in _mendings(level, tiles):
        advice = [slip.advice for slip in slips]
        fault = first_fault(level, mended)
        if fault is None:
            return [*advice, say("With that put right, the route is valid.")]
        if legal == 0 and not nearest:
            still = say("With that put right, a fault remains. {cause}", cause=fault.cause)
            nearest = [*advice, still, *_habits(level, mended, fault.legal)]
    return nearest or _habits(level, tiles, legal)


def slips_that_mend(level: Level, tiles: Ints) -> list[tuple[Phrase, ...]]:
    """The advice of every set of slips whose undoing makes the tiles a route."""
    return [
        tuple(slip.advice for slip in slips)
        for slips, mended in _mendings(level, tiles)
        if first_fault(level, mended) is None
    ]


def _mendings(level: Level, tiles: Ints) -> Iterator[tuple[tuple[Slip, ...], Ints]]:
    """Each set of slips, fewest first, whose undoing leaves the route running from mouse to cheese."""
    slips = _slips(level)
    ends = tiles[[0, -1]]
    for count in range(1, len(slips) + 1):
        for chosen in combinations(slips, count):
            first, *_, last = map(tuple, _undo(chosen, ends).tolist())
            if first == level.mouse and level.is_open(last) and level.cheese_mask[last]:
                yield chosen, _undo(chosen, tiles)


def _undo(slips: tuple[Slip, ...], tiles: Ints) -> Ints:
    for slip in slips:
        tiles = slip.undo(tiles)
    return tiles


def _slips(level: Level) -> list[Slip]:
    def with_mouse(tiles: Ints) -> Ints:
        return np.vstack([level.mouse, tiles]) if _is_step(tiles[0], np.array(level.mouse)) else tiles

    def with_cheese(tiles: Ints) -> Ints:
        cheeses = [tile for tile in level.neighbours(tile_at(tiles, -1)) if level.cheese_mask[tile]]
        return np.vstack([tiles, *cheeses[:1]])

    from_zero = Slip(lambda tiles: tiles + 1, say("It counts from 0, but this level counts from 1."))
    from_one = Slip(lambda tiles: tiles - 1, say("It counts from 1, but this level counts from 0."))
    return [
        Slip(np.flipud, say("The route is reversed: the stack is upside down. Print it bottom first.")),
        Slip(np.fliplr, say("Rows and columns are swapped; print the row first.")),
        from_zero if level.origin else from_one,
        Slip(with_mouse, say("The mouse's own tile is left out; it belongs on the first line.")),
        Slip(with_cheese, say("The cheese's tile is left out; it belongs on the last line.")),
    ]


def _is_step(tiles: Ints, tile: Ints) -> bool:
    """Whether any of the tiles is next to this one."""
    return bool((np.abs(tiles - tile).sum(axis=-1) == 1).any())


def _habits(level: Level, tiles: Ints, legal: int) -> list[Phrase]:
    """Slips that cannot be undone, but show in the first faulty step."""
    if not 0 < legal < len(tiles) or level.cheese_mask[tile_at(tiles, legal - 1)]:
        return []
    tile, is_step = tile_at(tiles, legal), _is_step(tiles[legal - 1], tiles[legal])
    if is_step and level.origin == 1 and -1 in tile:
        return [say("It walks along row or column 0; the bounds check must refuse anything below 1.")]
    if legal > 1 and tile == tile_at(tiles, legal - 2):
        return [say("This looks like a backtrack; print the stack at the end, not every move.")]
    is_new = not (tiles[:legal] == tile).all(axis=1).any()
    if not is_step and is_new and level.is_open(tile) and _is_step(tiles[: legal - 1], tiles[legal]):
        return [say("This looks like a list of the tiles visited; pop a dead end before going on.")]
    return []
