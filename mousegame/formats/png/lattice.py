"""Finding where a picture's tiles begin: at even steps, or at thin walls between wide cells."""

from math import gcd
from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints, Mask

_LINES_TO_JUDGE_BY = 40
_SURE_TILE = 3  # pixels: edges do not all fall on so coarse a lattice by chance
FEWEST_TILES = 5  # a side, for a picture to show its own scale
_SMALL = 48  # tiles a side; an open room of this size is likelier than a sketch


class PixelGrid(NamedTuple):
    rows: Ints  # the first pixel of each
    cols: Ints
    walls: Mask
    is_thin: bool = False


def thin_walls(dark: Mask) -> PixelGrid | None:
    """Evenly spaced lines, with a whole wall or none between two crossings, and nothing in the cells."""
    wall, cell = _usual_run(dark, True), _usual_run(dark, False)
    if not 0 < wall < cell:
        return None
    rows, cols = _lines_and_cells(dark, wall, cell), _lines_and_cells(dark.T, wall, cell)
    if rows is None or cols is None:
        return None
    some, whole = (_reduced(ufunc, dark, rows, cols) for ufunc in (np.logical_or, np.logical_and))
    some[::2, ::2] = whole[::2, ::2] = True  # the posts, however their corners are drawn
    return (
        PixelGrid(rows, cols, whole, is_thin=True)
        if np.array_equal(some, whole) and not some[1::2, 1::2].any()
        else None
    )


def even_tiles(dark: Mask, marked: Ints) -> PixelGrid | None:
    """The largest equal tiles that are each of one colour, if a maze is what they make."""
    painted = np.zeros_like(dark)
    painted[marked[:, 0], marked[:, 1]] = True
    height = gcd(len(dark), _common_step(dark, painted))  # a marker may spill over a wall
    width = gcd(dark.shape[1], _common_step(dark.T, painted.T))
    is_stretched = max(height, width) <= 2 * min(height, width) and min(height, width) >= _SURE_TILE
    if not is_stretched or min(dark[::height, ::width].shape) < FEWEST_TILES:
        height = width = gcd(height, width)
    if min(dark.shape) < 4 * min(height, width):  # too few walls to tell by
        height = width = gcd(height, _common_step(painted), _common_step(painted.T))
    walls = dark[height // 2 :: height, width // 2 :: width]
    if min(height, width) < _SURE_TILE and not _is_like_a_maze(walls):
        return None
    return PixelGrid(np.arange(0, len(dark), height), np.arange(0, dark.shape[1], width), walls)


def is_maze_of_cells(walls: Mask) -> bool:
    """Whether it has a post at every corner of every cell, and doorways enough to join the cells."""
    cells = walls[1::2, 1::2]
    if not (len(walls) % 2 and walls.shape[1] % 2 and walls[::2, ::2].all()) or cells.any():
        return False
    doorways = np.count_nonzero(~walls[1::2, 2:-1:2]) + np.count_nonzero(~walls[2:-1:2, 1::2])
    return bool(doorways >= cells.size - 1)


def _common_step(mask: Mask, hidden: Mask | None = None) -> int:
    """What divides the number of every row that differs from the one above, where neither is hidden."""
    differs = mask[1:] != mask[:-1]
    if hidden is not None:
        differs &= ~(hidden[1:] | hidden[:-1])
    return int(np.gcd.reduce(np.flatnonzero(differs.any(axis=1)) + 1))


def _runs(lines: Mask) -> tuple[Ints, Ints]:
    """The line and the length of each run of True."""
    edges = np.flatnonzero(np.diff(lines, prepend=False, append=False))
    return edges[::2] // (lines.shape[1] + 1), edges[1::2] - edges[::2]


def _usual_run(dark: Mask, is_dark: bool) -> int:
    """The shortest length that is common, along rows and columns."""
    samples = (lines[:: len(lines) // _LINES_TO_JUDGE_BY + 1] == is_dark for lines in (dark, dark.T))
    counts = np.bincount(np.concatenate([_runs(sample)[1] for sample in samples]), minlength=1)
    return int((counts >= counts.max() / 4).argmax())


def _lines_and_cells(dark: Mask, wall: int, cell: int) -> Ints | None:
    """The first pixel row of each line and of each row of cells. A line may have no wall on it at all."""
    is_new = np.append(True, (dark[1:] != dark[:-1]).any(axis=1))
    lines, lengths = _runs(dark[is_new])
    is_line = np.isin(np.cumsum(is_new) - 1, lines[lengths >= cell])
    edges = np.flatnonzero(np.diff(is_line, prepend=False, append=False)).tolist()
    if len(edges) < 4 or edges[0] or edges[-1] < len(dark):
        return None
    starts = [0]
    for top, bottom in zip(edges[1::2], edges[2::2], strict=False):
        cells = round((bottom - top + wall) / (cell + wall))
        if not cells or abs((bottom - top + wall) / cells - (cell + wall)) > max(1.5, cell / 8):
            return None
        for line in np.linspace(top - wall, bottom, cells + 1)[1:].round().astype(int).tolist():
            starts += [starts[-1] + wall if top < starts[-1] else top, line]
    return np.array(starts) if len(starts) > 4 and (np.diff(starts) > 0).all() else None


def _reduced(ufunc: np.ufunc, dark: Mask, rows: Ints, cols: Ints) -> Mask:
    tiles: Mask = ufunc.reduceat(ufunc.reduceat(dark, cols, axis=1), rows, axis=0)
    return tiles


def _is_like_a_maze(walls: Mask) -> bool:
    """Pixel for pixel, a scan has thick strokes, a sketch wide empty spaces, and dithering lone dots."""
    if max(walls.shape) <= 8 or min(walls.shape) < 4:
        return True
    if max(_thin_share(walls), _thin_share(~walls)) < 0.25:
        return False
    if max(walls.shape) <= _SMALL or min(walls.shape) < 15:
        return True
    blocks = _block_counts(walls, 4)
    a, b, c, d = walls[:-1, :-1], walls[:-1, 1:], walls[1:, :-1], walls[1:, 1:]
    chequered = np.count_nonzero((a == d) & (b == c) & (a != b)) / a.size
    is_dithered = chequered > 0.15 or (chequered > 0.01 and _block_counts(walls, 15).std() > 0.1 * 15**2)
    is_joined = np.count_nonzero(~a & ~b) + np.count_nonzero(~a & ~c) > 0.5 * np.count_nonzero(~a)
    return bool(np.mean(blocks % 16 == 0) < 0.4 and is_joined and not is_dithered)


def _block_counts(mask: Mask, side: int) -> Ints:
    """How many tiles are set in each whole square of this side."""
    whole = mask[: len(mask) // side * side, : mask.shape[1] // side * side].view(np.uint8)
    strips = sum(whole[row::side] for row in range(side))
    return np.asarray(sum(np.asarray(strips)[:, col::side] for col in range(side)))


def _thin_share(mask: Mask) -> float:
    """Of the tiles that are set, those that are one tile thick."""
    around = np.pad(mask, 1)
    is_thick = (around[:-2, 1:-1] | around[2:, 1:-1]) & (around[1:-1, :-2] | around[1:-1, 2:])
    return int(np.count_nonzero(mask & ~is_thick)) / max(int(np.count_nonzero(mask)), 1)
